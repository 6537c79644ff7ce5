#include "record/computer_player.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "dice/crypto.hpp"
#include "referee/names.hpp"

namespace estafette {
namespace {

// No game of ours comes near it, but an owner's pack might never end.
constexpr int most_entries_with_computer = 100'000;

// A side's people decide when it is beaten.
bool follows_in_resigning(const Match& match, Seat seat) {
    const Pack& pack = match.box()->pack();
    const Position& now = match.now();
    Seats partners;
    for (const Seat other : pack.seats.ids()) {
        if (pack[other].side == pack[seat].side && !now.computers.has(other)) partners.add(other);
    }
    return !partners.empty() && partners.is_within(now.resigned);
}

bool follows_in_taking_back(const Match& match, int player) {
    const std::vector<Pending::Papers>& papers = match.pending().players;
    return match.open_questions().empty() && !papers[player].takes_back &&
           (match.people() == 0 || std::ranges::any_of(papers, &Pending::Papers::takes_back));
}

// Empty if the seat owes nothing but, perhaps, an order.
std::string formality_owed(const Match& match, int player, Seat seat) {
    const Position& now = match.now();
    if (now.eras.back().phrases[player].empty()) return "phrase " + computers_phrase(now.eras.back().commitments);
    if (!now.resigned.has(seat) && (follows_in_resigning(match, seat) || now.seq > most_entries_with_computer))
        return "resign";
    if (now.status() != Status::Playing) return {};
    if (now.proposal && !now.agreed.has(seat)) return fmt::format("agree to ruling {}", now.proposal->number);
    return follows_in_taking_back(match, player) ? "take back" : "";
}

// With a seed that the players knew, they could try out hands until one gave the computer's move.
std::uint64_t seed_of_thought(const Match& match, Seat seat) {
    const std::string digest =
        sha256(fmt::format("{}:computer:{}", match.secrets().back().cards, match.question_id(seat)));
    return std::stoull(digest.substr(0, 15), nullptr, 16);
}

}  // namespace

bool means_computer(std::string_view name) {
    return significant(words_of(name)) == Words{"computer"};
}

bool is_like_computers_name(std::string_view name) {
    const Words words = significant(words_of(name));
    return !words.empty() && words.front().starts_with("computer");
}

std::string computers_name_beside(const Words& names) {
    std::string name = "Computer";
    for (int number = 2; std::ranges::count(names, name) > 0; ++number) name = fmt::format("Computer {}", number);
    return name;
}

std::vector<Player> computer_players(const Pack& pack, Seats seats) {
    std::vector<Player> players;
    Words names;
    for (const Side side : pack.sides.ids()) {
        Seats own;
        for (const Seat seat : pack.seats.ids()) {
            if (pack[seat].side == side && seats.has(seat)) own.add(seat);
        }
        if (own.empty()) continue;
        names.push_back(computers_name_beside(names));
        players.push_back({names.back(), own, true});
    }
    return players;
}

std::string computers_phrase(const Commitments& commitments) {
    return commitments.dice.substr(0, 16);
}

std::optional<ComputerDuty> computer_duty(const Match& match) {
    const Seats computers = match.now().computers;
    if (computers.empty() || match.now().status() == Status::Finished) return std::nullopt;
    for (const Seat seat : match.box()->pack().seats.ids()) {
        if (!computers.has(seat)) continue;
        const int player = match.founding().player_of(seat);
        std::string line = formality_owed(match, player, seat);
        if (!line.empty()) return ComputerDuty{player, seat, std::move(line)};
    }
    for (const Question& question : match.open_questions()) {
        if (computers.has(question.seat) && question.kind != Asking::Free)
            return ComputerDuty{match.founding().player_of(question.seat), question.seat};
    }
    return std::nullopt;
}

void ComputerPlayer::discharge(Match& match, const ComputerDuty& duty, const std::string& at,
                               const Match::Archive& archive) const {
    const auto give = [&](const std::string& line) {
        return !match.submit(duty.player, duty.seat, line, at, archive).done.empty();
    };
    if (!duty.line.empty()) {
        if (!give(duty.line)) throw std::logic_error(fmt::format("the computer's \"{}\" was refused", duty.line));
        return;
    }
    // What went wrong may name a hidden card, and whoever reads the log may be a player.
    std::string_view fault = "its order was refused";
    std::string order;
    try {
        order = choose(match, duty.seat, seed_of_thought(match, duty.seat));
    } catch (const std::exception&) {
        fault = "its search failed";
    }
    if (!order.empty() && give(order)) return;
    if (log) {
        log(fmt::format("The computer falls back on the first legal order in game {}, after entry {}: {}.",
                        match.founding().game, match.now().seq, fault));
    }
    const Choices choices = std::ranges::find(match.open_questions(), duty.seat, &Question::seat)->choices;
    for (const Order& choice : choices) {
        if (give(match.box()->language().text_of(choice))) return;
    }
    throw std::logic_error("none of the computer's legal orders was taken");
}

std::string seeded_game_id(std::string_view scenario, std::uint64_t seed) {
    return sha256(fmt::format("game:{}:{}", scenario, seed)).substr(0, 12);
}

Match seeded_match(std::shared_ptr<const Box> box, const std::string& scenario, const Options& options,
                   std::uint64_t seed, const std::string& host_key, const std::string& at) {
    Founding founding{.game = seeded_game_id(scenario, seed),
                      .scenario = scenario,
                      .options = options,
                      .players = computer_players(box->pack(), Seats::all_seeing()),
                      .host_key = host_key};
    Secret secret{HashChain::ending_in(sha256("dice:" + founding.game), usual_chain_length),
                  sha256("cards:" + founding.game)};
    return Match::create(std::move(box), std::move(founding), at, std::move(secret));
}

}  // namespace estafette
