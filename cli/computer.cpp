// The computer as the commands and the server use it, and the command that plays a recorded game.
#include "cli/computer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/packs.hpp"
#include "games/games.hpp"
#include "host/samples.hpp"
#include "host/state.hpp"
#include "replay/example.hpp"
#include "replay/export.hpp"
#include "replay/import.hpp"

namespace estafette::cli {
namespace {

ComputerPlayer logging_player() {
    return {.log = [](const std::string& line) { remark(line); }};
}

// Each playing of a script has other nonces, so an import cannot tell that it has been here before.
void add_examples(Host& host) {
    Imports imports(host);
    if (std::ranges::count(imports.all(), example_game, &Imports::Summary::game) > 0) return;
    for (const std::string& name : example_names()) {
        const Importable ready = prepare_import(export_record(play_script(example_script(name)).transcript));
        imports.keep(ready.summary, ready.head, ready.record);
    }
}

void add_samples(Host& host, const std::stop_token& stop) {
    try {
        add_examples(host);
        Samples(host).add_missing(logging_player(), stop);
    } catch (const std::exception& failure) {
        remark(fmt::format("The sample games could not all be added: {}", failure.what()));
    }
}

Match match_for_sample(const std::shared_ptr<const Box>& box, const std::string& scenario, const Arguments& arguments,
                       std::uint64_t seed, const Signer& signer) {
    const Options options{.pace = read_pace(arguments.pace),
                          .optional_rules = rule_choices_of(arguments.optional_rules)};
    return seeded_match(box, scenario, options, seed, signer.public_key(), time_text(std::time(nullptr)));
}

// A turn is all that one side does before its enemy next has the move, though a person would be asked things sooner.
struct TurnTimes {
    int turns = 0;
    int orders = 0;
    double seconds = 0;
    double slowest = 0;
    double slowest_order = 0;

    void add_game(Match match) {
        const ComputerPlayer player = logging_player();
        const std::string at = time_text(0);
        std::vector<double> spent(match.founding().players.size());
        int mover = -1;
        while (const std::optional<ComputerDuty> duty = computer_duty(match)) {
            if (duty->line.empty() && match.open_questions().front().kind == Asking::Turn &&
                std::exchange(mover, duty->player) != duty->player) {
                std::ranges::fill(spent, 0);
                ++turns;
            }
            const std::clock_t began = std::clock();
            player.discharge(match, *duty, at);
            const double took = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
            ++orders;
            seconds += took;
            slowest_order = std::max(slowest_order, took);
            slowest = std::max(slowest, spent[duty->player] += took);
        }
    }
};

void print_turn_times(const std::shared_ptr<const Box>& box, const std::string& scenario, const Arguments& arguments) {
    const Signer signer(random_hex());
    TurnTimes times;
    for (int game = 0; game < arguments.games; ++game)
        times.add_game(match_for_sample(box, scenario, arguments, arguments.seed + game, signer));
    print(fmt::format("{}: slowest turn {:.2f} s, slowest order {:.2f} s; {} and {} in {}, {:.1f} CPU seconds\n",
                      scenario, times.slowest, times.slowest_order, counted(times.turns, "turn"),
                      counted(times.orders, "order"), counted(arguments.games, "game"), times.seconds));
}

}  // namespace

Computer computer_for(Host& host) {
    return {host, logging_player()};
}

ServingComputer::ServingComputer(Host& host, bool with_samples)
    : mover_([&host](const std::stop_token& stop) { computer_for(host).keep_playing(stop); }) {
    if (with_samples) sampler_ = std::jthread([&host](const std::stop_token& stop) { add_samples(host, stop); });
}

Exit sample(const Arguments& arguments) {
    if (arguments.timing && arguments.scenario == "all") {
        for (const std::shared_ptr<const Box>& box : built_in_boxes()) {
            if (box->rules().judgement() == nullptr) continue;
            for (const Scenario& scenario : box->pack().scenarios) print_turn_times(box, scenario.id, arguments);
        }
        return Exit::Success;
    }
    const std::shared_ptr<const Box> box = own_pack_of(arguments).box_with(arguments.scenario);
    if (arguments.timing) {
        print_turn_times(box, arguments.scenario, arguments);
        return Exit::Success;
    }
    const Signer signer(random_hex());
    const ComputerPlayer player = logging_player();
    const std::string at = time_text(std::time(nullptr));
    Match match = match_for_sample(box, arguments.scenario, arguments, arguments.seed, signer);
    while (const std::optional<ComputerDuty> duty = computer_duty(match)) player.discharge(match, *duty, at);
    const Receipt receipt = sign_receipt(signer, match.founding().game, match.now().seq, match.now().head);
    print(export_record({box, match.founding(), match.take_written(), receipt}));
    return Exit::Success;
}

}  // namespace estafette::cli
