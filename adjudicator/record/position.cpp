#include "record/position.hpp"

#include <nlohmann/json.hpp>

#include "dice/crypto.hpp"
#include "table/blanks.hpp"
#include "table/fact_json.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

// A snapshot starts with the H of this and the rest of it. Change this when its form changes.
constexpr std::string_view snapshot_form = "snapshot 4";

void count_in_turn(int& count, int number, std::string_view what) {
    if (number != ++count) refuse("It has {} {} where {} {} is due.", what, number, what, count);
}

Json tally_json(const Tally& tally) {
    return {{"steps", tally.steps}, {"rolls", tally.rolls}, {"draws", tally.draws}};
}

Tally read_tally(const Json& json) {
    return {number_field(json, "steps"), number_field(json, "rolls"), number_field(json, "draws")};
}

void follow_ruling(const Founding& founding, const Entry& entry, Position& position) {
    if (!is_deliberation(entry.type)) position.played = entry.seq;
    if (!is_deliberation(entry.type) && entry.type != EntryType::Ruled) return;
    const auto seats_of = [&](const std::string& player) {
        return founding.players[founding.player_named(player)].seats;
    };
    if (entry.type == EntryType::Proposed) {
        if (position.proposal) refuse("Ruling {} is still open.", position.proposal->number);
        count_in_turn(position.proposals, entry.ruling.number, "ruling");
        position.proposal = entry.ruling;
        position.agreed = seats_of(entry.ruling.player);
        return;
    }
    if (!position.proposal || position.proposal->number != entry.ruling.number)
        refuse("Ruling {} is not open.", entry.ruling.number);
    if (entry.type == EntryType::Agreed) return position.agreed.add(seats_of(entry.player));
    if (entry.type == EntryType::Ruled && (!position.ruling_is_due(founding) || entry.ruling != position.proposal))
        refuse("It is not a ruling that every player agreed to.");
    if (!entry.player.empty()) static_cast<void>(seats_of(entry.player));
    position.proposal.reset();
    position.agreed = {};
    position.dropped = entry.type == EntryType::Dropped;
}

Seats computers_among(const std::vector<Player>& players) {
    Seats seats;
    for (const Player& player : players) {
        if (player.computer) seats.add(player.seats);
    }
    return seats;
}

void follow_replacement(const Founding& founding, const Entry& entry, Position& position) {
    const int player = founding.player_named(entry.player);
    std::vector<Player> players = position.players(founding);
    players[player].computer = entry.computer;
    position.names[player] = entry.successor;
    position.computers = computers_among(players);
}

}  // namespace

std::string_view name_of(Status status) {
    if (status == Status::Joining) return "joining";
    return status == Status::Playing ? "playing" : "finished";
}

Position::Position(const Pack& pack, const Founding& founding, std::string founding_hash)
    : head(std::move(founding_hash)),
      table(starting_table(pack, founding.scenario, founding.options.optional_rules)),
      eras{{founding.commitments, {}, std::vector<std::string>(founding.players.size())}},
      computers(computers_among(founding.players)) {
    for (const Player& player : founding.players) names.push_back(player.name);
    if (const int score = founding.options.score_to_beat; score != 0)
        table.apply(TrackSet{pack.track("score-to-beat"), score});
    if (pack.fewest_seats == 0) return;
    for (const Player& player : founding.players) {
        for (const Seat seat : pack.seats.ids()) {
            if (player.seats.has(seat)) table.apply(BlankNamed{Sort::Seats, seat.index, {player.name}});
        }
    }
}

bool Position::ruling_is_due(const Founding& founding) const {
    return proposal &&
           std::ranges::all_of(founding.players, [&](const Player& player) { return player.seats.is_within(agreed); });
}

std::vector<Player> Position::players(const Founding& founding) const {
    std::vector<Player> present = founding.players;
    for (std::size_t i = 0; i < present.size(); ++i) {
        present[i].name = names.at(i);
        present[i].computer = !computers.empty() && present[i].seats.is_within(computers);
    }
    return present;
}

Status Position::status() const {
    if (result) return Status::Finished;
    return std::ranges::count(eras.back().phrases, "") > 0 ? Status::Joining : Status::Playing;
}

void Position::apply(const Founding& founding, const Entry& entry) {
    if (entry.seq != seq + 1 || entry.prev != head) refuse("It does not follow entry {}.", seq);
    if (result) refuse("It comes after the end of the game.");
    if (entry.type == EntryType::Created) refuse("A game is created once.");
    const bool may_play = status() == Status::Playing;
    whole = whole && entry.whole;
    for (const Event& event : entry.events) {
        if (!is_secret(event) && !may_play) refuse("Play goes on before every player has given a phrase.");
        std::visit(Each{[&](const Fact& fact) { whole ? table.apply(fact) : void(); },
                        [&](const StepBegan& began) { count_in_turn(tally.steps, began.n, "step"); },
                        [&](const Roll& roll) { count_in_turn(tally.rolls, roll.n, "roll"); },
                        [&](const Draw& draw) { whole ? count_in_turn(tally.draws, draw.m, "draw") : void(); },
                        [](const auto&) {}},
                   event);
    }
    if (entry.type == EntryType::Joined) {
        std::string& phrase = eras.back().phrases[founding.player_named(entry.player)];
        if (!phrase.empty() || entry.phrase.empty()) refuse("A player gives one phrase, and not an empty one.");
        phrase = entry.phrase;
    }
    if (entry.type == EntryType::Rekeyed) {
        eras.push_back({entry.commitments, tally, std::vector<std::string>(founding.players.size())});
    }
    if (entry.type == EntryType::Resigned) resigned.add(entry.seat);
    if (entry.type == EntryType::Replaced) follow_replacement(founding, entry, *this);
    follow_ruling(founding, entry, *this);
    if (entry.type == EntryType::Finished) {
        result = entry.result;
        proposal.reset();
    }
    seq = entry.seq;
    head = entry.hash;
}

std::optional<Result> result_by_resignation(const Position& position) {
    const Pack& pack = position.table.pack();
    const auto plays_on = [&](Seat seat) { return is_taken(position.table, seat) && !position.resigned.has(seat); };
    std::vector<Side> fighting;
    Side beaten;
    for (const Side side : pack.sides.ids()) {
        bool fights = false;
        for (const Seat seat : pack.seats.ids()) fights = fights || (pack[seat].side == side && plays_on(seat));
        if (fights) fighting.push_back(side);
        if (!fights) beaten = side;
    }
    if (!beaten) return std::nullopt;
    if (pack.sides.size() == 1) return Result{.text = "Every player has left the table."};
    if (fighting.size() != 1) return Result{.text = fmt::format("{}: resigned.", pack[beaten].name)};
    return Result{
        .winner = fighting[0],
        .text = fmt::format("Victory for the {}: the {} resigned.", pack[fighting[0]].name, pack[beaten].name)};
}

std::string snapshot_of(const Position& position) {
    const Pack& pack = position.table.pack();
    Json json{{"seq", position.seq},
              {"head", position.head},
              {"tally", tally_json(position.tally)},
              {"resigned", seats_json(pack, position.resigned)},
              {"names", position.names},
              {"computers", seats_json(pack, position.computers)},
              {"played", position.played},
              {"proposals", position.proposals},
              {"agreed", seats_json(pack, position.agreed)},
              {"dropped", position.dropped}};
    if (position.proposal) json["proposal"] = proposal_json(*position.proposal);
    if (position.result) json["result"] = result_json(pack, *position.result);
    for (const Era& era : position.eras) {
        json["eras"].push_back({{"dice", era.commitments.dice},
                                {"cards", era.commitments.cards},
                                {"before", tally_json(era.before)},
                                {"phrases", era.phrases}});
    }
    ListText facts;
    for (const Fact& fact : difference(Table(pack), position.table)) facts.add(fact_json(pack, fact));
    const std::string text = ObjectText().fields_of(json).list("table", facts).written();
    return sha256(std::string(snapshot_form) + text) + text;
}

Position read_snapshot(const Pack& pack, const Founding& founding, std::string_view snapshot) {
    const std::string_view digest = snapshot.substr(0, 64);
    const std::string text(snapshot.substr(digest.size()));
    if (sha256(std::string(snapshot_form) + text) != digest) refuse("The snapshot is damaged.");
    const Json json = parse_json(text, "The snapshot");
    Position position(pack, founding, text_field(json, "head"));
    position.seq = number_field(json, "seq");
    position.tally = read_tally(field(json, "tally"));
    position.resigned = read_seats(pack, json, "resigned");
    position.names = texts_field(json, "names");
    position.computers = read_seats(pack, json, "computers");
    position.played = number_field(json, "played");
    position.proposals = number_field(json, "proposals");
    position.agreed = read_seats(pack, json, "agreed");
    position.dropped = flag_field(json, "dropped");
    if (has_field(json, "proposal")) position.proposal = read_proposal(field(json, "proposal"));
    if (has_field(json, "result")) position.result = read_result(pack, field(json, "result"));
    position.eras.clear();
    for (const Json& era : list_field(json, "eras")) {
        position.eras.push_back({{text_field(era, "dice"), text_field(era, "cards")},
                                 read_tally(field(era, "before")),
                                 texts_field(era, "phrases")});
    }
    position.table = Table(pack);
    for (const Json& fact : list_field(json, "table")) position.table.apply(read_fact(pack, fact));
    return position;
}

}  // namespace estafette
