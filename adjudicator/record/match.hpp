#pragma once

#include <memory>
#include <utility>

#include "record/history.hpp"
#include "record/outlook.hpp"
#include "record/pending.hpp"
#include "record/secrets.hpp"
#include "referee/selfplay.hpp"

namespace estafette {

// One game, in memory. It takes messages and makes entries; whoever holds it stores `take_written()`, `pending()` and
// `secrets()` together after each change. A player is a position in the founding's list, and `at` is a time in UTC.
// After anything but a Refusal is thrown, it must be loaded again.
class Match {
public:
    // All the entries that have been taken from it and stored. Only going back needs them.
    using Archive = std::function<std::vector<WrittenEntry>()>;

    // A new game. `founding` needs its game, scenario, options, players and host key; the rest is filled in.
    // Throws a Refusal if the players' names or seats will not do.
    static Match create(std::shared_ptr<const Box> box, Founding founding, const std::string& at,
                        Secret secret = fresh_secret());

    // A stored game. `history` has had every entry added.
    Match(std::shared_ptr<const Box> box, History history, Secrets secrets, Pending pending);

    // When the last phrase is in, play begins.
    void join(int player, std::string_view phrase, const std::string& at);

    // `seat` is the one that the lines speak for; if none, each goes to whichever of the player's seats is asked.
    // If no line is taken, nothing changes.
    Outcome submit(int player, Seat seat, std::string_view text, const std::string& at, const Archive& archive = {});

    [[nodiscard]] Preview preview(int player, Seat seat, std::string_view text, const Archive& archive = {}) const;
    [[nodiscard]] Outlook outlook(std::optional<int> player) const;

    // Every open question. Only the host may know them all. There are none if this release's rules do not repeat the
    // step in progress: then the game is stalled until the step is taken up or taken back.
    [[nodiscard]] const std::vector<Question>& open_questions() const;
    [[nodiscard]] bool is_stalled() const { return now().status() == Status::Playing && open_questions().empty(); }
    // It changes as play moves on and when the seat answers, and not when another seat answers in secret.
    [[nodiscard]] std::string question_id(Seat seat) const;
    // Of all that those seats are asked, a ruling included.
    [[nodiscard]] Words question_ids(Seats seats) const;

    // What the game is waiting for from a player, and so which of its deadlines they are held to.
    enum class Awaited { Nothing, Response, Move };
    [[nodiscard]] Awaited awaited_from(int player) const;
    // The player's time has run out. A proposal lapses and a response is passed; a move waits, is made by default or
    // forfeits the seats.
    void run_out_of_time(int player, const std::string& at);
    // Throws a Refusal if the name will not do for somebody who is to take a player's place.
    void check_successor(const std::string& name) const;
    void replace(int player, const std::string& successor, const std::string& at);
    // The computer takes the player's place, without their waiting lines and standing orders.
    void give_to_computer(int player, const std::string& why, const std::string& at);
    [[nodiscard]] bool is_computer(int player) const {
        return founding().players.at(player).seats.is_within(now().computers);
    }
    // How many of the players are not the computer now.
    [[nodiscard]] int people() const;

    // A stalled game goes on from the last point at which these rules agree with its step, by an entry that all can
    // see. False, and nothing changes, if what has been rolled or seen no longer fits.
    bool take_up_step(const std::string& at);
    // Notes that the players are asked to send "take back". False if they have been already.
    bool ask_to_take_back() { return !std::exchange(pending_.players.front().asked_to_take_back, true); }
    // Puts the table back as the step in progress began, by an entry that all can see. Later dice are fresh.
    void take_back_step(const std::string& why, const std::string& at);
    // Commits to new secrets. Play stops until every player has given a fresh phrase.
    void rekey(const std::string& why, const std::string& at);
    // Plays a copy to its end from what the asked seat can see.
    [[nodiscard]] Playout fork(Seat seat, Chooser& chooser, std::uint64_t seed) const;

    // The order that the computer would give for a seat that is being asked, in words that `submit` takes. It goes by
    // what that seat can see. `effort` is in hundredths of the game's usual. Throws a Refusal if it has none to give.
    [[nodiscard]] std::string computer_order(Seat seat, std::uint64_t seed, int effort = 100) const;

    // In a game founded as scripted, the dice and draws come from here.
    void script(Chance& chance) { script_ = &chance; }

    // The entries made since this was last called.
    std::vector<WrittenEntry> take_written() { return std::exchange(written_, {}); }
    [[nodiscard]] const std::shared_ptr<const Box>& box() const { return box_; }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const Founding& founding() const { return history_.founding(); }
    [[nodiscard]] const Position& now() const { return history_.now(); }
    [[nodiscard]] const Pending& pending() const { return pending_; }
    [[nodiscard]] const Secrets& secrets() const { return secrets_; }

private:
    struct Run {
        Table table;
        std::vector<Tray> trays;
        std::vector<Event> events;
        std::vector<Question> open;
        std::string obstacle;
        std::optional<Result> result;
        bool paused = false;  // Between two steps, for a ruling.
    };

    [[nodiscard]] Step step() const;
    [[nodiscard]] Step refitted(const Step& old) const;
    [[nodiscard]] std::vector<Tray> empty_trays() const;
    [[nodiscard]] Tray tray_of(int player) const;
    [[nodiscard]] std::vector<Tray> trays() const;
    [[nodiscard]] Chance& chance_or(Chance& sealed) const {
        return script_ != nullptr && founding().scripted ? *script_ : sealed;
    }
    [[nodiscard]] DecoyTest decoy_test() const;
    [[nodiscard]] Run run(Step step, std::vector<Tray> trays, int previewer = -1) const;
    [[nodiscard]] Run run(Step step, std::vector<Tray> trays, Tally tally, int previewer) const;
    [[nodiscard]] std::vector<Line> lines_from(int player, Seat seat, std::string_view text) const;
    [[nodiscard]] std::string why_not_asked(const Line& line, int player) const;
    [[nodiscard]] std::optional<History::Undo> undo_for(int player) const;
    [[nodiscard]] std::vector<StandingOrder> standing_orders_of(int player, std::vector<Deed>& deeds) const;
    [[nodiscard]] Preview preview_orders(int player, std::vector<Line> lines) const;
    void show_papers(Outlook& outlook) const;
    void show_questions(const std::vector<Question>& open, const Table& table, Outlook& outlook) const;

    std::vector<Returned> take_standing_lines(int player, std::vector<Line>& lines, Outcome& outcome);
    std::string change_standing_orders(int player, const Line& line, Seat after);
    std::string set_standing_order(int player, const Line& line, Seat after);
    std::string cancel_standing_orders(int player, const Line& line);
    void follow_standing_orders(const std::string& at);

    [[nodiscard]] bool is_asked_to_agree(Seats seats) const;
    [[nodiscard]] std::vector<Entry> all_entries(const Archive& archive) const;
    [[nodiscard]] Step step_to_go_back_to(int seq, const Archive& archive) const;
    [[nodiscard]] bool can_restart_for(const Words& changes) const;
    [[nodiscard]] Proposal proposal_in(int player, std::span<const Line> lines, const Archive& archive) const;
    [[nodiscard]] Preview preview_deliberation(int player, std::span<const Line> lines, const Archive& archive) const;
    void show_proposal(Outlook& outlook) const;
    std::string deliberate(int player, std::span<const Line> lines, const std::string& at, const Archive& archive);
    void rule_if_agreed(const std::string& at, const Archive& archive);
    bool rule(Table table, bool restarts, const std::string& at);
    void drop_proposal(const std::string& why, const std::string& at);

    void take_some(int player, std::span<const Line>& lines, const std::string& at, const Archive& archive,
                   Outcome& outcome);
    bool play_lines(int player, std::span<const Line> lines, const std::string& at, Outcome& outcome,
                    std::string& failure);
    std::string obey(int player, const Line& line, const std::string& at);
    std::string undo(int player, bool all, const std::string& at);
    void agree_to_take_back(int player, const std::string& at);
    bool answer_by_default(const Question& question, const std::string& at);
    void resign(Seats seats, const std::string& at, bool forfeit = false);
    void commit(Run run, Entry first, const std::string& at);
    void finish(const Result& result, const std::string& at);
    void append(Entry entry, const std::string& at);

    std::shared_ptr<const Box> box_;
    History history_;
    Secrets secrets_;
    Pending pending_;
    Chance* script_ = nullptr;
    std::vector<WrittenEntry> written_;
    mutable std::optional<std::vector<Question>> open_;  // Worked out when first wanted.
};

}  // namespace estafette
