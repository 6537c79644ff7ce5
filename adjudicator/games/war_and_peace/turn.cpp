#include "games/war_and_peace/turn.hpp"

#include "games/war_and_peace/arrivals.hpp"
#include "games/war_and_peace/attrition.hpp"
#include "games/war_and_peace/cards.hpp"
#include "games/war_and_peace/combat.hpp"
#include "games/war_and_peace/hands.hpp"
#include "games/war_and_peace/movement.hpp"
#include "games/war_and_peace/poland.hpp"
#include "games/war_and_peace/revolution.hpp"
#include "games/war_and_peace/victory.hpp"

namespace estafette::war_and_peace {
namespace {

// The seats propose in turn until one agrees with the other.
Order agree_on(Game& game, Seat proposer, const std::string& text, const Choices& choices) {
    for (;; proposer = enemy_of(proposer)) {
        const Order proposal = game.referee.ask({.seat = proposer, .text = text, .choices = choices});
        const Order answer = game.referee.ask(
            {.seat = enemy_of(proposer),
             .text = game.referee.say("Do you accept what {} has just said? If not, you say.", proposer),
             .choices = {Order(form::accept), Order(form::reject)}});
        if (answer.is(form::accept)) return proposal;
    }
}

// For a first game that this host cannot look up.
void agree_first_game(Game& game) {
    const Terms& terms = game.terms;
    const int most = (terms.cities.size() * terms.city_points) + (terms.prizes.size() * terms.prize_points) +
                     terms.capital_points + terms.alliance_points + (2 * terms.expulsion_points);
    const bool wins_count = terms.scoring == Scoring::Partition;
    Choices choices;
    for (int score = 0; score <= std::min(most, 200); ++score) {
        choices.emplace_back(wins_count ? form::first_game_lost : form::first_game_scored, score);
        if (wins_count) choices.emplace_back(form::first_game_won, score);
    }
    const Order agreed = agree_on(
        game, coalition, game.referee.say("How did {} fare in the first game of this match?", french), choices);
    game.referee.set(game.edition.score_to_beat,
                     match_score(game, agreed.get<int>(0), agreed.is(form::first_game_won)));
}

void deal_starting_hands(Game& game) {
    Choices choices;
    for (int first = hand_limit(game, french); first >= 0; --first) {
        for (int second = hand_limit(game, coalition); second >= 0; --second)
            choices.emplace_back(form::deal, first, second);
    }
    const Order agreed =
        agree_on(game, french,
                 game.referee.say("How many cards are dealt to {}, and how many to {}?", french, coalition), choices);
    for (const Seat seat : both_seats) {
        for (int dealt = 0; dealt < agreed.get<int>(seat.index); ++dealt) deal_card(game, seat);
    }
}

// Starts the free placements of this seat or the next that has any, or else the first month.
void begin_deployment(Game& game, int from_seat) {
    game.set_stage(Stage::Deploying);
    for (int index = from_seat; index < 2; ++index) {
        game.referee.set(game.edition.acting, index);
        if (!placements(game).empty()) return;
    }
    game.referee.set(game.edition.acting, 0);
    game.set_stage(Stage::Upkeep);
}

void open_game(Game& game) {
    const Edition& edition = game.edition;
    show_points(game);
    if (game.track(edition.return_match) != 0) {
        if (game.track(edition.score_to_beat) == 0) agree_first_game(game);
        tell_score_to_beat(game);
    }
    if (game.track(edition.common_cards) != 0 && game.track(edition.starting_hands) != 0) deal_starting_hands(game);
    begin_deployment(game, 0);
}

// A seat with the move is always asked, so that its turn ends with "end" however little it can do.
Question turn_question(const Game& game, const Form& ending) {
    return {.seat = game.acting(), .choices = {Order(ending)}, .secret_choices = true};
}

std::string due_text(const Game& game) {
    const std::string due = arrivals_text(game);
    return due.empty() ? "" : fmt::format(" To place: {}. What you leave is placed for you.", due);
}

void deploy(Game& game) {
    Question question = turn_question(game, form::end);
    for (const Order& way : placements(game)) question.choices.push_back(way);
    if (game.referee.records()) question.text = "Set up." + due_text(game) + " Then say \"end\".";
    const Order order = game.referee.ask(question);
    if (!order.is(form::end)) return make_placement(game, order);
    bring_remaining_arrivals(game);
    begin_deployment(game, game.acting().index + 1);
}

void offer_reinforcement(const Board& board, Choices& choices) {
    for (const Order& way : placements(board)) choices.push_back(way);
    offer_mobilisation(board, board.acting(), choices);
}

void close_reinforcement(Game& game) {
    bring_remaining_arrivals(game);
    begin_movement(game);
}

void keep_up(Game& game) {
    const Seat seat = game.acting();
    if (seat == french) game.referee.tell(Topic::Turn, "{}.", game.when());
    game.referee.tell(Topic::Phase, "{}'s turn.", seat);
    suffer_attrition(game, seat);
    roll_for_alliance(game, seat);
    if (game.terms.revolution && seat == french) play_revolutionary_phase(game);
    roll_for_a_card(game, seat);
    game.set_stage(Stage::Reinforcing);
    return_wounded(game, seat);
    for (const Draft& draft : {game.edition.remounts[seat], game.edition.call_up[seat]})
        honour_draft(game, seat, draft);
    bring_fixed_arrivals(game);
    Choices open;
    offer_reinforcement(game, open);
    if (open.empty() && !has_cards(game, seat)) close_reinforcement(game);
}

void reinforce(Game& game) {
    const Seat seat = game.acting();
    Question question = turn_question(game, form::end_reinforcements);
    offer_reinforcement(game, question.choices);
    offer_cards(game, seat, When::Reinforcing, question.choices);
    if (game.referee.records()) {
        question.text =
            fmt::format("{}: reinforcements.{} Your moves, attacks and \"end\" may follow in the same message.",
                        game.date(), due_text(game));
        question.later = {Order(form::end), Order(form::end_movement)};
        offer_movement(game, seat, question.later);
        offer_combat(game, seat, question.later);
    }
    const Order order = game.referee.ask(question);
    if (order.is(form::end_reinforcements)) return close_reinforcement(game);
    if (order.is(form::mobilise)) return mobilise(game, order.get<Piece>(0));
    if (is_card_play(order)) return play_card(game, seat, {.when = When::Reinforcing, .actor = seat}, order);
    make_placement(game, order);
}

void end_month(Game& game) {
    const Edition& edition = game.edition;
    game.referee.clear(edition.supply_trains);
    game.referee.clear(edition.incapacitated);
    game.referee.set(edition.barred_cards, 0);
    game.referee.reach(cue::end_of_month);
    const bool stops = game.month() == game.terms.last_month && has_lost_a_capital(game);
    if (stops || game.month() >= game.last_month()) judge(game);
    const int next = game.month() + 1;
    game.referee.set(edition.year, next / 12);
    game.referee.set(edition.month, (next % 12) + 1);
    if (next != game.terms.last_month + 1) return;
    game.referee.tell("The war goes on, but Russia leaves it.");
    for (const Nation nation : game.terms.nations.ids()) {
        if (game.terms[nation].leaves) game.disband(nation);
    }
}

void end_turn(Game& game) {
    const Edition& edition = game.edition;
    const Seat seat = game.acting();
    press_sieges(game, seat);
    for (const Marker marker : {edition.fought, edition.pontoons, edition.humbugged, edition.mobilising,
                                edition.siege_cards[french], edition.siege_cards[coalition]})
        game.referee.clear(marker);
    game.forget_supply();
    check_goals(game);
    show_points(game);
    if (seat == coalition) end_month(game);
    game.referee.set(edition.acting, enemy_of(seat).index);
    game.set_stage(Stage::Upkeep);
}

std::string march_example(const Board& board, const Choices& choices) {
    const auto first = std::ranges::find(choices.rbegin(), choices.rend(), &form::select, &Order::form);
    return first == choices.rend()
               ? ""
               : fmt::format(" A march is one line, as in \"move {} to PLACE\".", board.name(first->get<Piece>(0)));
}

void move(Game& game) {
    const Seat seat = game.acting();
    const bool in_contact = is_in_contact(game, seat);
    Question question = turn_question(game, in_contact ? form::end_movement : form::end);
    offer_movement(game, seat, question.choices);
    if (!in_contact) question.choices.emplace_back(form::end_movement);
    if (game.referee.records()) {
        question.text = fmt::format("{}: movement.{} Then make any attacks, and say \"end\".", game.date(),
                                    march_example(game, question.choices));
        if (in_contact) {
            question.later = {Order(form::end)};
            offer_combat(game, seat, question.later);
        }
    }
    const Order order = game.referee.ask(question);
    if (!order.is(form::end) && !order.is(form::end_movement)) return give_movement_order(game, order);
    end_movement(game);
    if (order.is(form::end)) end_turn(game);
}

void make_attacks(Game& game) {
    Question question = turn_question(game, form::end);
    offer_combat(game, game.acting(), question.choices);
    question.text = game.referee.say("{}: combat. Make any attacks, and say \"end\".", game.when());
    const Order order = game.referee.ask(question);
    if (order.is(form::end)) return end_turn(game);
    give_combat_order(game, order);
}

}  // namespace

void play_step(Game& game) {
    switch (game.stage()) {
        case Stage::Agreeing:
            return open_game(game);
        case Stage::Deploying:
            return deploy(game);
        case Stage::Upkeep:
            return keep_up(game);
        case Stage::Reinforcing:
            return reinforce(game);
        case Stage::Moving:
            return move(game);
        case Stage::Fighting:
            return make_attacks(game);
    }
    throw std::logic_error("the game is at no known stage");
}

}  // namespace estafette::war_and_peace
