// The eight cards that must be played: news from the wider war.
#include "games/wellington/cards/kit.hpp"
#include "games/wellington/cues.hpp"

namespace estafette::wellington {
namespace {

constexpr int young_guard = 99;
constexpr int weakened_french_bonus = 1;
constexpr int resources_safe_from_corruption = 3;

int strength_on_map(const Board& board, Seat power) {
    int total = 0;
    for (const Place place : board.edition.map) total += board.soldiers(power, place);
    return total;
}

// One Power's turn to pick soldiers that must go.
struct Levy {
    Seat chooser;
    std::vector<Seat> owners;
    int most_from_a_duchy;
    const Form* way_out = nullptr;  // How it can leave the choice to another, if it can.
    Seat next;
};

// Returns how many are still to go.
int pick_soldiers(Game& game, const Levy& levy, int left) {
    std::vector<Place> spent;
    while (left > 0) {
        const std::string_view who = levy.owners.size() > 1 ? "The French" : game.name(levy.owners.front());
        Question question{levy.chooser, Asking::Duty,
                          game.referee.say("{} must give up {} SP. From where?", who, left)};
        question.about.cues = {&cue::losses};
        if (levy.way_out != nullptr) {
            question.timed = true;
            question.text += game.referee.say(" If you {}, {} chooses.", levy.way_out->pattern, levy.next);
            question.choices.emplace_back(*levy.way_out);
        }
        for (const Place place : game.edition.map) {
            const int limit =
                std::min(left, levy.most_from_a_duchy - static_cast<int>(std::ranges::count(spent, place)));
            for (const Seat owner : levy.owners) {
                for (int count = 1; count <= std::min(limit, game.soldiers(owner, place)); ++count) {
                    question.choices.emplace_back(form::remove, count, game.edition[owner].soldiers, place);
                }
            }
        }
        if (question.choices.empty()) break;
        const Order order = game.referee.ask(question);
        if (!order.is(form::remove)) break;
        const int count = order.get<int>(0);
        const Seat owner = game.edition.pack[order.get<Troop>(1)].seat;
        game.move_soldiers(owner, count, order.get<Place>(2), game.edition.pool);
        game.referee.tell("{} gives up {} SP from {}.", owner, count, order.get<Place>(2));
        spent.insert(spent.end(), count, order.get<Place>(2));
        left -= count;
    }
    return left;
}

// The owner picks, or declines and leaves it to the fallback Power.
void withdraw(Game& game, Seat owner, int count, Seat fallback, int fallback_limit) {
    const int left =
        pick_soldiers(game, {owner, {owner}, count, fallback == owner ? nullptr : &form::decline, fallback}, count);
    pick_soldiers(game, {fallback, {owner}, fallback_limit}, left);
}

int demand_of(const Board& board, Card card) {
    return board.edition.pack[card].number("remove");
}

// The card's player draws another, and has not used up the impulse's card.
void carry_on(Game& game, const Play& play) {
    game.referee.add(game.edition.appeal, appeal_of(game, play.card));
    if (play.moment.when == When::TurnEnd) return;
    game.referee.set(game.edition.ordinary_played, 0);
    game.draw_into_hand(play.power);
}

void leave_play(Game& game, const Play& play) {
    game.referee.move(play.card, game.edition.removed);
    carry_on(game, play);
}

// The stronger army gives what it will, and the other the rest. What neither gives, Spain picks from both.
void recall_french(Game& game, const Play& play) {
    auto [stronger, weaker] = game.powers_of(game.edition.french);
    if (strength_on_map(game, weaker) >= strength_on_map(game, stronger)) std::swap(stronger, weaker);
    int left = demand_of(game, play.card);
    left = pick_soldiers(game, {stronger, {stronger}, left, &form::leave_rest, weaker}, left);
    left = pick_soldiers(game, {weaker, {weaker}, left, &form::decline, game.edition.spain}, left);
    pick_soldiers(game, {game.edition.spain, {stronger, weaker}, left}, left);
    leave_play(game, play);
}

void viceroys_overthrown(Game& game, const Play& play) {
    for (const Seat power : game.powers_of(game.edition.allies)) {
        const std::vector<Card> cards = game.common_cards(power);
        if (cards.empty()) {
            withdraw(game, power, demand_of(game, play.card), play.power, 1);
        } else {
            game.referee.tell("{} discards {}.", power, game.referee.draw(cards, game.edition.discards));
        }
    }
    leave_play(game, play);
}

void italian_adventure(Game& game, const Play& play) {
    withdraw(game, game.edition.britain, demand_of(game, play.card), game.edition.sud, demand_of(game, play.card));
    carry_on(game, play);
}

void spend_italian_adventure(Game& game, Card card, Upkeep upkeep, Seat power) {
    const Edition& edition = game.edition;
    if (upkeep != Upkeep::ImpulseBegins || !game.is_scheduled_impulse_of(edition.britain)) return;
    game.referee.move(card, edition.removed);
    force_as_card(game, power, card);
}

void emperor_beckons(Game& game, const Play& play) {
    const Card guard = game.edition.pack.card(young_guard);
    game.referee.look();
    game.referee.move(guard, game.edition.removed);
    for (const Seat power : game.powers_of(game.edition.french)) {
        game.referee.set(game.edition[power].bonus, weakened_french_bonus);
    }
    game.referee.tell("{} leaves the game, and the French national bonus falls to {}.", guard, weakened_french_bonus);
    leave_play(game, play);
}

void corruption_and_sabotage(Game& game, const Play& play) {
    game.referee.tell("Any Power with more than {} Resources loses half of them.", resources_safe_from_corruption);
    for (const Seat power : game.edition.order_of_play) {
        const int held = game.track(game.edition[power].resources);
        if (held <= resources_safe_from_corruption) continue;
        game.referee.set(game.edition[power].resources, held - held / 2);
        game.referee.tell("{} loses {} of its {} Resources.", power, held / 2, held);
    }
    carry_on(game, play);
    game.discard(play.card);
    game.reshuffle();
}

void canada_invaded(Game& game, const Play& play) {
    withdraw(game, game.edition.britain, demand_of(game, play.card), game.edition.nord, demand_of(game, play.card));
    leave_play(game, play);
}

void war_without_end(Game& game, const Play& play) {
    game.referee.tell("There will be no peace roll this turn, and Spain is harder to conquer.");
    carry_on(game, play);
}

void prolong_war(const Board& board, Prospects& prospects) {
    prospects = {false, board.edition.pack.value("conquest-target-endless")};
}

void remove_at_turn_end(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    if (upkeep == Upkeep::TurnEnds) game.referee.move(card, game.edition.removed);
}

}  // namespace

std::vector<CardEvent> must_play_events() {
    return {{.number = 4, .resolve = recall_french, .harms = Harms::French},
            {.number = 5, .resolve = recall_french, .harms = Harms::French},
            {.number = 6, .resolve = viceroys_overthrown, .harms = Harms::Allies},
            {.number = 26, .resolve = italian_adventure, .upkeep = spend_italian_adventure, .harms = Harms::Allies},
            {.number = 38, .resolve = emperor_beckons, .harms = Harms::French},
            {.number = 46, .resolve = corruption_and_sabotage},
            {.number = 64, .resolve = canada_invaded, .harms = Harms::Allies},
            {.number = 77, .resolve = war_without_end, .upkeep = remove_at_turn_end, .adjust_ending = prolong_war}};
}

}  // namespace estafette::wellington
