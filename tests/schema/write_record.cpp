// Prints the record of a short game of the given scenario, in which everything that can make an entry happens.
#include <iostream>

#include "games/games.hpp"
#include "record/match.hpp"
#include "replay/export.hpp"

namespace estafette {
namespace {

constexpr const char* noon = "2026-01-01T12:00:00Z";
constexpr int most_orders = 2000;

// One player has every seat.
Match solitaire(const std::string& scenario, const Signer& host) {
    const std::shared_ptr<const Box> box = box_with_scenario(scenario);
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
    Match match = solitaire(scenario, host);
    match.join(0, "up guards", noon);
    play_until_rolled_and_undone(match);
    match.take_back_step("The players agreed.", noon);
    match.replace(0, "Berthe", noon);
    match.rekey("Restored from a backup.", noon);
    match.join(0, "and at them", noon);
    for (const Seat seat : match.box()->pack().seats.ids()) {
        if (match.now().status() == Status::Playing) match.submit(0, seat, "resign", noon);
    }
    const Receipt receipt = sign_receipt(host, match.founding().game, match.now().seq, match.now().head);
    return export_record({match.box(), match.founding(), match.take_written(), receipt});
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
