#include "packs/checking.hpp"
#include "packs/differences.hpp"
#include "packs/items.hpp"
#include "replay/pack_check.hpp"

namespace estafette::packs {
namespace {

TEST(PackChanges, ASmallFileIsEnough) {
    expect_told(
        "", "a.json",
        {{R"({"base": "wellington", "links": [{"between": ["Almeri\u0301a", "Baza"], "kind": "rough"}]})",
          "Connection Almería - Baza: kind is rough (ours: pass)."},
         {R"({"base": "wellington", "values": [{"id": "deal", "value": 5.0}]})", "Setting deal: value is 5 (ours: 6)."},
         {R"({"base": "wellington-1813", "scenarios": [{"id": "wellington-1813", "setup": [{"piece": "wellington", "at": "Porto"}]}]})",
          "Set-up of wellington-1813: Wellington starts at Porto (ours: Almeida)."}});
}

TEST(PackChanges, MistakesInJsonAreExplained) {
    expect_told(
        "wellington", "a.json",
        {{"{\n\"title\": \"Mine\",\n}",
          "a.json: The JSON goes wrong on line 3. The last item of a list or object has no comma after it."},
         {R"({"title": "A", "title": "B"})", "a.json: The field \"title\" is given twice in one { }."},
         {R"({"base": "wellington", "peices": []})",
          "a.json: There is no field \"peices\" here. Did you mean \"pieces\"?"},
         {R"({"pieces": [{"id": "joseph", "traits": {"battle": "2"}}, {"id": "soult", "traits": {"batle": 2}}]})",
          "a.json, \"pieces\" item 1 (joseph): \"battle\" must be a whole number, not \"2\".\n"
          "a.json, \"pieces\" item 2 (soult): There is no trait \"batle\". Did you mean \"battle\"?"},
         {R"({"scenarios": [{"id": "wellington-1812", "setup": [{"piece": "soult", "at": "Paris"}, {"piece": "ney", "at": "Porto"}]}]})",
          "a.json, \"scenarios\" item 1 (wellington-1812), set-up line 1: There is no place \"Paris\".\n"
          "a.json, \"scenarios\" item 1 (wellington-1812), set-up line 2: There is no piece \"ney\"."}});
}

TEST(PackChanges, TheLimitsAreEnforced) {
    expect_told("wellington", "a.json",
                {{"{\"map\":" + std::string(40, '[') + std::string(40, ']') + "}",
                  "a.json: The file is nested more than 32 deep."},
                 {"{" + std::string(most_bytes, ' ') + "}",
                  "Apart from a scan, the files may have 2000000 bytes in all. These have more."},
                 {R"({"values": [{"id": "deal", "value": 30001}]})",
                  "a.json, \"values\" item 1 (deal): \"value\" is 30001. No number may be beyond 30000."}});
}

TEST(PackChanges, ANewScenarioIsTheOnlyOneThatIsTried) {
    const Checked checked = check_own_pack(
        {{"a.json",
          R"({"base": "wellington", "scenarios": [{"add": true, "id": "mine", "title": "Mine", "like": "wellington-1813"}]})"},
         {"setup-mine.csv", "Counter,Place\nWellington,Porto\n"}},
        "", {.games = 1, .seconds = 50});
    EXPECT_EQ(checked.trials, Words{"mine: 1 random game played to the end."}) << told_of(checked);
    const Pack pack = read_pack(checked.text);
    EXPECT_EQ(Table(pack, pack.scenario("mine")).place_of(pack.piece("wellington")), pack.place("Porto"));
    EXPECT_EQ(Table(pack, pack.scenario("wellington-1813")).place_of(pack.piece("wellington")), pack.place("Almeida"));
}

// Players rely on the list, so no part of a pack may change unseen.
TEST(PackDifferences, AChangeOfOrderAloneIsShown) {
    Json pack = our_pack_called("wellington");
    std::swap(pack["seats"][0], pack["seats"][1]);
    EXPECT_EQ(differences_between(our_pack_called("wellington"), pack),
              Words{"The pack lists its seats in another order."});
}

}  // namespace
}  // namespace estafette::packs
