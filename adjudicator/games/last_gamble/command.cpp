#include "games/last_gamble/command.hpp"

#include <algorithm>

namespace estafette::last_gamble {
namespace {

constexpr int brussels_section = 4;

}  // namespace

Command::Command(const Board& board, Seat seat)
    : board_(board),
      seat_(seat),
      late_(seat == board.edition.french && board.is_late(seat)),
      modifier_(board.bonus(board.edition[seat].side, Effect::Initiative) +
                board.bonus(Edition::enemy_of(board.edition[seat].side), Effect::EnemyInitiative)),
      commanded_(board.edition.units.size()) {
    if (late_) return;
    const Edition& edition = board.edition;
    const int range = board.numbers.commander_range + board.bonus(edition[seat].side, Effect::Command);
    std::vector<Piece> commanders;
    for (const Piece piece : edition[seat].counters) {
        if (edition[piece].kind == Kind::Commander && board.on_map(piece) && !sleeps_in_brussels(board, piece))
            commanders.push_back(piece);
    }
    for (const Piece commander : commanders) command_nearest(commander, range, true);
    for (const Piece formation : edition[seat].formations) {
        const Piece officer = edition[formation].officer;
        if (!board.on_map(officer) || (!is_commanded(officer) && !passes_initiative(officer))) continue;
        const Paths& reach = trace(officer, board.numbers.officer_range);
        for (const Piece piece : edition[formation].members) {
            if (board.on_map(piece) && reach.reaches(board.stride(piece).origin)) commanded_[piece.index] = 1;
        }
    }
    for (const Piece commander : commanders) command_nearest(commander, range, false);
}

// Command reaches into an enemy zone, but not through one.
const Paths& Command::trace(Piece leader, int range) const {
    const Side side = board_.edition[seat_].side;
    Paths& paths = board_.search();
    paths.start(board_.stride(leader).origin);
    paths.spread(range, [&](Place /*from*/, int /*direction*/, Place to, int spent) -> std::optional<int> {
        if (board_.has_enemy(side, to)) return std::nullopt;
        return board_.in_enemy_zone(side, to) ? range : spent + 1;
    });
    return paths;
}

void Command::command_nearest(Piece commander, int range, bool officers) {
    const Edition& edition = board_.edition;
    const Paths& reach = trace(commander, range);
    const Place post = board_.stride(commander).origin;
    std::vector<std::pair<int, Piece>> near;
    for (const Piece piece : edition[seat_].counters) {
        const bool wanted = officers ? edition[piece].kind == Kind::Officer : edition[piece].fights();
        if (!wanted || is_commanded(piece) || !board_.on_map(piece)) continue;
        const Place origin = board_.stride(piece).origin;
        if (reach.reaches(origin)) near.emplace_back(board_.country.distance(post, origin), piece);
    }
    std::ranges::sort(near);
    near.resize(std::min<std::size_t>(near.size(), edition[commander].command));
    for (const auto& [gap, piece] : near) commanded_[piece.index] = 1;
}

bool Command::passes_initiative(Piece piece) const {
    const Unit& unit = board_.edition[piece];
    const int die = unit.formation ? board_.table.marker(board_.edition.die, unit.formation) : 0;
    return die <= std::max(unit.initiative + modifier_ - (board_.is_demoralised(piece) ? 1 : 0), 1);
}

Why Command::restraint(Piece piece) const {
    if (sleeps_in_brussels(board_, piece)) return "{} cannot move until Wellington wakes.";
    if (late_) return "The French leaders are late, so {} can move only under a March Order.";
    if (!board_.edition[piece].fights() || is_commanded(piece) || passes_initiative(piece)) return {};
    return "{} is out of command, and has failed its initiative this turn.";
}

bool sleeps_in_brussels(const Board& board, Piece piece) {
    const Edition& edition = board.edition;
    if (edition[piece].seat != edition.anglo || !board.is_late(edition.anglo)) return false;
    return piece == edition[edition.anglo].chief ||
           board.country[board.stride(piece).origin].section == brussels_section;
}

void roll_initiative(Game& game, Seat seat) {
    const Edition& edition = game.edition;
    std::vector<Piece> formations;
    for (const Piece formation : edition[seat].formations) {
        const auto is_astir = [&](Piece piece) {
            return edition[piece].fights() && game.on_map(piece) && !sleeps_in_brussels(game, piece);
        };
        if (std::ranges::any_of(edition[formation].members, is_astir)) formations.push_back(formation);
    }
    if (formations.empty()) return;
    const int count = static_cast<int>(formations.size());
    const Faces faces = game.referee.roll(seat, count, game.referee.say("the initiative of {}", game.told(formations)));
    for (int i = 0; i < count; ++i) game.referee.set(edition.die, formations[i], faces.dice[i]);
}

void begin_late_start(Game& game, Seat seat, int from, int rolls_from, int need) {
    const Army& army = game.edition[seat];
    game.referee.set(army.late_from, from);
    game.referee.set(army.late_rolls_from, rolls_from);
    game.referee.set(army.late_need, need);
}

void roll_to_wake(Game& game, Seat seat) {
    const Army& army = game.edition[seat];
    if (!game.is_late(seat) || game.turn() < game.track(army.late_rolls_from)) return;
    const int need = game.track(army.late_need);
    const bool duke = seat == game.edition.anglo;
    const std::string_view who = duke ? "Wellington" : "the army's leaders";
    if (need < 6 && game.roll(seat, game.referee.say("{} to wake, on {} or less", who, need)) > need)
        return game.referee.add(army.late_need, 1);
    game.referee.set(army.late_need, 0);
    game.referee.tell(duke ? "Wellington wakes, and his army may march." : "The {} leaders are in the saddle.", seat);
    game.wake(seat);
}

}  // namespace estafette::last_gamble
