#include <chrono>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/packs.hpp"
#include "computer/contest.hpp"
#include "table/refusal.hpp"

namespace estafette::cli {
namespace {

// Checking the whole table takes as long as several steps do.
constexpr int steps_between_checks = 64;

struct Totals {
    int games = 0;
    int finished = 0;
    long long decisions = 0;
    long long waits = 0;
    double seconds = 0;
    int draws = 0;
    ById<Side, int> wins;
    ById<Card, long long> events;
    Words failures;

    void add(const Playout& playout) {
        ++finished;
        decisions += playout.decisions;
        waits += playout.waits;
        ++(playout.result.winner ? wins[playout.result.winner] : draws);
        for (const Card card : events.ids()) events[card] += playout.events[card];
    }
};

Seats computers_among(const Pack& pack, const std::vector<std::string>& players) {
    Seats computers;
    for (const std::string& value : players) {
        const auto [side, kind] = sides_of(value, "--player SIDE=computer");
        Words sides;
        for (const SideInfo& each : pack.sides) sides.push_back(each.id);
        if (!pack.sides.find(side)) refuse("There is no side \"{}\". The sides are {}.", side, listed(sides));
        if (kind == "random") continue;
        if (kind != "computer") throw WrongUsage(fmt::format(R"(A player is "random" or "computer", not "{}".)", kind));
        for (const Seat seat : pack.seats.ids()) {
            if (pack[seat].side == pack.sides.find(side)) computers.add(seat);
        }
    }
    return computers;
}

Totals play_games(const Box& box, const Arguments& arguments) {
    const Pack& pack = box.pack();
    const Table start = starting_table(pack, arguments.scenario, rule_choices_of(arguments.optional_rules));
    const Pace pace = read_pace(arguments.pace);
    const Contestants contestants{.computers = computers_among(pack, arguments.players),
                                  .effort = arguments.effort,
                                  .check_every = arguments.check ? 1 : steps_between_checks};
    if (!contestants.computers.empty()) check_has_computer(box);
    Totals totals{.games = arguments.games,
                  .wins = ById<Side, int>(pack.sides.size()),
                  .events = ById<Card, long long>(pack.cards.size())};
    const auto began = std::chrono::steady_clock::now();
    for (int game = 0; game < arguments.games; ++game) {
        const std::uint64_t seed = static_cast<std::uint64_t>(arguments.seed) + game;
        Table table = start;
        try {
            totals.add(play_contest(box, table, pace, contestants, seed).playout);
        } catch (const std::exception& fault) {
            totals.failures.push_back(fmt::format("The game with seed {} did not finish: {}", seed, fault.what()));
        }
    }
    totals.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return totals;
}

Json totals_json(const Box& box, const Totals& totals) {
    const Pack& pack = box.pack();
    Json json{{"games", totals.games},
              {"finished", totals.finished},
              {"decisions", totals.decisions},
              {"waits", totals.waits},
              {"seconds", totals.seconds}};
    for (const Side side : pack.sides.ids()) json["wins"][pack[side].id] = totals.wins[side];
    json["wins"]["draw"] = totals.draws;
    json["cards"] = Json::object();
    for (const Card card : pack.cards.ids()) {
        if (box.rules().has_event(card)) json["cards"][std::to_string(pack[card].printed_number)] = totals.events[card];
    }
    return json;
}

std::string totals_text(const Box& box, const Totals& totals) {
    const Pack& pack = box.pack();
    std::string text = fmt::format("Games: {}\nFinished: {}\nDecisions: {}\nWaits: {}\nSeconds: {:.3f}\nWins:\n",
                                   totals.games, totals.finished, totals.decisions, totals.waits, totals.seconds);
    for (const Side side : pack.sides.ids()) text += fmt::format("{:>9}  {}\n", totals.wins[side], pack[side].name);
    text += fmt::format("{:>9}  Draw\nTimes that each card took effect:\n", totals.draws);
    for (const Card card : pack.cards.ids()) {
        if (!box.rules().has_event(card)) continue;
        text += fmt::format("{:>9}  {} ({})\n", totals.events[card], pack[card].name, pack[card].printed_number);
    }
    return text;
}

}  // namespace

Exit selfplay(const Arguments& arguments) {
    const std::shared_ptr<const Box> box = own_pack_of(arguments).box_with(arguments.scenario);
    const Totals totals = play_games(*box, arguments);
    arguments.json ? print_json(totals_json(*box, totals)) : print(totals_text(*box, totals));
    for (const std::string& failure : totals.failures) remark(failure);
    return totals.failures.empty() ? Exit::Success : Exit::Refused;
}

}  // namespace estafette::cli
