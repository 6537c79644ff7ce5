#include "packs/trial.hpp"

#include <algorithm>
#include <ctime>

#include "referee/message.hpp"
#include "referee/selfplay.hpp"
#include "table/optional_rules.hpp"

namespace estafette::packs {
namespace {

constexpr double most_seconds_for_a_question = 5;
constexpr int decisions_between_readings = 8;

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

struct TrialStopped {};

// A random player, who also makes sure that a person could have played so.
class TrialPlayer final : public Chooser {
public:
    TrialPlayer(const Box& box, std::uint64_t seed, int decisions, double seconds)
        : box_(box), random_(seed), decisions_left_(decisions), stop_at_(last_ + seconds) {}

    Order choose(const Table& table, const Question& question) override {
        const double before = std::exchange(last_, processor_seconds());
        if (last_ - before > most_seconds_for_a_question)
            refuse("The rules take over {} seconds to ask a question.", most_seconds_for_a_question);
        if (question.choices.size() > most_choices) refuse("A question has more than {} answers.", most_choices);
        if (--decisions_left_ < 0 || last_ > stop_at_) throw TrialStopped();
        const Order order = random_.choose(table, question);
        if (decisions_left_ % decisions_between_readings == 0) {
            const std::string text = box_.language().text_of(order);
            if (box_.language().matches(words_of(text), {order}).empty())
                refuse("The order \"{}\" cannot be read. Is there an odd name in it?", text);
        }
        return order;
    }

private:
    const Box& box_;
    RandomChooser random_;
    int decisions_left_;
    double last_ = processor_seconds();
    double stop_at_;
};

// Whether it came to its end.
bool play_trial(const Box& box, const std::string& scenario, int game, const TrialSize& size, double seconds) {
    RuleChoices rules = with_defaults(box.pack(), scenario, {});
    for (auto& [id, on] : rules) on = game % 3 == 0 ? on : game % 3 == 1;
    Table table = starting_table(box.pack(), scenario, rules);
    const std::uint64_t seed = size.seed + game;
    TrialPlayer player(box, ~seed, size.decisions, seconds);
    try {
        play_out(box, table, game % 3 == 1 ? Pace::Strict : Pace::Brisk, player, seed);
        return true;
    } catch (const TrialStopped&) {
        return false;
    }
}

}  // namespace

Words try_out(const Box& box, const Words& scenarios, const TrialSize& size, Findings& findings) {
    const double stop_at = processor_seconds() + size.seconds;
    auto games_left = size.games * std::ssize(scenarios);
    Words sentences;
    for (const std::string& scenario : scenarios) {
        int finished = 0;
        try {
            for (int game = 0; game < size.games; ++game) {
                const double share = (stop_at - processor_seconds()) / static_cast<double>(games_left--);
                finished += play_trial(box, scenario, game, size, share) ? 1 : 0;
            }
        } catch (const std::exception& fault) {
            const std::string_view why = fault.what();
            findings.fault("Scenario " + scenario, fmt::format("A trial game broke down: {}{}", why,
                                                               why.ends_with('.') || why.ends_with('?') ? "" : "."));
            continue;
        }
        const int stopped = size.games - finished;
        sentences.push_back(fmt::format("{}: {} played to the end{}.", scenario, counted(finished, "random game"),
                                        stopped > 0 ? fmt::format(", and {} as far as time allowed", stopped) : ""));
    }
    return sentences;
}

}  // namespace estafette::packs
