// What every scenario must do. A new one joins by being in the list of games.
#include <gmock/gmock.h>

#include <cstdlib>
#include <limits>
#include <nlohmann/json.hpp>
#include <sstream>

#include "conformance/random_rulings.hpp"
#include "conformance/rearrange.hpp"
#include "games/games.hpp"
#include "replay/audit.hpp"
#include "replay/export.hpp"
#include "support/sitting.hpp"
#include "support/skirmish.hpp"

namespace estafette {
namespace {

// How much of a scenario is played. The checks are the same for any amount.
struct Effort {
    int games = 300;
    int ruled_games = 6;
    int orders = std::numeric_limits<int>::max();  // In a stored game. The players then resign.

    [[nodiscard]] bool is_whole() const { return orders == Effort().orders; }
};

// A game with many scenarios or a very large map would take most of the suite's time, so it plays less unless
// ESTAFETTE_WHOLE_GAMES is set.
Effort effort_for(const Pack& pack, const std::vector<std::shared_ptr<const Box>>& boxes) {
    std::size_t scenarios = 0;
    for (const auto& box : boxes) scenarios += box->pack().rules == pack.rules ? box->pack().scenarios.size() : 0;
    if (scenarios <= 4 && pack.places.size() <= 1500) return {};
    // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread.
    return std::getenv("ESTAFETTE_WHOLE_GAMES") == nullptr ? Effort{4, 2, 40} : Effort{16, 6};
}

struct Entrant {
    std::shared_ptr<const Box> box;
    std::string scenario;
    Pace pace;
    RuleChoices rules;
    Effort effort;
};

// The scenario's optional rules, of which the nth is on if that bit is.
RuleChoices rules_by_bits(const Pack& pack, std::string_view scenario, unsigned bits) {
    RuleChoices chosen;
    for (const OptionalRule* rule : optional_rules_of(pack, scenario)) {
        chosen[rule->id] = (bits & 1U) != 0;
        bits >>= 1U;
    }
    return chosen;
}

std::vector<Entrant> entrants() {
    std::vector<std::shared_ptr<const Box>> boxes = built_in_boxes();
    boxes.push_back(skirmish::box());
    std::vector<Entrant> all;
    for (const auto& box : boxes) {
        const Effort effort = effort_for(box->pack(), boxes);
        for (const Scenario& scenario : box->pack().scenarios) {
            // Every optional rule is off at one pace and on at the other.
            all.push_back({box, scenario.id, Pace::Brisk, rules_by_bits(box->pack(), scenario.id, 0), effort});
            all.push_back({box, scenario.id, Pace::Strict, rules_by_bits(box->pack(), scenario.id, ~0U), effort});
        }
    }
    return all;
}

std::ostream& operator<<(std::ostream& out, const Entrant& entrant) {
    std::string name = entrant.scenario + (entrant.pace == Pace::Brisk ? "_brisk" : "_strict");
    std::ranges::replace(name, '-', '_');
    return out << name;
}

void expect_conserved(const Table& table) {
    const Pack& pack = table.pack();
    for (const Troop troop : pack.troops.ids()) {
        int total = 0;
        for (const Place place : pack.places.ids()) {
            ASSERT_GE(table.troops(troop, place), 0);
            total += table.troops(troop, place);
        }
        ASSERT_EQ(total, pack[troop].total);
    }
    for (const Piece piece : pack.pieces.ids()) ASSERT_TRUE(table.place_of(piece));
    int cards = 0;
    for (const Pile pile : pack.piles.ids()) {
        for (const Card card : table.cards_in(pile)) ASSERT_EQ(table.pile_of(card), pile);
        cards += table.count(pile);
    }
    ASSERT_EQ(cards, pack.cards.size());
}

class Conformance : public ::testing::TestWithParam<Entrant> {
public:
    const Box& box = *GetParam().box;
    const Pack& pack = box.pack();
    const Effort& effort = GetParam().effort;
    Table start = starting_table(pack, GetParam().scenario, GetParam().rules);

    static Sitting game(int seed) {
        return {GetParam().box, GetParam().scenario, seed, GetParam().pace, {}, 2048, GetParam().rules};
    }
    // Checks before each of so many random orders, until the end or a failure.
    static void play_checking(Sitting& sitting, int orders, const std::function<void()>& check) {
        sitting.play_until([&] {
            if (orders-- == 0) return true;
            check();
            sitting.entries();
            return HasFailure();
        });
    }
    void resign(Sitting& sitting) const {
        for (const SeatInfo& seat : pack.seats) {
            if (!sitting.over()) sitting.send(seat.id, "resign");
        }
    }
};

TEST_P(Conformance, RandomGamesFinishWithEveryPieceAndCard) {
    ById<Card, int> events(pack.cards.size());
    // A later scenario may begin with cards out of the game. A game that plays less here tests this for itself.
    const bool has_every_card = effort.games == Effort().games && GetParam().scenario == pack.scenarios.front().id;
    const auto awaits_a_rare_card = [&] {
        for (const Card card : pack.cards.ids()) {
            if (events[card] == 0 && box.rules().has_event(card)) return has_every_card;
        }
        return false;
    };
    for (int seed = 1; seed <= effort.games || (seed <= 10 * effort.games && awaits_a_rare_card()); ++seed) {
        // The seeds go through every mixture of optional rules.
        Table table = starting_table(pack, GetParam().scenario, rules_by_bits(pack, GetParam().scenario, seed));
        RandomChooser chooser(seed);
        const Playout playout = play_out(box, table, GetParam().pace, chooser, ~seed);
        ASSERT_FALSE(playout.result.text.empty()) << "seed " << seed;
        ASSERT_NO_FATAL_FAILURE(expect_conserved(table)) << "seed " << seed;
        for (const Card card : pack.cards.ids()) events[card] += playout.events[card];
    }
    for (const Card card : pack.cards.ids()) {
        if (!has_every_card && events[card] == 0) continue;
        EXPECT_EQ(events[card] > 0, box.rules().has_event(card)) << pack[card].name;
    }
}

// Every choice of every question is read back from its words. They are all sent as well, unless the question is a long
// one and not one of a sample; then one of each form is.
TEST_P(Conformance, EveryListedChoiceIsAccepted) {
    Sitting sitting = game(1);
    int asked = 0;
    play_checking(sitting, effort.orders / 4, [&] {
        const Question& question = sitting.match.open_questions().at(0);
        const int player = sitting.match.founding().player_of(question.seat);
        const bool send_all = question.choices.size() <= 30 || (effort.is_whole() && asked++ % 8 == 0);
        std::vector<const Form*> sent;
        for (const Order& choice : question.choices) {
            const std::string text = box.language().text_of(choice);
            const std::vector<Line> lines = read_message(box, text, {question.seat}, {question.seat});
            EXPECT_TRUE(lines.size() == 1 &&
                        box.language().matches(lines[0].words, question.choices) == Choices{choice})
                << text;
            if (!send_all && std::ranges::count(sent, choice.form) > 0) continue;
            sent.push_back(choice.form);
            Match copy = sitting.match;
            EXPECT_EQ(copy.submit(player, question.seat, text, Sitting::time).done, Words{text});
        }
    });
}

TEST_P(Conformance, FoldingTheStoredFactsGivesTheLiveTable) {
    Sitting sitting = game(2);
    Position folded(pack, sitting.match.founding(), sha256(sitting.entries().front().line));
    Step whole_game{folded.table};
    const auto fold_new_entries = [&] {
        while (folded.seq < sitting.match.now().seq) {
            const Entry entry = read_entry(pack, sitting.entries().at(folded.seq + 1));
            folded.apply(sitting.match.founding(), entry);
            for (const Event& event : events_with_order(entry)) whole_game.past.push_back(event);
        }
        EXPECT_TRUE(folded == sitting.match.now()) << "entry " << folded.seq;
        expect_conserved(folded.table);
    };
    play_checking(sitting, effort.orders, fold_new_entries);
    // The first choice moves a game on.
    while (!sitting.over() && !HasFailure()) {
        const Question& question = sitting.match.open_questions().at(0);
        ASSERT_TRUE(sitting.send(pack[question.seat].id, box.language().text_of(question.choices.front())).taken());
    }
    fold_new_entries();

    // The rules, given the same orders and luck in one unbroken run.
    Table live = whole_game.start;

    SealedChance chance("g1", folded.eras, sitting.match.secrets());
    const DecoyTest decoy = [&](long long test) { return chance.decoy(test); };
    EndOfRecord stop(decoy);
    EXPECT_EQ(rerun(box, whole_game.past, GetParam().pace, decoy, stop, live), folded.result);
    EXPECT_TRUE(live == folded.table);
}

// Some messages carry a second line, to wait or be refused, and some are undone.
TEST_P(Conformance, ReloadingAtAnyQuestionChangesNothing) {
    Sitting sitting = game(3);
    for (int message = 0; message < effort.orders && !sitting.over(); ++message) {
        Match reloaded = sitting.reloaded();
        auto [seat, text] = sitting.random_order();
        const int player = sitting.player(seat);
        if (message % 5 == 0) text += "\n" + sitting.random_order().second;
        if (message % 7 == 0) text += "\nundo";
        ASSERT_EQ(outlook_json(reloaded.outlook(player)), outlook_json(sitting.match.outlook(player)));
        ASSERT_EQ(outcome_json(reloaded.submit(player, pack.seat(seat), text, Sitting::time)),
                  outcome_json(sitting.send(seat, text)));
        ASSERT_TRUE(reloaded.now().table == sitting.table()) << text;
        ASSERT_TRUE(reloaded.now().tally == sitting.match.now().tally && reloaded.pending() == sitting.match.pending())
            << text;
    }
    resign(sitting);
    const Audit audit =
        audit_record(export_record(sitting.transcript()), {}, [](const std::string&) { return GetParam().box; });
    EXPECT_FALSE(audit.fault) << audit_text(audit);
    EXPECT_THAT(audit_text(audit), ::testing::HasSubstr("the same facts follow"));
}

// A standing order made from what is being asked, with a condition or an end from the game's phrasebook.
std::string random_standing_order(Sitting& sitting, Random& random) {
    const Phrasebook phrases = sitting.match.box()->rules().phrasebook();
    Words clauses{" if outnumbered", " unless stronger", " until my move", " once"};
    for (const Form* occasion : phrases.occasions) clauses.push_back(fmt::format(" at every {}", occasion->pattern));
    for (const Form* state : phrases.states) clauses.push_back(fmt::format(" if {}", state->pattern));
    for (const Form* end : phrases.ends) clauses.push_back(fmt::format(" until {}", end->pattern));
    const std::string order = sitting.random_order().second;
    const Words heads{"pass", "ask me", order, order, "never " + order};
    return heads[random.below(heads.size())] + clauses[random.below(clauses.size())];
}

TEST_P(Conformance, AGameUnderRandomStandingOrdersFinishesReloadsAndAudits) {
    Sitting sitting = game(6);
    Random random(6);
    int set = 0;
    for (int message = 0; message < effort.orders && !sitting.over(); ++message) {
        const auto [seat, order] = sitting.random_order();
        const bool stands = message % 3 == 0;
        const std::string text = stands ? random_standing_order(sitting, random) : order;
        if (sitting.outlook(seat).standing.size() > 6) sitting.send(seat, "cancel standing orders");
        const Outcome outcome = sitting.send(seat, text);
        ASSERT_TRUE(outcome.taken() || stands) << text;
        set += stands && outcome.taken() ? 1 : 0;
        ASSERT_TRUE(sitting.over() || !sitting.match.open_questions().empty()) << text;
        if (message % 10 > 0) continue;
        ASSERT_EQ(outlook_json(sitting.reloaded().outlook(sitting.player(seat))), outlook_json(sitting.outlook(seat)));
        // What is listed is read again as the same order.
        for (const ListedStanding& listed : sitting.outlook(seat).standing) {
            const StandingLanguage& language = box.standing_language();
            ASSERT_EQ(language.text_of(language.parse(words_of(listed.order.text)).standing.value()),
                      listed.order.text);
        }
    }
    EXPECT_GT(set, effort.is_whole() ? 5 : 0);
    resign(sitting);
    const Audit audit =
        audit_record(export_record(sitting.transcript()), {}, [](const std::string&) { return GetParam().box; });
    EXPECT_FALSE(audit.fault) << audit_text(audit);
}

// One of the game's wordings, with any name of the right kind in each slot, and now and then a word dropped or added.
std::string jumbled_order(const Box& box, Random& random) {
    const Pack& pack = box.pack();
    const std::vector<const Form*> forms = box.rules().forms();
    const Form& form = *forms[random.below(forms.size())];
    std::vector<Words> wordings;
    std::istringstream parts(std::string(form.pattern) + "|" + std::string(form.also));
    for (std::string wording; std::getline(parts, wording, '|');) wordings.push_back(words_of(wording));
    const auto any_of = [&](const auto& things) { return (things.begin() + random.below(things.size()))->name; };
    const Words extras{"via",  "to", "with", "from",  "and",    ",",      "0",
                       "9999", ":",  "if",   "until", "unless", "always", "otherwise"};
    Words words;
    for (const std::string& word : wordings[random.below(wordings.size())]) {
        if (random.below(12) == 0) words.push_back(extras[random.below(extras.size())]);
        if (random.below(12) == 0) continue;
        words.push_back(word);
        if (word.starts_with("piece")) words.back() = any_of(pack.pieces);
        if (word.starts_with("place")) words.back() = any_of(pack.places);
        if (word.starts_with("card")) words.back() = any_of(pack.cards);
        if (word.starts_with("seat")) words.back() = any_of(pack.seats);
        if (word.starts_with("troop") && pack.troops.size() > 0) words.back() = any_of(pack.troops);
        if (word.starts_with("number")) words.back() = std::to_string(random.below(7));
    }
    return joined(words);
}

TEST_P(Conformance, AJumbledOrderIsTakenOrRefusedWithAReason) {
    Sitting sitting = game(5);
    Random random(5);
    play_checking(sitting, effort.orders, [&] {
        const Seat seat = sitting.match.open_questions().at(0).seat;
        for (int tries = 0; tries < 4; ++tries) {
            const std::string text = jumbled_order(box, random);
            Match copy = sitting.match;
            const Outcome outcome = copy.submit(copy.founding().player_of(seat), seat, text, Sitting::time);
            if (outcome.taken()) continue;
            EXPECT_THAT(outcome.refused.at(0).reason, ::testing::Not(::testing::IsEmpty())) << text;
            EXPECT_THAT(outcome.refused.at(0).reason, ::testing::Not(::testing::HasSubstr("referee failed"))) << text;
            EXPECT_TRUE(copy.now() == sitting.match.now() && copy.pending() == sitting.match.pending()) << text;
        }
    });
}

// What a seat can learn without committing itself: its view, and what it is told of some orders, good and bad.
std::string probed(const Match& match, Seat seat, const Words& probes) {
    const int player = match.founding().player_of(seat);
    std::string learnt = dump_json(outlook_json(match.outlook(player)));
    for (const std::string& probe : probes) {
        learnt += dump_json(preview_json(match.preview(player, seat, probe), ""));
        Match copy = match;
        const Outcome outcome = copy.submit(player, seat, probe, Sitting::time);
        learnt += outcome.taken() ? "taken" : dump_json(outcome_json(outcome));
    }
    return learnt;
}

// Where the players deal for themselves, a random game might hide nothing.
void deal_by_ruling(Sitting& sitting) {
    const Pack& pack = sitting.pack();
    sitting.send(pack[Seat(0)].id, "use playing cards");
    const View view = view_of(sitting.table(), {});
    Pile deck(0);
    while (view.piles[deck].open || view.piles[deck].count < pack.seats.size()) deck = Pile(deck.index + 1);
    std::string proposal;
    for (const SeatInfo& seat : pack.seats)
        proposal += fmt::format("propose move a random card from {} to {}\n", pack[deck].id, pack[seat.hand].id);
    for (const SeatInfo& seat : pack.seats) sitting.send(seat.id, std::exchange(proposal, "agree"));
}

// At brisk pace, who a window waits for depends on the hands, as the manual says. So there the game is rearranged only
// as a step begins. At strict pace it is rearranged at any question. Long questions are sampled.
TEST_P(Conformance, RearrangingWhatASeatMayNotSeeChangesNothingThatItDoes) {
    Sitting sitting = game(4);
    if (box.rules().free_orders() != nullptr) deal_by_ruling(sitting);
    Random random(4);
    int rearranged = 0;
    int with_cards_hidden = 0;
    play_checking(sitting, effort.orders, [&] {
        if (GetParam().pace == Pace::Brisk && sitting.match.open_questions().at(0).kind != Asking::Turn) return;
        if (sitting.match.open_questions().at(0).choices.size() > 30 && random.below(5) > 0) return;
        const Seat seat =
            random.below(2) == 0 ? sitting.match.open_questions().at(0).seat : Seat(random.below(pack.seats.size()));
        const std::string card = pack[Card(random.below(pack.cards.size()))].name;
        const Words probes{sitting.random_order().second, "play " + card, "play " + card + " for CP",
                           "move " + pack[Piece(random.below(pack.pieces.size()))].name + " to " + pack[Place(1)].name,
                           "undo"};
        const auto [plain, changed] = with_rearranged_twin(sitting.match, seat, random);
        rearranged += plain.now().table == changed.now().table ? 0 : 1;
        EXPECT_EQ(probed(plain, seat, probes), probed(changed, seat, probes));
        const auto is_hidden = [&](const SeatInfo& other) {
            return other.hand && other.hand != pack[seat].hand && sitting.table().count(other.hand) > 0;
        };
        with_cards_hidden += std::ranges::any_of(pack.seats, is_hidden) ? 1 : 0;
    });
    // A short stretch, or a game without its optional cards, may have little to hide.
    if (effort.games < Effort().games) {
        EXPECT_GE(2 * rearranged, with_cards_hidden);
        return;
    }
    // A game with no hands, whose pieces end face up, hides only the order of its deck, which a pile does not have.
    bool hides = std::ranges::any_of(pack.seats, [](const SeatInfo& seat) { return static_cast<bool>(seat.hand); });
    for (const Piece piece : pack.pieces.ids()) hides = hides || sitting.table().cover_of(piece) != 0;
    EXPECT_TRUE(rearranged > 15 || !hides) << rearranged;
}

// ESTAFETTE_RULED_GAMES sets the number of games, for a soak.
TEST_P(Conformance, RandomRulingsNeverCrashOrStrandAGame) {
    const char* wanted = std::getenv("ESTAFETTE_RULED_GAMES");  // NOLINT(concurrency-mt-unsafe): there is one thread.
    const int games = wanted == nullptr ? effort.ruled_games : std::stoi(wanted);
    std::size_t made = 0;
    for (int played = 0; played < games; ++played) {
        const int seed = 2 * played + (GetParam().pace == Pace::Brisk ? 0 : 1);
        Table table = start;
        Meddler meddler(box, table, seed, 30);
        Referee referee(box, table, GetParam().pace, meddler);
        try {
            while (true) referee.run_step();
        } catch (const GameOver&) {
            expect_conserved(table);
        } catch (const std::exception& fault) {
            ADD_FAILURE() << "seed " << seed << ": " << fault.what() << ", after: " << joined(meddler.made, "; ");
        }
        made += meddler.made.size();
    }
    EXPECT_GT(made, 3U);
}

// Proposals come at any question, some go back, and play goes on while they are open.
TEST_P(Conformance, AGameWithRulingsReloadsAndAudits) {
    Sitting sitting = game(7);
    Random random(7);
    const auto everyone_sends = [&](std::string_view text) {
        for (const SeatInfo& seat : pack.seats) sitting.send(seat.id, text);
    };
    for (int message = 0; message < std::min(120, effort.orders) && !sitting.over(); ++message) {
        const auto [seat, order] = sitting.random_order();
        ASSERT_TRUE(sitting.send(seat, order).taken()) << order;
        if (message % 4 == 1) everyone_sends(fmt::format("agree to ruling {}", sitting.match.now().proposals));
        if (message % 4 > 1 || sitting.over()) continue;
        std::string change = RandomChange(sitting.table(), random).next();
        if (message % 12 == 5) change.insert(0, "take back; ");
        if (message % 40 == 21) change = "go back 6 orders";
        if (sitting.send(seat, "propose " + change).taken() && message % 4 == 1)
            everyone_sends(fmt::format("agree to ruling {}", sitting.match.now().proposals));
        ASSERT_TRUE(sitting.over() || !sitting.match.open_questions().empty()) << change;
        if (message % 8 > 0) continue;
        ASSERT_EQ(outlook_json(sitting.reloaded().outlook(sitting.player(seat))), outlook_json(sitting.outlook(seat)))
            << change;
    }
    everyone_sends("resign");
    const Audit audit =
        audit_record(export_record(sitting.transcript()), {}, [](const std::string&) { return GetParam().box; });
    EXPECT_FALSE(audit.fault) << audit_text(audit);
    EXPECT_FALSE(audit.rulings.empty());
    EXPECT_THAT(audit_text(audit), ::testing::HasSubstr("the same facts follow"));
}

INSTANTIATE_TEST_SUITE_P(Scenarios, Conformance, ::testing::ValuesIn(entrants()), ::testing::PrintToStringParamName());

}  // namespace
}  // namespace estafette
