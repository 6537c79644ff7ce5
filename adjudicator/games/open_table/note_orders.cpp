// Sealing a text, and revealing it.
#include <algorithm>

#include "games/lists.hpp"
#include "games/open_table/orders.hpp"
#include "table/refusal.hpp"

namespace estafette::open_table {
namespace {

constexpr std::size_t most_sealed_notes = 200;
constexpr std::size_t longest_note = 10'000;

bool go_together(const SealedText& one, const SealedText& other) {
    return !one.company.empty() && one.company == other.company && one.title == other.title;
}

// The seats whose notes to go with this one are not yet in.
Seats missing_from(const Table& table, const SealedText& note) {
    Seats in;
    for (const auto& [number, other] : table.sealed()) {
        if (go_together(note, other)) in.add(other.seat);
    }
    Seats missing;
    for (const Seat seat : table.pack().seats.ids()) {
        if (note.company.has(seat) && !in.has(seat)) missing.add(seat);
    }
    return missing;
}

std::string heading_of(const SealedText& note) {
    return note.title.empty() ? "" : " (" + note.title + ")";
}

// Each line is in quotation marks, so that none can pass for the umpire's.
void open_note(Referee& referee, int number) {
    const SealedText note = referee.table().sealed().at(number);
    referee.reveal(number);
    referee.tell("Note {}{}, which {} sealed, says:", number, heading_of(note), note.seat);
    for (const std::string& line : lines_of(note.text)) {
        if (!trimmed(line).empty()) referee.tell("\"{}\"", line);
    }
}

void seal_and_gather(Referee& referee, const Kit& kit, const SealedText& note) {
    const int number = seal_note(referee, kit, note);
    referee.tell("It is note {}.", number);
    if (note.company.empty()) return;
    const Seats missing = missing_from(referee.table(), note);
    if (!missing.empty())
        return referee.tell("It is revealed with the others when all are in. Still to come: {}.",
                            listed(kit.pack.names_of(missing)));
    std::vector<int> numbers;
    for (const auto& [each, other] : referee.table().sealed()) {
        if (go_together(note, other)) numbers.push_back(each);
    }
    referee.tell("All are in.");
    for (const int each : numbers) open_note(referee, each);
}

std::string checked_note(std::string_view typed) {
    Words lines = lines_of(trimmed(typed));
    for (std::string& line : lines) {
        std::ranges::replace(line, '\t', ' ');
        line.erase(line.find_last_not_of(' ') + 1);
        if (!is_one_line(line)) refuse("A note is plain text.");
    }
    const std::string text = joined(lines, "\n");
    if (text.empty())
        refuse("The note is empty. Put its words after the colon, or on the lines below down to \"end\".");
    if (text.size() > longest_note) refuse("A note is at most {} characters long.", longest_note);
    return text;
}

// Takes "with Blue and Green", "with everyone" or "together" from the end. Other words after "with" are the title's.
Seats take_company(const Speech& speech, Phrase& heading) {
    Seats company;
    if (heading.take_last("together with everyone|with everyone|with everybody|with all|together")) {
        for (const Seat seat : seats_taken(speech.table)) company.add(seat);
        return company;
    }
    const std::optional<Phrase> others = heading.cut_at_last("with");
    if (!others) return company;
    heading.take_last("together");
    company.add(speech.seat);
    for (const Phrase& item : others->items()) {
        if (!item.is("me|myself") && seat_meant(speech.table, item) != speech.seat)
            company.add(other_seat_meant(speech, item));
    }
    if (company == Seats{speech.seat}) refuse("Say with whose notes it is revealed, as in \"with everyone\".");
    return company;
}

// A note with the title of one that waits for it joins that one.
void join_company(const Speech& speech, SealedText& note) {
    for (const auto& [number, other] : speech.table.sealed()) {
        if (!other.company.has(speech.seat) || likeness_of(note.title, other.title) < Likeness::Same) continue;
        if (!note.company.empty() && note.company != other.company) continue;
        if (!missing_from(speech.table, other).has(speech.seat))
            refuse("You have sealed a note{} already, and it waits for others. To change it, first discard it.",
                   heading_of(other));
        note.title = other.title;
        note.company = other.company;
        return;
    }
}

Reading sealing_nothing(const Speech& speech, int number) {
    const auto found = speech.table.sealed().find(number);
    if (found == speech.table.sealed().end() || !missing_from(speech.table, found->second).has(speech.seat))
        refuse("Note {} is not waiting for one of yours.", number);
    const SealedText note{speech.seat, found->second.title, found->second.company, "(nothing)"};
    return {fmt::format("seal nothing for note {}", number),
            [note, &kit = speech.kit](Referee& referee) { seal_and_gather(referee, kit, note); }};
}

// By their numbers, or by a title.
std::vector<int> own_notes_meant(const Speech& speech) {
    Phrase words = speech.words;
    const bool all = words.is("all|all notes|all my notes|my notes|notes");
    words.take("my");
    words.take("notes|note");
    std::vector<int> numbers;
    for (Phrase item : all ? std::vector<Phrase>() : words.items()) {
        item.take("note");
        const std::optional<int> number = item.take_number();
        if (!number || !item.empty()) break;
        const auto found = speech.table.sealed().find(*number);
        if (found == speech.table.sealed().end() || found->second.seat != speech.seat)
            refuse("You have no sealed note {}.", *number);
        add_once(numbers, *number);
    }
    if (!numbers.empty() && numbers.size() == words.items().size()) return numbers;
    numbers.clear();
    for (const auto& [number, note] : speech.table.sealed()) {
        const bool named = words.empty() || likeness_of(words.text(), note.title) >= Likeness::Same;
        if (note.seat == speech.seat && (all ? note.company.empty() : named)) numbers.push_back(number);
    }
    if (numbers.empty()) refuse("You have no such card or sealed note.");
    if (numbers.size() > 1 && !all) refuse("Say which note, as in \"note {}\".", numbers.front());
    return numbers;
}

std::string notes_text(const std::vector<int>& numbers) {
    Words each;
    for (const int number : numbers) each.push_back(std::to_string(number));
    return (numbers.size() == 1 ? "note " : "notes ") + listed(each);
}

}  // namespace

void check_room_for_a_note(const Table& table) {
    if (table.sealed().size() >= most_sealed_notes)
        refuse("The table has {} sealed notes, which is the limit. Reveal or discard some.", most_sealed_notes);
}

int seal_note(Referee& referee, const Kit& kit, SealedText note) {
    referee.add(kit.notes, 1);
    const int number = referee.table().track(kit.notes);
    referee.seal(number, std::move(note));
    return number;
}

int note_owed_by(const Table& table, Seat seat) {
    for (const auto& [number, note] : table.sealed()) {
        if (note.company.has(seat) && missing_from(table, note).has(seat)) return number;
    }
    return 0;
}

Reading read_seal(Speech& speech) {
    const std::size_t colon = speech.whole.find(':');
    if (colon == std::string_view::npos && speech.words.take("nothing for note")) {
        if (const std::optional<int> number = speech.words.take_number()) return sealing_nothing(speech, *number);
    }
    // Without one there is no telling which words are secret.
    if (colon == std::string_view::npos)
        refuse(
            "Put a colon before the secret words, as in \"seal March orders: Ney to Ulm\". Everyone sees what is "
            "before it.");
    Phrase heading(speech.whole.substr(0, colon));
    heading.take("seal a note|seal note|seal");
    SealedText note{.seat = speech.seat,
                    .company = take_company(speech, heading),
                    .text = checked_note(speech.whole.substr(colon + 1))};
    if (!heading.empty()) note.title = checked_name(heading.text(), "A note's title");
    join_company(speech, note);
    // The last of a company takes more off the table than it brings.
    if (note_owed_by(speech.table, speech.seat) == 0) check_room_for_a_note(speech.table);
    Words others = speech.kit.pack.names_of(note.company);
    std::erase(others, speech.kit.pack[speech.seat].name);
    const std::string aloud = "seal " + (note.title.empty() ? "a note" : quoted_name(note.title)) +
                              (others.empty() ? "" : " with " + listed(others));
    return {aloud + (note.text.find('\n') == std::string::npos ? ": " : ":\n") + note.text,
            [note, &kit = speech.kit](Referee& referee) { seal_and_gather(referee, kit, note); }, aloud};
}

Reading read_reveal_notes(Speech& speech) {
    const std::vector<int> numbers = own_notes_meant(speech);
    for (const int number : numbers) {
        const Seats missing = missing_from(speech.table, speech.table.sealed().at(number));
        if (!missing.empty())
            refuse("Note {} is revealed when all are in, and waits for {}.", number,
                   listed(speech.kit.pack.names_of(missing)));
    }
    return {"reveal " + notes_text(numbers), [numbers](Referee& referee) {
                for (const int number : numbers) open_note(referee, number);
            }};
}

Reading read_drop_note(Speech& speech) {
    const std::vector<int> numbers = own_notes_meant(speech);
    return {"discard " + notes_text(numbers), [numbers](Referee& referee) {
                for (const int number : numbers) referee.drop_unread(number);
                referee.tell("That stays unread until the game ends.");
            }};
}

}  // namespace estafette::open_table
