// Cards for and against the besieger.
#include "games/wellington/cards/events.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/siege.hpp"

namespace estafette::wellington {
namespace {

constexpr int bombardment_dice = 3;
constexpr int last_bombarded_round = 2;

bool is_besieging(const Board& board, const Play& play) {
    Combat& combat = *play.moment.combat;
    return combat.siege && &combat.of(board, play.power) == &combat.attacker;
}

void allow_round(Combat& siege, int round) {
    siege.attacker.presses_on_until = std::max(siege.attacker.presses_on_until, round);
}

void offer_bombardment(const Board& board, const Play& play, Choices& choices) {
    if (is_besieging(board, play) && play.moment.combat->round <= last_bombarded_round)
        offer_plainly(board, play, choices);
}

// Played after a round, its dice can still count in that round. After the first they can wait for the second instead.
void bombardment(Game& game, const Play& play, const Order& /*order*/) {
    Combat& siege = *play.moment.combat;
    const Seat besieger = siege.attacker.force.power;
    const std::string_view name = game.name(play.card);
    allow_round(siege, siege.round + 1);
    if (play.moment.when == When::CombatOpening)
        return siege.attacker.bonuses.push_back({bombardment_dice, name, siege.round});

    Question question{
        besieger, Asking::Duty,
        game.referee.say("Do you roll the {} dice of {} now, or add them to the next round?", bombardment_dice, name)};
    if (siege.round < last_bombarded_round) question.choices.emplace_back(form::bombard_next);
    question.choices.emplace_back(form::bombard_now);
    if (game.referee.ask(question).is(form::bombard_next)) {
        siege.attacker.bonuses.push_back({bombardment_dice, name, siege.round + 1});
        siege.attacker.committed_until = siege.round + 1;
    } else {
        batter(game, siege,
               game.referee.roll(besieger, bombardment_dice, game.referee.say("the bombardment of {}", siege.place)));
    }
}

void offer_big_guns(const Board& board, const Play& play, Choices& choices) {
    if (may_declare(board, play) && is_besieging(board, play)) offer_plainly(board, play, choices);
}

void really_big_guns(Game& /*game*/, const Play& play, const Order& /*order*/) {
    play.moment.combat->attacker.fives_pair_up = true;
}

void offer_sappers(const Board& board, const Play& play, Choices& choices) {
    if (may_declare(board, play) && play.moment.combat->siege) offer_plainly(board, play, choices);
}

void sappers_and_pioneers(Game& game, const Play& play, const Order& /*order*/) {
    Combat& siege = *play.moment.combat;
    ++siege.of(game, play.power).free_sixes;
    if (is_besieging(game, play)) allow_round(siege, siege.round + 1);
}

}  // namespace

std::vector<CardEvent> siege_events() {
    return {{8, {When::CombatOpening, When::AfterSiegeRound}, offer_bombardment, bombardment},
            {21, {When::AttackersCards}, offer_big_guns, really_big_guns},
            {71, {When::AttackersCards, When::CombatOpening}, offer_sappers, sappers_and_pioneers}};
}

}  // namespace estafette::wellington
