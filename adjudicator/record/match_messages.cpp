// How a match takes a player's message: its orders, and the commands that every game has.
#include <algorithm>

#include "record/match.hpp"
#include "referee/commands.hpp"
#include "referee/ruling.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

Command command_of(const Line& line) {
    return line.fault.empty() ? command_in(line.words) : Command::None;
}

bool is_command(const Line& line) {
    return command_of(line) != Command::None;
}

bool is_about_rulings(const Line& line) {
    const Command command = command_of(line);
    return command == Command::Propose || command == Command::Agree || command == Command::Disagree;
}

// Proposals on lines that follow each other are one.
std::span<const Line> first_command_of(std::span<const Line> lines) {
    const auto end = std::ranges::find_if(lines, [](const Line& line) { return command_of(line) != Command::Propose; });
    return lines.first(std::max<std::size_t>(end - lines.begin(), 1));
}

// What follows the word "phrase", as it was typed.
std::string phrase_in(const Line& line) {
    for (std::size_t space = line.text.find(' '); space != std::string::npos; space = line.text.find(' ', space + 1)) {
        if (std::ranges::count(words_of(line.text.substr(0, space)), "phrase") > 0)
            return trimmed(line.text.substr(space));
    }
    return {};
}

void add_stopped(std::span<const Line> lines, Outcome& outcome) {
    for (const Line& line : lines) add_returned(outcome.refused, stopped_by(outcome.refused.front().line, line));
}

// A line may wait only if it can be read, and waits in the game's own words, since it will be published.
void vet_waiting(const Language& language, Tray& tray) {
    for (std::size_t i = 0; i < tray.lines.size() && tray.lines[i].fresh; ++i) {
        Line& line = tray.lines[i];
        if (!line.verbatim.empty())
            return tray.refuse_from(i, {line.number, line.text,
                                        "It cannot wait for what must be settled first. Send it again afterwards."});
        std::vector<Order> meant = language.readings(line.words);
        if (meant.empty() || !line.fault.empty()) {
            const std::string reason = line.fault.empty() ? language.complaint(line.words) : line.fault;
            return tray.refuse_from(i, {line.number, line.text, reason});
        }
        std::erase_if(meant, [&](const Order& reading) { return !language.is_complete(reading); });
        line.text = meant.size() == 1 ? language.text_of(meant.front()) : joined(significant(line.words));
        line.words = words_of(line.text);
        if (!line.condition.empty()) line.text = line.condition + ": " + line.text;
    }
}

Outcome outcome_of(const Tray& tray) {
    Outcome outcome{.done = tray.done, .refused = tray.refused, .skipped = tray.skipped};
    for (const Line& line : tray.lines) outcome.queued.push_back(line.text);
    return outcome;
}

}  // namespace

std::vector<Line> Match::lines_from(int player, Seat seat, std::string_view text) const {
    const Seats own = founding().players.at(player).seats;
    if (seat && !own.has(seat)) refuse(Refusal::Kind::Forbidden, "You do not play {}.", box_->pack()[seat].name);
    return read_message(*box_, text, own, seat ? Seats{seat} : own);
}

// Empty if the line's seat is being asked something.
std::string Match::why_not_asked(const Line& line, int player) const {
    const auto is_asked = [&](const Question& question) { return line.seats.has(question.seat); };
    if (std::ranges::any_of(open_questions(), is_asked)) return {};
    if (!line.fault.empty()) return line.fault;
    std::string waiting = outlook(player).waiting_for;
    if (open_questions().empty()) return waiting;
    if (!pending_.players[player].waiting.empty()) waiting += " Your earlier orders still wait; \"cancel\" drops them.";
    if (!line.condition.empty()) waiting += " To leave a standing order, put the condition after the order.";
    return fmt::format("Nothing is asked of {} now. {}", listed(box_->pack().names_of(line.seats), "or"), waiting);
}

Outcome Match::submit(int player, Seat seat, std::string_view text, const std::string& at, const Archive& archive) {
    std::vector<Line> all = lines_from(player, seat, text);
    Outcome outcome;
    if (all.empty()) outcome.refused.push_back({.reason = "The message holds no order."});
    const std::vector<Returned> unstood = take_standing_lines(player, all, outcome);
    const bool left_word = outcome.taken();
    std::span<const Line> lines = all;
    while (!lines.empty() && outcome.refused.empty()) take_some(player, lines, at, archive, outcome);
    if (!outcome.refused.empty()) add_stopped(lines, outcome);
    outcome.refused.insert(outcome.refused.end(), unstood.begin(), unstood.end());
    if (left_word) follow_standing_orders(at);
    return outcome;
}

// Takes one command, or the orders up to the next, from the front of `lines`.
void Match::take_some(int player, std::span<const Line>& lines, const std::string& at, const Archive& archive,
                      Outcome& outcome) {
    const Line& first = lines.front();
    if (is_command(first)) {
        const std::span<const Line> taken = first_command_of(lines);
        lines = lines.subspan(taken.size());
        try {
            if (is_about_rulings(first)) {
                const auto is_proposal = [](const std::string& done) { return done.starts_with("propose "); };
                if (command_of(first) == Command::Propose && std::ranges::any_of(outcome.done, is_proposal))
                    refuse("A message holds one proposal. Put its lines together.");
                return outcome.done.push_back(deliberate(player, taken, at, archive));
            }
            if (!outcome.queued.empty() && command_of(first) != Command::Resign) {
                refuse("It cannot wait with the orders before it. Send it by itself.");
            }
            outcome.done.push_back(obey(player, first, at));
        } catch (const Refusal& refusal) {
            outcome.refused.push_back({first.number, first.text, refusal.what()});
            add_stopped(taken.subspan(1), outcome);
        }
        return;
    }
    // If the rules fail on a line, those before it must stand. Otherwise a failure would be a way to see dice and
    // unroll them.
    const auto orders = static_cast<std::size_t>(std::ranges::find_if(lines, is_command) - lines.begin());
    std::size_t sound = orders;
    std::string failure;
    while (sound > 0 && !play_lines(player, lines.first(sound), at, outcome, failure)) --sound;
    lines = lines.subspan(sound);
    if (sound < orders && outcome.refused.empty()) {
        outcome.refused.push_back(
            {lines.front().number, lines.front().text, "The referee failed on it, which is our fault: " + failure});
    }
}

// Returns false, and changes nothing, if the rules throw.
bool Match::play_lines(int player, std::span<const Line> lines, const std::string& at, Outcome& outcome,
                       std::string& failure) {
    if (std::string reason = why_not_asked(lines.front(), player); !reason.empty()) {
        outcome.refused.push_back({lines.front().number, lines.front().text, std::move(reason)});
        add_stopped(lines, outcome);
        return true;
    }
    std::vector<Tray> filled = trays();
    filled[player].lines.insert(filled[player].lines.begin(), lines.begin(), lines.end());
    filled[player].handed_back.clear();
    filled[player].deeds.clear();
    std::optional<Run> ran;
    try {
        ran = run(step(), std::move(filled));
    } catch (const std::exception& fault) {
        if (script_ != nullptr) throw;
        failure = fault.what();
        return false;
    }
    Run& played = *ran;
    Tray& tray = played.trays[player];
    if (played.result && !tray.lines.empty()) {
        tray.refuse_from(0, {tray.lines.front().number, tray.lines.front().text, "The game is over."});
    }
    vet_waiting(box_->language(), tray);
    outcome.refused = tray.refused;
    outcome.skipped.insert(outcome.skipped.end(), tray.skipped.begin(), tray.skipped.end());
    if (played.events.empty()) return true;
    outcome.done.insert(outcome.done.end(), tray.done.begin(), tray.done.end());
    outcome.queued = outcome_of(tray).queued;
    commit(std::move(played), {}, at);
    return true;
}

// Returns the command in its canonical words.
std::string Match::obey(int player, const Line& line, const std::string& at) {
    if (now().status() == Status::Finished) refuse("The game is over.");
    const Command command = command_of(line);
    if (command == Command::Resign) {
        resign(line.seats, at);
        return "resign";
    }
    if (command == Command::Cancel) {
        if (pending_.players[player].waiting.empty()) refuse("You have no orders waiting.");
        pending_.players[player].waiting.clear();
        pending_.players[player].handed_back.clear();
        return "cancel";
    }
    if (command == Command::TakeBack) {
        agree_to_take_back(player, at);
        return "take back";
    }
    if (command == Command::Phrase) {
        join(player, phrase_in(line), at);
        return "phrase";
    }
    if (command != Command::Undo && command != Command::UndoAll) refuse("Send it by itself.");
    return undo(player, command == Command::UndoAll, at);
}

// That the game has stopped for a window says something about hidden hands, so it cannot be undone either.
std::optional<History::Undo> Match::undo_for(int player) const {
    if (open_questions().empty() || open_questions().front().kind == Asking::Window ||
        std::ranges::any_of(pending_.unsealed, is_awaited_answer)) {
        return std::nullopt;
    }
    return history_.undo_for(player);
}

std::string Match::undo(int player, bool all, const std::string& at) {
    Words undone;
    while (all || undone.empty()) {
        const std::optional<History::Undo> back = undo_for(player);
        if (!back) break;
        Entry entry{.type = EntryType::Undone, .player = founding().players[player].name, .back_to = back->back_to};
        for (const Fact& fact : discreet_difference(now().table, back->table)) entry.events.emplace_back(fact);
        entry.events.emplace_back(Told{fmt::format("{} takes back \"{}\".", now().names[player], back->order)});
        append(std::move(entry), at);
        undone.push_back(back->order);
    }
    if (undone.empty()) {
        refuse(
            "There is nothing to undo. An order stands once dice are rolled, something hidden is drawn or shown, "
            "or another player has had a say.{}",
            now().computers.empty()
                ? ""
                : " The computer agrees to any ruling, so you can send \"propose go back to before my last order\".");
    }
    Tray emptied = tray_of(player);
    emptied.hand_back("You took back the order before it.");
    pending_.players[player].waiting.clear();
    pending_.players[player].handed_back = emptied.handed_back;
    return all ? "undo all" : "undo";
}

void Match::agree_to_take_back(int player, const std::string& at) {
    if (!is_stalled())
        refuse(
            "Nothing needs taking back. To take back an order of your own, say \"undo\". To ask the others for more, "
            "say \"propose take back\".");
    pending_.players[player].takes_back = true;
    if (std::ranges::all_of(pending_.players, &Pending::Papers::takes_back)) {
        take_back_step("The rules changed under it, and every player agreed.", at);
    }
}

void Match::resign(Seats seats, const std::string& at, bool forfeit) {
    const Pack& pack = box_->pack();
    std::vector<Seat> resigning;
    for (const Seat seat : pack.seats.ids()) {
        if (!seats.has(seat) || now().resigned.has(seat)) continue;
        resigning.push_back(seat);
        if (pack[seat].side != pack[resigning.front()].side) {
            refuse("Say which seat resigns, as in \"{}: resign\".", pack[seat].name);
        }
    }
    for (const Seat seat : resigning) append({.type = EntryType::Resigned, .seat = seat, .forfeit = forfeit}, at);
    if (const std::optional<Result> result = result_by_resignation(now())) finish(*result, at);
}

// Standing orders are set in a copy, and answer there only what the other lines lead to.
Preview Match::preview(int player, Seat seat, std::string_view text, const Archive& archive) const {
    std::vector<Line> lines = lines_from(player, seat, text);
    if (!lines.empty() && is_about_rulings(lines.front())) {
        const std::span<const Line> first = first_command_of(lines);
        Preview preview = preview_deliberation(player, first, archive);
        for (const Line& line : std::span(lines).subspan(first.size())) preview.outcome.queued.push_back(line.text);
        return preview;
    }
    Match copy = *this;
    Outcome standing;
    const std::vector<Returned> unstood = copy.take_standing_lines(player, lines, standing);
    Preview preview = copy.preview_orders(player, std::move(lines));
    preview.outcome.done.insert(preview.outcome.done.begin(), standing.done.begin(), standing.done.end());
    preview.outcome.refused.insert(preview.outcome.refused.end(), unstood.begin(), unstood.end());
    return preview;
}

Preview Match::preview_orders(int player, std::vector<Line> lines) const {
    for (Line& line : lines) {
        if (is_command(line)) line.fault = "That cannot be previewed. Send it when you are sure.";
    }
    Preview preview{.outlook = outlook(player)};
    if (lines.empty()) return preview;
    if (std::string reason = why_not_asked(lines.front(), player); !reason.empty()) {
        preview.outcome.refused.push_back({lines.front().number, lines.front().text, std::move(reason)});
        return preview;
    }
    // Other players' waiting lines and standing orders are hidden, so they take no part.
    std::vector<Tray> filled = empty_trays();
    filled[player] = tray_of(player);
    filled[player].lines.assign(lines.begin(), lines.end());
    Run played = run(step(), std::move(filled), player);
    vet_waiting(box_->language(), played.trays[player]);
    preview.outcome = outcome_of(played.trays[player]);
    if (preview.outcome.done.empty()) return preview;

    const Seats own = founding().players[player].seats;
    preview.outlook.view = view_of(played.table, own);
    preview.obstacle = played.result ? "The game would end." : played.obstacle;
    if (!preview.obstacle.empty()) played.open.clear();
    show_questions(played.open, played.table, preview.outlook);
    if (preview.obstacle.empty() && preview.outlook.questions.empty()) preview.obstacle = preview.outlook.waiting_for;
    for (const Event& event : played.events) {
        const auto* told = std::get_if<Told>(&event);
        if (told != nullptr && (!told->only || own.has(told->only))) preview.told.push_back(told->text);
    }
    return preview;
}

}  // namespace estafette
