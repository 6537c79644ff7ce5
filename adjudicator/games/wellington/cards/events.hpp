#pragma once

#include <initializer_list>

#include "games/wellington/combat.hpp"

// What a card's event is, and how the rules give cards their moments without knowing any of them.
namespace estafette::wellington {

enum class When {
    OwnImpulse,
    Marching,  // Declared, and not yet begun.
    Intercepting,
    Evading,
    Reacted,  // An interception or evasion has made its roll, and has yet to move.
    AttackersCards,
    CombatOpening,
    AfterSiegeRound,
    Retreating,
    Spoils,
    TurnEnd,  // A Must Play card is still in a hand.
};
inline constexpr std::size_t when_count = static_cast<std::size_t>(When::TurnEnd) + 1;

struct Moment {
    When when = When::OwnImpulse;
    Seat first;                      // Who is heard first. The others follow in the order of play.
    Formation* formation = nullptr;  // Whoever is marching, reacting, retreating or victorious.
    const Road* road = nullptr;
    Combat* combat = nullptr;
};

// A Power's card at a moment.
struct Play {
    Seat power;
    Card card;
    const Moment& moment;
};

enum class Upkeep { ImpulseBegins, ImpulseEnds, LeaderLost, TurnEnds };

// How the war may end when this turn does.
struct Prospects {
    bool peace_roll = true;
    int conquest_target = 0;
};

struct CardEvent {
    int number = 0;
    std::vector<When> moments;
    // Adds each way in which it may be played now. It must go by nothing hidden.
    void (*offer)(const Board&, const Play&, Choices&) = nullptr;
    // The card is among those in play meanwhile, and is then discarded unless it has an upkeep or has been moved.
    void (*resolve)(Game&, const Play&, const Order&) = nullptr;

    // For a card that stays in play. The seat is the one whose impulse or leader it is.
    void (*upkeep)(Game&, Card, Upkeep, Seat) = nullptr;
    void (*adjust_dice)(const Board&, const Formation&, Pool&) = nullptr;
    void (*adjust_ending)(const Board&, Prospects&) = nullptr;
};

std::vector<CardEvent> must_play_events();
std::vector<CardEvent> leader_events();
std::vector<CardEvent> siege_events();
std::vector<CardEvent> battle_events();
std::vector<CardEvent> country_events();
std::vector<CardEvent> treasury_events();

// The events of a pack's cards.
class Events {
public:
    explicit Events(const Pack& pack);

    // Null if the card can be played only for CP.
    [[nodiscard]] const CardEvent* of(Card card) const { return index_[card] < 0 ? nullptr : &events_[index_[card]]; }
    [[nodiscard]] const std::vector<Card>& at(When when) const { return by_moment_[static_cast<std::size_t>(when)]; }

private:
    std::vector<CardEvent> events_;
    ById<Card, int> index_;
    std::array<std::vector<Card>, when_count> by_moment_;
};

// Adds the ways in which the card's event may be played at the moment.
void offer_event(const Board& board, const Events& events, const Play& play, Choices& choices);
void play_event(Game& game, const Play& play, const Order& order);
void play_for_cp(Game& game, Seat power, Card card);

// Opens a window for the cards that fit the moment.
void respond(Game& game, const Moment& moment, const std::string& text);

// Lets the cards in play act or expire.
void tend_cards(Game& game, Upkeep upkeep, Seat power);

// The offer of an event that has no target and no condition.
void offer_plainly(const Board& board, const Play& play, Choices& choices);

// Whether it is the moment for this Power's Battle cards: it is in the combat, and it is its side's turn to declare.
bool may_declare(const Board& board, const Play& play);

}  // namespace estafette::wellington
