#include "games/last_gamble/charts.hpp"

#include "csv/cells.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette::last_gamble {
namespace {

Verdict read_verdict(const PrintedTable& table, std::string_view text) {
    using Is = Verdict::Is;
    for (const auto& [word, is] : {std::pair{"none", Is::Nothing},
                                   {"Sk", Is::Shock},
                                   {"Ex", Is::Exchange},
                                   {"OR", Is::Overrun},
                                   {"1R", Is::Reduced}}) {
        if (text == word) return {.is = is, .text = text};
    }
    const std::string_view head = text.substr(0, 2);
    const std::string_view tail = text.substr(head.size());
    const bool figure = tail.size() == 1 && tail[0] >= '0' && tail[0] <= '9';
    Verdict verdict{.on_attacker = head.starts_with('A'), .starred = tail == "*", .text = text};
    if ((head == "Ar" || head == "Dr") && tail != "0" && (figure || tail.empty() || verdict.starred)) {
        verdict.is = Is::Retreat;
        verdict.number = figure ? tail[0] - '0' : 1;
    } else if ((head == "Ae" || head == "De") && (figure || tail.empty())) {
        verdict.is = Is::Eliminated;
        verdict.number = figure ? tail[0] - '0' + 1 : 0;
    } else {
        refuse("The table {} has the result \"{}\", which these rules do not know.", table.name, text);
    }
    return verdict;
}

std::pair<int, int> read_odds(const PrintedTable& table, const std::string& heading) {
    const Words words = words_of(heading);
    const auto term = [&](std::size_t at) { return words.size() == 3 ? csv::whole_number(words[at]).value_or(0) : 0; };
    if (std::min(term(0), term(2)) < 1 || std::max(term(0), term(2)) > 99)
        refuse("The table {} has the column \"{}\", which should be odds such as \"3 to 2\".", table.name, heading);
    return {term(0), term(2)};
}

}  // namespace

Chart::Chart(const PrintedTable& table, bool by_odds) : table_(table) {
    for (const std::vector<PrintedTable::Cell>& row : table.cells) {
        cells_.emplace_back();
        for (const PrintedTable::Cell& cell : row) cells_.back().push_back(read_verdict(table, cell.text));
    }
    if (!by_odds) return;
    for (const std::string& title : table.columns) odds_.push_back(read_odds(table, title));
}

int Chart::odds_column(int attack, int defence) const {
    int column = -1;
    for (const auto& [ours, theirs] : odds_) {
        if (static_cast<long long>(attack) * theirs < static_cast<long long>(defence) * ours) break;
        ++column;
    }
    return column;
}

std::string Chart::meaning(const Verdict& verdict) const {
    const auto found = table_.legend.find(verdict.text);
    if (found == table_.legend.end()) return std::string(verdict.text);
    return verdict.is == Verdict::Is::Nothing ? found->second : fmt::format("{}, {}", verdict.text, found->second);
}

}  // namespace estafette::last_gamble
