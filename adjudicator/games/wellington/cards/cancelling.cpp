// Cards that are played against other cards.
#include "games/lists.hpp"
#include "games/wellington/battle.hpp"
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr std::array reversible{4, 5, 38, 39, 85};
constexpr int reversal_strength = 4;

bool is_cancellable(const Play& play) {
    return play.moment.played != nullptr && !play.moment.played->cancelled;
}

void offer_against_played(const Board& /*board*/, const Play& play, Choices& choices) {
    choices.emplace_back(form::play_on_card, play.card, play.moment.played->card);
}

// An enemy's event, or a Must Play card that harms the Power's side whoever plays it.
bool is_unwelcome(const Board& board, const Play& play) {
    const Played* played = play.moment.played;
    if (played == nullptr || played->for_cp) return false;
    const Side side = board.side_of(play.power);
    if (!board.edition[played->card].must_play) return board.side_of(played->power) != side;
    return played->harms == (side == board.edition.french ? Harms::French : Harms::Allies);
}

void offer_hand_of_god(const Board& board, const Play& play, Choices& choices) {
    const Played* played = play.moment.played;
    if (played == nullptr) {
        if (is_free(board, play)) offer_on_other_powers(board, play, choices, has_common_card);
    } else if (!played->cancelled && (played->power != play.power || board.edition[played->card].must_play)) {
        offer_against_played(board, play, choices);
    }
}

void cancel_played(Game& /*game*/, const Play& play) {
    play.moment.played->cancelled = true;
}

void hand_of_god(Game& game, const Play& play) {
    if (play.order.is(form::play_on_card)) return cancel_played(game, play);
    take_at_random(game, play.order.get<Seat>(1), play.power, game.edition[play.power].hand);
}

bool answers_combat_card(const Board& /*board*/, const Play& play) {
    return is_cancellable(play) && play.moment.combat != nullptr && play.moment.played->power != play.power;
}

// A Home card can be discarded even after it has taken effect, for as long as it does anything.
bool can_be_outflanked(const Board& board, const Play& play, const CombatCard& played) {
    const Combat& combat = *play.moment.combat;
    const Combatant& enemy = enemy_side(board, play);
    if (board.side_of(played.power) == board.side_of(play.power) || combat.is_void(enemy, 0, played.card)) return false;
    const auto is_at_work = [&](const Edge& edge) { return edge.card == played.card && combat.is_live(enemy, edge); };
    return played.pending || (board.edition[played.card].home && board.edition[played.card].battle &&
                              std::ranges::any_of(enemy.edges, is_at_work));
}

void offer_outflanking(const Board& board, const Play& play, Choices& choices) {
    for (const CombatCard& played : play.moment.combat->cards) {
        if (can_be_outflanked(board, play, played)) choices.emplace_back(form::play_on_card, play.card, played.card);
    }
}

void outflanked(Game& game, const Play& play) {
    Combat& combat = *play.moment.combat;
    const auto card = play.order.get<Card>(1);
    if (game.edition[card].home) {
        grant(game, play, {.strikes = card});
        return game.referee.tell("{} is discarded.", card);
    }
    CombatCard& played = *std::ranges::find(combat.cards, card, &CombatCard::card);
    played.power = combat.involves(game, play.power) ? play.power : own_side(game, play).force.power;
    played.turned = true;
    game.referee.tell("{} now works for {}.", card, played.power);
}

void offer_reversal(const Board& board, const Play& play, Choices& choices) {
    if (const Played* played = play.moment.played) {
        const int number = board.edition.pack[played->card].printed_number;
        if (!played->cancelled && !played->for_cp && includes(reversible, number))
            offer_against_played(board, play, choices);
    } else if (is_free(board, play)) {
        offer_in_duchies(board, play, choices, [&](Place place) {
            return board.edition[place].key && board.edition[place].home == board.edition.britain &&
                   can_receive(board, board.edition.britain, place);
        });
    }
}

// The French want to cancel. The Allies want the men when the French march on a British key.
bool wants_reversal(const Board& board, const Play& play) {
    if (play.moment.played != nullptr) return board.side_of(play.power) == board.edition.french;
    const Movement* march = enemy_movement(board, play);
    return play.moment.when == When::Marching && march != nullptr &&
           board.side_of(play.power) == board.edition.allies && board.edition[march->to].key &&
           board.edition[march->to].home == board.edition.britain;
}

void reversal_of_fortune(Game& game, const Play& play) {
    if (play.order.is(form::play_on_card)) return cancel_played(game, play);
    raise_and_engage(game, game.edition.britain, reversal_strength, play.order.get<Place>(1));
}

}  // namespace

std::vector<CardEvent> cancelling_events() {
    return {{24, any_time({When::CardPlayed}), nullptr, offer_hand_of_god, is_unwelcome, hand_of_god},
            {42, {When::CardPlayed}, answers_combat_card, offer_against_played, is_unwelcome, cancel_played},
            {55, opening(), nullptr, offer_outflanking, nullptr, outflanked},
            {78, any_time({When::CardPlayed}), nullptr, offer_reversal, wants_reversal, reversal_of_fortune}};
}

}  // namespace estafette::wellington
