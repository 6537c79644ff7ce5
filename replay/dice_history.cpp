#include "replay/dice_history.hpp"

#include <algorithm>
#include <utility>

#include "dice/protocol.hpp"

namespace estafette {
namespace {

// The step that an entry begins again, if it goes back. `steps` has the one in progress after each earlier entry.
std::optional<int> step_begun_again(const Entry& entry, const std::vector<int>& steps) {
    if (entry.type == EntryType::TakenBack && !steps.empty()) return steps.back();
    const int back_to = entry.type == EntryType::Ruled ? entry.ruling.back_to : 0;
    return back_to > 0 && back_to < std::ssize(steps) ? std::optional(steps[back_to]) : std::nullopt;
}

void set_aside(int from_step, int seq, DiceHistory& history) {
    for (DiceHistory::Placed& placed : history.rolls) {
        if (placed.step >= from_step && !placed.set_aside) placed.set_aside = seq;
    }
}

}  // namespace

DiceHistory dice_history(const Transcript& transcript) {
    const Founding& founding = transcript.founding;
    DiceHistory history;
    std::string link;
    std::vector<int> steps;
    int step = 0;
    for (const WrittenEntry& written : transcript.entries) {
        const Entry entry = read_entry(transcript.box->pack(), {written.seq, written.line});
        if (entry.type == EntryType::Created || entry.type == EntryType::Rekeyed) {
            link = entry.commitments.dice;
            history.keys.push_back({entry.seq, link, Words(founding.players.size())});
        }
        if (entry.type == EntryType::Joined) {
            DiceHistory::Key& key = history.keys.back();
            key.phrases[founding.player_named(entry.player)] = entry.phrase;
            if (std::ranges::count(key.phrases, "") == 0) key.salt = salt_of(founding.game, key.phrases);
        }
        if (const std::optional<int> again = step_begun_again(entry, steps)) set_aside(*again, entry.seq, history);
        for (const Event& event : entry.events) {
            if (const auto* began = std::get_if<StepBegan>(&event)) step = began->n;
            if (const auto* roll = std::get_if<Roll>(&event)) {
                history.rolls.push_back(
                    {*roll, entry.seq, history.keys.size() - 1, std::exchange(link, roll->link), step});
            }
        }
        const bool undoes = entry.type == EntryType::Undone && entry.back_to >= 0 && entry.back_to < std::ssize(steps);
        if (undoes) step = steps[entry.back_to];
        steps.push_back(step);
    }
    return history;
}

std::vector<RollerLuck> luck_in(const Pack& pack, const Founding& founding, const DiceHistory& history) {
    std::vector<Player> rollers = founding.players;
    if (rollers.size() == 1) {
        rollers.clear();
        for (const Seat seat : pack.seats.ids()) rollers.push_back({pack[seat].name, {seat}});
    }
    rollers.push_back({"The umpire"});

    std::vector<RollerLuck> found;
    for (const Player& roller : rollers) {
        std::map<int, std::map<int, int>> faces_by_size;
        for (const DiceHistory::Placed& placed : history.rolls) {
            const Roll& roll = placed.roll;
            if (roll.seat ? !roller.seats.has(roll.seat) : !roller.seats.empty()) continue;
            for (const int face : roll.dice) {
                if (face >= 1 && face <= roll.sides) ++faces_by_size[roll.sides][face];
            }
        }
        for (const auto& [sides, faces] : faces_by_size) {
            found.push_back({roller.name, roller.seats, luck_of(sides, faces)});
        }
    }
    return found;
}

}  // namespace estafette
