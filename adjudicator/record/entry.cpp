#include "record/entry.hpp"

#include <nlohmann/json.hpp>

#include "dice/crypto.hpp"
#include "record/event_json.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::array<std::string_view, 15> type_names{"created",    "joined",   "ordered",  "continued", "undone",
                                                      "taken_back", "taken_up", "resigned", "replaced",  "rekeyed",
                                                      "finished",   "proposed", "agreed",   "dropped",   "ruled"};

Json commitments_json(const Commitments& commitments) {
    return {{"dice_commitment", commitments.dice}, {"cards_commitment", commitments.cards}};
}

Commitments read_commitments(const Json& json) {
    return {text_field(json, "dice_commitment"), text_field(json, "cards_commitment")};
}

void write_particulars(const Pack& pack, const Entry& entry, ObjectText& line) {
    switch (entry.type) {
        case EntryType::Joined:
            line.text("player", entry.player).text("phrase", entry.phrase);
            return;
        case EntryType::Ordered:
            line.text("seat", pack[entry.seat].id).text("order", entry.order);
            return;
        case EntryType::Undone:
            line.text("player", entry.player).number("back_to", entry.back_to);
            return;
        case EntryType::Resigned:
            line.text("seat", pack[entry.seat].id);
            if (entry.forfeit) line.flag("forfeit");
            return;
        case EntryType::Replaced:
            line.text("player", entry.player).text("successor", entry.successor);
            if (entry.computer) line.flag("computer").text("why", entry.why);
            return;
        case EntryType::Rekeyed:
            line.fields_of(commitments_json(entry.commitments));
            [[fallthrough]];
        case EntryType::TakenBack:
        case EntryType::TakenUp:
            line.text("why", entry.why);
            return;
        case EntryType::Finished:
            line.fields_of({{"result", result_json(pack, entry.result)}, {"cards_secret", entry.card_secrets.back()}});
            if (entry.card_secrets.size() > 1)
                line.fields_of(
                    {{"old_cards_secrets", std::vector(entry.card_secrets.begin(), entry.card_secrets.end() - 1)}});
            return;
        case EntryType::Proposed:
        case EntryType::Ruled:
            line.fields_of(proposal_json(entry.ruling));
            if (entry.restarts) line.flag("restarts");
            return;
        case EntryType::Agreed:
        case EntryType::Dropped:
            line.number("ruling", entry.ruling.number);
            entry.player.empty() ? line.text("why", entry.why) : line.text("player", entry.player);
            return;
        case EntryType::Created:
        case EntryType::Continued:
            return;
    }
}

void read_particulars(const Pack& pack, const Json& line, Entry& entry) {
    const auto is = [&](auto... types) { return ((entry.type == types) || ...); };
    if (is(EntryType::Joined, EntryType::Undone, EntryType::Replaced)) entry.player = text_field(line, "player");
    if (is(EntryType::Joined)) entry.phrase = text_field(line, "phrase");
    if (is(EntryType::Ordered, EntryType::Resigned)) entry.seat = pack.seat(text_field(line, "seat"));
    if (is(EntryType::Resigned)) entry.forfeit = flag_field(line, "forfeit");
    if (is(EntryType::Replaced)) {
        entry.successor = text_field(line, "successor");
        entry.computer = flag_field(line, "computer");
        entry.why = text_field(line, "why", "");
    }
    if (is(EntryType::Ordered)) entry.order = text_field(line, "order");
    if (is(EntryType::Undone)) entry.back_to = number_field(line, "back_to");
    if (is(EntryType::TakenBack, EntryType::TakenUp, EntryType::Rekeyed)) entry.why = text_field(line, "why");
    if (is(EntryType::Created, EntryType::Rekeyed)) entry.commitments = read_commitments(line);
    if (is(EntryType::Proposed, EntryType::Ruled)) entry.ruling = read_proposal(line);
    if (is(EntryType::Ruled)) entry.restarts = flag_field(line, "restarts");
    if (is(EntryType::Agreed, EntryType::Dropped)) {
        entry.ruling.number = number_field(line, "ruling");
        entry.player = text_field(line, "player", "");
        entry.why = text_field(line, "why", "");
    }
    if (is(EntryType::Finished)) {
        entry.result = read_result(pack, field(line, "result"));
        entry.card_secrets = texts_field(line, "old_cards_secrets");
        entry.card_secrets.push_back(text_field(line, "cards_secret"));
    }
}

}  // namespace

std::string_view name_of(EntryType type) {
    return type_names[static_cast<std::size_t>(type)];
}

bool is_deliberation(EntryType type) {
    return type == EntryType::Proposed || type == EntryType::Agreed || type == EntryType::Dropped;
}

Json result_json(const Pack& pack, const Result& result) {
    Json json{{"winner", result.winner ? pack[result.winner].id : "draw"}};
    if (result.first) json["first"] = pack[result.first].id;
    json["text"] = result.text;
    return json;
}

Result read_result(const Pack& pack, const Json& json) {
    const std::string winner = text_field(json, "winner");
    return {winner == "draw" ? Side() : pack.side(winner),
            has_field(json, "first") ? pack.seat(text_field(json, "first")) : Seat(), text_field(json, "text")};
}

Json seats_json(const Pack& pack, Seats seats) {
    Json ids = Json::array();
    for (const Seat seat : pack.seats.ids()) {
        if (seats.has(seat)) ids.push_back(pack[seat].id);
    }
    return ids;
}

Seats read_seats(const Pack& pack, const Json& object, std::string_view key) {
    Seats seats;
    for (const std::string& id : texts_field(object, key)) seats.add(pack.seat(id));
    return seats;
}

int Founding::player_named(std::string_view name) const {
    const auto found = std::ranges::find(players, name, &Player::name);
    if (found == players.end()) refuse("There is no player \"{}\".", name);
    return static_cast<int>(found - players.begin());
}

int Founding::player_of(Seat seat) const {
    const auto found = std::ranges::find_if(players, [&](const Player& player) { return player.seats.has(seat); });
    if (found == players.end()) refuse("Nobody plays that seat.");
    return static_cast<int>(found - players.begin());
}

int Founding::people() const {
    return static_cast<int>(std::ranges::count(players, false, &Player::computer));
}

WrittenEntry write_founding(const Pack& pack, const Founding& founding, const std::string& at) {
    Json line{{"seq", 0},
              {"prev", std::string(64, '0')},
              {"type", name_of(EntryType::Created)},
              {"at", at},
              {"format", record_format},
              {"game", founding.game},
              {"scenario", founding.scenario},
              {"options", options_json(founding.options)},
              {"rules", founding.rules},
              {"pack", founding.pack}};
    for (const Player& player : founding.players) {
        line["players"].push_back({{"name", player.name}, {"seats", seats_json(pack, player.seats)}});
        if (player.computer) line["players"].back()["computer"] = true;
    }
    line.update(commitments_json(founding.commitments));
    line["host_key"] = founding.host_key;
    if (founding.scripted) line["scripted"] = true;
    return {0, dump_json(line)};
}

Founding read_founding(const Pack& pack, std::string_view line) {
    const Json json = parse_json(line, "Entry 0");
    if (text_field(json, "type") != name_of(EntryType::Created)) refuse("Its type is not \"created\".");
    if (const int format = number_field(json, "format"); format != record_format) {
        refuse("It is in format {}, and this release reads format {}.", format, record_format);
    }
    Founding founding{.game = text_field(json, "game"),
                      .scenario = text_field(json, "scenario"),
                      .options = read_options(field(json, "options")),
                      .rules = text_field(json, "rules"),
                      .pack = text_field(json, "pack"),
                      .commitments = read_commitments(json),
                      .host_key = text_field(json, "host_key"),
                      .scripted = flag_field(json, "scripted")};
    for (const Json& player : list_field(json, "players")) {
        founding.players.push_back(
            {text_field(player, "name"), read_seats(pack, player, "seats"), flag_field(player, "computer")});
    }
    return founding;
}

WrittenEntry write_entry(const Entry& entry, Table before) {
    ObjectText line;
    line.number("seq", entry.seq).text("prev", entry.prev).text("type", name_of(entry.type));
    line.text("at", entry.at).text("rules", entry.rules);
    write_particulars(before.pack(), entry, line);
    std::vector<Note> notes = write_events(entry.events, std::move(before), line);
    return {entry.seq, line.written(), std::move(notes)};
}

Entry read_entry(const Pack& pack, const WrittenEntry& written) {
    const Json line = parse_json(written.line, "The entry");
    const std::string type = text_field(line, "type");
    const auto* known = std::ranges::find(type_names, type);
    if (known == type_names.end()) refuse("\"{}\" is not a type of entry that this release knows.", type);
    Entry entry{.seq = number_field(line, "seq"),
                .prev = text_field(line, "prev"),
                .type = EntryType(known - type_names.begin()),
                .at = text_field(line, "at"),
                .rules = text_field(line, "rules"),
                .events = read_events(pack, line, written.notes),
                .whole = list_field(line, "sealed").size() == written.notes.size(),
                .hash = sha256(written.line)};
    read_particulars(pack, line, entry);
    return entry;
}

}  // namespace estafette
