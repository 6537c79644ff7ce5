// For a soak: ESTAFETTE_MUTATIONS=FIRST-LAST [ESTAFETTE_PACK=ID] build/tests/packs_tests --gtest_filter='*Mutation*'
#include <cstdlib>
#include <latch>
#include <mutex>
#include <thread>

#include "games/games.hpp"
#include "host/apart.hpp"
#include "packs/checking.hpp"
#include "packs/differences.hpp"
#include "packs/items.hpp"
#include "referee/selfplay.hpp"
#include "replay/pack_check.hpp"

namespace estafette::packs {
namespace {

Json& any_part(Json& whole, Random& random) {
    return *std::next(whole.begin(), random.below(whole.size()));
}

void collect_texts(const Json& value, Words& texts) {
    if (value.is_string()) texts.push_back(value.get<std::string>());
    if (!value.is_structured()) return;
    for (const Json& part : value) collect_texts(part, texts);
}

// Mostly numbers, and mostly in ways that the schema allows, so that the rules are reached.
void mutate(Json& value, const Words& texts, Random& random, std::string& story) {
    if (value.is_number()) {
        const int was = value.get<int>();
        const std::array numbers{0, -1, 1, was + 1, was - 1, -was, 10 * was, 99, 1000, 30'000, -30'000};
        value = numbers.at(random.below(numbers.size()));
    } else if (value.is_string()) {
        value = texts[random.below(texts.size())];
    } else if (value.is_boolean()) {
        value = !value.get<bool>();
    } else if (value.empty()) {
        return;
    } else if (random.below(6) == 0) {
        const auto part = std::next(value.begin(), random.below(value.size()));
        story += " without " + (value.is_object() ? part.key() : dump_json(*part).substr(0, 80));
        value.erase(part);
        return;
    } else {
        auto part = std::next(value.begin(), random.below(value.size()));
        for (const char* telling : {"traits", "value", "strength", "setup", "rows"}) {
            if (value.is_object() && value.contains(telling) && random.below(4) > 0) part = value.find(telling);
        }
        story += "/" + (value.is_object() ? part.key() : std::to_string(part - value.begin()));
        return mutate(*part, texts, random, story);
    }
    story += " = " + dump_json(value).substr(0, 80);
}

// A file of changes that replaces one of the pack's parts.
Json mutant_of(const Json& pack, int seed, std::string& story) {
    Random random(seed);
    Words keys;
    for (const auto& part : pack.items()) {
        const bool telling = part.key() == "values" || part.key() == "scenarios" || part.key() == "pieces";
        if (part.value().is_structured()) keys.insert(keys.end(), telling ? 4 : 1, part.key());
    }
    const std::string key = keys[random.below(keys.size())];
    Json part = pack[key];
    for (int count = 1 + random.below(3); count > 0 && !part.empty(); --count) {
        Words texts{"none"};
        collect_texts(any_part(part, random), texts);
        story += "\n  " + key;
        mutate(part, texts, random, story);
    }
    return {{"base", pack["id"]}, {"replace", Words{key}}, {key, part}};
}

std::string setting(const char* name, const std::string& otherwise) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): there is one thread.
    return value != nullptr ? value : otherwise;
}

// Whether it passed. A crash in the check is a failure too: other dice might have let that pack through.
bool try_mutant(const Json& pack, int seed, double seconds) {
    std::string story = fmt::format("{}, mutation {}:", text_field(pack, "id"), seed);
    const Checked checked =
        check_own_pack({{"mutant.json", dump_json(mutant_of(pack, seed, story))}}, "", {.games = 0});
    EXPECT_EQ(told_of(checked).find("The check "), std::string::npos) << story;
    if (!checked.passed()) return false;
    const Apart played = run_apart(
        [&] {
            Findings findings;
            const std::string& scenario = checked.scenarios[seed % checked.scenarios.size()];
            try_out(*open_box(checked.text), {scenario},
                    {.games = 1, .seconds = seconds, .seed = static_cast<std::uint64_t>(seed)}, findings);
            return findings.faults.empty() ? "" : findings.faults.front().line();
        },
        30);
    EXPECT_EQ(played.end, Apart::End::Done) << story;
    if (!played.text.empty()) fmt::print("{}\n  {}\n", story, played.text);
    return played.text.empty();
}

TEST(PackMutations, NoneCrashesOrHangsTheRules) {
    const std::string range = setting("ESTAFETTE_MUTATIONS", "");
    const int first = range.empty() ? 1 : std::stoi(range);
    const int last = range.empty() ? 3 : std::stoi(range.substr(range.find('-') + 1));
    for (const Json& pack : built_in_packs()) {
        const std::string id = text_field(pack, "id");
        if (setting("ESTAFETTE_PACK", id) != id) continue;
        int passed = 0;
        for (int seed = first; seed <= last; ++seed)
            passed += try_mutant(pack, seed, range.empty() ? 0.05 : 0.5) ? 1 : 0;
        fmt::print("{}: {} of {} mutations were played. The rest were refused, or broke down as shown.\n", id, passed,
                   last - first + 1);
    }
}

TEST(RunningApart, ACrashOrAHangDoesNotReachTheHost) {
    EXPECT_EQ(run_apart([] { return std::string(200'000, 'x'); }, 5).text.size(), 200'000U);
    EXPECT_EQ(run_apart([]() -> std::string { std::abort(); }, 5).end, Apart::End::Crashed);
    const auto spin = [] {
        while (std::clock() >= 0) {
        }
        return std::string();
    };
    EXPECT_EQ(run_apart(spin, 1).end, Apart::End::TooSlow);
}

TEST(RunningApart, ACopyMadeWhileALockIsHeldIsMadeAgain) {
    std::mutex shared;
    std::latch held(1);
    const std::jthread holder([&] {
        const std::scoped_lock lock(shared);
        held.count_down();
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
    });
    held.wait();
    const auto work = [&] {
        const std::scoped_lock lock(shared);
        return std::string("done");
    };
    EXPECT_EQ(run_apart(work, 5).text, "done");
}

}  // namespace
}  // namespace estafette::packs
