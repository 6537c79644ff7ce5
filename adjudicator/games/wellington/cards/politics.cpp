// Cards of courts and cabinets, whose effects last.
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr std::array french_horse{102, 106};

void atrocity(Game& game, const Play& play) {
    game.set_seat(game.edition.atrocity, play.power);
    game.referee.tell("For this turn {} has an extra die in every battle.", play.power);
}

void forget_atrocity(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    if (upkeep != Upkeep::TurnEnds) return;
    game.set_seat(game.edition.atrocity, {});
    game.discard(card);
}

void atrocity_dice(const Board& board, const Combat& combat, const Combatant& side, Pool& pool) {
    const Seat power = board.seat_on(board.edition.atrocity);
    if (power && !combat.siege && board.includes(side.force, power)) pool.adjust(1, "Atrocity");
}

void portuguese_unrest(Game& game, const Play& /*play*/) {
    game.referee.set(game.edition.unrest, 1);
    game.referee.tell("For this turn Britain cannot spend CP to build in Portugal.");
}

void calm_portugal(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    if (upkeep != Upkeep::TurnEnds) return;
    game.referee.set(game.edition.unrest, 0);
    game.referee.move(card, game.edition.removed);
}

void royalist_dissent(Game& game, const Play& /*play*/) {
    for (const Seat power : game.powers_of(game.edition.french))
        game.referee.set(game.edition[power].dissent, game.next_impulse_of(power));
    game.referee.tell(
        "The French cannot move out of their Home duchies until both Powers have had a scheduled impulse.");
}

void quell_dissent(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    bool lasts = false;
    for (const Seat power : game.powers_of(game.edition.french)) {
        const Track dissent = game.edition[power].dissent;
        if (has_run_out(game, upkeep, power, game.track(dissent))) game.referee.set(dissent, 0);
        lasts = lasts || game.track(dissent) != 0;
    }
    if (lasts) return;
    game.referee.move(card, game.edition.removed);
    game.referee.add(game.edition.appeal, appeal_of(game, card));
    game.referee.tell("The royalists are quiet again.");
}

void other_wellesley(Game& game, const Play& play) {
    if (game.side_of(play.power) == game.edition.french) {
        game.referee.set(game.edition[game.edition.britain].reinforcement_dice, -1);
        return game.referee.tell("Lord Richard resigns: Britain's next reinforcement roll has a die fewer.");
    }
    for (const Seat power : game.powers_of(game.edition.allies))
        game.referee.set(game.edition[power].reinforcement_dice, 1);
    game.referee.tell("Each Ally's next reinforcement roll has a die more.");
}

void wellesley_retires(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    if (upkeep != Upkeep::InterphaseEnds) return;
    for (const Seat power : game.powers_of(game.edition.allies))
        game.referee.set(game.edition[power].reinforcement_dice, 0);
    game.referee.move(card, game.edition.removed);
}

void offer_horses(const Board& board, const Play& play, Choices& choices) {
    choices.emplace_back(form::play, play.card);
    for (const int number : french_horse) {
        const Card card = board.edition.pack.card(number);
        if (board.table.pile_of(card) != board.edition.removed)
            choices.emplace_back(form::play_on_card, play.card, card);
    }
}

void emperors_horses(Game& game, const Play& play) {
    game.referee.set(game.edition.french_reaction, -1);
    game.referee.tell("For the rest of the game the French take 1 from their rolls to intercept and evade.");
    if (!play.order.is(form::play_on_card)) return;
    const auto card = play.order.get<Card>(1);
    game.referee.look();
    withdraw_from_play(game, card);
    game.referee.move(card, game.edition.removed);
    game.referee.tell("{} leaves the game.", card);
}

void shuffle_horses_back(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    if (upkeep == Upkeep::InterphaseEnds) game.referee.move(card, game.edition.deck);
}

}  // namespace

std::vector<CardEvent> politics_events() {
    return {{.number = 13, .resolve = atrocity, .upkeep = forget_atrocity, .adjust_dice = atrocity_dice},
            {.number = 17, .resolve = portuguese_unrest, .upkeep = calm_portugal},
            {.number = 39, .resolve = royalist_dissent, .upkeep = quell_dissent},
            {.number = 72, .resolve = other_wellesley, .upkeep = wellesley_retires},
            {.number = 85, .offer = offer_horses, .resolve = emperors_horses, .upkeep = shuffle_horses_back}};
}

}  // namespace estafette::wellington
