#pragma once

#include "table/text.hpp"

// The lines that every game has besides its orders. docs/orders.md lists them.
namespace estafette {

enum class Command {
    None,
    Undo,
    UndoAll,
    Resign,
    Cancel,
    TakeBack,
    Phrase,
    ListStanding,
    CancelStanding,
    Propose,
    Agree,
    Disagree
};

Command command_in(const Words& line);

// The words with which a command or a standing order can begin, apart from the game's own verbs.
Words command_verbs();

}  // namespace estafette
