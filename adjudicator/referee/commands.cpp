#include "referee/commands.hpp"

#include <algorithm>
#include <map>

#include "referee/names.hpp"

namespace estafette {
namespace {

// Not "I agree that it was bad luck".
bool is_about_a_ruling(const Words& words) {
    const Words known{"i", "agree", "agreed", "disagree", "to", "with", "your", "this", "that", "ruling", "proposal"};
    return std::ranges::all_of(words, [&](const std::string& word) {
        return std::ranges::count(known, word) > 0 || word.find_first_not_of("0123456789") == std::string::npos;
    });
}

}  // namespace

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
        {"cancel proposal", Command::Disagree},
        {"cancel my proposal", Command::Disagree},
        {"withdraw proposal", Command::Disagree},
        {"withdraw my proposal", Command::Disagree},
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
    const std::string& verb = words[words.size() > 1 && words.front() == "i" ? 1 : 0];
    if (verb == "propose") return Command::Propose;
    if ((verb == "agree" || verb == "agreed") && is_about_a_ruling(words)) return Command::Agree;
    if (verb == "disagree" && is_about_a_ruling(words)) return Command::Disagree;
    if (words.front() == "cancel") return Command::CancelStanding;
    return words.front() == "phrase" ? Command::Phrase : Command::None;
}

Words command_verbs() {
    return {"undo", "resign", "cancel", "take", "phrase",    "always", "never",
            "keep", "save",   "hold",   "ask",  "otherwise", "propose"};
}

}  // namespace estafette
