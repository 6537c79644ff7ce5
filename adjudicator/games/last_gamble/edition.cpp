#include "games/last_gamble/edition.hpp"

#include "games/last_gamble/calendar.hpp"
#include "games/pack_checks.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette::last_gamble {
namespace {

class ArmyReader {
public:
    ArmyReader(const Pack& pack, std::vector<Unit>& units) : pack_(pack), units_(units) {}

    void read() {
        for (const PieceInfo& info : pack_.pieces) units_.push_back(read_ratings(info));
        for (const Piece piece : pack_.pieces.ids()) read_belonging(piece);
        for (const Piece piece : pack_.pieces.ids()) enrol(piece);
        for (const Piece piece : pack_.pieces.ids()) read_duties(piece);
    }

private:
    [[nodiscard]] Unit read_ratings(const PieceInfo& info) const {
        static const Words kinds{"infantry", "cavalry", "artillery", "vedette",  "officer",  "commander",
                                 "baggage",  "pontoon", "roadblock", "division", "formation"};
        Unit unit{.kind = trait_among<Kind>(info, "kind", kinds), .seat = info.seat, .side = pack_[info.seat].side};
        if (unit.fights()) unit.full = number_within(info, "strength", info.strength.value_or(0), 1, 99);
        if (unit.fights()) unit.reduced = trait_within(info, "reduced", 0, unit.full - 1);
        unit.initiative = trait_within(info, "initiative", 0, 6);
        unit.allowance =
            2 * trait_within(info, "movement", unit.is_force() || unit.kind == Kind::Roadblock ? 0 : 1, 20);
        unit.command = trait_within(info, "command", 0, 20);
        unit.mounted = info.number("mounted") != 0;
        unit.heavy = info.number("heavy") != 0;
        unit.breaks_at = info.number("demoralised-at");
        unit.concentrates = info.number("concentrates") != 0;
        return unit;
    }

    // None if the trait is missing.
    [[nodiscard]] Piece comrade(Piece piece, std::string_view trait, Kind least, Kind most) const {
        const PieceInfo& info = pack_[piece];
        if (info.word(trait).empty()) return {};
        const Piece other = pack_.pieces.find(info.word(trait));
        if (!other || pack_[other].seat != info.seat || units_[other.index].kind < least ||
            units_[other.index].kind > most)
            refuse("{} has \"{}\" for its \"{}\", which its army has no fit piece called.", info.name, info.word(trait),
                   trait);
        return other;
    }

    void read_belonging(Piece piece) {
        Unit& unit = units_[piece.index];
        if (unit.kind != Kind::Formation)
            unit.in = comrade(piece, "in", unit.is_force() ? Kind::Formation : Kind::Division, Kind::Formation);
        unit.parent = comrade(piece, "sent-by", Kind::Cavalry, Kind::Cavalry);
        unit.baggage = comrade(piece, "baggage", Kind::Baggage, Kind::Baggage);
    }

    void enrol(Piece piece) {
        Unit& unit = units_[piece.index];
        for (Piece force = piece; force; force = units_[force.index].in) {
            Unit& above = units_[force.index];
            if (!unit.is_force()) above.members.push_back(piece);
            if (above.kind != Kind::Formation) continue;
            unit.formation = force;
            if (unit.kind == Kind::Officer) above.officer = piece;
        }
    }

    // The piece, or the nearest force above it, that has the trait.
    [[nodiscard]] Piece stating(Piece piece, std::string_view trait) const {
        while (piece && !pack_[piece].words.contains(trait) && !pack_[piece].numbers.contains(trait))
            piece = units_[piece.index].in;
        return piece;
    }
    [[nodiscard]] int number(Piece piece, std::string_view trait) const {
        const Piece source = stating(piece, trait);
        return source ? pack_[source].number(trait) : 0;
    }
    [[nodiscard]] std::string_view word(Piece piece, std::string_view trait) const {
        const Piece source = stating(piece, trait);
        return source ? pack_[source].word(trait) : "";
    }
    [[nodiscard]] Place hex(Piece piece, std::string_view trait) const {
        const std::string_view id = word(piece, trait);
        const Place place = pack_.places.find(id);
        if (!id.empty() && (!place || !pack_.grid.has(place)))
            refuse("{} has \"{}\" for its \"{}\", which is no hex.", pack_[piece].name, id, trait);
        return place;
    }

    void read_duties(Piece piece) {
        Unit& unit = units_[piece.index];
        unit.arrival = {-1, stating(piece, "arrives"), hex(piece, "enters"), hex(piece, "heads-for")};
        const std::string_view when = word(piece, "arrives");
        if (!when.empty() && when != "never" && !pack_[piece].spare) {
            unit.arrival.turn = turn_named(when);
            if (unit.arrival.turn < 0 || !unit.arrival.entry)
                refuse("{} needs a time such as \"16 June 2 PM\" for \"arrives\", and a hex for \"enters\".",
                       pack_[unit.arrival.group].name);
        }
        for (std::size_t i = 0; i < alternates_names.size() && !pack_[piece].spare; ++i) {
            const std::string list(alternates_names[i]);
            unit.alternate[i + 1] = {number(piece, list + "-alternate"), hex(piece, list + "-alternate-enters")};
        }
        for (std::size_t i = 0; i < set_up_names.size(); ++i) {
            const std::string_view zone = word(piece, std::string(set_up_names[i]) + "-zone");
            if (!zone.empty()) unit.zone[i + 1] = pack_.region(zone);
        }
        unit.at_hal = number(piece, "at-hal") != 0;
        unit.loss_group = number(piece, "june-18-losses");
        unit.usual_at = hex(piece, "usual-at");
        unit.usual_facing = hex(piece, "usual-facing");
    }

    const Pack& pack_;
    std::vector<Unit>& units_;
};

Army read_army(const Edition& edition, Seat seat) {
    const Pack& pack = edition.pack;
    if (!pack[seat].hand) refuse("{} has no hand of cards.", pack[seat].name);
    const auto track = [&](std::string_view name) { return pack.track(fmt::format("{}-{}", pack[seat].id, name)); };
    Army army{.side = pack[seat].side,
              .rests_until = track("rests-until"),
              .late_from = track("late-from"),
              .late_rolls_from = track("late-rolls-from"),
              .late_need = track("late-need"),
              .roadblocks = track("roadblocks")};
    for (const Piece piece : pack.pieces.ids()) {
        if (edition[piece].seat != seat) continue;
        if (!edition[piece].is_force()) army.counters.push_back(piece);
        if (edition[piece].kind == Kind::Formation) army.formations.push_back(piece);
        if (edition[piece].kind == Kind::Commander && !army.chief) army.chief = piece;
    }
    return army;
}

Camp read_camp(const Edition& edition, Side side) {
    const Pack& pack = edition.pack;
    const auto pile = [&](std::string_view name) { return pack.pile(fmt::format("{}-{}", pack[side].id, name)); };
    const auto track = [&](std::string_view name) { return pack.track(fmt::format("{}-{}", pack[side].id, name)); };
    return {.seats = side == pack[edition.french].side ? std::vector{edition.french}
                                                       : std::vector{edition.prussian, edition.anglo},
            .deck = pile("deck"),
            .modes = pile("modes"),
            .discards = pile("discards"),
            .in_play = pile("in-play"),
            .points = track("points"),
            .lost = track("lost"),
            .days = track("campaign-points"),
            .march_orders = track("march-orders"),
            .mode_cards = track("mode-cards"),
            .bonus_cards = track("bonus-cards"),
            .alternates_played = track("alternates-played"),
            .arrived_until = track("arrived-until")};
}

CardRule read_card_rule(const Edition& edition, const CardInfo& info) {
    static const Words effects{"late-start",       "arrival",  "march-orders", "initiative",
                               "enemy-initiative", "movement", "command",      "attack",
                               "bombardment",      "charge",   "rally",        "reconnaissance",
                               "weather",          "points",   "leader",       "alternate"};
    CardRule rule{.effect = trait_among<Effect>(info, "effect", effects),
                  .amount = trait_within(info, "amount", -9, 9),
                  .points = info.number("vp")};
    for (const Side side : edition.pack.sides.ids()) {
        if (info.deck == edition[side].deck || info.deck == edition[side].modes) rule.side = side;
    }
    if (!rule.side) refuse("The card {} is in neither side's deck.", info.name);
    rule.mode = info.deck == edition[rule.side].modes;
    if (rule.effect != Effect::Leader) return rule;
    rule.leader = edition.pack.piece(info.word("leader"));
    if (!edition[rule.leader].leads() || edition[rule.leader].side != rule.side)
        refuse("The card {} does not name a leader of its own side.", info.name);
    return rule;
}

void read_seats(Edition& edition) {
    const Pack& pack = edition.pack;
    edition.french = pack.seat("french");
    edition.anglo = pack.seat("anglo");
    edition.prussian = pack.seat("prussian");
    const Side allies = pack[edition.anglo].side;
    if (pack.seats.size() != 3 || pack.sides.size() != 2 || pack[edition.prussian].side != allies ||
        pack[edition.french].side == allies)
        refuse("These rules are for the French on one side, and the Anglo-Allied and Prussian seats on the other.");
}

void read_boxes(Edition& edition) {
    edition.setting_up = box_named(edition.pack, "Setting up");
    edition.casualties = box_named(edition.pack, "Casualties");
    edition.reorganising = box_named(edition.pack, "Awaiting reorganisation");
    edition.eliminated = box_named(edition.pack, "Permanently eliminated");
    edition.exited = box_named(edition.pack, "Exited");
    edition.out_of_play = box_named(edition.pack, "Out of play");
    edition.set_aside = edition.pack.pile("set-aside");
    edition.removed = edition.pack.pile("removed");
    for (const Place town : edition.country.towns) {
        if (edition.pack[town].number("concentration") != 0) edition.concentration_points.push_back(town);
    }
}

void read_tracks(Edition& edition) {
    const std::initializer_list<std::pair<Track*, std::string_view>> tracks{
        {&edition.day, "day"},
        {&edition.hour, "hour"},
        {&edition.clock, "clock"},
        {&edition.first_turn, "first-turn"},
        {&edition.last_day, "last-day"},
        {&edition.last_hour, "last-hour"},
        {&edition.first_section, "first-section"},
        {&edition.last_section, "last-section"},
        {&edition.weather, "weather"},
        {&edition.stage, "stage"},
        {&edition.acting, "acting"},
        {&edition.campaign, "campaign"},
        {&edition.schedule, "schedule"},
        {&edition.exits, "exits"},
        {&edition.set_up, "set-up"},
        {&edition.alternates, "alternates"},
        {&edition.wellington_asleep, "wellington-asleep"},
        {&edition.uses_cards, "cards"},
        {&edition.free_set_up, "free-set-up"},
        {&edition.concentration, "concentration"},
        {&edition.orders_given, "orders-given"},
        {&edition.orders_before_move, "orders-before-move"},
        {&edition.move_begun, "move-begun"},
        {&edition.card_played, "card-played"},
        {&edition.combat_step, "combat-step"},
        {&edition.loss_step, "loss-step"},
        {&edition.owed, "owed"},
        {&edition.attrition, "attrition"},
        {&edition.entries_sealed, "entries-sealed"}};
    for (const auto& [track, id] : tracks) *track = edition.pack.track(id);
}

void read_markers(Edition& edition) {
    const auto on = [&](Subject subject, std::initializer_list<std::pair<Marker*, std::string_view>> markers) {
        for (const auto& [marker, id] : markers) *marker = marker_on(edition.pack, id, subject);
    };
    on(Subject::Places, {{&edition.control, "control"}});
    on(Subject::Links,
       {{&edition.roadblock, "roadblock"}, {&edition.damaged, "damaged"}, {&edition.pontoon, "pontoon"}});
    on(Subject::Pieces, {{&edition.reduced, "reduced"},
                         {&edition.stride, "stride"},
                         {&edition.fought, "fought"},
                         {&edition.shelled, "shelled"},
                         {&edition.square, "square"},
                         {&edition.route, "route"},
                         {&edition.facing, "facing"},
                         {&edition.post, "post"},
                         {&edition.entry, "entry"},
                         {&edition.die, "die"},
                         {&edition.losses, "losses"},
                         {&edition.broken, "broken"},
                         {&edition.tries, "tries"}});
}

int value_from(const Pack& pack, std::string_view id, int least) {
    return value_within(pack, id, least, 999);
}

int turn_in(const Pack& pack, std::string_view id) {
    const std::vector<int> time = row_of_size(pack, id, 2);
    return turn_at(time[0], time[1]);
}

}  // namespace

Numbers::Numbers(const Pack& pack)
    : stack(value_from(pack, "stack", 1)),
      division_stack(value_from(pack, "division-stack", 1)),
      led_stack(value_from(pack, "led-stack", 1)),
      led_infantry(value_from(pack, "led-infantry", 1)),
      commander_range(value_from(pack, "commander-range", 0)),
      officer_range(value_from(pack, "officer-range", 0)),
      sight(value_from(pack, "sight", 1)),
      poor_sight(value_from(pack, "poor-sight", 1)),
      vedette_range(value_from(pack, "vedette-range", 0)),
      alarm_range(value_from(pack, "alarm-range", 1)),
      night_movement(value_from(pack, "night-movement", 1)),
      gun_range(value_from(pack, "gun-range", 1)),
      mud_guns(value_from(pack, "mud-guns", 0)),
      supply_range(value_from(pack, "supply-range", 0)),
      trunk_off_road(value_from(pack, "trunk-off-road", 0)),
      quiet_range(value_from(pack, "quiet-range", 0)),
      reorganised_a_turn(value_from(pack, "reorganised-a-turn", 0)),
      straggle_on(value_from(pack, "straggle-on", 1)),
      roadblocks_a_night(value_from(pack, "roadblocks-a-night", 0)),
      roadblock_range(value_from(pack, "roadblock-range", 0)),
      roadblock_defence(value_from(pack, "roadblock-defence", 100)),
      clearing_cost(2 * value_from(pack, "clearing-cost", 1)),
      damage_on(value_from(pack, "damage-on", 0)),
      leader_lost_on(value_from(pack, "leader-lost-on", 0)),
      wakes_on(value_from(pack, "wakes-on", 1)),
      hand_limit(value_from(pack, "hand-limit", 0)),
      march_orders_a_night(value_from(pack, "march-orders-a-night", 0)),
      set_up_gap(value_from(pack, "set-up-gap", 0)),
      overstack_range(value_from(pack, "overstack-range", 0)),
      strength_a_point(value_from(pack, "strength-a-point", 1)),
      demoralised_points(value_from(pack, "demoralised-points", 0)),
      baggage_points(value_from(pack, "baggage-points", 0)),
      commander_points(value_from(pack, "commander-points", 0)),
      source_points(value_from(pack, "source-points", 0)),
      wellington_rolls_from(turn_in(pack, "wellington-rolls-from")),
      leaders_until(turn_in(pack, "leader-cards-until")),
      alternates_until(turn_in(pack, "alternates-until")),
      levels(row_of_size(pack, "levels", 3)),
      leads(row_of_size(pack, "leads", 3)),
      june_18_losses(row_of_size(pack, "june-18-losses", 3)),
      weather_hours(pack.row("weather-hours")),
      recovery_hours(pack.row("recovery-hours")),
      late_days(pack.row("late-days")),
      hal_days(pack.row("hal-days")),
      courier_turns(row_of_size(pack, "courier-turns", 4)) {}

Edition::Edition(const Pack& game_pack)
    : pack(game_pack),
      country(pack),
      numbers(pack),
      combat(pack.table("combat"), true),
      shock(pack.table("shock"), false),
      bombardment(pack.table("bombardment"), false),
      charge(pack.table("charge"), true),
      weather_table(pack.table("weather")),
      scoring_table(pack.table("scoring")) {
    read_seats(*this);
    read_boxes(*this);
    read_tracks(*this);
    read_markers(*this);
    ArmyReader(pack, units).read();
    for (const Seat seat : pack.seats.ids()) armies.add(read_army(*this, seat));
    for (const Side side : pack.sides.ids()) camps.add(read_camp(*this, side));
    for (const CardInfo& info : pack.cards) cards.add(read_card_rule(*this, info));
}

}  // namespace estafette::last_gamble
