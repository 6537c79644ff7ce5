// Which card to play.
#include <algorithm>

#include "games/last_gamble/arrivals.hpp"
#include "games/last_gamble/cards.hpp"
#include "games/last_gamble/judgement/ideas.hpp"
#include "games/last_gamble/marches.hpp"

namespace estafette::last_gamble {
namespace {

constexpr double worth_a_card = 0.3;
constexpr int fighting_range = 3;

// The strength of the seat's units that a card might help in this turn.
struct Wants {
    double fighting = 0;
    double marching_far = 0;
    double guns = 0;
    double heavy = 0;
    double just_failed = 0;  // By one on the die.
    double held_back = 0;    // Not far from a commander.
    double lost = 0;
};

void add_restrained(const Survey& survey, Piece piece, Wants& wants) {
    const Board& board = survey.board;
    const Edition& edition = survey.edition;
    const Unit& unit = edition[piece];
    if (!unit.formation || board.is_late(survey.seat)) return;
    if (board.table.marker(edition.die, unit.formation) == unit.initiative + 1)
        wants.just_failed += board.strength(piece);
    const Piece officer = edition[unit.formation].officer;
    const auto is_near = [&](Piece leader) {
        if (edition[leader].kind != Kind::Commander || !board.on_map(leader)) return false;
        const int gap = board.country.distance(board.at(leader), board.at(officer)) - board.numbers.commander_range;
        return gap > 0 && gap <= 2;
    };
    if (board.on_map(officer) && std::ranges::any_of(edition[survey.seat].counters, is_near))
        wants.held_back += board.strength(piece);
}

void add_wants(const Survey& survey, const Mover& mover, Piece piece, Wants& wants) {
    const Board& board = survey.board;
    const Unit& unit = survey.edition[piece];
    const Place place = board.at(piece);
    const Marching order = marching(board, piece);
    const bool near = !board.is_dark() && survey.enemy_gap(place) <= fighting_range;
    const bool far = order.goal && board.country.distance(place, order.goal) > 2 * fighting_range;
    if (!(order.free && far) && !mover.command.restraint(piece).empty()) {
        if (near || far) add_restrained(survey, piece, wants);
        return;
    }
    const int strength = board.strength(piece);
    if (far && !near && !board.is_dark()) wants.marching_far += strength;
    if (near) wants.fighting += strength;
    if (near && unit.kind == Kind::Artillery) wants.guns += strength;
    if (near && unit.heavy) wants.heavy += strength;
}

Wants wants_of(const Survey& survey, const Mover& mover) {
    const Board& board = survey.board;
    Wants wants;
    for (const Piece piece : survey.edition[survey.seat].counters) {
        const Unit& unit = survey.edition[piece];
        const Place place = board.at(piece);
        if (place == survey.edition.casualties || place == survey.edition.reorganising) wants.lost += unit.reduced;
        if (unit.fights() && board.on_map(piece)) add_wants(survey, mover, piece, wants);
    }
    return wants;
}

// Newcomers need time to reach the fighting.
double worth_of_calling(const Survey& survey, Card card) {
    const Board& board = survey.board;
    const double time = std::clamp((board.last_turn() - board.turn() - 3) / 8.0, 0.0, 1.0);
    double sum = 0;
    for (const Piece piece : called_by(board, card)) {
        const Unit& unit = survey.edition[piece];
        const int sooner = unit.arrival.turn - board.turn();
        const double share = is_expected(board, piece) ? std::min(sooner / 12.0, 1.0) : 1;
        sum += share * (0.6 * strength_worth * unit.full + 1.5 * unit.command);
    }
    return sum * time;
}

double worth_of_effect(const Survey& survey, const Wants& wants, Card card) {
    const CardRule& rule = survey.edition[card];
    const Weather weather = survey.board.weather();
    switch (rule.effect) {
        case Effect::MarchOrders:
            return 0.6 * rule.amount;
        case Effect::Initiative:
            return 0.06 * wants.just_failed * rule.amount;
        case Effect::Command:
            return 0.02 * wants.held_back * rule.amount;
        case Effect::EnemyInitiative:
            return -0.012 * wants.fighting * rule.amount;
        case Effect::Movement:
            return 0.012 * wants.marching_far * rule.amount;
        case Effect::Attack:
            return 0.03 * wants.fighting * rule.amount;
        case Effect::Bombardment:
            return 0.04 * wants.guns * rule.amount;
        case Effect::Charge:
            return 0.03 * wants.heavy * rule.amount;
        case Effect::Rally:
            return 0.1 * wants.lost;
        case Effect::Reconnaissance:
            return 0.01 * wants.fighting;
        case Effect::Weather:
            return weather == Weather::Mud && rule.amount != static_cast<int>(weather) ? 0.04 * wants.guns : 0;
        case Effect::Leader:
        case Effect::Alternate:
            return worth_of_calling(survey, card);
        default:
            return 0;
    }
}

}  // namespace

void suggest_cards(const Survey& survey, const Mover& mover, Ideas& ideas) {
    const Board& board = survey.board;
    const Edition& edition = survey.edition;
    const std::vector<Card>& hand = board.table.cards_in(edition.pack[survey.seat].hand);
    if (hand.empty() || board.uses(edition.card_played)) return;
    const Wants wants = wants_of(survey, mover);
    for (const Card card : hand) {
        const double gain = worth_of_effect(survey, wants, card) + edition[card].points;
        if (gain > worth_a_card) propose(mover, Order(form::play, card), gain, ideas);
    }
    int held = 0;
    for (const Seat ally : edition[survey.side].seats) held += board.table.count(edition.pack[ally].hand);
    if (!ideas.empty() || held < board.numbers.hand_limit || board.is_dark()) return;
    // A full hand draws nothing, so the card that is least often of use goes.
    const auto use_of = [&](Card card) {
        const Wants in_battle{80, 60, 12, 8, 15, 10, 8};
        return worth_of_effect(survey, in_battle, card) + edition[card].points;
    };
    propose(mover, Order(form::discard, std::ranges::min(hand, {}, use_of)), 0, ideas);
}

}  // namespace estafette::last_gamble
