#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "record/outlook.hpp"
#include "record/transcript.hpp"

// A game in words, for pages, letters and the terminal. All of it is plain text: a page must escape it.
namespace estafette {

struct StoryLine {
    enum class Kind {
        Order,     // "Britain: play 17 for CP"
        Sentence,  // The umpire's.
        Roll,
        Private,  // From a note that this reader may open and others may not, until the game ends.
        Notice,   // About the game rather than in it: who joined, what was taken back, the result.
    };
    Kind kind = Kind::Sentence;
    Topic topic = Topic::None;
    Seat seat;  // Whose order, dice or cards, if anyone's.
    std::string text;
    std::optional<Roll> roll;
};

// "order", "sentence", "roll", "private" or "notice".
std::string_view name_of(StoryLine::Kind kind);

struct StoryEntry {
    int seq = 0;
    std::string at;
    EntryType type = EntryType::Continued;
    std::vector<StoryLine> lines;  // There may be none.
};

using Story = std::vector<StoryEntry>;

// One StoryEntry for each entry of the transcript, which need not begin at entry 0.
Story story_of(const Transcript& transcript);
StoryEntry story_entry(const Pack& pack, const Founding& founding, const Entry& entry);

// Each of these gives whole lines, folded to suit a terminal or a letter, or nothing if there is nothing to say.
// An order is never folded, so that it can be copied.

std::string story_text(const Story& story);

// What became of a message: the lines done, those that wait and those refused.
std::string outcome_text(const Outcome& outcome);

// All of an outlook: its heading and status, then what was done for the reader, the position, the hands,
// the standing orders and the questions.
std::string outlook_text(const Outlook& outlook);

// Its parts. The heading names the game and says who plays what.
std::string heading_text(const Outlook& outlook);
// A sentence or two: who has yet to join, whose move it is, or the result.
std::string status_text(const Outlook& outlook);
// Tracks, forces by seat and place, who controls what, and how many cards are where.
std::string position_text(const Outlook& outlook);
// The reader's own cards, with their numbers and texts.
std::string hands_text(const Outlook& outlook);
// What standing orders, the default ones included, have done for the reader since their last order.
std::string deeds_text(const Outlook& outlook);
// The reader's standing orders, each with its number, its seats and its end.
std::string standing_text(const Outlook& outlook);
// The same two, a sentence for each item and not folded.
Words deed_sentences(const Outlook& outlook);
std::string scope_of(const Outlook& outlook, const ListedStanding& standing);
// Lines handed back, lines that wait, each open question with its choices, and what `undo` would take back.
std::string questions_text(const Outlook& outlook);

// A card as a hand lists it and an order may name it: its number, then its name.
std::string card_text(const CardInfo& card);

// Whether the game waits for the reader to answer something.
bool is_awaited(const Outlook& outlook);

// The title of the outlook's scenario.
std::string title_of(const Outlook& outlook);

// A paragraph as whole lines, broken at spaces. The first begins with `first` and the others with `later`.
std::string folded(std::string_view paragraph, std::string_view first = {}, std::string_view later = {});
// Whether `folded` would leave it whole.
bool fits_a_line(std::string_view text);
// Those of the parts that are not empty, with a blank line between them.
std::string paragraphs(const Words& parts);
// A heading with lines under it, or nothing if there are no lines.
std::string order_list(std::string_view heading, const Words& orders);
std::string returned_list(std::string_view heading, const std::vector<Returned>& lines);

// The piles that only the seat sees. One that plays for several Powers may have a hand for each.
std::vector<Pile> hands_of(const Pack& pack, Seat seat);
// Whether it is a seat's hand, and not one of several that are named for Powers.
bool goes_by_its_seat(const Pack& pack, Pile pile);
// What is printed under a card's name, with a warning if the referee cannot play its event.
std::string card_caption(const Box& box, Card card);

}  // namespace estafette
