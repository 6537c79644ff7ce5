#pragma once

#include "web/visit.hpp"

// Making a game from a browser or through the API: who may, the form, and what follows it.
namespace estafette::web {

// On a host that is not open to all, throws a Refusal unless the request has the host's key: as a bearer token, in
// the form's field "host-key", or in the cookie that `keep_host_key` left.
void check_may_create(const Visit& visit);
// Whether a form must ask for it. host-key.html does so where the value "asks_for_key" is set.
bool lacks_host_key(const Visit& visit);
void keep_host_key(const Visit& visit, Response& response);

// With that check, and within the limits on invitations by mail.
CreatedGame create_for(const Visit& visit, const NewGame& game);

// The values of new-game-form.html, which holds again whatever the visit's own form held. A page may add "problem",
// change "action", and set "pack" for a hidden field of that name.
Json new_game_values(const Visit& visit, const Box& box, const Scenario& scenario);
// Those of try-sides.html, or false if the computer cannot play.
Json trial_values(const Box& box, const Scenario& scenario);
// Seats that have the same name go to one player.
NewGame game_in_form(const Pack& pack, const Fields& form);
// Makes it once, however often the form is sent, and goes on to its invitations.
Response create_from_form(const Visit& visit, const NewGame& game);

}  // namespace estafette::web
