#include "table/optional_rules.hpp"

#include <gmock/gmock.h>

#include "table/refusal.hpp"

namespace estafette {
namespace {

Pack pack_with_rules(const std::string& rules) {
    return read_pack(R"({"format": 1, "id": "toy", "title": "Toy", "rules": "toy", "pool": "Pool",
        "places": [{"name": "Pool"}], "tracks": [{"id": "turn"}],
        "scenarios": [{"id": "short", "title": "Short"}, {"id": "long", "title": "Long"}],
        "optional_rules": [)" +
                     rules + "]}");
}

const char* const fog_and_mud = R"({"id": "fog", "text": "Hides units.", "default": true},
                                   {"id": "mud", "text": "Slows them.", "scenarios": ["long"]})";

TEST(OptionalRules, ThoseNotChosenTakeTheirDefaults) {
    const Pack pack = pack_with_rules(fog_and_mud);
    EXPECT_EQ(with_defaults(pack, "long", {}), (RuleChoices{{"fog", true}, {"mud", false}}));
    EXPECT_EQ(with_defaults(pack, "long", {{"mud", true}}), (RuleChoices{{"fog", true}, {"mud", true}}));
    EXPECT_EQ(with_defaults(pack, "short", {{"fog", false}}), (RuleChoices{{"fog", false}}));
}

TEST(OptionalRules, TheChoiceIsOnTheStartingTable) {
    const Pack pack = pack_with_rules(fog_and_mud);
    EXPECT_EQ(starting_table(pack, "long").track(pack.track("fog")), 1);
    const Table table = starting_table(pack, "long", {{"fog", false}, {"mud", true}});
    EXPECT_EQ(table.track(pack.track("fog")), 0);
    EXPECT_EQ(table.track(pack.track("mud")), 1);
}

TEST(OptionalRules, OneThatTheScenarioLacksIsRefusedWithThoseItHas) {
    const Pack pack = pack_with_rules(fog_and_mud);
    EXPECT_THAT(
        [&] {
            starting_table(pack, "short", {{"mud", true}});
        },
        ::testing::ThrowsMessage<Refusal>("Short has no optional rule \"mud\". It has fog."));
}

TEST(OptionalRules, APackCannotReuseATracksIdOrNameAScenarioThatItLacks) {
    EXPECT_THROW(pack_with_rules(R"({"id": "turn", "text": ""})"), Refusal);
    EXPECT_THROW(pack_with_rules(R"({"id": "fog", "text": "", "scenarios": ["middling"]})"), Refusal);
}

}  // namespace
}  // namespace estafette
