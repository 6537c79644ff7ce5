#pragma once

#include "store/players.hpp"

// The clocks of players whom a game is waiting for. Times are seconds since 1970.
namespace estafette::store {

struct PlayerClock {
    enum class Stage { Running, Reminded, RunOut };
    Who who;
    std::int64_t since = 0;
    std::int64_t due = 0;
    std::int64_t warning = 0;  // How long before `due` the reminder goes.
    Stage stage = Stage::Running;
};

void set_clock(Writing& writing, const PlayerClock& clock);
void remove_clock(Writing& writing, const Who& who);
std::optional<PlayerClock> clock_of(const Reading& reading, const Who& who);
// Whose reminder or deadline has come.
std::vector<Who> clocks_ringing(const Reading& reading, std::int64_t now);

// Notes that the clocks were looked at. The time since they last were is given back to everyone if it is more than
// `usual_gap`, and otherwise to those who are owed a letter that could not be sent.
void give_back_lost_time(Writing& writing, std::int64_t now, std::int64_t usual_gap);

}  // namespace estafette::store
