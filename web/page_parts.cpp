#include "web/page_parts.hpp"

#include <cctype>
#include <nlohmann/json.hpp>

#include "replay/map_svg.hpp"
#include "web/browser.hpp"

namespace estafette::web {
namespace {

std::string capitalised(std::string text) {
    if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

Json card_values(const Box& box, const std::vector<Card>& cards) {
    Json list = Json::array();
    for (const Card card : cards) {
        const CardInfo& info = box.pack()[card];
        list.push_back({{"number", info.printed_number},
                        {"name", info.name},
                        {"caption", card_caption(box, card)},
                        {"text", info.text}});
    }
    return list;
}

// Beside its seat, a track need not begin with the seat's name.
std::string short_track_name(const Pack& pack, const TrackInfo& track) {
    if (!track.seat) return track.name;
    Words names = pack[track.seat].aliases;
    names.push_back(pack[track.seat].name);
    for (const std::string& name : names) {
        if (track.name.starts_with(name + " ")) return capitalised(track.name.substr(name.size() + 1));
    }
    return track.name;
}

Json track_values(const View& view, Seat seat) {
    const Pack& pack = *view.pack;
    Json list = Json::array();
    for (const Track track : pack.tracks.ids()) {
        if (!pack[track].shown || pack[track].seat != seat) continue;
        list.push_back({{"name", short_track_name(pack, pack[track])}, {"value", view.tracks[track]}});
    }
    return list;
}

Json seat_values(const Outlook& outlook, Seat seat) {
    const Pack& pack = outlook.box->pack();
    const int player = outlook.founding.player_of(seat);
    Json tracks = track_values(outlook.view, seat);
    if (const Pile hand = pack[seat].hand) {
        tracks.push_back({{"name", "Cards"}, {"value", outlook.view.piles[hand].count}});
    }
    return {{"name", pack[seat].name},
            {"colour", pack[seat].colour},
            {"side", pack[pack[seat].side].name},
            {"player", outlook.founding.players[player].name},
            {"absent", !outlook.joined[player]},
            {"on_move", outlook.on_move.has(seat)},
            {"resigned", outlook.resigned.has(seat)},
            {"tracks", std::move(tracks)}};
}

// Of the hands that they can see, players want the one that is asked, or else their own.
bool starts_unfolded(const Outlook& outlook, Seat owner) {
    if (outlook.questions.empty()) return outlook.player == outlook.founding.player_of(owner);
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
    return page;
}

void add_table(const Outlook& outlook, Json& page) {
    page.update({{"map", map_svg(outlook.view)}, {"styles", Words{"table", "game"}}, {"modules", Words{"table"}}});
    add_standing(outlook, page);
}

void add_standing(const Outlook& outlook, Json& page) {
    const Pack& pack = outlook.box->pack();
    page["game_tracks"] = track_values(outlook.view, Seat());
    for (const Seat seat : pack.seats.ids()) page["seats"].push_back(seat_values(outlook, seat));
    for (const Pile pile : pack.piles.ids()) {
        const View::SeenPile& seen = outlook.view.piles[pile];
        const Seat owner = pack[pile].owner;
        if (seen.count == 0 || (owner && !seen.open && pack[owner].hand == pile)) continue;
        Json values{{"name", capitalised(pack[pile].name)},
                    {"count", counted(seen.count, "card")},
                    {"cards", card_values(*outlook.box, seen.cards)}};
        if (owner) values.update({{"colour", pack[owner].colour}, {"unfolded", starts_unfolded(outlook, owner)}});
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
    return {{"seq", entry.seq}, {"when", readable_time(entry.at)}, {"lines", std::move(lines)}};
}

Json dice_values(const Pack& pack, const Roll& roll) {
    return {{"n", roll.n},
            {"seat", roll.seat ? pack[roll.seat].name : "The umpire"},
            {"colour", roll.seat ? pack[roll.seat].colour : ""},
            {"purpose", roll.purpose},
            {"reasons", roll.reasons},
            {"dice", roll.dice}};
}

Json credits_of(const Pack& pack) {
    Words credits{pack.credit, pack.scenery.credit};
    std::erase(credits, "");
    return credits;
}

std::string readable_time(const std::string& at) {
    return at.size() < 16 ? at : fmt::format("{} {} UTC", at.substr(0, 10), at.substr(11, 5));
}

}  // namespace estafette::web
