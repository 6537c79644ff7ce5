#pragma once

#include <functional>
#include <memory>

#include "record/position.hpp"
#include "table/view.hpp"

namespace estafette {

struct OpenQuestion {
    std::string id;
    Seat seat;
    Asking kind = Asking::Turn;
    std::string text;
    std::vector<OrderParts> choices;
    // Only if the choices are a selection: every legal order about a piece.
    std::function<std::vector<OrderParts>(Piece)> orders_about;
};

struct ListedStanding {
    Standing order;
    std::string lifetime;
};

// All that one player or spectator may know of a game at one moment.
struct Outlook {
    std::shared_ptr<const Box> box;  // Keeps the view's pack alive.
    Founding founding;               // With the names of whoever plays now.
    Status status = Status::Joining;
    int seq = 0;
    std::string head;
    std::optional<int> player;  // None for a spectator.
    View view;
    std::vector<bool> joined;  // For each player, whether their phrase is in.
    Seats resigned;
    std::optional<Result> result;
    std::optional<Proposal> proposal;  // The ruling that is proposed or waits to take effect.
    Seats agreed;                      // To that.

    // The rest is empty in a frame.
    std::string waiting_for;       // A sentence for everyone. It never says who is asked in a window.
    Seats on_move;                 // The seat that everyone can see is asked, if any.
    std::string deadline;          // The reader's if they are asked, or else that seat's. The host sets it.
    bool awaits_response = false;  // Whether the reader has the shorter time, and passes when it runs out.
    std::vector<OpenQuestion> questions;
    std::vector<std::string> queued;
    std::vector<Returned> handed_back;
    std::vector<ListedStanding> standing;
    std::vector<Deed> deeds;  // What has been done in the player's name since their last order.
    std::string undoable;     // The order that `undo` would take back.
};

// What a player, or a spectator, sees of a position, without questions. Once the game is `over`, that is everything.
Outlook frame_of(std::shared_ptr<const Box> box, const Founding& founding, const Position& position,
                 std::optional<int> player, bool over);

// What became of a message.
struct Outcome {
    std::vector<std::string> done;
    std::vector<std::string> queued;
    std::vector<Returned> refused;     // The line at fault, then those that it stopped.
    std::vector<std::string> skipped;  // Lines whose condition did not hold.

    [[nodiscard]] bool taken() const { return !done.empty() || !queued.empty() || !skipped.empty(); }
};

struct Preview {
    Outlook outlook;
    Outcome outcome;  // Its queued lines are those that the preview did not reach.
    std::vector<std::string> told;
    std::string obstacle;  // What it stopped short of, if that was not the player's own next order.
};

// A view as the API gives it.
Json outlook_json(const Outlook& outlook);
// "done", "queued", "refused" and "skipped".
Json outcome_json(const Outcome& outcome);
Outcome read_outcome(const Json& json);
// The choices come in parts: all of those about the piece, card or place `about`, if it is not empty.
Json preview_json(const Preview& preview, std::string_view about);

}  // namespace estafette
