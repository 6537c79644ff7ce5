// Rolling dice, openly or in secret.
#include <fmt/format.h>

#include <algorithm>

#include "games/open_table/orders.hpp"
#include "table/refusal.hpp"

namespace estafette::open_table {
namespace {

constexpr int most_dice = 100;
constexpr int most_secret_dice = 30;
constexpr int most_sides = 1000;
constexpr int most_secret_sides = 100;
constexpr int largest_modifier = 9999;
constexpr std::size_t longest_purpose = 200;

// Faces that are counted together.
struct Hit {
    int lowest = 0;
    int highest = 0;
    std::string words;
};

struct DiceCall {
    int count = 1;
    int sides = 6;
    int modifier = 0;
    std::vector<Hit> hits;
    bool secret = false;
    std::string purpose;

    [[nodiscard]] std::string dice() const {
        std::string text = fmt::format("{}d{}", count, sides);
        if (modifier != 0) text += fmt::format("{:+}", modifier);
        Words counts;
        for (const Hit& hit : hits) counts.push_back(hit.words);
        return counts.empty() ? text : text + " count " + listed(counts);
    }
    [[nodiscard]] std::string reason() const { return purpose.empty() ? "" : " for " + purpose; }
};

[[noreturn]] void refuse_dice() {
    refuse("Write a roll like \"roll 2d6+1 for the attack\", \"roll 11d6 count 6\" or \"roll d10 in secret\".");
}

std::optional<int> take_digits(std::string_view& text) {
    const std::size_t length = std::min(text.find_first_not_of("0123456789"), text.size());
    if (length == 0) return std::nullopt;
    if (length > 6) refuse("{} is too large a number.", text.substr(0, length));
    const int number = std::stoi(std::string(text.substr(0, length)));
    text.remove_prefix(length);
    return number;
}

// Spaces before it do not count.
bool take_text(std::string_view& text, std::initializer_list<std::string_view> wordings) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const auto* found = std::ranges::find_if(wordings, [&](std::string_view each) { return text.starts_with(each); });
    if (found != wordings.end()) text.remove_prefix(found->size());
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return found != wordings.end();
}

// "2d6+1", "d10 - 2", "two dice plus 1", "a die" or nothing.
void read_handful(Phrase words, DiceCall& call) {
    if (words.empty()) return;
    words.take("a|the");
    const std::optional<int> spelt = words.take_number();
    const std::string typed = in_lower_case(words.text());
    std::string_view text = typed;
    const std::optional<int> count = spelt ? spelt : take_digits(text);
    call.count = count.value_or(1);
    take_text(text, {"x", "×"});
    if (take_text(text, {"d%"})) {
        call.sides = 100;
    } else if (!take_text(text, {"dice", "die"})) {
        if (!take_text(text, {"d"})) refuse_dice();
        call.sides = take_digits(text).value_or(0);
        take_text(text, {"dice", "die", "s"});
    }
    for (int terms = 0; !text.empty(); ++terms) {
        const bool less = take_text(text, {"-", "−", "–", "minus"});
        if ((!less && !take_text(text, {"+", "plus"})) || terms == 20) refuse_dice();
        const std::optional<int> amount = take_digits(text);
        if (!amount || text.starts_with('d'))
            refuse("A roll is of one kind of dice, with whole numbers added. Roll others on another line.");
        call.modifier += less ? -*amount : *amount;
    }
}

// "6", "5+", "3 or less" or "4-6".
Hit read_hit(const Phrase& words, int sides) {
    const std::string typed = in_lower_case(words.text());
    std::string_view text = typed;
    const int face = take_digits(text).value_or(0);
    take_text(text, {"'s", "’s", "s"});
    Hit hit{face, face, std::to_string(face)};
    if (take_text(text, {"+", "or more", "or higher", "or better", "or above"})) {
        hit = {face, sides, fmt::format("{} or more", face)};
    } else if (take_text(text, {"or less", "or lower", "or fewer", "or below", "or under"})) {
        hit = {1, face, fmt::format("{} or less", face)};
    } else if (take_text(text, {"-", "–", "to"})) {
        hit.highest = take_digits(text).value_or(0);
        hit.words = fmt::format("{} to {}", face, hit.highest);
    }
    if (!text.empty() || hit.lowest < 1 || hit.highest > sides || hit.lowest > hit.highest)
        refuse("Count faces from 1 to {}, as in \"count 6\", \"count 6 and 5\" or \"count 3 or less\".", sides);
    return hit;
}

void check_dice_call(const DiceCall& call) {
    const int dice = call.secret ? most_secret_dice : most_dice;
    const int sides = call.secret ? most_secret_sides : most_sides;
    if (call.count < 1 || call.count > dice || call.sides < 2 || call.sides > sides)
        refuse("{} roll is of 1 to {} dice, with 2 to {} sides.", call.secret ? "A secret" : "A", dice, sides);
    if (std::abs(call.modifier) > largest_modifier) refuse("A modifier is at most {}.", largest_modifier);
    if (call.hits.size() > 10) refuse("A roll counts at most 10 kinds of face.");
    if (call.purpose.size() > longest_purpose || !is_one_line(call.purpose))
        refuse("What a roll is for is plain text of at most {} characters.", longest_purpose);
}

// When faces are counted, the modifier goes on each die.
std::string outcome_of_dice(const DiceCall& call, const Faces& faces) {
    const std::string modifier = fmt::format("{} {}", call.modifier < 0 ? "-" : "+", std::abs(call.modifier));
    if (call.hits.empty() && call.modifier == 0) return fmt::format("Total: {}.", faces.sum());
    if (call.hits.empty()) return fmt::format("Total: {} {} = {}.", faces.sum(), modifier, faces.sum() + call.modifier);
    Words counts;
    for (const Hit& hit : call.hits) {
        const auto scores = [&](int face) {
            const int modified = std::clamp(face + call.modifier, 1, call.sides);
            return modified >= hit.lowest && modified <= hit.highest;
        };
        counts.push_back(
            fmt::format("{} at {}", counted(static_cast<int>(std::ranges::count_if(faces.dice, scores)), "die", "dice"),
                        hit.words));
    }
    return fmt::format("Count{}: {}.", call.modifier == 0 ? "" : fmt::format(", with {:+} on each die", call.modifier),
                       listed(counts));
}

// Its dice are draws, so that the record can prove them in the end without showing them now.
void roll_in_secret(Referee& referee, const Kit& kit, Seat seat, const DiceCall& call) {
    std::vector<int> sides(call.sides);
    std::iota(sides.begin(), sides.end(), 1);
    Faces faces;
    for (int die = 0; die < call.count; ++die) faces.dice.push_back(referee.pick(sides));
    const std::string text = fmt::format("Dice: {}. {}", fmt::join(faces.dice, " "), outcome_of_dice(call, faces));
    const int number = seal_note(referee, kit, {seat, "secret roll of " + call.dice() + call.reason(), {}, text});
    referee.tell("The dice are sealed as note {}.", number);
    referee.whisper(seat, "{}", text);
}

}  // namespace

Reading read_roll(Speech& speech) {
    constexpr std::string_view secretly = "in secret|secretly|secret|hidden";
    DiceCall call;
    const std::size_t colon = speech.whole.find(':');
    Phrase& words = speech.words;
    call.secret = words.take(secretly);
    Phrase before_colon(speech.whole.substr(0, colon));
    const bool headed = colon != std::string_view::npos && !Phrase(before_colon).cut_at_first("for");
    std::optional<Phrase> purpose = words.cut_at_first("for");
    if (headed) {
        words = before_colon;
        words.take("roll");
        words.take(secretly);
        purpose = Phrase(speech.whole.substr(colon + 1));
    }
    // Better a secret that was meant to be open than the other way round.
    if (purpose && purpose->take_last("in secret|secretly")) call.secret = true;
    if (words.take_last(secretly)) call.secret = true;
    if (purpose) call.purpose = purpose->text();
    if (call.purpose.find(';') != std::string::npos)
        refuse("After a colon, a semicolon cannot begin another order. Put that on its own line.");
    call.purpose.erase(call.purpose.find_last_not_of('.') + 1);
    const std::optional<Phrase> hits = words.cut_at_first("count|counting");
    if (words.take_last(secretly)) call.secret = true;
    read_handful(words, call);
    if (hits && hits->empty()) refuse_dice();
    for (const Phrase& item : hits ? hits->items() : std::vector<Phrase>())
        call.hits.push_back(read_hit(item, call.sides));
    check_dice_call(call);
    if (call.secret) check_room_for_a_note(speech.table);
    return {"roll " + call.dice() + (call.secret ? " in secret" : "") + call.reason(),
            [call, seat = speech.seat, &kit = speech.kit](Referee& referee) {
                if (call.secret) return roll_in_secret(referee, kit, seat, call);
                const Faces faces = referee.roll(seat, call.count,
                                                 call.purpose.empty() ? "no stated purpose" : call.purpose, call.sides);
                if (call.count > 1 || call.modifier != 0 || !call.hits.empty())
                    referee.tell("{}", outcome_of_dice(call, faces));
            }};
}

}  // namespace estafette::open_table
