#pragma once

#include "record/entry.hpp"
#include "referee/desk.hpp"

namespace estafette {

// The stretch of a game under one pair of commitments. There is one, unless the game was rekeyed.
struct Era {
    Commitments commitments;
    Tally before;
    std::vector<std::string> phrases;  // In the order of the players; empty until given.
    bool operator==(const Era&) const = default;
};

enum class Status { Joining, Playing, Finished };
std::string_view name_of(Status status);

// How a game stands after an entry. It follows from the entries' facts alone, with no rules run.
struct Position {
    // Just after entry 0.
    Position(const Pack& pack, const Founding& founding, std::string founding_hash);

    // Throws a Refusal if the entry cannot follow. The table changes only while the entries are whole.
    void apply(const Founding& founding, const Entry& entry);

    [[nodiscard]] Status status() const;
    // Whether every player has agreed to the open proposal.
    [[nodiscard]] bool ruling_is_due(const Founding& founding) const;

    // The founding's players, as they are now.
    [[nodiscard]] std::vector<Player> players(const Founding& founding) const;

    int seq = 0;
    std::string head;
    Table table;
    bool whole = true;
    Tally tally;
    std::vector<Era> eras;
    Seats resigned;
    std::vector<std::string> names;  // Of the players, or of those who have replaced them.
    Seats computers;                 // Those that the computer plays now.
    std::optional<Result> result;
    int played = 0;                    // The last entry that was not only talk of a ruling.
    int proposals = 0;                 // How many there have been.
    std::optional<Proposal> proposal;  // The one that is open.
    Seats agreed;                      // To that one, its proposer's too.
    bool dropped = false;              // Whether the one before it came to nothing.

    bool operator==(const Position&) const = default;
};

// The result once every seat of a side that anybody took has resigned.
std::optional<Result> result_by_resignation(const Position& position);

std::string snapshot_of(const Position& position);
// Throws a Refusal if it is damaged, or from a release that wrote snapshots differently.
Position read_snapshot(const Pack& pack, const Founding& founding, std::string_view snapshot);

}  // namespace estafette
