// Cards that bring fresh soldiers.
#include "games/wellington/battle.hpp"
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr int russian_front = 4;
constexpr int levy_strength = 4;
constexpr int afrancesados_strength = 2;

bool is_french_home(const Board& board, Place place) {
    return board.side_of(board.edition[place].home) == board.edition.french;
}

bool is_france_threatened(const Board& board, const Play& /*play*/) {
    const Side allies = board.edition.allies;
    return std::ranges::any_of(board.edition.map, [&](Place place) {
        return board.edition[place].key && is_french_home(board, place) &&
               (board.controls(allies, place) || board.has_pieces(allies, place) ||
                board.has_pieces_next_to(allies, place));
    });
}

void patrie_en_danger(Game& game, const Play& play) {
    game.referee.move(play.card, game.edition.removed);
    for (const Seat power : game.powers_of(game.edition.french)) game.gain_resources(power, 1);
    for (const Place place : game.edition.map) {
        if (!is_french_home(game, place) || !game.controls(game.edition.french, place)) continue;
        const Seat home = game.edition[place].home;
        if (game.soldiers(home, game.edition.pool) > 0) raise_and_engage(game, home, 1, place);
    }
}

void offer_next_class(const Board& board, const Play& play, Choices& choices) {
    offer_in_duchies(board, play, choices, [&](Place place) {
        const Seat home = board.edition[place].home;
        return board.side_of(home) == board.side_of(play.power) && can_receive(board, home, place);
    });
}

void call_up(Game& game, const Play& play) {
    const auto place = play.order.get<Place>(1);
    raise_and_engage(game, game.edition[place].home, levy_strength, place);
}

void british_subsidies(Game& game, const Play& /*play*/) {
    for (const Seat power : game.powers_of(game.edition.allies)) {
        place_at_home(game, power, levy_strength, [&](Place place) { return game.edition[place].port; });
    }
    for (const Seat power : game.powers_of(game.edition.allies)) game.draw_into_hand(power);
}

void offer_german_conscripts(const Board& board, const Play& play, Choices& choices) {
    if (board.table.pile_of(board.edition.pack.card(russian_front)) == board.edition.removed) return;
    offer_in_duchies(board, play, choices, [&](Place place) {
        return board.edition[place].home == play.power && can_receive(board, play.power, place);
    });
}

void offer_afrancesados(const Board& board, const Play& play, Choices& choices) {
    const Side french = board.edition.french;
    if (!board.controls(french, board.edition.madrid) || board.soldiers(play.power, board.edition.pool) == 0) return;
    offer_in_duchies(board, play, choices, [&](Place place) {
        const bool held = board.controller(place) == play.power || board.has_pieces(play.power, place);
        const bool besieged = board.has_enemy(french, place) || board.is_enemy_fortress(french, place);
        return board.edition[place].home == board.edition.spain && held && !besieged;
    });
}

void afrancesados(Game& game, const Play& play) {
    game.raise(play.power, afrancesados_strength, play.order.get<Place>(1));
}

void eagles_come_south(Game& game, const Play& play) {
    const Edition& edition = game.edition;
    const Pile reserve = edition[edition.nord].reserve;
    game.referee.move_all(edition[edition.nord].played, reserve);
    const std::vector<Card> removed = game.table.cards_in(edition.removed);
    for (const Card card : removed) {
        if (edition.pack[card].deck == reserve) game.referee.move(card, reserve);
    }
    game.referee.tell(
        "The French Home cards that were played or removed are shuffled back, and each French Power is dealt one.");
    for (const Seat power : game.powers_of(edition.french)) {
        if (game.table.count(reserve) > 0) game.referee.draw(game.table.cards_in(reserve), edition[power].hand);
    }
    game.referee.add(edition.appeal, appeal_of(game, play.card));
    for (const Seat power : game.powers_of(edition.french))
        place_at_home(game, power, levy_strength, [](Place) { return true; });
}

void eagles_depart(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    if (upkeep != Upkeep::InterphaseEnds) return;
    game.referee.add(game.edition.appeal, -appeal_of(game, card));
    game.referee.move(card, game.edition.removed);
}

}  // namespace

std::vector<CardEvent> levy_events() {
    return {{.number = 20, .may = is_france_threatened, .resolve = patrie_en_danger},
            {.number = 47, .offer = offer_next_class, .resolve = call_up},
            {.number = 63, .resolve = british_subsidies},
            {.number = 86, .resolve = eagles_come_south, .upkeep = eagles_depart},
            {.number = 101, .offer = offer_german_conscripts, .resolve = call_up},
            {.number = 105, .offer = offer_afrancesados, .resolve = afrancesados}};
}

}  // namespace estafette::wellington
