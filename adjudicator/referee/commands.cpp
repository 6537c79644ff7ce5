#include "referee/commands.hpp"

#include <map>

#include "referee/names.hpp"

namespace estafette {

Command command_in(const Words& line) {
    static const std::map<std::string, Command, std::less<>> commands{
        {"undo", Command::Undo},
        {"undo all", Command::UndoAll},
        {"resign", Command::Resign},
        {"i resign", Command::Resign},
        {"cancel", Command::Cancel},
        {"cancel waiting orders", Command::Cancel},
        {"cancel my waiting orders", Command::Cancel},
        {"cancel orders", Command::Cancel},
        {"cancel my orders", Command::Cancel},
        {"take back", Command::TakeBack},
        {"standing orders", Command::ListStanding},
        {"my standing orders", Command::ListStanding},
        {"list standing orders", Command::ListStanding},
        {"list my standing orders", Command::ListStanding},
        {"show standing orders", Command::ListStanding},
        {"show my standing orders", Command::ListStanding}};
    const Words words = significant(line);
    if (const auto found = commands.find(joined(words)); found != commands.end()) return found->second;
    if (words.empty()) return Command::None;
    if (words.front() == "cancel") return Command::CancelStanding;
    return words.front() == "phrase" ? Command::Phrase : Command::None;
}

Words command_verbs() {
    return {"undo",  "resign", "cancel", "take", "phrase", "always",
            "never", "keep",   "save",   "hold", "ask",    "otherwise"};
}

}  // namespace estafette
