#pragma once

#include "games/wellington/combat.hpp"
#include "games/wellington/movement.hpp"

// What a card's event is, so that the rules can give cards their moments without knowing any of them.
namespace estafette::wellington {

enum class When {
    OwnImpulse,
    BeforeImpulse,
    ImpulseEnding,
    CardPlayed,  // It has yet to take effect.
    Marching,    // Declared, and not yet begun.
    Sailing,
    Reacting,  // An interception or evasion is declared.
    Reacted,   // It has made its roll, and has yet to move.
    Arrived,
    Toll,
    AttackersCards,
    CombatOpening,  // The defender's Battle cards, with anyone's Responses.
    AfterRound,
    Decided,    // A battle will have no more rounds, and any rout is still to come.
    Aftermath,  // Before the loot roll.
    Looting,    // It has succeeded.
    Retreating,
    TurnEnd,  // A Must Play card is still in a hand.
};
inline constexpr std::size_t when_count = static_cast<std::size_t>(When::TurnEnd) + 1;

enum class Harms { Neither, Allies, French };

// A card that is on its way to taking effect.
struct Played {
    Seat power;
    Card card;
    bool for_cp = false;
    Harms harms = Harms::Neither;
    bool cancelled = false;
};

struct Moment {
    When when = When::OwnImpulse;
    Seat first;  // Who is heard first. The others follow in the order of play.
    Movement* movement = nullptr;
    Combat* combat = nullptr;
    Toll* toll = nullptr;
    Played* played = nullptr;
    bool nested = false;  // It comes in the course of a response to something else.
};

// A Power's card at a moment.
struct Play {
    Seat power;
    Card card;
    const Moment& moment;
    Order order;          // Once it is played.
    bool turned = false;  // The enemy played it, and it has been turned against him.
};

enum class Upkeep { ImpulseBegins, ImpulseEnds, StepEnds, TurnEnds, InterphaseEnds, Cancelled };
enum class Juncture { Begins, RoundFought, Won, Ends };

// How the war may end when this turn does.
struct Prospects {
    bool peace_roll = true;
    int conquest_target = 0;
};

// `may`, `offer` and `matters` must go by nothing hidden.
struct CardEvent {
    int number = 0;
    std::vector<When> moments{When::OwnImpulse};
    bool (*may)(const Board&, const Play&) = nullptr;
    // Adds each way in which it may be played. Without this there is one way, with no target.
    void (*offer)(const Board&, const Play&, Choices&) = nullptr;
    // Whether playing it could matter enough to wake its holder at brisk pace. Without this it always does.
    bool (*matters)(const Board&, const Play&) = nullptr;
    // The card is among those in play meanwhile, and is then discarded unless it has an upkeep or has been moved.
    void (*resolve)(Game&, const Play&) = nullptr;

    // For a card that is in play. The seat is the one whose impulse it is.
    void (*upkeep)(Game&, Card, Upkeep, Seat) = nullptr;
    void (*in_combat)(Game&, Card, Juncture, Combat&) = nullptr;
    void (*on_entry)(Game&, Movement&) = nullptr;
    void (*adjust_dice)(const Board&, const Combat&, const Combatant&, Pool&) = nullptr;
    int (*adjust_toll)(const Board&, const Toll&, int losses) = nullptr;
    void (*adjust_ending)(const Board&, Prospects&) = nullptr;

    // For a card that acts from a hand as an impulse begins.
    void (*from_hand)(Game&, Card, Seat) = nullptr;
    int sequence = 0;  // Battle cards take effect in rising order of this.
    Harms harms = Harms::Neither;
};

std::vector<CardEvent> battle_events();
std::vector<CardEvent> cancelling_events();
std::vector<CardEvent> cavalry_events();
std::vector<CardEvent> command_events();
std::vector<CardEvent> country_events();
std::vector<CardEvent> intrigue_events();
std::vector<CardEvent> leader_events();
std::vector<CardEvent> levy_events();
std::vector<CardEvent> march_events();
std::vector<CardEvent> morale_events();
std::vector<CardEvent> must_play_events();
std::vector<CardEvent> politics_events();
std::vector<CardEvent> raid_events();
std::vector<CardEvent> reserve_events();
std::vector<CardEvent> sea_events();
std::vector<CardEvent> siege_events();
std::vector<CardEvent> spoils_events();
std::vector<CardEvent> treasury_events();
std::vector<CardEvent> weather_events();

// The events of a pack's cards. Making it throws a Refusal if a card has none, or an event has no card.
class Events {
public:
    explicit Events(const Pack& pack);

    [[nodiscard]] const CardEvent& of(Card card) const { return events_[card]; }
    [[nodiscard]] const std::vector<Card>& at(When when) const { return by_moment_[static_cast<std::size_t>(when)]; }
    [[nodiscard]] bool fits(Card card, When when) const {
        return (moments_[card] >> static_cast<unsigned>(when) & 1U) != 0;
    }
    [[nodiscard]] const std::vector<Card>& acting_from_hand() const { return from_hand_; }

private:
    ById<Card, CardEvent> events_;
    ById<Card, unsigned> moments_;  // A bit for each.
    std::array<std::vector<Card>, when_count> by_moment_;
    std::vector<Card> from_hand_;
};

// Adds the ways in which the card's event may be played at the moment.
void offer_event(const Board& board, const Events& events, const Play& play, Choices& choices);

// Lets the cards in play act or expire.
void tend_cards(Game& game, Upkeep upkeep, Seat power);
void tend_combat(Game& game, Combat& combat, Juncture juncture);

}  // namespace estafette::wellington
