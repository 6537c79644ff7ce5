// The eight cards that must be played: news from the wider war.
#include "games/wellington/cards/events.hpp"
#include "games/wellington/forms.hpp"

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

// The owner picks the soldiers to go, or declines and leaves it to another, who takes at most `fallback_limit` from
// a duchy.
void withdraw(Game& game, Seat owner, int count, Seat fallback, int fallback_limit) {
    Seat chooser = owner;
    std::vector<Place> spent;
    for (int left = std::min(count, strength_on_map(game, owner)); left > 0;) {
        const bool may_decline = chooser == owner && fallback != owner;
        Question question{
            chooser, Asking::Duty,
            game.referee.say("{} must give up {} SP. From where?{}", owner, left,
                             may_decline ? game.referee.say(" If you decline, {} chooses.", fallback) : "")};
        if (may_decline) question.choices.emplace_back(form::decline);
        for (const Place place : game.edition.map) {
            const int limit =
                chooser == owner ? left : fallback_limit - static_cast<int>(std::ranges::count(spent, place));
            for (int taken = 1; taken <= std::min({left, limit, game.soldiers(owner, place)}); ++taken) {
                question.choices.emplace_back(form::remove, taken, place);
            }
        }
        if (question.choices.empty()) return;
        const Order order = game.referee.ask(question);
        if (order.is(form::decline)) {
            chooser = fallback;
            continue;
        }
        game.move_soldiers(owner, order.get<int>(0), order.get<Place>(1), game.edition.pool);
        game.referee.tell("{} gives up {} SP from {}.", owner, order.get<int>(0), order.get<Place>(1));
        if (chooser != owner) spent.insert(spent.end(), order.get<int>(0), order.get<Place>(1));
        left -= order.get<int>(0);
    }
}

int demand_of(const Board& board, Card card) {
    return board.edition.pack[card].number("remove");
}

// The card's player draws another, and has not used up the impulse's card.
void carry_on(Game& game, const Play& play) {
    if (const int appeal = game.edition.pack[play.card].number("appeal")) game.referee.add(game.edition.appeal, appeal);
    if (play.moment.when == When::TurnEnd) return;
    game.referee.set(game.edition.ordinary_played, 0);
    if (game.draw(game.edition[play.power].hand)) game.referee.tell("{} draws a card.", play.power);
}

void leave_play(Game& game, const Play& play) {
    game.referee.move(play.card, game.edition.removed);
    carry_on(game, play);
}

// The two armies share the demand, and the stronger gives any odd SP.
void recall_french(Game& game, const Play& play, const Order& /*order*/) {
    auto [stronger, weaker] = game.powers_of(game.edition.french);
    if (strength_on_map(game, weaker) >= strength_on_map(game, stronger)) std::swap(stronger, weaker);
    const int demand = demand_of(game, play.card);
    const int lesser_share = std::min(demand / 2, strength_on_map(game, weaker));
    withdraw(game, stronger, demand - lesser_share, game.edition.spain, demand);
    withdraw(game, weaker, lesser_share, game.edition.spain, demand);
    leave_play(game, play);
}

void viceroys_overthrown(Game& game, const Play& play, const Order& /*order*/) {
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

void italian_adventure(Game& game, const Play& play, const Order& /*order*/) {
    withdraw(game, game.edition.britain, demand_of(game, play.card), game.edition.sud, demand_of(game, play.card));
    carry_on(game, play);
}

void spend_italian_adventure(Game& game, Card card, Upkeep upkeep, Seat power) {
    const Edition& edition = game.edition;
    if (upkeep != Upkeep::ImpulseBegins || power != edition.britain || game.seat_on(edition.scheduled) != power) return;
    game.referee.move(card, edition.removed);
    game.referee.add(edition.cp, edition[card].cp);
    game.referee.set(edition.opened, 1);
    game.referee.set(edition.ordinary_played, 1);
    game.referee.tell(Topic::CardPlay, "{} must take {} as its card, for {} CP.", power, card, edition[card].cp);
}

void emperor_beckons(Game& game, const Play& play, const Order& /*order*/) {
    const Card guard = game.edition.pack.card(young_guard);
    game.referee.look();
    game.referee.move(guard, game.edition.removed);
    for (const Seat power : game.powers_of(game.edition.french)) {
        game.referee.set(game.edition[power].bonus, weakened_french_bonus);
    }
    game.referee.tell("{} leaves the game, and the French national bonus falls to {}.", guard, weakened_french_bonus);
    leave_play(game, play);
}

void corruption_and_sabotage(Game& game, const Play& play, const Order& /*order*/) {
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

void canada_invaded(Game& game, const Play& play, const Order& /*order*/) {
    withdraw(game, game.edition.britain, demand_of(game, play.card), game.edition.nord, demand_of(game, play.card));
    leave_play(game, play);
}

void war_without_end(Game& game, const Play& play, const Order& /*order*/) {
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
    const std::vector<When> own{When::OwnImpulse};
    return {{4, own, offer_plainly, recall_french},
            {5, own, offer_plainly, recall_french},
            {6, own, offer_plainly, viceroys_overthrown},
            {26, own, offer_plainly, italian_adventure, spend_italian_adventure},
            {38, own, offer_plainly, emperor_beckons},
            {46, own, offer_plainly, corruption_and_sabotage},
            {64, own, offer_plainly, canada_invaded},
            {77, own, offer_plainly, war_without_end, remove_at_turn_end, nullptr, prolong_war}};
}

}  // namespace estafette::wellington
