#include "games/wellington/cards/kit.hpp"

#include "games/wellington/battle.hpp"
#include "games/wellington/cues.hpp"

namespace estafette::wellington {
namespace {

constexpr int notable_pieces = 5;
constexpr int hopeless_odds = 3;

}  // namespace

std::vector<When> opening() {
    return {When::AttackersCards, When::CombatOpening};
}

std::vector<When> throughout_combat() {
    return {When::AttackersCards, When::CombatOpening, When::AfterRound, When::Decided};
}

std::vector<When> any_time(std::initializer_list<When> more) {
    std::vector<When> moments{When::OwnImpulse, When::Marching, When::CombatOpening, When::Retreating,
                              When::ImpulseEnding};
    moments.insert(moments.end(), more);
    return moments;
}

bool never(const Board& /*board*/, const Play& /*play*/) {
    return false;
}

bool in_battle(const Board& /*board*/, const Play& play) {
    return play.moment.combat != nullptr && !play.moment.combat->siege;
}

bool opens_battle(const Board& board, const Play& play) {
    return in_battle(board, play) && play.moment.combat->round == 1;
}

bool is_opening(const Play& play) {
    return play.moment.when == When::AttackersCards || play.moment.when == When::CombatOpening;
}

bool is_free(const Board& board, const Play& play) {
    const When when = play.moment.when;
    if (when == When::OwnImpulse) return true;
    return !play.moment.nested && (play.power != board.acting() || play.moment.combat != nullptr);
}

bool is_notable(const Board& board, const Play& play) {
    const Combat* combat = play.moment.combat;
    return combat != nullptr && (combat->attacker.led || combat->defender.led || board.edition[combat->place].key ||
                                 combat->attacker.force.pieces() + combat->defender.force.pieces() >= notable_pieces);
}

bool is_close(const Board& board, const Play& play) {
    if (!is_opening(play) || !is_notable(board, play)) return false;
    const Combat& combat = *play.moment.combat;
    if (combat.siege) return combat.round == 1;
    const auto [fewer, more] = std::minmax(
        {field_dice(board, combat.attacker.force).total(), field_dice(board, combat.defender.force).total()});
    return more < hopeless_odds * fewer;
}

Movement* enemy_movement(const Board& board, const Play& play) {
    Movement* movement = play.moment.movement;
    const bool moving = movement != nullptr && !movement->stopped && !movement->formation.empty();
    return moving && board.side_of(movement->formation) != board.side_of(play.power) ? movement : nullptr;
}

bool is_setting_out(const Board& board, const Play& play) {
    const Movement& movement = *play.moment.movement;
    const Piece commander = movement.formation.commander();
    const int taken = play.moment.when == When::Arrived ? 1 : 0;
    return movement.errand == Errand::March && commander && movement.formation.strength.total() > 0 &&
           board.table.marker(board.edition.leader_marched, commander) == taken && board.cp() + taken >= 3;
}

bool is_quiet(const Board& board, const Play& play, Place place) {
    return (play.moment.combat == nullptr || play.moment.combat->place != place) && !board.is_contested(place);
}

Combatant& own_side(const Board& board, const Play& play) {
    return play.moment.combat->of(board, play.power);
}

Combatant& enemy_side(const Board& board, const Play& play) {
    return play.moment.combat->enemy_of(own_side(board, play));
}

Combatant* holder_of(const Board& board, Combat& combat, Card card) {
    const auto played = std::ranges::find(combat.cards, card, &CombatCard::card);
    if (played == combat.cards.end() || played->pending) return nullptr;
    Combatant& side = combat.of(board, played->power);
    return combat.is_void(side, 0, card) ? nullptr : &side;
}

void grant_for_round(Game& game, const Play& play, Edge edge) {
    edge.round = play.moment.combat->round;
    grant(game, play, edge);
}

void grant(Game& game, const Play& play, Edge edge) {
    edge.reason = game.name(play.card);
    edge.card = play.card;
    own_side(game, play).edges.push_back(edge);
    for (CombatCard& played : play.moment.combat->cards) played.stays = played.stays || played.card == play.card;
}

void offer_on_other_powers(const Board& board, const Play& play, Choices& choices, bool (*test)(const Board&, Seat)) {
    for (const Seat other : board.edition.order_of_play) {
        if (other != play.power && test(board, other)) choices.emplace_back(form::play_on_power, play.card, other);
    }
}

void offer_in_duchies(const Board& board, const Play& play, Choices& choices, const std::function<bool(Place)>& test) {
    for (const Place place : board.edition.map) {
        if (test(place) && is_quiet(board, play, place)) choices.emplace_back(form::play_in_duchy, play.card, place);
    }
}

void discard_with_impulse(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    if (upkeep == Upkeep::ImpulseEnds) game.discard(card);
}

bool has_run_out(const Board& board, Upkeep upkeep, Seat power, int impulse) {
    return upkeep == Upkeep::ImpulseEnds && board.is_scheduled_impulse_of(power) &&
           impulse < board.next_impulse_of(power);
}

void keep_on_leaders(Game& game, Card card, Marker marker, const std::function<bool(Piece)>& done) {
    bool borne = false;
    for (const Piece leader : game.edition.leaders.ids()) {
        if (game.table.marker(marker, leader) == 0) continue;
        const bool kept = game.place_of(leader) != game.edition.pool && !done(leader);
        if (!kept) game.referee.set(marker, leader, 0);
        if (!kept) game.referee.tell("{} no longer applies to {}.", card, leader);
        borne = borne || kept;
    }
    if (!borne) game.discard(card);
}

void wear_off(Game& game, Card card, Upkeep upkeep, Marker marker) {
    keep_on_leaders(game, card, marker, [&](Piece leader) {
        return has_run_out(game, upkeep, game.edition[leader].power, game.table.marker(marker, leader));
    });
}

void withdraw_from_play(Game& game, Card card) {
    const auto upkeep = game.events.of(card).upkeep;
    if (upkeep != nullptr && game.table.pile_of(card) == game.edition.in_play)
        upkeep(game, card, Upkeep::Cancelled, {});
}

bool can_receive(const Board& board, Seat power, Place place) {
    const Side side = board.side_of(power);
    return board.controls(side, place) && (board.fortress(place) > 0 || !board.has_enemy(side, place)) &&
           board.soldiers(power, board.edition.pool) > 0;
}

void place_at_home(Game& game, Seat power, int count, const std::function<bool(Place)>& test) {
    Question question{power, Asking::Duty, game.referee.say("Where do you place {} SP?", count)};
    question.about.cues = {&cue::reinforcements};
    for (const Place place : game.edition.map) {
        if (game.edition[place].home == power && can_receive(game, power, place) && test(place))
            question.choices.emplace_back(form::place_soldiers, count, place);
    }
    if (question.choices.empty()) return game.referee.tell("{} has nowhere to place soldiers.", power);
    raise_and_engage(game, power, count, game.referee.ask(question).get<Place>(1));
}

bool has_common_card(const Board& board, Seat power) {
    return std::ranges::any_of(board.table.cards_in(board.edition[power].hand),
                               [&](Card card) { return !board.edition[card].home; });
}

bool take_at_random(Game& game, Seat victim, Seat taker, Pile to) {
    if (!has_common_card(game, victim)) return false;
    game.referee.draw(game.common_cards(victim), to);
    game.referee.tell("{} takes a card from {}'s hand.", taker, victim);
    return true;
}

int appeal_of(const Board& board, Card card) {
    return board.edition.pack[card].number("appeal");
}

void force_as_card(Game& game, Seat power, Card card) {
    const Edition& edition = game.edition;
    game.referee.add(edition.cp, edition[card].cp);
    game.referee.set(edition.opened, 1);
    game.referee.set(edition.ordinary_played, 1);
    game.referee.tell(Topic::CardPlay, "{} must take {} as its card, for {} CP.", power, card, edition[card].cp);
}

std::vector<Place> pick_places(Game& game, Seat power, std::vector<Place> places, int most, std::string_view purpose) {
    if (std::ssize(places) <= most) return places;
    std::vector<Place> picked;
    while (std::ssize(picked) < most) {
        Question question{power,
                          Asking::Duty,
                          game.referee.say("{} You may pick {} more, as in \"pick {} and {}\".", purpose,
                                           most - std::ssize(picked), places[0], places[1]),
                          {Order(form::pick_no_more)}};
        for (const Place place : places) question.choices.emplace_back(form::pick, place);
        const Order order = game.referee.ask(question);
        if (order.is(form::pick_no_more)) break;
        picked.push_back(order.get<Place>(0));
        std::erase(places, picked.back());
    }
    return picked;
}

// The cards wait in a pile of their own, so that which they are stays a matter of the table.
void play_one_drawn(Game& game, const Play& play, bool must) {
    const Power& power = game.edition[play.power];
    if (game.table.count(power.drawn) == 0) return;
    Question question{play.power,
                      Asking::Duty,
                      must ? "Which of the cards that you have just drawn do you play?"
                           : "Do you play at once a card that you have just drawn?",
                      {},
                      true};
    if (!must) question.choices.emplace_back(form::keep_cards);
    // A second Plus card is played only if one must be, and both are such.
    std::vector<Card> playable = game.table.cards_in(power.drawn);
    const auto is_plus = [&](Card card) { return game.edition[card].plus; };
    if (game.track(game.edition.plus_played) != 0 && !(must && std::ranges::all_of(playable, is_plus)))
        std::erase_if(playable, is_plus);
    for (const Card card : playable) {
        if (!game.edition[card].must_play) question.choices.emplace_back(form::play_for_cp, card);
        offer_event(game, game.events, {play.power, card, play.moment}, question.choices);
    }
    const Order order = game.referee.ask(question);
    game.referee.move_all(power.drawn, power.hand);
    if (order.is(form::keep_cards)) return;
    const auto card = order.get<Card>(0);
    if (is_plus(card)) game.referee.set(game.edition.plus_played, 1);
    play_card(game, {play.power, card, play.moment, order});
}

}  // namespace estafette::wellington
