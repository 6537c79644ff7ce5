#include "games/last_gamble/losses.hpp"

#include <algorithm>

#include "games/last_gamble/forms.hpp"
#include "games/last_gamble/movement.hpp"
#include "games/last_gamble/supply.hpp"
#include "games/lists.hpp"
#include "table/retreats.hpp"

namespace estafette::last_gamble {
namespace {

void suffer(Game& game, Piece unit, int strength) {
    game.referee.add(game.edition[game.edition[unit].side].lost, strength);
    count_losses(game, unit, strength);
}

Question duty_of(Seat seat, const Form& occasion, const Situation& about) {
    Question question{.seat = seat, .kind = Asking::Duty, .about = about};
    question.about.cues.push_back(&occasion);
    return question;
}

void retreat_stack(Game& game, const std::vector<Piece>& units, int length, const Situation& about) {
    const Place from = game.at(units.front());
    const Seat seat = game.edition[units.front()].seat;
    const std::vector<Piece> pieces = with_followers(game, units);
    Question question = duty_of(seat, cue::retreat, about);
    for (const Place to : retreats_open(game, pieces, length)) question.choices.emplace_back(form::retreat, to);
    if (question.choices.empty()) {
        game.referee.tell("There is no retreat from {}.", game.told(from));
        for (const Piece unit : units) eliminate(game, unit);
        return;
    }
    question.text = game.referee.say("{} must retreat {} from {}.", game.told(units), counted(length, "hex", "hexes"),
                                     game.told(from));
    question.about.place = from;
    // Where there is room depends on the seat's own hidden stacks.
    question.secret_choices = true;
    question.usual = question.choices.front();
    const auto to = game.ask(question).get<Place>(0);
    game.referee.tell(Topic::Retreat, "{} {} to {}.", game.told(pieces), pieces.size() == 1 ? "retreats" : "retreat",
                      game.told(to));
    for (const Piece piece : pieces) game.move(piece, to);
    game.take_control(seat, to);
}

}  // namespace

void count_losses(Game& game, Piece unit, int strength) {
    const Edition& edition = game.edition;
    const Piece formation = edition[unit].formation;
    if (!formation) return;
    const bool was = game.is_demoralised(formation);
    game.referee.set(edition.losses, formation, std::max(game.table.marker(edition.losses, formation) + strength, 0));
    if (game.is_demoralised(formation) == was) return;
    game.referee.tell(was ? "{}: no longer demoralised." : "{}: demoralised.", formation);
    if (was || game.table.marker(edition.broken, formation) != 0) return;
    game.referee.set(edition.broken, formation, 1);
    game.score(edition[unit].side, -game.numbers.demoralised_points);
}

int step_of(const Board& board, Piece unit) {
    return board.is_reduced(unit) ? board.strength(unit) : board.strength(unit) - board.edition[unit].reduced;
}

void eliminate(Game& game, Piece unit) {
    const bool for_good = game.is_reduced(unit) || game.edition[unit].reduced == 0;
    game.remove(unit, for_good ? game.edition.eliminated : game.edition.casualties);
    game.referee.tell("{} is eliminated{}.", unit, for_good ? " for good" : "");
    suffer(game, unit, game.strength(unit));
}

void take_losses(Game& game, std::vector<Piece> units, int strength, const Situation& about) {
    while (strength > 0 && !units.empty()) {
        // By default, a unit is turned over before any is lost, and no more is paid than is owed.
        std::ranges::stable_sort(units, {}, [&](Piece unit) {
            return std::pair(step_of(game, unit) == game.strength(unit), std::abs(step_of(game, unit) - strength));
        });
        Question question = duty_of(game.edition[units.front()].seat, cue::loss, about);
        question.text = game.referee.say("You must lose {} more. Which unit is reduced or removed?",
                                         counted(strength, "strength point"));
        for (const Piece unit : units) question.choices.emplace_back(form::lose, unit);
        question.usual = question.choices.front();
        const auto unit = game.ask(question).get<Piece>(0);
        const int step = step_of(game, unit);
        strength -= step;
        if (step == game.strength(unit)) {
            eliminate(game, unit);
            std::erase(units, unit);
        } else {
            game.referee.set(game.edition.reduced, unit, 1);
            game.referee.tell("{} is reduced.", unit);
            suffer(game, unit, step);
        }
    }
}

std::vector<Place> retreats_open(const Board& board, const std::vector<Piece>& pieces, int length) {
    const Unit& unit = board.edition[pieces.front()];
    const auto judge = [&](Place from, int direction, Place to) -> std::optional<RetreatStep> {
        const Edge& edge = board.country.edge(from, direction);
        if (!board.in_area(to) || board.is_barred(edge) || board.is_blocked(unit.seat, from, edge) ||
            board.has_enemy(unit.side, to) || board.in_enemy_zone(unit.side, to))
            return std::nullopt;
        return RetreatStep{.may_end = (board.is_empty(to) && !board.country[to].walled) || has_room(board, pieces, to)};
    };
    const Place start = board.at(pieces.front());
    std::vector<std::tuple<std::size_t, int, int, Place>> ranked;
    for (const Retreat& way : retreats_from(board.edition.pack.grid, start, length, judge)) {
        const Place end = way.path.back();
        const Place enemy = board.nearest_enemy(unit.side, end);
        ranked.emplace_back(way.path.size(), enemy ? -board.country.distance(end, enemy) : 0,
                            trunk_length(board, unit.seat, end), end);
    }
    std::ranges::sort(ranked);
    std::vector<Place> ends;
    ends.reserve(ranked.size());
    for (const auto& way : ranked) ends.push_back(std::get<Place>(way));
    return ends;
}

void retreat(Game& game, const std::vector<Piece>& units, int length, const Situation& about) {
    game.referee.look();
    std::vector<Piece> left = units;
    while (!left.empty()) {
        const Place from = game.at(left.front());
        const Seat seat = game.edition[left.front()].seat;
        const auto others = std::ranges::stable_partition(
            left, [&](Piece unit) { return game.at(unit) != from || game.edition[unit].seat != seat; });
        const std::vector<Piece> stack(others.begin(), others.end());
        left.erase(others.begin(), others.end());
        retreat_stack(game, stack, length, about);
    }
}

std::vector<Piece> with_followers(const Board& board, std::vector<Piece> units) {
    std::vector<Piece> followers;
    for (const Piece piece : board.stack(board.at(units.front()))) {
        const Unit& unit = board.edition[piece];
        if (unit.seat != board.edition[units.front()].seat || includes(units, piece)) continue;
        if (unit.fights()) return units;
        if (unit.leads() || unit.kind == Kind::Vedette) followers.push_back(piece);
    }
    units.insert(units.end(), followers.begin(), followers.end());
    return units;
}

}  // namespace estafette::last_gamble
