#pragma once

#include "record/match.hpp"

// The computer as one of a match's players. It sends lines like any other, and keeps nothing between them.
namespace estafette {

// "computer" or "the computer", as people type it to mean that.
bool means_computer(std::string_view name);
// No person may have such a name.
bool is_like_computers_name(std::string_view name);
// "Computer", or "Computer 2" if that is among the names.
std::string computers_name_beside(const Words& names);
// A player for each side that has any of the seats.
std::vector<Player> computer_players(const Pack& pack, Seats seats);

// It follows from the commitment, so that the host gains nothing by giving it last.
std::string computers_phrase(const Commitments& commitments);

// What the game wants of the computer next.
struct ComputerDuty {
    int player = 0;
    Seat seat;
    std::string line;  // Empty if the seat is asked a question, which takes thought.
};
std::optional<ComputerDuty> computer_duty(const Match& match);

struct ComputerPlayer {
    // Hears of each fault that was got round. The sentence holds nothing hidden.
    std::function<void(const std::string&)> log;
    std::function<std::string(const Match&, Seat, std::uint64_t seed)> choose =
        [](const Match& match, Seat seat, std::uint64_t seed) { return match.computer_order(seat, seed); };

    // If its choice fails, it gives the first listed order that is taken. Throws if none is.
    void discharge(Match& match, const ComputerDuty& duty, const std::string& at,
                   const Match::Archive& archive = {}) const;
};

// The id of the match that a scenario and a seed give.
std::string seeded_game_id(std::string_view scenario, std::uint64_t seed);
// A new match in which the computer has every seat. Its secrets, and so its whole course, follow from the seed.
Match seeded_match(std::shared_ptr<const Box> box, const std::string& scenario, const Options& options,
                   std::uint64_t seed, const std::string& host_key, const std::string& at);

}  // namespace estafette
