#pragma once

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "record/match.hpp"
#include "record/transcript.hpp"

namespace estafette {

// A game in memory, with one player to a seat and secrets made from a seed, that keeps all the entries it writes.
class Sitting {
public:
    static constexpr const char* time = "2026-01-01T00:00:00Z";

    Sitting(const std::shared_ptr<const Box>& box, const std::string& scenario, int seed, Pace pace = Pace::Brisk,
            std::vector<Player> players = {}, int chain_length = 2048, const RuleChoices& rules = {})
        : match(Match::create(box, founding_of(box->pack(), scenario, pace, std::move(players), rules), time,
                              {HashChain::ending_in(sha256("dice" + std::to_string(seed)), chain_length),
                               sha256("cards" + std::to_string(seed))})),
          chooser_(seed) {
        for (int player = 0; player < std::ssize(match.founding().players); ++player)
            match.join(player, "vive l'empereur", time);
    }

    Match match;

    static const Signer& signer() {
        static const Signer host(sha256("host"));
        return host;
    }

    [[nodiscard]] const Pack& pack() const { return match.box()->pack(); }
    [[nodiscard]] const Table& table() const { return match.now().table; }
    [[nodiscard]] bool over() const { return match.now().status() == Status::Finished; }
    [[nodiscard]] int player(std::string_view seat) const { return match.founding().player_of(pack().seat(seat)); }
    [[nodiscard]] Outlook outlook(std::string_view seat) const { return match.outlook(player(seat)); }

    Outcome send(std::string_view seat, std::string_view text) {
        return match.submit(player(seat), pack().seat(seat), text, time, [this] { return entries_; });
    }

    // A random answer to the first open question, as its seat and words.
    std::pair<std::string, std::string> random_order() {
        const Question& question = match.open_questions().at(0);
        return {pack()[question.seat].id, match.box()->language().text_of(chooser_.choose(table(), question))};
    }

    // Gives random orders until `enough` or the end. Returns whether it was `enough`.
    bool play_until(const std::function<bool()>& enough) {
        while (!over() && !enough()) {
            const auto [seat, text] = random_order();
            const Outcome outcome = send(seat, text);
            if (outcome.done.size() != 1) throw std::logic_error("a listed choice was refused: " + text);
        }
        return !over();
    }
    void play_to_end() {
        play_until([] { return false; });
    }

    void pass_windows() {
        while (!over() && match.open_questions().at(0).kind == Asking::Window)
            send(pack()[match.open_questions().at(0).seat].id, "pass");
    }

    const std::vector<WrittenEntry>& entries() {
        for (WrittenEntry& entry : match.take_written()) entries_.push_back(std::move(entry));
        return entries_;
    }

    // With the notes that those seats may open.
    Transcript transcript(Seats reader = Seats::all_seeing()) {
        Transcript transcript{match.box(), match.founding(), entries(),
                              sign_receipt(signer(), match.founding().game, match.now().seq, match.now().head)};
        for (WrittenEntry& entry : transcript.entries) {
            std::erase_if(entry.notes, [&](const Note& note) { return !reader.sees_all() && !reader.has(note.seat); });
        }
        return transcript;
    }

    // The game as a host would have it after a restart: from the texts that it stores, and nothing else.
    Match reloaded() {
        const Founding founding = read_founding(pack(), entries().front().line);
        History history(founding, read_snapshot(pack(), founding, snapshot_of(match.history().base())));
        while (history.now().seq < match.now().seq)
            history.add(read_entry(pack(), entries().at(history.now().seq + 1)));
        return {match.box(), std::move(history), read_secrets(secrets_text(match.secrets())),
                read_pending(pack(), pending_text(pack(), match.pending()))};
    }

private:
    static Founding founding_of(const Pack& pack, const std::string& scenario, Pace pace, std::vector<Player> players,
                                const RuleChoices& rules) {
        if (players.empty()) {
            for (const Seat seat : pack.seats.ids()) players.push_back({pack[seat].name, {seat}});
        }
        return {.game = "g1",
                .scenario = scenario,
                .options = {.pace = pace, .optional_rules = rules},
                .players = std::move(players),
                .host_key = signer().public_key()};
    }

    RandomChooser chooser_;
    std::vector<WrittenEntry> entries_;
};

// The first game, by seed, that `suits`.
inline Sitting sitting_where(const std::function<Sitting(int)>& start, const std::function<bool(Sitting&)>& suits) {
    for (int seed = 1; seed < 2000; ++seed) {
        Sitting sitting = start(seed);
        if (suits(sitting)) return sitting;
    }
    throw std::logic_error("no seed gives such a game");
}

}  // namespace estafette
