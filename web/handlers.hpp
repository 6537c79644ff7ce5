#pragma once

#include "web/visit.hpp"

// One function for each route in site.cpp. A Refusal that one throws is answered with its status and reason.
namespace estafette::web {

// api.cpp
Response api_scenarios(const Visit& visit);
Response api_games(const Visit& visit);
Response api_create(const Visit& visit);
Response api_join(const Visit& visit);
Response api_view(const Visit& visit);
Response api_orders(const Visit& visit);
Response api_preview(const Visit& visit);
Response api_frame(const Visit& visit);
Response api_record(const Visit& visit);
Response api_talk(const Visit& visit);
Response api_say(const Visit& visit);
Response api_notes(const Visit& visit);
Response api_set_notes(const Visit& visit);
Response api_sign_in(const Visit& visit);
Response api_replace_token(const Visit& visit);

// lobby_pages.cpp
Response home_page(const Visit& visit);
Response games_page(const Visit& visit);
Response scenario_picture(const Visit& visit);
Response help_page(const Visit& visit);

// new_game.cpp
Response scenario_page(const Visit& visit);
Response create_game(const Visit& visit);
Response create_solo_game(const Visit& visit);
Response invitations_page(const Visit& visit);

// join_pages.cpp
Response join_page(const Visit& visit);
Response join_game(const Visit& visit);
Response sign_in_page(const Visit& visit);
Response sign_in(const Visit& visit);
Response private_link(const Visit& visit);
Response sign_out(const Visit& visit);

// succession_page.cpp
Response offer_own_seats(const Visit& visit);

// game_page.cpp
Response game_page(const Visit& visit);
Response game_stamp(const Visit& visit);

// order_form.cpp
Response order_form(const Visit& visit);

// replay_page.cpp
Response replay_page(const Visit& visit);
Response replay_moment(const Visit& visit);
Response replay_download(const Visit& visit);
Response map_picture(const Visit& visit);
Response imports_page(const Visit& visit);
Response imported_game(const Visit& visit);

// audit_page.cpp
Response audit_page(const Visit& visit);
Response record_download(const Visit& visit);

// templates.cpp
Response asset_file(const Visit& visit);

}  // namespace estafette::web
