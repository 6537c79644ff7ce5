// How players propose a ruling and agree to it, and how it takes effect.
#include <algorithm>

#include "record/going_back.hpp"
#include "record/match.hpp"
#include "referee/commands.hpp"
#include "referee/ruling.hpp"
#include "table/refusal.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

constexpr std::size_t most_changes_in_a_ruling = 40;
constexpr std::size_t longest_change = 400;

int first_candidate(const std::vector<int>& candidates) {
    return candidates.front();
}

struct TypedProposal {
    Words changes;
    std::string why;
};

// "propose CHANGE; CHANGE because WHY".
void add_typed(const Line& line, TypedProposal& typed) {
    constexpr std::string_view verb = "propose";
    constexpr std::string_view because = " because ";
    const std::string whole = line.verbatim.empty() ? joined(line.words) : line.verbatim;
    const std::size_t reason = std::min(in_lower_case(whole).find(because), whole.size());
    if (reason < whole.size()) typed.why = trimmed(whole.substr(reason + because.size()));
    for (std::size_t start = 0; start < reason;) {
        const std::size_t end = std::min(whole.find(';', start), reason);
        std::string change = trimmed(whole.substr(start, end - start));
        for (const std::string_view filler :
             {std::string_view("i "), verb, {":"}, {"that "}, {"we "}, {"to "}, {"and "}}) {
            if (in_lower_case(change).starts_with(filler)) change = trimmed(change.substr(filler.size()));
        }
        if (!words_of(change).empty()) typed.changes.push_back(change);
        start = end + 1;
    }
}

TypedProposal typed_proposal(std::span<const Line> lines) {
    TypedProposal typed;
    for (const Line& line : lines) add_typed(line, typed);
    if (typed.changes.empty()) refuse("Say what you propose, as in \"propose move PIECE to PLACE because ...\".");
    if (typed.changes.size() > most_changes_in_a_ruling)
        refuse("A ruling makes at most {} changes.", most_changes_in_a_ruling);
    if (typed.why.size() > longest_change || !is_one_line(typed.why) ||
        std::ranges::any_of(typed.changes, [](const std::string& change) { return change.size() > longest_change; }))
        refuse("A change or a reason is plain text of at most {} characters.", longest_change);
    return typed;
}

// After a proposal has come to nothing, a bare "agree" might have been meant for that one.
void check_which_ruling(const Position& position, const Line& line) {
    if (!position.proposal) refuse("No ruling is proposed.");
    const std::string number = std::to_string(position.proposal->number);
    const auto said = std::ranges::find_if(
        line.words, [](const std::string& word) { return word.front() >= '0' && word.front() <= '9'; });
    if (said == line.words.end() ? position.dropped && command_in(line.words) == Command::Agree : *said != number) {
        refuse("The proposal that is open now is ruling {0}: {1}. Answer \"agree to ruling {0}\" or \"disagree\".",
               number, text_of(*position.proposal));
    }
}

void check_may_deliberate(const Position& position, const Line& line) {
    if (position.status() == Status::Finished) refuse("The game is over.");
    if (position.status() == Status::Joining) refuse("A ruling must wait until every player has given a phrase.");
    if (command_in(line.words) != Command::Propose) return check_which_ruling(position, line);
    if (position.proposal)
        refuse("Ruling {} is still open. To put another in its place, first send \"disagree\".", position.proposals);
}

}  // namespace

bool Match::is_asked_to_agree(Seats seats) const {
    return now().proposal && now().status() == Status::Playing && !seats.is_within(now().agreed);
}

std::vector<Entry> Match::all_entries(const Archive& archive) const {
    std::vector<WrittenEntry> written = archive ? archive() : std::vector<WrittenEntry>();
    written.insert(written.end(), written_.begin(), written_.end());
    std::vector<Entry> entries;
    for (const WrittenEntry& entry : written) {
        if (entry.seq == std::ssize(entries) + 1) entries.push_back(read_entry(box_->pack(), entry));
    }
    if (std::ssize(entries) != now().seq) refuse("The game's earlier entries are not at hand.");
    return entries;
}

Step Match::step_to_go_back_to(int seq, const Archive& archive) const {
    return seq >= now().played ? history_.step() : step_after(box_->pack(), founding(), all_entries(archive), seq);
}

// A step that has come only as far as its first question is as good as not begun, if the changes come to the same
// before it as after what it has done by itself.
bool Match::can_restart_for(const Words& changes) const {
    Step begun = history_.step();
    Table after = now().table;
    try {
        make_changes(*box_, after, changes, first_candidate);
        make_changes(*box_, begun.start, changes, first_candidate);
        for (const Event& event : begun.past) {
            if (std::holds_alternative<Ordered>(event) || std::holds_alternative<Roll>(event) ||
                std::holds_alternative<Draw>(event))
                return false;
            if (const Fact* fact = std::get_if<Fact>(&event)) begun.start.apply(*fact);
        }
    } catch (const Refusal&) {
        return false;
    }
    return begun.start == after;
}

Proposal Match::proposal_in(int player, std::span<const Line> lines, const Archive& archive) const {
    TypedProposal typed = typed_proposal(lines);
    const Seats own = founding().players[player].seats;
    Proposal proposal{.number = now().proposals + 1, .player = founding().players[player].name, .why = typed.why};
    Step from = history_.step();
    const auto goes_back = [](const std::string& change) { return asks_to_go_back(significant(words_of(change))); };
    if (std::ranges::count_if(typed.changes, goes_back) > 1) refuse("A ruling goes back only once.");
    if (const auto back = std::ranges::find_if(typed.changes, goes_back); back != typed.changes.end()) {
        const Words words = significant(words_of(*back));
        typed.changes.erase(back);
        std::vector<Entry> later;
        proposal.back_to = now().seq;
        if (!asks_to_take_back(words)) {
            later = all_entries(archive);
            proposal.back_to = entry_meant(words, own, later);
            from = step_after(box_->pack(), founding(), later, proposal.back_to);
            later.erase(later.begin(), later.begin() + proposal.back_to);
        }
        proposal.warnings = warnings_of(from, later);
    }
    proposal.changes = read_changes(*box_, proposal.back_to > 0 ? from.start : now().table, own, typed.changes);
    // In the middle of a step the rules cannot yet say what they will make of it.
    if (proposal.back_to > 0 || can_restart_for(proposal.changes)) {
        Table known = as_known_to(from.start, own);
        make_ruling(*box_, known, proposal.changes, first_candidate);
    }
    return proposal;
}

// Takes one answer, or the lines of one proposal, and returns it in its canonical words.
std::string Match::deliberate(int player, std::span<const Line> lines, const std::string& at, const Archive& archive) {
    check_may_deliberate(now(), lines.front());
    const Player& speaker = founding().players[player];
    const Command command = command_in(lines.front().words);
    if (command == Command::Propose) {
        const Proposal proposal = proposal_in(player, lines, archive);
        append({.type = EntryType::Proposed, .ruling = proposal}, at);
        rule_if_agreed(at, archive);
        return "propose " + text_of(proposal) + (proposal.why.empty() ? "" : " because " + proposal.why);
    }
    const int number = now().proposals;
    if (command == Command::Disagree) {
        append({.type = EntryType::Dropped, .player = speaker.name, .ruling = {number}}, at);
        return "disagree";
    }
    if (!is_asked_to_agree(speaker.seats)) refuse("You have already agreed to ruling {}.", number);
    append({.type = EntryType::Agreed, .player = speaker.name, .ruling = {number}}, at);
    rule_if_agreed(at, archive);
    return fmt::format("agree to ruling {}", number);
}

// It shows a proposal as the others would read it, warnings and all, and never makes the ruling.
Preview Match::preview_deliberation(int player, std::span<const Line> lines, const Archive& archive) const {
    Preview preview{.outlook = outlook(player)};
    try {
        check_may_deliberate(now(), lines.front());
        if (command_in(lines.front().words) == Command::Propose) {
            const Proposal proposal = proposal_in(player, lines, archive);
            preview.told.push_back("You would propose: " + account_of(proposal));
        }
        preview.outcome.done.push_back(lines.front().text);
        preview.outlook.questions.clear();
        preview.obstacle = "A ruling is made when every player has agreed.";
    } catch (const Refusal& refusal) {
        preview.outcome.refused.push_back({lines.front().number, lines.front().text, refusal.what()});
    }
    return preview;
}

// If it cannot take effect at once, play pauses for it when the step ends.
void Match::rule_if_agreed(const std::string& at, const Archive& archive) {
    if (!now().ruling_is_due(founding())) return;
    if (const int back_to = now().proposal->back_to; back_to > 0) {
        rule(step_to_go_back_to(back_to, archive).start, false, at);
    } else if (can_restart_for(now().proposal->changes)) {
        rule(history_.step().start, true, at);
    }
}

// Makes the ruling on a table that is between two steps, and plays on. Returns false if it had to be dropped.
bool Match::rule(Table table, bool restarts, const std::string& at) {
    Entry entry{.type = EntryType::Ruled, .ruling = *now().proposal, .restarts = restarts};
    for (const Fact& fact : discreet_difference(now().table, table)) entry.events.emplace_back(fact);
    SealedChance sealed(founding().game, now().eras, secrets_);
    Tally tally = now().tally;
    const Pick pick = [&](const std::vector<int>& candidates) {
        const int m = ++tally.draws;
        const int drew = chance_or(sealed).draw(m, candidates);
        entry.events.emplace_back(Draw{m, candidates, drew});
        return drew;
    };
    std::vector<Tray> emptied = trays();
    for (Tray& tray : emptied) tray.hand_back("A ruling has changed the position.");
    std::optional<Run> played;
    try {
        for (const Fact& fact : make_ruling(*box_, table, entry.ruling.changes, pick)) entry.events.emplace_back(fact);
        played = run({table}, std::move(emptied), tally, -1);
    } catch (const Refusal& refusal) {
        drop_proposal(refusal.what(), at);
    } catch (const std::logic_error& fault) {
        drop_proposal(fmt::format("The rules could not go on from there: {}.", fault.what()), at);
    }
    if (played) commit(std::move(*played), std::move(entry), at);
    return played.has_value();
}

void Match::drop_proposal(const std::string& why, const std::string& at) {
    append({.type = EntryType::Dropped, .why = why, .ruling = {now().proposals}}, at);
}

void Match::show_proposal(Outlook& outlook) const {
    if (!now().proposal || now().status() != Status::Playing) return;
    const Proposal& proposal = *now().proposal;
    Words awaited;
    for (std::size_t i = 0; i < founding().players.size(); ++i) {
        if (is_asked_to_agree(founding().players[i].seats)) awaited.push_back(now().names[i]);
    }
    outlook.waiting_for += fmt::format(" Ruling {} ({}) {}.", proposal.number, text_of(proposal),
                                       awaited.empty() ? "is agreed, and takes effect when the action in progress ends"
                                                       : "needs an answer from " + listed(awaited));
    if (!outlook.player || !is_asked_to_agree(founding().players[*outlook.player].seats)) return;
    const Seats own = founding().players[*outlook.player].seats;
    Seat seat(0);
    while (!own.has(seat)) seat = Seat(seat.index + 1);
    outlook.questions.push_back(
        {question_ids(own).back(),
         seat,
         Asking::Ruling,
         fmt::format("{} proposes ruling {}: {}", now().names[founding().player_named(proposal.player)],
                     proposal.number, account_of(proposal)),
         {{"disagree", "disagree"}, {fmt::format("agree to ruling {}", proposal.number), "agree"}}});
}

}  // namespace estafette
