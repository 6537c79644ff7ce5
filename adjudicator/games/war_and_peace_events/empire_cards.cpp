// What each Empire card does.
#include "games/war_and_peace_events/empire_cards.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "table/refusal.hpp"

namespace estafette::war_and_peace_events {
namespace {

constexpr int longest_treaty = 48;
constexpr int most_naval_stacks = 60;

// What becomes of a card. One that could not be played is shuffled back too, but does not take effect.
enum class Fate { Removed, Aside, ShuffledBack, Unplayable, Retained };

// The one who plays a card is asked about the board. A choice belongs to those whom the card favours.
struct CardPlay {
    Campaign& game;
    Seat player;
    Card card;
    const Edition& edition = game.edition;
    Referee& referee = game.referee;

    [[nodiscard]] Seat beneficiary() const {
        if (game.favours(card, player)) return player;
        return game.favours(card, edition.france) ? edition.france : edition.england;
    }
    [[nodiscard]] bool is_so(std::string question) const { return game.is_so(player, std::move(question)); }
    [[nodiscard]] bool has_a_coalition() const { return game.powers_in(edition.anti_french).size() >= 2; }
    [[nodiscard]] Fate unplayable(std::string_view why) const {
        referee.tell("It cannot be played: {}.", why);
        return Fate::Unplayable;
    }
};

// Its text, which has been read out, is all its result.
Fate as_printed(const CardPlay& play) {
    const CardInfo& info = play.edition.pack[play.card];
    if (!info.word("lasts").empty())
        play.game.begin_effect(info.word("lasts"), play.edition.pack.seat(info.word("on")), until_lifted);
    return info.word("after") == "aside" ? Fate::Aside : Fate::Removed;
}

Fate marriage(const CardPlay& play) {
    const Edition& edition = play.edition;
    if (play.game.allegiance(edition.austria) != edition.neutral) return play.unplayable("Austria is not neutral");
    const int die = play.referee.roll(edition.france, 1, "the Expeditionary Force").sum();
    play.referee.tell("Read the {} under K4. Austria cannot open a war against France until {} is over.", die,
                      play.game.table.track(edition.year));
    play.game.begin_effect("marriage", edition.austria, months_in_a_year + 1 - play.game.table.track(edition.month));
    return Fate::Removed;
}

// Both sides count their stacks before any die is seen.
Fate storms(const CardPlay& play) {
    const std::array sides{std::pair(play.edition.england, "anti-French or neutral"),
                           std::pair(play.edition.france, "pro-French")};
    const int most = std::min(play.edition.pack.value("most-stacks"), most_naval_stacks);
    std::array<int, 2> stacks{};
    for (std::size_t side = 0; side < sides.size(); ++side) {
        stacks.at(side) =
            play.game.how_many(play.player,
                               fmt::format("How many {} naval stacks are in the Atlantic or blockading an enemy port?",
                                           sides.at(side).second),
                               0, most);
    }
    for (std::size_t side = 0; side < sides.size(); ++side) {
        if (stacks.at(side) == 0) continue;
        const auto& [leader, whose] = sides.at(side);
        const Faces faces =
            play.referee.roll(leader, stacks.at(side), fmt::format("the {} stacks, from north to south", whose));
        for (std::size_t stack = 0; stack < faces.dice.size(); ++stack) {
            if (faces.dice[stack] == 6)
                play.referee.tell("A squadron is damaged in {} stack {}, counting from the north.", whose, stack + 1);
        }
        if (faces.count(6) == 0) play.referee.tell("No {} squadron is damaged.", whose);
    }
    play.referee.tell("All naval units in the Atlantic, or blockading its ports, go to a friendly home port.");
    return Fate::ShuffledBack;
}

void settle_intruders(const CardPlay& play, std::string_view country, std::string_view if_war) {
    Choices owners{Order(form::nobody)};
    for (const Seat power : play.edition.pack.seats.ids()) owners.emplace_back(form::power, power);
    for (std::string_view other; true; other = " other") {
        const Order named =
            play.game.ask(play.player, fmt::format("Does any{} Power have units in {}?", other, country), owners);
        if (named.is(form::nobody)) return;
        std::erase(owners, named);
        const auto owner = named.get<Seat>(0);
        const std::string question = fmt::format("Do you withdraw your units from {}, or declare war on it?", country);
        if (play.game.ask(owner, question, {Order(form::withdraw), Order(form::war)}).is(form::war))
            return play.referee.tell("{} is at war with {}.{}", owner, country, if_war);
        play.referee.tell("{}'s units in {} leave the map, and return free in its Production Phase of {}.", owner,
                          country, play.game.date(1));
        play.game.begin_effect("withdrawn", owner, 2);
    }
}

// A minor country takes one step towards a side.
void sway(const CardPlay& play, std::string_view country, Place towards, std::string_view if_war = "") {
    const Edition& edition = play.edition;
    const Choices stances{Order(form::stance, edition.neutral), Order(form::stance, edition.pro_french),
                          Order(form::stance, edition.anti_french)};
    const auto was = play.game.ask(play.player, fmt::format("How does {} stand?", country), stances).get<Place>(0);
    if (was == towards) return play.referee.tell("{} is {} already, and nothing changes.", country, was);
    play.referee.tell("{} becomes {}.", country, was == edition.neutral ? towards : edition.neutral);
    if (was != edition.neutral) settle_intruders(play, country, if_war);
}

Fate swedish_alliance(const CardPlay& play) {
    sway(play, "Sweden", play.edition.pro_french);
    return Fate::Removed;
}

Fate saxon_defection(const CardPlay& play) {
    sway(play, "Saxony", play.edition.pro_french, " Each Saxon unit becomes a Saxon French satellite unit.");
    return Fate::Removed;
}

// Self-play has no players, and counts as one to a seat.
bool has_three_players(const Table& table) {
    Words players;
    for (const Seat seat : table.pack().seats.ids()) {
        add_once(players, name_on(table, seat));
    }
    return players.size() >= 3;
}

Fate tilsit(const CardPlay& play) {
    const Edition& edition = play.edition;
    Campaign& game = play.game;
    if (game.table.track(edition.beaten) == 0 &&
        !play.is_so("Has Austria or Prussia been conquered at any time in this game?"))
        return play.unplayable("neither Austria nor Prussia has been conquered");
    if (!game.is_so(edition.france, "Do you enact the Treaty of Tilsit?")) {
        play.referee.tell("France does not enact the treaty.");
        return Fate::Removed;
    }
    if (has_three_players(game.table) && game.is_so(edition.russia, "Do you refuse the Treaty of Tilsit?")) {
        play.referee.tell("Russia refuses. France may invoke H2c as if all of H2a were met.");
        return Fate::Removed;
    }
    const int months = (game.how_many(edition.france, "For how many months would M6 by itself keep Russia neutral?", 1,
                                      longest_treaty) +
                        1) /
                       2;
    game.ally(edition.russia, edition.neutral);
    play.referee.tell(
        "Russia must stay neutral for {}, to the end of {}. Its units outside Russia leave the map, and return free in "
        "its "
        "Production Phase of {}.",
        counted(months, "month"), game.date(months - 1), game.date(1));
    game.begin_effect("tilsit", edition.russia, months);
    game.begin_effect("withdrawn", edition.russia, 2);
    return Fate::Removed;
}

Fate balkan_war(const CardPlay& play) {
    const Seat austria = play.edition.austria;
    const int months = std::clamp(play.edition.pack.value("balkan-months"), 1, until_lifted - 1);
    const std::string question = fmt::format(
        "Is your production halved for {}, or do you send a leader, 6 infantry and 2 cavalry SP from the map to your "
        "Force Pool?",
        counted(months, "month"));
    if (play.game.ask(austria, question, {Order(form::halve), Order(form::send_troops)}).is(form::halve)) {
        play.referee.tell("Austria's production is halved to the end of {}.", play.game.date(months - 1));
        play.game.begin_effect("balkan-war", austria, months);
    } else {
        play.referee.tell("Austria puts a leader, 6 infantry and 2 cavalry SP from the map in its Force Pool.");
    }
    return Fate::Removed;
}

// Only a Power that the card favours has any use for keeping it.
Fate coup(const CardPlay& play) {
    if (!play.has_a_coalition() || play.is_so("Is Napoleon in Paris?")) {
        const Fate fate =
            play.unplayable(play.has_a_coalition() ? "Napoleon is in Paris" : "fewer than two Powers are anti-French");
        if (!play.game.favours(play.card, play.player)) return fate;
        const Order order = play.game.ask(play.player, "Do you retain the card, or shuffle it back?",
                                          {Order(form::shuffle_back), Order(form::retain)});
        return order.is(form::retain) ? Fate::Retained : fate;
    }
    const bool abdicates = play.is_so("Are 20 or more anti-French SP in France?");
    play.referee.tell(
        "Napoleon is put in Paris, and may not move this month. French production, but not the satellites', is halved "
        "in "
        "the next Production Phase.{}",
        abdicates ? " Napoleon abdicates: apply K2." : "");
    play.game.begin_effect("coup", play.edition.france, 1);
    return Fate::Removed;
}

Fate bernadotte(const CardPlay& play) {
    if (play.is_so("Apply K3. Can Bernadotte be placed in Sweden?")) {
        sway(play, "Sweden", play.edition.anti_french);
    } else {
        play.referee.tell("Sweden stands as it did.");
    }
    return Fate::Removed;
}

Fate promotion(const CardPlay& play) {
    constexpr std::array<std::string_view, 4> arrivals{
        "Schwarzenberg is placed in Vienna.", "Wellington is placed in London.",
        "Kutuzov is placed in the Russian capital.", "Blücher is placed in Berlin."};
    Choices choices{Order(form::nobody)};
    for (const Form& leader : form::promotions) choices.emplace_back(leader);
    const Order order = play.game.ask(
        play.beneficiary(),
        "Who is promoted? He must be neither dead nor in play. Say \"nobody\" only if all four are.", choices);
    if (order.is(form::nobody)) return Fate::Removed;
    play.referee.tell("{}", arrivals.at(order.form - form::promotions.data()));
    return Fate::ShuffledBack;
}

Fate increased_production(const CardPlay& play) {
    const Seat power = play.game.roll_off(play.game.powers_in(play.edition.anti_french), "the increased production");
    play.referee.tell("{}'s production is doubled in its next Production Phase.", power);
    play.game.begin_effect(play.edition.doubled, power, 1);
    return Fate::ShuffledBack;
}

Fate satellite_defection(const CardPlay& play) {
    if (!play.has_a_coalition()) return play.unplayable("fewer than two Powers are anti-French");
    Words defectors;
    for (const char* satellite : {"Naples", "Saxony", "Bavaria", "the Rhine", "Württemberg", "Switzerland"}) {
        if (play.referee.roll(play.player, 1, satellite).sum() >= 4) defectors.emplace_back(satellite);
    }
    if (defectors.empty()) {
        play.referee.tell("No satellite defects.");
    } else {
        play.referee.tell(
            "Each of these that is a French satellite defects, and its units become as many Austrian Landwehr: {}.",
            listed(defectors));
    }
    return Fate::ShuffledBack;
}

Fate holland_rebels(const CardPlay& play) {
    if (!play.is_so("Do anti-French units control Amsterdam, Brussels or Antwerp?"))
        return play.unplayable("none of the three cities is in anti-French hands");
    play.referee.tell(play.is_so("Has the Kingdom of Holland been created?")
                          ? "The Kingdom of Holland's units are replaced by as many English Landwehr."
                          : "1 English Landwehr SP is placed in each of Amsterdam, Brussels and Antwerp that "
                            "anti-French units control.");
    return Fate::Removed;
}

Fate allied_defection(const CardPlay& play) {
    bool any = false;
    for (const Seat power : play.game.powers_in(play.edition.pro_french)) {
        if (power == play.edition.france ||
            !play.is_so(play.referee.say("Is {} a non-player Power, with a major city that anti-French forces control?",
                                         power)))
            continue;
        play.game.ally(power, play.edition.anti_french);
        any = true;
    }
    if (!any) play.referee.tell("No Power defects.");
    return Fate::Removed;
}

Fate spanish_war(const CardPlay& play) {
    const Edition& edition = play.edition;
    if (play.game.allegiance(edition.spain) == edition.anti_french) {
        play.referee.tell("Spain is anti-French already, so its production is doubled in {}.", play.game.date(1));
        play.game.begin_effect("spanish-levy", edition.spain, 2);
    } else {
        play.game.ally(edition.spain, edition.anti_french);
        play.referee.tell("It stays so until France conquers it. Apply I1c.");
        play.game.begin_effect(edition.spanish_war, edition.spain, until_lifted);
    }
    return Fate::Removed;
}

Fate marshal_defection(const CardPlay& play) {
    if (!play.is_so("Are 20 or more anti-French SP in France, with a major city there under anti-French control?"))
        return play.unplayable("the coalition is not so deep in France");
    if (!play.game.is_so(play.beneficiary(),
                         "Is there a French leader rated 0 or 1 who is not with Napoleon or a leader rated 2? If so, "
                         "name your choice with \"say\" as you answer, since the dice follow at once."))
        return play.unplayable("there is no such leader");
    const int lost = play.referee.roll(play.beneficiary(), 2, "the troops that go with him").sum();
    play.referee.tell("That leader is out of the game, and {} French and satellite SP in his hex go to the Force Pool.",
                      lost);
    return Fate::Removed;
}

struct EmpireEvent {
    std::string_view id;
    Fate (*resolve)(const CardPlay&);
};

constexpr std::array empire_events{EmpireEvent{"", as_printed},
                                   EmpireEvent{"marriage", marriage},
                                   EmpireEvent{"storms", storms},
                                   EmpireEvent{"swedish-alliance", swedish_alliance},
                                   EmpireEvent{"saxon-defection", saxon_defection},
                                   EmpireEvent{"tilsit", tilsit},
                                   EmpireEvent{"balkan-war", balkan_war},
                                   EmpireEvent{"coup", coup},
                                   EmpireEvent{"bernadotte", bernadotte},
                                   EmpireEvent{"promotion", promotion},
                                   EmpireEvent{"production", increased_production},
                                   EmpireEvent{"satellite-defection", satellite_defection},
                                   EmpireEvent{"holland", holland_rebels},
                                   EmpireEvent{"allied-defection", allied_defection},
                                   EmpireEvent{"spanish-war", spanish_war},
                                   EmpireEvent{"marshal-defection", marshal_defection}};

const EmpireEvent& event_of(const CardInfo& card) {
    const auto* event = std::ranges::find(empire_events, card.word("event"), &EmpireEvent::id);
    if (event == empire_events.end())
        refuse("{} has the event \"{}\", which there is not.", card.name, card.word("event"));
    return *event;
}

}  // namespace

void check_empire_cards(const Edition& edition) {
    const Pack& pack = edition.pack;
    for (const std::string_view marker : {"marriage", "tilsit", "balkan-war", "coup", "spanish-levy", "withdrawn"})
        static_cast<void>(pack.marker(marker));
    for (const std::string_view value : {"most-stacks", "balkan-months"}) static_cast<void>(pack.value(value));
    for (const CardInfo& card : pack.cards) {
        event_of(card);
        if (card.word("lasts").empty()) continue;
        static_cast<void>(pack.marker(card.word("lasts")));
        static_cast<void>(pack.seat(card.word("on")));
    }
}

void resolve_empire_card(Campaign& campaign, Seat player, Card card) {
    const Edition& edition = campaign.edition;
    Referee& referee = campaign.referee;
    const Fate fate = event_of(edition.pack[card]).resolve({campaign, player, card});
    if (fate != Fate::Unplayable && fate != Fate::Retained) referee.took_effect(card);
    if (fate == Fate::Retained) return referee.move(card, edition.pack[player].hand);
    if (fate == Fate::ShuffledBack || fate == Fate::Unplayable) return campaign.shuffle_back(card);
    referee.move(card, fate == Fate::Aside ? edition.aside : edition.removed);
    referee.tell(fate == Fate::Aside ? "{} is set aside until January." : "{} is out of the game.", card);
}

}  // namespace estafette::war_and_peace_events
