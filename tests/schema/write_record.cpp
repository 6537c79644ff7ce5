// Prints the record of a short game of Wellington or the open table, in which everything that can make an entry
// happens.
#include <algorithm>
#include <iostream>

#include "games/games.hpp"
#include "games/wellington/rules.hpp"
#include "record/match.hpp"
#include "referee/referee.hpp"
#include "replay/export.hpp"

namespace estafette {
namespace {

constexpr const char* noon = "2026-01-01T12:00:00Z";
constexpr int most_orders = 2000;

// Wellington, whose steps gain two facts once `amended` is set, as they might in a new release.
class AmendableRules final : public Rules {
public:
    AmendableRules(const Pack& pack, const bool& amended) : rules_(wellington::make_rules(pack)), amended_(amended) {}

    [[nodiscard]] std::string version() const override { return rules_->version(); }
    [[nodiscard]] std::vector<const Form*> forms() const override { return rules_->forms(); }
    void step(Referee& referee) const override {
        for (const int amount : {1, -1}) referee.add(Track(0), amended_ ? amount : 0);
        rules_->step(referee);
    }

private:
    std::unique_ptr<Rules> rules_;
    const bool& amended_;
};

// One player has every seat.
Match solitaire(const std::string& scenario, const Signer& host, const bool& amended) {
    const auto box = std::make_shared<const Box>(box_with_scenario(scenario)->pack_text(), [&](const Pack& pack) {
        return std::make_unique<AmendableRules>(pack, amended);
    });
    Player player{.name = "Anne"};
    for (const Seat seat : box->pack().seats.ids()) player.seats.add(seat);
    return Match::create(box, {.game = "g1", .scenario = scenario, .players = {player}, .host_key = host.public_key()},
                         noon);
}

// The dice are real, so it plays until it has what it wants, not for a set number of orders.
void play_until_rolled_and_undone(Match& match) {
    RandomChooser chooser(1);
    bool undone = false;
    for (int orders = 0; !undone || match.now().tally.rolls == 0; ++orders) {
        if (orders == most_orders) throw std::runtime_error("the game had no roll, or nothing to undo");
        const Question question = match.open_questions().at(0);
        const Order order = chooser.choose(match.now().table, question);
        match.submit(0, question.seat, match.box()->language().text_of(order), noon);
        undone = undone || match.submit(0, question.seat, "undo", noon).taken();
    }
}

std::string eventful_record(const std::string& scenario) {
    const Signer host(random_hex());
    bool amended = false;
    Match match = solitaire(scenario, host, amended);
    match.join(0, "up guards", noon);
    play_until_rolled_and_undone(match);
    std::vector<WrittenEntry> entries = match.take_written();
    amended = true;
    match = Match(match.box(), match.history(), match.secrets(), match.pending());
    if (!match.take_up_step(noon)) throw std::runtime_error("the step was not taken up under new rules");
    match.take_back_step("The players agreed.", noon);
    match.replace(0, "Berthe", noon);
    match.rekey("Restored from a backup.", noon);
    match.join(0, "and at them", noon);
    for (const Seat seat : match.box()->pack().seats.ids()) {
        if (match.now().status() == Status::Playing) match.submit(0, seat, "resign", noon);
    }
    const Receipt receipt = sign_receipt(host, match.founding().game, match.now().seq, match.now().head);
    std::ranges::move(match.take_written(), std::back_inserter(entries));
    return export_record({match.box(), match.founding(), entries, receipt});
}

// What only an open table has, and each thing that can come of a proposal.
std::string open_table_record() {
    const Signer host(random_hex());
    const Founding founding{.game = "g1",
                            .scenario = "open-table",
                            .players = {{"Anne", {Seat(0)}}, {"Bob", {Seat(1)}}},
                            .host_key = host.public_key()};
    Match match = Match::create(box_with_scenario(founding.scenario), founding, noon);
    for (const int player : {0, 1}) match.join(player, "up guards", noon);
    match.submit(0, {},
                 "new deck A: 1-5\ndraw\nplace Ney at Ulm\nseal Plan with Blue: north\nroll in secret\ndiscard note 2",
                 noon);
    match.submit(1, {}, "seal Plan: south\npropose move Ney to off the table", noon);
    match.submit(0, {}, "disagree\npropose go back 2 orders because we slipped", noon);
    match.submit(1, {}, "agree to ruling 2\nfinish", noon);
    match.submit(0, {}, "finish", noon);
    const Receipt receipt = sign_receipt(host, founding.game, match.now().seq, match.now().head);
    return export_record({match.box(), match.founding(), match.take_written(), receipt});
}

}  // namespace
}  // namespace estafette

int main(int count, char** arguments) try {
    if (count != 2) throw std::invalid_argument("usage: write_record SCENARIO");
    const std::string scenario = arguments[1];
    std::cout << (scenario == "open-table" ? estafette::open_table_record() : estafette::eventful_record(scenario));
} catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 1;
}
