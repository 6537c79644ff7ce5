#include "referee/standing_language.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace estafette {
namespace {

using Span = std::span<const std::string>;
using Kind = Instruction::Kind;

// Reading backtracks, so the work is bounded by these.
constexpr std::size_t most_conditions = 6;
constexpr std::size_t longest_condition = 14;
constexpr std::size_t longest_order = 16;
constexpr std::size_t most_splits = 4;

bool starts(Span words, std::initializer_list<std::string_view> any) {
    return !words.empty() && std::ranges::find(any, words.front()) != any.end();
}

// Takes the first word off if it is one of these.
bool skip(Span& words, std::initializer_list<std::string_view> any) {
    if (!starts(words, any)) return false;
    words = words.subspan(1);
    return true;
}

bool starts_clause(Span words) {
    return opens_with_condition(words) || starts(words, {"until", "till", "once", "at", "in", "on", "during", "before",
                                                         "about", "for", "with", "against"});
}

std::vector<const Form*> together(std::initializer_list<std::vector<const Form*>> lists) {
    std::vector<const Form*> forms;
    for (const std::vector<const Form*>& list : lists) forms.insert(forms.end(), list.begin(), list.end());
    return forms;
}

std::vector<Order> readings_of(const Language& language, Span words) {
    std::vector<Order> readings = language.readings({words.begin(), words.end()});
    std::erase(readings, Order(pass_form));
    return readings;
}

std::optional<Order> only_reading(const Language& language, Span words) {
    const std::vector<Order> readings = readings_of(language, words);
    return readings.size() == 1 ? std::optional(readings.front()) : std::nullopt;
}

bool is_of_the_table(const Condition& condition) {
    return std::ranges::count(test::of_the_table(), condition.test.form) > 0;
}

std::string patterns_of(const std::vector<const Form*>& forms) {
    Words patterns;
    for (const Form* form : forms) patterns.push_back(fmt::format("\"{}\"", form->pattern));
    return listed(patterns, "or");
}

// Takes off the words that say what kind it is, and returns whether they show by themselves that it is to stand.
bool read_kind(Span& words, Kind& kind) {
    struct Opener {
        Words words;
        Kind kind;
        bool marks;
    };
    static const std::vector<Opener> openers{{{"ask", "me"}, Kind::Ask, true},   {{"wake", "me"}, Kind::Ask, true},
                                             {{"never"}, Kind::Never, true},     {{"do", "not"}, Kind::Never, false},
                                             {{"don", "t"}, Kind::Never, false}, {{"pass"}, Kind::Pass, false}};
    const bool always = skip(words, {"always"});
    for (const Opener& opener : openers) {
        if (!std::ranges::equal(words.first(std::min(words.size(), opener.words.size())), opener.words)) continue;
        words = words.subspan(opener.words.size());
        kind = opener.kind;
        return always || opener.marks;
    }
    return always;
}

bool is_keeping(Span words) {
    return starts(words, {"keep", "save", "hold"});
}

// "only if" is "if", and "for the rest of the round" is "until the end of the round".
Words in_usual_words(const Words& line) {
    Words usual;
    for (const std::string& word : significant(line)) {
        if (opens_with_condition({&word, 1}) && !usual.empty() && usual.back() == "only") usual.pop_back();
        const bool lasting = word == "rest" && !usual.empty() && usual.back() == "for";
        if (lasting) usual.back() = "until";
        usual.push_back(lasting ? "end" : word);
    }
    return usual;
}

}  // namespace

bool opens_with_condition(std::span<const std::string> words) {
    return starts(words, {"if", "when", "whenever", "unless"});
}

StandingLanguage::StandingLanguage(const Pack& pack, const Language& orders, Phrasebook phrasebook)
    : orders_(orders),
      pool_(pack.pool),
      phrasebook_(std::move(phrasebook)),
      policies_(orders, phrasebook_.policies),
      tests_(orders, together({test::of_questions(), test::of_the_table(), phrasebook_.states})),
      occasions_(orders, phrasebook_.occasions),
      ends_(orders, together({{&until_my_move}, phrasebook_.ends})) {}

// Empty if the words are no condition. A `bare` one has no "if" before it.
Conditions StandingLanguage::read_condition(Rest words, bool bare) const {
    Rest occasion = words;
    if (skip(occasion, {"at", "in", "on", "during", "before", "about", "for"})) {
        skip(occasion, {"a", "an", "every", "each", "any", "all"});
        if (const std::optional<Order> cue = only_reading(occasions_, occasion)) return {{*cue}};
    }
    if (bare && !starts(words, {"at", "in", "with", "against"})) return {};
    if (const std::optional<Order> test = only_reading(tests_, words)) return {{*test}};
    // "not outnumbered", "Madrid is not ours".
    if (const auto denial = std::ranges::find(words, "not"); denial != words.end()) {
        Words affirmed(words.begin(), denial);
        affirmed.insert(affirmed.end(), denial + 1, words.end());
        const std::optional<Order> test = only_reading(tests_, affirmed);
        return test ? Conditions{{*test, true}} : Conditions();
    }
    return read_compound(words);
}

// "Badajoz is besieged", or "attacked by Soult".
Conditions StandingLanguage::read_compound(Rest words) const {
    const auto link = std::ranges::find_if(words, [](const std::string& word) { return word == "is" || word == "by"; });
    if (link == words.end()) return {};
    const Rest before(words.begin(), link);
    const Rest after(link + 1, words.end());
    const bool of_place = *link == "is";
    Words subject{of_place ? "in" : "with"};
    for (const std::string& word : of_place ? before : after) subject.push_back(word);
    const std::optional<Order> named = only_reading(tests_, subject);
    const std::optional<Order> state = only_reading(tests_, of_place ? after : before);
    if (!named || !state || std::ranges::count(phrasebook_.states, state->form) == 0) return {};
    return {{*state}, {*named}};
}

// `may_add` is whether "and" can come next. It cannot after "unless", where it would have two meanings.
bool StandingLanguage::read_clauses(Rest words, bool may_add, Instruction& instruction) const {
    if (words.empty()) return true;
    if (instruction.conditions.size() >= most_conditions) return false;
    if (skip(words, {"once"})) return !std::exchange(instruction.once, true) && read_clauses(words, false, instruction);
    const bool ending = skip(words, {"until", "till"});
    const bool added = !ending && may_add && skip(words, {"and"});
    const bool denied = starts(words, {"unless"});
    const bool bare = !skip(words, {"if", "when", "whenever", "unless"}) && !added;
    for (std::size_t length = std::min(words.size(), longest_condition); length > 0; --length) {
        const Rest after = words.subspan(length);
        if (!after.empty() && !starts_clause(after) && after.front() != "and") continue;
        Instruction longer = instruction;
        if (ending) {
            const std::optional<Order> end = only_reading(ends_, words.first(length));
            if (!end || std::exchange(longer.end, end->form) != nullptr) continue;
        } else {
            Conditions conditions = read_condition(words.first(length), bare);
            if (conditions.empty() || (denied && conditions.size() > 1)) continue;
            conditions.front().denied = conditions.front().denied != denied;
            longer.conditions.insert(longer.conditions.end(), conditions.begin(), conditions.end());
        }
        if (!read_clauses(after, !ending && !denied, longer)) continue;
        instruction = std::move(longer);
        return true;
    }
    return false;
}

bool StandingLanguage::read_order(Rest words, Instruction& instruction) const {
    if (instruction.kind == Kind::Ask || instruction.kind == Kind::Pass) return words.empty();
    if (const std::optional<Order> policy = only_reading(policies_, words); policy && instruction.kind == Kind::Give) {
        instruction = {Kind::Follow, {*policy}, policies_.text_of(*policy)};
        return true;
    }
    Words said(words.begin(), words.end());
    const bool keeping = is_keeping(words) && instruction.kind == Kind::Give;
    // "keep my hand" is a pass.
    if (keeping && !orders_.readings(said).empty()) return false;
    if (keeping) said.front() = "play";
    instruction.readings = readings_of(orders_, said);
    std::erase_if(instruction.readings, [&](const Order& reading) { return orders_.named_in(reading).place == pool_; });
    if (instruction.readings.empty()) return false;
    if (keeping) instruction.kind = Kind::Never;
    const auto whole =
        std::ranges::find_if(instruction.readings, [&](const Order& reading) { return orders_.is_complete(reading); });
    instruction.order = whole == instruction.readings.end() ? joined(said) : orders_.text_of(*whole);
    return true;
}

bool StandingLanguage::is_move(const Order& reading) const {
    return std::ranges::count(phrasebook_.moves, reading.form) > 0;
}

// An order with clauses after it is a standing order, unless it is a move, which can only be a conditional line.
StandingLanguage::Parsed StandingLanguage::settle(Instruction instruction, Rest order, Rest clauses,
                                                  bool marked) const {
    const std::vector<Order>& readings = instruction.readings;
    // "intercept with Hill at Elvas" is more likely a slip than a standing order.
    const auto is_telling = [](const Condition& condition) {
        return !condition.test.is(test::in_place) && !condition.test.is(test::with_piece);
    };
    const bool conditional = std::ranges::any_of(clauses, [](const std::string& word) {
        return opens_with_condition({&word, 1});
    });
    marked = marked || instruction.kind == Kind::Follow || is_keeping(order) || instruction.end != nullptr ||
             instruction.once;
    if (!marked && !conditional && std::ranges::none_of(instruction.conditions, is_telling)) return {};

    if (!readings.empty() && std::ranges::all_of(readings, [&](const Order& reading) { return is_move(reading); })) {
        if (!marked && instruction.kind == Kind::Give && std::ranges::all_of(instruction.conditions, is_of_the_table))
            return {.conditions = instruction.conditions, .order = {order.begin(), order.end()}};
        return {.fault = "A move cannot be a standing order. It can depend on the map, as in \"if PLACE falls: ...\"."};
    }
    const auto differs = [&](const Order& reading) {
        return reading.form == readings.front().form && reading != readings.front();
    };
    if (std::ranges::any_of(readings, differs))
        return {.fault = "That could mean several orders. Write the names in full."};
    // To keep a card for a siege is to be woken for it there, and nowhere else.
    if (is_keeping(order) && starts(clauses, {"for"})) instruction.conditions.front().denied = true;
    return {.standing = std::move(instruction)};
}

std::string StandingLanguage::why_unreadable(Rest clauses) const {
    const std::string said = joined({clauses.begin(), clauses.end()});
    if (starts(clauses, {"until", "till"})) {
        return fmt::format("I cannot read \"{}\". It can last until {}.", said,
                           patterns_of(together({{&until_my_move}, phrasebook_.ends})));
    }
    if (!opens_with_condition(clauses) && !phrasebook_.occasions.empty())
        return fmt::format("I cannot read \"{}\". It can be at every {}.", said, patterns_of(phrasebook_.occasions));
    return fmt::format(
        "I cannot read \"{}\" as a condition. Some that I can are \"outnumbered\", \"the odds are 2 to 1 or better\", "
        "\"it is in PLACE\", \"LEADER is there\", \"the enemy plays CARD\" and \"PLACE falls\". "
        "Join them with \"and\"; for \"or\", write two lines.",
        said);
}

StandingLanguage::Parsed StandingLanguage::parse_trailing(const Words& line) const {
    Rest words = line;
    Instruction opened;
    const bool marked = read_kind(words, opened.kind);
    const auto begins_clause = [](const std::string& word) { return starts_clause({&word, 1}); };
    // Most lines are plain orders, and need not be read here.
    if (!marked && !is_keeping(words) && std::ranges::none_of(words, begins_clause) && !only_reading(policies_, words))
        return {};
    Rest unread;
    std::vector<std::size_t> splits;
    for (std::size_t length = 0; length <= std::min(words.size(), longest_order) && splits.size() < most_splits;
         ++length) {
        if (length == words.size() || starts_clause(words.subspan(length))) splits.push_back(length);
    }
    for (const std::size_t length : std::views::reverse(splits)) {
        const Rest clauses = words.subspan(length);
        Instruction instruction = opened;
        if (!read_order(words.first(length), instruction)) continue;
        if (read_clauses(clauses, false, instruction))
            return settle(std::move(instruction), words.first(length), clauses, marked);
        if (unread.empty()) unread = clauses;
    }
    const auto keyword = std::ranges::find_if(words, [](const std::string& word) {
        return opens_with_condition({&word, 1}) || word == "until";
    });
    // The order may be one that the game makes several of, such as a march by way of other places.
    if (const auto conditions = conditions_in({keyword, words.end()});
        conditions && !marked && opened.kind == Kind::Give && std::ranges::all_of(*conditions, is_of_the_table)) {
        return {.conditions = *conditions, .order = {words.begin(), keyword}};
    }
    if (!marked && keyword == words.end() && !only_reading(policies_, words.first(words.size() - unread.size()))) {
        return {};
    }
    return {.fault = unread.empty() ? orders_.complaint({words.begin(), keyword}) : why_unreadable(unread)};
}

// "if Badajoz falls: ...". A condition that only a question can meet makes it a standing order.
StandingLanguage::Parsed StandingLanguage::parse_leading(const Words& line) const {
    auto first_mark = line.end();
    std::size_t marks = 0;
    for (auto mark = line.begin(); mark != line.end() && marks < most_splits; ++mark) {
        if (*mark != ":" && *mark != "," && *mark != "then") continue;
        ++marks;
        first_mark = std::min(first_mark, mark);
        const std::optional<Conditions> conditions = conditions_in({line.begin(), mark});
        if (!conditions) continue;
        Rest rest(mark + 1, line.end());
        skip(rest, {"then"});
        Words order(rest.begin(), rest.end());
        if (significant(order).empty()) return {.fault = "Write the order after the condition, on the same line."};
        if (line.front() != "whenever" && std::ranges::all_of(*conditions, is_of_the_table))
            return {.conditions = *conditions, .order = order};
        order.insert(order.end(), line.begin(), mark);
        return parse_trailing(in_usual_words(order));
    }
    if (first_mark == line.end()) return {.fault = "Put a colon between the condition and the order."};
    return {.fault = why_unreadable({line.begin(), first_mark})};
}

StandingLanguage::Parsed StandingLanguage::parse(const Words& line) const {
    return opens_with_condition(line) ? parse_leading(line) : parse_trailing(in_usual_words(line));
}

std::optional<Conditions> StandingLanguage::conditions_in(const Words& words) const {
    Instruction read;
    if (!read_clauses(significant(words), false, read) || read.conditions.empty() || read.end != nullptr || read.once)
        return std::nullopt;
    return read.conditions;
}

std::string StandingLanguage::text_of(const Conditions& conditions) const {
    Words occasions;
    Words met;
    Words unmet;
    for (const Condition& condition : conditions) {
        const bool occasion = is_occasion(condition);
        const std::string text = occasion
                                     ? (condition.denied ? "at any " : "at every ") + occasions_.text_of(condition.test)
                                     : tests_.text_of(condition.test);
        if (condition.denied) {
            unmet.push_back("unless " + text);
        } else {
            (occasion ? occasions : met).push_back(text);
        }
    }
    if (!met.empty()) occasions.push_back("if " + joined(met, " and "));
    occasions.insert(occasions.end(), unmet.begin(), unmet.end());
    return joined(occasions);
}

std::string StandingLanguage::text_of(const Instruction& instruction) const {
    Words parts;
    const bool plain = instruction.conditions.empty() && instruction.end == nullptr && !instruction.once;
    if (plain && instruction.kind != Kind::Follow && instruction.kind != Kind::Never) parts.emplace_back("always");
    const bool keeps = instruction.kind == Kind::Never && instruction.order.starts_with("play ");
    if (instruction.kind == Kind::Never) parts.emplace_back(keeps ? "keep" : "never");
    if (instruction.kind == Kind::Pass) parts.emplace_back("pass");
    if (instruction.kind == Kind::Ask) parts.emplace_back("ask me");
    parts.push_back(keeps ? instruction.order.substr(instruction.order.find(' ') + 1) : instruction.order);
    parts.push_back(text_of(instruction.conditions));
    if (instruction.end != nullptr) parts.push_back(fmt::format("until {}", instruction.end->pattern));
    if (instruction.once) parts.emplace_back("once");
    std::erase(parts, "");
    return joined(parts);
}

bool StandingLanguage::is_occasion(const Condition& condition) const {
    return std::ranges::count(phrasebook_.occasions, condition.test.form) > 0;
}

OrderParts StandingLanguage::named_in(const Instruction& instruction) const {
    if (instruction.readings.empty()) return {};
    return (instruction.kind == Kind::Follow ? policies_ : orders_).named_in(instruction.readings.front());
}

}  // namespace estafette
