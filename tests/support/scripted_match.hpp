#pragma once

#include "dice/crypto.hpp"
#include "record/match.hpp"
#include "support/loaded_dice.hpp"

namespace estafette {

// A real match that begins from a table made by hand, with everyone joined. `luck` must outlive it.
// `players` lists each player's seats. Without it there is one player to a seat.
inline Match scripted_match(const std::shared_ptr<const Box>& box, const std::string& scenario, const Table& table,
                            LoadedDice& luck, Pace pace = Pace::Brisk,
                            std::vector<std::vector<const char*>> players = {}) {
    const Pack& pack = box->pack();
    if (players.empty()) {
        for (const SeatInfo& seat : pack.seats) players.push_back({seat.id.c_str()});
    }
    const Secret secret = fresh_secret(256);
    Founding founding{
        .game = "g1", .scenario = scenario, .options = {pace}, .commitments = secret.commitments(), .scripted = true};
    for (const std::vector<const char*>& seats : players) {
        founding.players.push_back({seats.front()});
        for (const char* seat : seats) founding.players.back().seats.add(pack.seat(seat));
    }
    Position start(pack, founding, sha256("entry 0"));
    start.table = table;
    Match match(box, History(founding, start), Secrets{secret}, Pending());
    match.script(luck);
    for (int player = 0; player < std::ssize(players); ++player) match.join(player, "phrase", "2026-01-01T00:00:00Z");
    return match;
}

}  // namespace estafette
