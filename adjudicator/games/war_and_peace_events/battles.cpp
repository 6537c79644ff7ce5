#include "games/war_and_peace_events/battles.hpp"

#include <algorithm>

#include "games/lists.hpp"

namespace estafette::war_and_peace_events {
namespace {

Seat belligerent(const Europe& europe, Track role) {
    return Seat(europe.table.track(role) - 1);
}

int marker_of(const Europe& europe, Marker marker, Seat power) {
    return europe.table.marker(marker, europe.edition.counters[power]);
}

}  // namespace

Seat principal_for(const Europe& europe, Seat power) {
    const std::array principals{belligerent(europe, europe.edition.attacker),
                                belligerent(europe, europe.edition.defender)};
    if (includes(principals, power)) return power;
    for (const Seat principal : principals) {
        if (principal && europe.are_allies(principal, power)) return principal;
    }
    return {};
}

std::string bar_in_the_field(const Europe& europe, Seat power, Card card) {
    const Edition& edition = europe.edition;
    const CardInfo& info = edition.pack[card];
    const std::string_view role = info.word("played_by");
    const Seat principal = principal_for(europe, power);
    if (info.number("battle") == 0 || (!principal && role.empty())) return {};
    if (!principal)
        return info.name + " is played in a battle or siege. Declare it first, as in \"France with leader 3 attacks " +
               "Austria with leader 2\".";
    if (role == (principal == belligerent(europe, edition.attacker) ? "defender" : "attacker"))
        return fmt::format("Only the {} plays {}.", role, info.name);
    const int rating = marker_of(europe, edition.commander, principal);
    if (rating < info.number("least_rating"))
        return fmt::format("{} needs a leader rated {} or more.", info.name, info.number("least_rating"));
    if (marker_of(europe, edition.battle_cards, principal) < std::max(rating, 1)) return {};
    return fmt::format("A leader rated {} has had all his cards in this battle. If it is over, say \"end the battle\".",
                       rating);
}

void begin_battle(Campaign& game, const Order& order) {
    const Edition& edition = game.edition;
    end_battle(game);
    for (const auto& [role, slot] : {std::pair(edition.attacker, 0), std::pair(edition.defender, 2)}) {
        game.referee.set(role, order.get<Seat>(slot).index + 1);
        change_commander(game, order.get<Seat>(slot), order.get<int>(slot + 1));
    }
}

void change_commander(Campaign& game, Seat power, int rating) {
    const Seat principal = principal_for(game, power);
    game.referee.set(game.edition.commander, game.edition.counters[principal], rating);
    game.referee.tell(
        rating > 0 ? "{}'s side may play {} in this battle." : "{}'s side may try one card in this battle.", principal,
        counted(rating, "card"));
}

void end_battle(Campaign& game) {
    const Edition& edition = game.edition;
    for (const Track track : {edition.attacker, edition.defender, edition.last_card}) game.referee.set(track, 0);
    for (const Marker marker : {edition.commander, edition.battle_cards}) game.referee.clear(marker);
}

bool gets_to_play(Campaign& game, Seat power, Card card) {
    const Edition& edition = game.edition;
    const Seat principal = principal_for(game, power);
    if (!principal || edition.pack[card].number("battle") == 0) return true;
    game.referee.set(edition.battle_cards, edition.counters[principal],
                     marker_of(game, edition.battle_cards, principal) + 1);
    if (marker_of(game, edition.commander, principal) > 0) return true;
    const bool attacks = principal == belligerent(game, edition.attacker);
    const int enemy =
        marker_of(game, edition.commander, belligerent(game, attacks ? edition.defender : edition.attacker));
    return game.referee.roll(power, 1, game.referee.say("{}, needing more than {}", card, enemy)).sum() > enemy;
}

}  // namespace estafette::war_and_peace_events
