// How a match begins, runs its rules and writes its entries.
#include "record/match.hpp"

#include <algorithm>

#include "computer/search.hpp"
#include "dice/crypto.hpp"
#include "record/computer_player.hpp"
#include "referee/refit.hpp"
#include "referee/ruling.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::size_t longest_player_name = 60;
constexpr std::size_t longest_phrase = 200;

void check_names(const std::vector<Player>& players) {
    for (const Player& player : players) {
        if (player.name.empty() || player.name.size() > longest_player_name || !is_one_line(player.name)) {
            refuse("A player's name is one line of 1 to {} characters.", longest_player_name);
        }
        if (!player.computer && is_like_computers_name(player.name))
            refuse("Only the computer has a name that begins with \"Computer\". Choose another for a person.");
        if (std::ranges::count(players, player.name, &Player::name) > 1)
            refuse("Two players are called {}.", player.name);
        if (player.seats.empty()) refuse("{} has no seat.", player.name);
    }
}

void check_seating(const Pack& pack, const std::vector<Player>& players) {
    Seats taken;
    for (const Player& player : players) taken.add(player.seats);
    if (std::ssize(pack.names_of(taken)) < pack.fewest_seats)
        refuse("At least {} seats need a player.", pack.fewest_seats);
    for (const Seat seat : pack.seats.ids()) {
        const auto sits = [&](const Player& player) { return player.seats.has(seat); };
        const auto count = std::ranges::count_if(players, sits);
        if (count == 0 && pack.fewest_seats > 0) continue;
        if (count != 1) refuse("{} needs one player, and has {}.", pack[seat].name, count);
        const Player& player = *std::ranges::find_if(players, sits);
        for (const Seat other : pack.seats.ids()) {
            if (players.size() > 1 && player.seats.has(other) && pack[other].side != pack[seat].side) {
                refuse("{} cannot play both {} and {}, which are enemies.", player.name, pack[seat].name,
                       pack[other].name);
            }
        }
    }
}

}  // namespace

Match Match::create(std::shared_ptr<const Box> box, Founding founding, const std::string& at, Secret secret) {
    const Pack& pack = box->pack();
    for (Player& player : founding.players) player.name = trimmed(player.name);
    check_deadlines(founding.options.deadlines);
    check_names(founding.players);
    check_seating(pack, founding.players);
    if (founding.people() < std::ssize(founding.players)) check_has_computer(*box);
    founding.options.optional_rules = with_defaults(pack, founding.scenario, founding.options.optional_rules);
    founding.rules = box->rules().version();
    founding.pack = sha256(box->pack_text());
    founding.commitments = secret.commitments();
    WrittenEntry written = write_founding(pack, founding, at);
    const Position start(pack, founding, sha256(written.line));
    Match match(std::move(box), History(std::move(founding), start), {std::move(secret)}, {});
    match.written_.push_back(std::move(written));
    return match;
}

Match::Match(std::shared_ptr<const Box> box, History history, Secrets secrets, Pending pending)
    : box_(std::move(box)), history_(std::move(history)), secrets_(std::move(secrets)), pending_(std::move(pending)) {
    if (secrets_.size() != now().eras.size() || secrets_.back().commitments() != now().eras.back().commitments) {
        refuse("Its secrets are not those that its record commits to.");
    }
    pending_.players.resize(founding().players.size());
}

void Match::join(int player, std::string_view phrase, const std::string& at) {
    if (now().status() != Status::Joining || !now().eras.back().phrases.at(player).empty()) {
        refuse(Refusal::Kind::Conflict, "The game is not waiting for a phrase from you.");
    }
    // It is kept exactly as given, so that its author can work out the salt.
    if (trimmed(phrase).empty() || phrase.size() > longest_phrase || !is_one_line(phrase)) {
        refuse("A phrase is one line of 1 to {} characters. Any words that the host could not guess will do.",
               longest_phrase);
    }
    append({.type = EntryType::Joined, .player = founding().players[player].name, .phrase = std::string(phrase)}, at);
    if (now().status() != Status::Playing) return;
    try {
        commit(run(step(), trays()), {}, at);
    } catch (const Diverged&) {
        open_.emplace();  // It was stalled before it was rekeyed, and still is.
    }
}

void Match::check_successor(const std::string& name) const {
    if (now().status() == Status::Finished) refuse(Refusal::Kind::Conflict, "The game is over.");
    if (std::ranges::count(now().names, name) > 0) refuse("Two players are called {}.", name);
    check_names({{name, founding().players.front().seats}});
}

void Match::replace(int player, const std::string& successor, const std::string& at) {
    check_successor(successor);
    append({.type = EntryType::Replaced, .player = founding().players.at(player).name, .successor = successor}, at);
}

void Match::give_to_computer(int player, const std::string& why, const std::string& at) {
    if (now().status() == Status::Finished) refuse(Refusal::Kind::Conflict, "The game is over.");
    check_has_computer(*box_);
    if (is_computer(player)) refuse("The computer has those seats already.");
    Pending::Papers& papers = pending_.players[player];
    papers = {.standing_numbered = papers.standing_numbered};
    append({.type = EntryType::Replaced,
            .player = founding().players[player].name,
            .successor = computers_name_beside(now().names),
            .why = why,
            .computer = true},
           at);
}

int Match::people() const {
    const auto is_person = [&](const Player& player) { return !player.seats.is_within(now().computers); };
    return static_cast<int>(std::ranges::count_if(founding().players, is_person));
}

Step Match::step() const {
    bool taken_up = false;
    Step step = history_.step([&](Step& so_far) {
        so_far = refitted(so_far);
        taken_up = true;
    });
    if (taken_up && table_at_end_of(step) != now().table) throw Diverged("the rules have changed once more");
    step.past.insert(step.past.end(), pending_.unsealed.begin(), pending_.unsealed.end());
    return step;
}

std::vector<Tray> Match::empty_trays() const {
    std::vector<Tray> trays;
    for (const Player& player : founding().players) trays.push_back({.seats = player.seats});
    return trays;
}

Tray Match::tray_of(int player) const {
    const Pending::Papers& papers = pending_.players[player];
    Tray tray{.seats = founding().players[player].seats,
              .lines = {papers.waiting.begin(), papers.waiting.end()},
              .attended = true,
              .handed_back = papers.handed_back,
              .deeds = papers.deeds};
    tray.standing = standing_orders_of(player, tray.deeds);
    return tray;
}

std::vector<Tray> Match::trays() const {
    std::vector<Tray> trays;
    trays.reserve(pending_.players.size());
    for (int player = 0; player < std::ssize(pending_.players); ++player) trays.push_back(tray_of(player));
    return trays;
}

Match::Run Match::run(Step step, std::vector<Tray> trays, int previewer) const {
    return run(std::move(step), std::move(trays), now().tally, previewer);
}

Match::Run Match::run(Step step, std::vector<Tray> trays, Tally tally, int previewer) const {
    SealedChance sealed(founding().game, now().eras, secrets_);
    Chance& chance = chance_or(sealed);
    Run run{.table = std::move(step.start), .trays = std::move(trays)};
    Desk desk(*box_, run.table, chance, tally, run.trays, previewer < 0 ? nullptr : &run.trays[previewer]);
    if (!step.past.empty() && now().ruling_is_due(founding())) desk.pause_between_steps();
    const DecoyTest decoy = [&](long long test) { return chance.decoy(test); };
    run.result = rerun(*box_, step.past, founding().options.pace, decoy, desk, run.table);
    run.events = desk.take_events();
    run.open = desk.take_open();
    run.obstacle = desk.obstacle();
    run.paused = desk.paused();
    return run;
}

// Each order begins an entry. Secret events go into the entry beside them, or wait for the next if there is none.
void Match::commit(Run run, Entry first, const std::string& at) {
    for (std::size_t player = 0; player < run.trays.size(); ++player) {
        Tray& tray = run.trays[player];
        for (Line& line : tray.lines) {
            if (std::exchange(line.fresh, false))
                run.events.emplace_back(Queued{founding().players[player].name, line.text});
        }
        Pending::Papers& papers = pending_.players[player];
        papers = {.waiting = {tray.lines.begin(), tray.lines.end()},
                  .handed_back = tray.handed_back,
                  .standing_numbered = papers.standing_numbered,
                  .deeds = tray.deeds};
        for (const StandingOrder& order : tray.standing) papers.standing.push_back(order.standing);
    }
    const bool disclosed = std::ranges::any_of(run.events, is_disclosure);
    Entry entry = std::move(first);
    entry.events.reserve(entry.events.size() + run.events.size());
    const auto is_empty = [&] {
        return entry.type == EntryType::Continued && std::ranges::all_of(entry.events, is_secret);
    };
    for (Event& event : run.events) {
        const auto* ordered = std::get_if<Ordered>(&event);
        if (ordered == nullptr) {
            entry.events.push_back(std::move(event));
            continue;
        }
        if (!is_empty()) append(std::exchange(entry, {}), at);
        entry.type = EntryType::Ordered;
        entry.seat = ordered->seat;
        entry.order = ordered->text;
    }
    if (is_empty()) {
        pending_.unsealed.insert(pending_.unsealed.end(), entry.events.begin(), entry.events.end());
    } else {
        append(std::move(entry), at);
    }
    open_ = std::move(run.open);

    if (run.result) return finish(*run.result, at);
    if (run.paused) {
        if (!rule(now().table, false, at)) commit(this->run(step(), trays()), {}, at);
        return;
    }
    // Otherwise a player could wait for the dice, and agree only if they went badly.
    if (disclosed && now().proposal && now().proposal->back_to > 0)
        drop_proposal("Dice have been rolled or something hidden has been seen since it was proposed.", at);
    // Rekeying early means that a chain never runs out in the middle of a message.
    if (now().tally.rolls - now().eras.back().before.rolls > secrets_.back().chain.length() / 2)
        rekey("Half of the dice chain has been used.", at);
}

void Match::finish(const Result& result, const std::string& at) {
    append({.type = EntryType::Finished, .result = result, .card_secrets = card_secrets_of(secrets_)}, at);
    for (Pending::Papers& papers : pending_.players) papers = {.deeds = std::move(papers.deeds)};
}

void Match::append(Entry entry, const std::string& at) {
    entry.seq = now().seq + 1;
    entry.prev = now().head;
    entry.at = at;
    entry.rules = box_->rules().version();
    // Talk of a ruling leaves every question as it was, and so what has been answered.
    if (!is_deliberation(entry.type)) {
        entry.events.insert(entry.events.begin(), pending_.unsealed.begin(), pending_.unsealed.end());
        pending_.unsealed.clear();
    }
    written_.push_back(write_entry(entry, now().table));
    entry.hash = sha256(written_.back().line);
    history_.add(std::move(entry));
    open_.reset();
}

void Match::take_back_step(const std::string& why, const std::string& at) {
    if (now().status() != Status::Playing) refuse(Refusal::Kind::Conflict, "No step is in progress.");
    const Step again{history_.step().start};
    Entry entry{.type = EntryType::TakenBack, .why = why};
    for (const Fact& fact : discreet_difference(now().table, again.start)) entry.events.emplace_back(fact);
    std::vector<Tray> emptied = trays();
    for (Tray& tray : emptied) tray.hand_back("The step was taken back.");
    commit(run(again, std::move(emptied)), std::move(entry), at);
}

void Match::rekey(const std::string& why, const std::string& at) {
    if (now().status() == Status::Finished) refuse(Refusal::Kind::Conflict, "The game is over.");
    secrets_.push_back(fresh_secret());
    append({.type = EntryType::Rekeyed, .why = why, .commitments = secrets_.back().commitments()}, at);
}

DecoyTest Match::decoy_test() const {
    const auto sealed = std::make_shared<SealedChance>(founding().game, now().eras, secrets_);
    return [this, sealed](long long test) { return chance_or(*sealed).decoy(test); };
}

Playout Match::fork(Seat seat, Chooser& chooser, std::uint64_t seed) const {
    if (now().status() != Status::Playing) refuse(Refusal::Kind::Conflict, "The game is not being played.");
    return play_fork(*box_, step(), founding().options.pace, decoy_test(), seat, chooser, seed);
}

std::string Match::computer_order(Seat seat, std::uint64_t seed, int effort) const {
    if (now().status() != Status::Playing) refuse(Refusal::Kind::Conflict, "The game is not being played.");
    const Pace pace = founding().options.pace;
    Search search(*box_, pace, {seed, effort});
    const auto asked = std::ranges::find(open_questions(), seat, &Question::seat);
    if (asked == open_questions().end()) refuse("{} is not being asked anything.", box_->pack()[seat].name);
    const Step so_far = step();
    const DecoyTest decoy = decoy_test();
    const auto run_again = [&](Table& scratch, Driver& trial) {
        rerun_to_fork(*box_, so_far, pace, decoy, trial, scratch);
    };
    return box_->language().text_of(search.choose(now().table, *asked, run_again));
}

}  // namespace estafette
