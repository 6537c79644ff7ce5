// Battle cards for the open field.
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr int duel_advantage = 2;
constexpr int duel_disrupts = 2;
constexpr int high_ground_dice = 3;
constexpr int twelve_pounder_dice = 4;

// High ground is settled first, since it can discard another card, and fire before the round comes last.
constexpr int before_other_cards = -1;
constexpr int after_other_cards = 1;

void with_cold_iron(Game& game, const Play& play) {
    grant_for_round(game, play, {.rash_dice = 3});
}

// Each side rolls a die, and the card's player adds 2. A card that was turned wins without a roll.
Combatant& duel(Game& game, const Play& play, const std::function<int(const Combatant&)>& modifier, bool wins_ties) {
    Combatant& own = own_side(game, play);
    Combatant& enemy = enemy_side(game, play);
    if (play.turned) return own;
    const auto score = [&](const Combatant& side, int added) {
        return added +
               game.referee.roll(side.force.power, 1, game.referee.say("{}, adding {}", play.card, added)).sum();
    };
    const int own_score = score(own, modifier(own) + duel_advantage);
    const int enemy_score = score(enemy, modifier(enemy));
    Combatant& winner = own_score + (wins_ties ? 1 : 0) > enemy_score ? own : enemy;
    game.referee.tell(own_score == enemy_score ? "The {} have the better of it, winning a tie at {}."
                                               : "The {} have the better of it, by {} to {}.",
                      game.side_of(winner.force), std::max(own_score, enemy_score), std::min(own_score, enemy_score));
    return winner;
}

void disrupt_loser(Game& game, const Play& play, const Combatant& winner) {
    take_hits(game, *play.moment.combat, play.moment.combat->enemy_of(winner), 0, duel_disrupts);
}

void artillery_duel(Game& game, const Play& play) {
    const auto bonus = [&](const Combatant& side) {
        const Seat power = bonus_power(game, side.force);
        return power ? game.track(game.edition[power].bonus) : 0;
    };
    disrupt_loser(game, play, duel(game, play, bonus, game.side_of(play.power) == game.edition.french));
}

// The British win ties, and the Spanish lose them.
void skirmishers_front(Game& game, const Play& play) {
    const bool allied = game.side_of(play.power) == game.edition.allies;
    const Seat ally = allied ? play.power : enemy_side(game, play).force.power;
    const auto nothing = [](const Combatant& /*side*/) { return 0; };
    disrupt_loser(game, play, duel(game, play, nothing, allied == (ally == game.edition.britain)));
}

void seize_the_high_ground(Game& game, const Play& play) {
    Combat& battle = *play.moment.combat;
    const auto half_rating = [&](const Combatant& side) {
        int best = 0;
        for (const Piece leader : side.force.leaders) best = std::max(best, game.battle_rating(leader));
        return (best + 1) / 2;
    };
    Combatant& winner = duel(game, play, half_rating, true);
    const Seat chooser = &winner == &own_side(game, play) ? play.power : winner.force.power;
    Question question{
        chooser,
        Asking::Duty,
        game.referee.say("You have the high ground. Do you take {} more dice, or discard an enemy Battle card?",
                         high_ground_dice),
        {Order(form::take_dice)}};
    for (const CombatCard& played : battle.cards) {
        const Combatant& side = battle.of(game, played.power);
        if (played.pending && &side != &winner && !battle.is_void(side, 0, played.card))
            question.choices.emplace_back(form::discard, played.card);
    }
    const Order order = game.referee.ask(question);
    const Play prize{chooser, play.card, play.moment};
    if (order.is(form::take_dice)) return grant_for_round(game, prize, {.dice = high_ground_dice});
    grant(game, prize, {.strikes = order.get<Card>(0)});
    game.referee.tell("{} is discarded.", order.get<Card>(0));
}

bool defends_at_outset(const Board& board, const Play& play) {
    return opens_battle(board, play) && &own_side(board, play) == &play.moment.combat->defender;
}

void offer_village(const Board& /*board*/, const Play& play, Choices& choices) {
    choices.emplace_back(form::play_to_cut_dice, play.card);
    choices.emplace_back(form::play_to_soften, play.card);
}

void fortified_village(Game& game, const Play& play) {
    grant_for_round(game, play,
                    play.order.is(form::play_to_soften) ? Edge{.softened_hits = 2} : Edge{.enemy_dice = -3});
}

void turncoats(Game& game, const Play& play) {
    const auto deserters = suffer_attrition(game, enemy_side(game, play).force, {"as men go over to the enemy"});
    grant(game, play, {.dice = static_cast<int>(deserters.size())});
}

void massed_grenadiers(Game& game, const Play& play) {
    grant_for_round(game, play, {.dice = 1});
    grant(game, play, {.wins_a_tie = 1});
}

bool may_entrench(const Board& board, const Play& play) {
    return defends_at_outset(board, play) && play.power != board.acting();
}

void field_fortifications(Game& game, const Play& play) {
    grant(game, play, {.ignored_disrupts = 2, .entrenched = 1, .denies_overrun = 1, .enemy_loot = -2});
}

void militia(Game& game, const Play& play) {
    grant(game, play, {.dice = 2, .denies_overrun = 1});
}

void wild_geese(Game& game, const Play& play) {
    grant_for_round(game, play, {.dice = 2, .ignored_disrupts = 1});
    grant(game, play, {.disciplined = 1});
}

void bloody_bagpipes(Game& game, const Play& play) {
    grant_for_round(game, play, {.dice = 2, .ignored_disrupts = 2});
    grant(game, play, {.cannot_be_routed = 1, .loot = 3});
}

bool may_find_good_ground(const Board& board, const Play& play) {
    return in_battle(board, play) && board.track(board.edition.good_ground) == 0;
}

void damn_good_ground(Game& game, const Play& play) {
    const bool wellington = own_side(game, play).force.commander() == game.edition.wellington;
    grant(game, play, {.halves_sixes = 1, .card_returns = wellington ? 1 : 0});
    game.referee.set(game.edition.good_ground, 1);
}

void keep_good_ground(Game& game, Card card, Juncture juncture, Combat& combat) {
    const Combatant* side = holder_of(game, combat, card);
    if (juncture != Juncture::Ends || side == nullptr || combat.verdict.winner != side) return;
    if (!combat.verdict.spoils || !combat.has(*side, &Edge::card_returns)) return;
    game.referee.move(card, game.edition[game.edition.britain].hand);
    game.referee.tell("{} goes back to Britain's hand.", card);
}

void twelve_pounders(Game& game, const Play& play) {
    const Faces fire = game.referee.roll(play.power, twelve_pounder_dice, game.referee.say("{}", play.card));
    take_hits(game, *play.moment.combat, enemy_side(game, play), fire.count(6), fire.count(5));
}

CardEvent battle_card(int number, bool (*may)(const Board&, const Play&), void (*resolve)(Game&, const Play&),
                      int sequence = 0) {
    return {.number = number,
            .moments = opening(),
            .may = may,
            .matters = is_close,
            .resolve = resolve,
            .sequence = sequence};
}

}  // namespace

std::vector<CardEvent> battle_events() {
    return {battle_card(14, in_battle, with_cold_iron),
            battle_card(28, opens_battle, artillery_duel, after_other_cards),
            battle_card(29, opens_battle, skirmishers_front, after_other_cards),
            {.number = 30,
             .moments = opening(),
             .may = defends_at_outset,
             .offer = offer_village,
             .matters = is_close,
             .resolve = fortified_village},
            battle_card(58, opens_battle, seize_the_high_ground, before_other_cards),
            battle_card(60, opens_battle, turncoats),
            battle_card(70, nullptr, massed_grenadiers),
            {.number = 74,
             .moments = opening(),
             .may = may_entrench,
             .matters = is_notable,
             .resolve = field_fortifications},
            battle_card(87, in_battle, militia),
            battle_card(91, nullptr, wild_geese),
            {.number = 96, .moments = opening(), .may = in_battle, .matters = is_notable, .resolve = bloody_bagpipes},
            {.number = 97,
             .moments = opening(),
             .may = may_find_good_ground,
             .matters = is_notable,
             .resolve = damn_good_ground,
             .in_combat = keep_good_ground},
            battle_card(110, in_battle, twelve_pounders, after_other_cards)};
}

}  // namespace estafette::wellington
