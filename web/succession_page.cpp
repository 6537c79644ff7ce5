// Handing over a seat, to a person or to the computer.
#include "web/succession_page.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "host/absence.hpp"
#include "web/browser.hpp"
#include "web/handlers.hpp"
#include "web/page_parts.hpp"
#include "web/templates.hpp"

namespace estafette::web {

void add_computer_and_succession(const Outlook& now, Json& page) {
    const std::vector<Player>& players = now.founding.players;
    if (now.status == Status::Finished) return;
    const bool has_computer = std::ranges::any_of(players, &Player::computer);
    page["has_computer"] = has_computer;
    // Whether it is asked in a window is as secret as for a person, so the page looks again soon in any case.
    page["soon"] = has_computer && !is_wanted(now);
    page["thinking"] = !now.on_move.empty() && std::ranges::any_of(players, [&](const Player& player) {
        return player.computer && now.on_move.is_within(player.seats);
    });
    if (!now.player || now.founding.people() < 2 || now.box->rules().judgement() == nullptr) return;
    for (int player = 0; player < std::ssize(players); ++player) {
        if (players[player].computer) continue;
        page["to_computer"]["lines"].push_back(
            computer_request_for(player == now.player ? "me" : players[player].name));
    }
}

Response offer_own_seats(const Visit& visit) {
    const Caller caller = sender_of(visit);
    const std::string name = trimmed(visit.fields.get("successor"));
    const std::string email = trimmed(visit.fields.get("email"));
    const CreatedGame offer = visit.memory.created.once(visit.form_key(), [&] {
        return CreatedGame{.invitations = {{name, visit.host.offer_own_seats(caller, name, email)}}};
    });
    const std::string path = game_path(caller.game()) + "/join?code=" + url_encoded(offer.invitations.front().code);
    return page_response(visit, "offer",
                         {{"title", "Hand over your seats"},
                          {"modules", Words{"copy"}},
                          {"successor", name},
                          {"mailed", !email.empty()},
                          {"link", visit.origin + path},
                          {"page_link", page_link(caller)}});
}

}  // namespace estafette::web
