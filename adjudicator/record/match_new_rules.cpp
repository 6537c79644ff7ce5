// How a match goes on when a release has changed the rules under its step.
#include <fmt/core.h>

#include "record/match.hpp"
#include "referee/refit.hpp"
#include "referee/ruling.hpp"

namespace estafette {
namespace {

Words orders_given_in(const Step& step) {
    Words orders;
    for (const Event& event : step.past) {
        if (const auto* ordered = std::get_if<Ordered>(&event)) orders.push_back(fmt::format("\"{}\"", ordered->text));
    }
    return orders;
}

}  // namespace

Step Match::refitted(const Step& old) const {
    return refit(*box_, old, founding().options.pace, decoy_test());
}

bool Match::take_up_step(const std::string& at) {
    if (!is_stalled()) return false;
    try {
        Step old = history_.step([&](Step& so_far) { so_far = refitted(so_far); });
        old.past.insert(old.past.end(), pending_.unsealed.begin(), pending_.unsealed.end());
        const Step fitted = refitted(old);
        Entry entry{.type = EntryType::TakenUp, .why = "The rules changed under it. Its dice and draws stand."};
        Words dropped = orders_given_in(old);
        dropped.erase(dropped.begin(), dropped.begin() + std::ssize(orders_given_in(fitted)));
        if (!dropped.empty()) entry.why += fmt::format(" It goes on from before {}.", dropped.front());
        for (const Fact& fact : discreet_difference(now().table, table_at_end_of(fitted)))
            entry.events.emplace_back(fact);
        std::vector<Tray> emptied = trays();
        for (Tray& tray : emptied) tray.hand_back("The rules changed, so the position may not be what you expected.");
        Run played = run(fitted, std::move(emptied));
        append(std::move(entry), at);
        commit(std::move(played), {}, at);
        return true;
    } catch (const Diverged&) {
        return false;
    }
}

}  // namespace estafette
