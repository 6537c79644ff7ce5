#include "web/page_parts.hpp"

#include <array>
#include <cctype>
#include <nlohmann/json.hpp>

#include "host/clocks.hpp"
#include "table/json_object.hpp"
#include "web/browser.hpp"

namespace estafette::web {
namespace {

std::string capitalised(std::string text) {
    if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

Json card_values(const Outlook& outlook, const std::vector<Card>& cards) {
    Json list = Json::array();
    for (const Card card : cards) {
        const CardInfo& info = (*outlook.view.pack)[card];
        list.push_back({{"number", info.printed_number},
                        {"name", info.name},
                        {"caption", outlook.box->pack()[card].blank ? info.caption : card_caption(*outlook.box, card)},
                        {"text", info.text}});
    }
    return list;
}

// Beside its seat, a track need not begin with the seat's name, nor with its side's if the one before it does.
std::string short_track_name(const Pack& pack, const TrackInfo& track, std::string_view before) {
    if (!track.seat) return track.name;
    Words names = pack[track.seat].aliases;
    names.push_back(pack[track.seat].name);
    if (const std::string& side = pack[pack[track.seat].side].name; before.starts_with(side)) names.push_back(side);
    for (const std::string& name : names) {
        if (track.name.starts_with(name + " ")) return capitalised(track.name.substr(name.size() + 1));
    }
    return track.name;
}

Json track_values(const View& view, Seat seat) {
    const Pack& pack = *view.pack;
    Json list = Json::array();
    std::string_view before;
    for (const Track track : pack.tracks.ids()) {
        if (!pack[track].shown || pack[track].blank || pack[track].seat != seat) continue;
        list.push_back({{"name", short_track_name(pack, pack[track], before)}, {"value", view.tracks[track]}});
        before = pack[track].name;
    }
    return list;
}

Json seat_values(const Outlook& outlook, Seat seat) {
    const Pack& pack = *outlook.view.pack;
    const int player = outlook.founding.player_of(seat);
    const std::string& side = pack[pack[seat].side].name;
    Json tracks = track_values(outlook.view, seat);
    if (pack[seat].hand) {
        int cards = 0;
        for (const Pile hand : hands_of(pack, seat)) cards += outlook.view.piles[hand].count;
        tracks.push_back({{"name", "Cards"}, {"value", cards}});
    }
    return {{"name", pack[seat].name},
            {"colour", pack[seat].colour},
            {"side", pack.sides.size() > 1 && side != pack[seat].name ? side : ""},
            {"player", outlook.founding.players[player].name},
            {"by_computer", outlook.founding.players[player].computer},
            {"absent", !outlook.joined[player]},
            {"on_move", outlook.on_move.has(seat)},
            {"resigned", outlook.resigned.has(seat)},
            {"tracks", std::move(tracks)}};
}

// Of the hands that they can see, players want the one that is asked, or else their own.
bool starts_unfolded(const Outlook& outlook, Seat owner) {
    if (outlook.questions.empty()) return outlook.player && outlook.founding.players[*outlook.player].seats.has(owner);
    return std::ranges::count(outlook.questions, owner, &OpenQuestion::seat) > 0;
}

}  // namespace

Json game_heading(const Caller& caller, const Outlook& outlook, std::string_view tab) {
    Json page{{"title", title_of(outlook)},
              {"game", caller.game()},
              {"game_path", game_path(caller.game())},
              {"status", name_of(outlook.status)},
              {"private", outlook.founding.options.is_private},
              {"credits", credits_of(outlook.box->pack())}};
    for (const auto& [name, path] : {std::pair{"Game", ""}, {"Replay", "/replay"}, {"Audit", "/audit"}}) {
        page["tabs"].push_back({{"name", name}, {"link", page_link(caller, path)}, {"current", tab == name}});
    }
    if (const auto player = caller.player()) {
        page.update({{"as", *player}, {"you", outlook.founding.players[*player].name}});
    }
    return with_room(keys_of_a_page, std::move(page));
}

void add_standing(const Outlook& outlook, Json& page) {
    const Pack& pack = *outlook.view.pack;
    page["game_tracks"] = track_values(outlook.view, Seat());
    for (const Seat seat : pack.seats.ids()) {
        if (!outlook.view.vacant.has(seat)) page["seats"].push_back(seat_values(outlook, seat));
    }
    for (const auto& [number, note] : outlook.view.sealed) {
        page["sealed"]["notes"].push_back({{"number", number},
                                           {"name", note.title},
                                           {"seat", pack[note.seat].name},
                                           {"colour", pack[note.seat].colour},
                                           {"text", note.text}});
    }
    for (const Pile pile : pack.piles.ids()) {
        const View::SeenPile& seen = outlook.view.piles[pile];
        const Seat owner = pack[pile].owner;
        if (seen.count == 0 || (!seen.open && goes_by_its_seat(pack, pile))) continue;
        Json values{{"name", capitalised(pack[pile].name)}, {"count", counted(seen.count, "card")}};
        if (owner) values.update({{"colour", pack[owner].colour}, {"unfolded", starts_unfolded(outlook, owner)}});
        values["cards"] = card_values(outlook, seen.cards);
        const char* open_kind = owner ? "hands" : "open_piles";
        page[seen.open ? open_kind : "closed_piles"].push_back(std::move(values));
    }
}

Json story_values(const Pack& pack, const StoryEntry& entry) {
    Json lines = Json::array();
    for (const StoryLine& line : entry.lines) {
        Json values{{"kind", name_of(line.kind)},
                    {"heading", line.topic == Topic::Turn || line.topic == Topic::Phase},
                    {"colour", line.seat ? pack[line.seat].colour : ""},
                    {"text", line.text}};
        if (line.roll) values["roll"] = dice_values(pack, *line.roll);
        lines.push_back(std::move(values));
    }
    Json values = with_room(8, {{"seq", entry.seq}, {"when", time_in_words(entry.at)}});
    values["lines"] = std::move(lines);
    return values;
}

Json dice_values(const Pack& pack, const Roll& roll) {
    return {{"n", roll.n},
            {"seat", roll.seat ? pack[roll.seat].name : "The umpire"},
            {"colour", roll.seat ? pack[roll.seat].colour : ""},
            {"purpose", roll.purpose},
            {"reasons", roll.reasons},
            {"sides", roll.sides},
            {"pips", roll.sides == 6},
            {"dice", roll.dice}};
}

Json credits_of(const Pack& pack) {
    Words credits{pack.credit, pack.scenery.credit};
    std::erase(credits, "");
    return credits;
}

std::string picture_of(const Pack& pack, const Scenario& scenario) {
    const bool mapped =
        std::ranges::any_of(pack.places, [](const PlaceInfo& place) { return place.point.has_value(); });
    return mapped ? fmt::format("/scenarios/{}/map.svg", url_encoded(scenario.id)) : "";
}

bool is_wanted(const Outlook& outlook) {
    const bool owes_phrase = outlook.status == Status::Joining && outlook.player && !outlook.joined[*outlook.player];
    return owes_phrase || std::ranges::any_of(outlook.questions, [](const OpenQuestion& question) {
               return question.kind != Asking::Free;
           });
}

Words terms_of(const Outlook& outlook) {
    const Options& options = outlook.founding.options;
    const Deadlines& deadlines = options.deadlines;
    Words terms{fmt::format("The game is {}, at {} pace.", options.is_private ? "private" : "open to spectators",
                            options.pace == Pace::Strict ? "strict" : "brisk")};
    if (outlook.founding.people() > 1) {
        constexpr std::array lateness{"is waited for", "is made by default", "forfeits the game"};
        terms.push_back(fmt::format("A move is due in {}, and a late one {}.", span_of(deadlines.move_hours),
                                    lateness.at(static_cast<std::size_t>(deadlines.late))));
        terms.push_back(
            fmt::format("A response is due in {}, and a late one is a pass.", span_of(deadlines.response_hours)));
        terms.push_back(fmt::format("Each player has {} of vacation.", counted(deadlines.vacation_days, "day")));
    }
    Words rules;
    for (const OptionalRule& rule : outlook.box->pack().optional_rules) {
        const auto chosen = options.optional_rules.find(rule.id);
        if (chosen != options.optional_rules.end() && chosen->second) rules.push_back(rule.name);
    }
    if (!rules.empty()) terms.push_back(fmt::format("Optional rules: {}.", listed(rules)));
    return terms;
}

std::string span_of(int hours) {
    return hours % 24 == 0 ? counted(hours / 24, "day") : counted(hours, "hour");
}

Json time_values(const std::string& at) {
    return {{"at", at}, {"readable", time_in_words(at)}};
}

}  // namespace estafette::web
