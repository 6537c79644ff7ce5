// A player's standing orders, and what they have done.
#include <fmt/core.h>

#include <algorithm>

#include "replay/report.hpp"

namespace estafette {

Words deed_sentences(const Outlook& outlook) {
    const Pack& pack = outlook.box->pack();
    const bool several = outlook.player && pack.names_of(outlook.founding.players[*outlook.player].seats).size() > 1;
    Words sentences;
    for (const Deed& deed : outlook.deeds) {
        const std::string seat = several && deed.seat ? pack[deed.seat].name + ". " : "";
        const std::string times = deed.times > 1 ? fmt::format(", {} times", deed.times) : "";
        // A reason that is a whole sentence stands by itself.
        sentences.push_back(deed.why.ends_with('.') ? fmt::format("{}{}{}. {}", seat, deed.text, times, deed.why)
                                                    : fmt::format("{}{}{} ({}).", seat, deed.text, times, deed.why));
    }
    return sentences;
}

std::string deeds_text(const Outlook& outlook) {
    std::string text;
    for (const std::string& sentence : deed_sentences(outlook)) text += folded(sentence, "  ", "      ");
    return text.empty() ? "" : "Done in your name since your last order:\n" + text;
}

std::string scope_of(const Outlook& outlook, const ListedStanding& standing) {
    return fmt::format("for {}, {}", listed(outlook.box->pack().names_of(standing.order.seats)), standing.lifetime);
}

std::string standing_text(const Outlook& outlook) {
    if (!outlook.player || outlook.status == Status::Finished) return {};
    if (outlook.standing.empty() && outlook.box->rules().free_orders() != nullptr) return {};
    if (outlook.standing.empty()) {
        // With no cards in hand there is nothing to pass.
        const Pack& pack = outlook.box->pack();
        const std::vector<const Form*> occasions = outlook.box->rules().phrasebook().occasions;
        if (!occasions.empty() &&
            std::ranges::none_of(pack.seats, [](const SeatInfo& seat) { return static_cast<bool>(seat.hand); })) {
            return folded(
                fmt::format("You have no standing orders. The game's rules page lists its defaults, and a line such as "
                            "\"ask me at every {}\" overrules one, at any time.",
                            occasions.front()->pattern));
        }
        return folded(
            "You have no standing orders. A line such as \"pass until my move\" sets one, at any time, and spares you "
            "messages.");
    }
    std::string text = folded(fmt::format("Your standing orders (\"cancel standing order {}\" drops that one):",
                                          outlook.standing.front().order.number));
    for (const ListedStanding& standing : outlook.standing) {
        text += fmt::format("  {}. {}\n", standing.order.number, standing.order.text);
        text += folded("(" + scope_of(outlook, standing) + ")", "      ", "       ");
    }
    return text;
}

}  // namespace estafette
