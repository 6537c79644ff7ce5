#include "referee/language.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

namespace estafette {
namespace {

constexpr std::size_t most_readings = 2000;
constexpr std::size_t longest_name = 10;
constexpr std::array<std::string_view, 9> slot_words{"piece",  "place", "card",  "seat",  "troop",
                                                     "number", "pile",  "track", "marker"};

Words split_at(std::string_view text, char separator) {
    Words parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (end > 0) parts.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

template <class List>
bool is_among(std::string_view word, const List& list) {
    return std::ranges::find(list, word) != list.end();
}

// "2", "two", "2 SP", "2sp" or "2 strength points".
std::optional<int> number_in(std::span<const std::string> words) {
    constexpr std::array<std::string_view, 13> spelled{"zero",  "one",   "two",  "three", "four",   "five",  "six",
                                                       "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    constexpr std::array<std::string_view, 8> units{"",        "sp",       "sps",           "strength",
                                                    "soldier", "soldiers", "strengthpoint", "strengthpoints"};
    const std::string& first = words.front();
    const std::string rest = joined({words.begin() + 1, words.end()}, "");
    const std::size_t digits = std::min(first.find_first_not_of("0123456789"), first.size());
    if (digits > 0 && digits < 5 && is_among(first.substr(digits) + rest, units)) return std::stoi(first);
    if (!is_among(first, spelled) || !is_among(rest, units)) return std::nullopt;
    return static_cast<int>(std::ranges::find(spelled, first) - spelled.begin());
}

bool can_be_named(const Thing& thing) {
    return !thing.blank || thing.name != thing.id;
}

bool can_be_named(const TrackInfo& track) {
    return track.shown;
}

bool can_be_named(const MarkerInfo& marker) {
    return marker.shows != MarkerInfo::Shows::Nothing;
}

template <class Token>
bool can_begin(std::span<const Token> tokens, std::span<const std::string> words) {
    for (const Token& next : tokens) {
        if (!words.empty() && (next.spellings.empty() || is_among(words.front(), next.spellings))) return true;
        if (next.spellings.empty() || !next.optional) return false;
    }
    return words.empty();
}

// `lead` is the words before the place. One that an order only passes or faces is neither its start nor its end.
void name_place(std::string_view lead, Place place, OrderParts& parts) {
    if (!parts.place) {
        parts.place = place;
    } else if (lead.ends_with(" from ")) {
        parts.from = place;
    } else if (!parts.from && !lead.ends_with(" via ") && !lead.ends_with(" facing ")) {
        parts.from = std::exchange(parts.place, place);
    }
}

}  // namespace

bool covers(const Order& reading, const Order& choice) {
    return reading.form == choice.form && std::ranges::equal(reading.slots, choice.slots, [](int said, int is) {
               return said == is || said == Order::open_slot;
           });
}

Choices matching(const std::vector<Order>& readings, const Choices& choices) {
    Choices covered;
    for (const Order& choice : choices) {
        if (std::ranges::any_of(readings, [&](const Order& reading) { return covers(reading, choice); })) {
            covered.push_back(choice);
        }
    }
    Choices whole = covered;
    std::erase_if(whole, [&](const Order& choice) { return std::ranges::count(readings, choice) == 0; });
    return whole.empty() ? covered : whole;
}

Language::Language(const Pack& pack, const std::vector<const Form*>& forms) : pack_(&pack) {
    const auto add_names = [&](Slot slot, const auto& things) {
        Names& names = (*names_)[slot];
        for (const auto id : things.ids()) {
            if (!can_be_named(things[id])) continue;
            names.add(id.index, things[id].name);
            if (things[id].id != things[id].name) names.add(id.index, things[id].id);
            for (const std::string& alias : things[id].aliases) names.add(id.index, alias);
        }
    };
    add_names(Slot::Pieces, pack.pieces);
    add_names(Slot::Places, pack.places);
    add_names(Slot::Cards, pack.cards);
    add_names(Slot::SeatNames, pack.seats);
    add_names(Slot::Troops, pack.troops);
    add_names(Slot::Piles, pack.piles);
    add_names(Slot::Tracks, pack.tracks);
    add_names(Slot::Markers, pack.markers);
    add_forms(forms);
}

Language::Language(const Language& like, const std::vector<const Form*>& forms)
    : pack_(like.pack_), names_(like.names_) {
    add_forms(forms);
}

void Language::add_forms(const std::vector<const Form*>& forms) {
    std::vector<const Form*> all = forms;
    all.push_back(&pass_form);
    for (const Form* form : all) {
        add_wording(*form, form->pattern);
        for (const std::string& wording : split_at(form->also, '|')) add_wording(*form, wording);
    }
}

void Language::add_wording(const Form& form, std::string_view wording) {
    const bool canonical = !slots_.contains(&form);
    std::vector<Slot>& slots = slots_[&form];
    std::map<Slot, int> seen;
    std::vector<Token> tokens;
    for (const std::string& part : split_at(wording, ' ')) {
        Token token{.optional = part.ends_with('?')};
        if (!part.starts_with('{')) {
            token.spellings = significant(words_of(part));
            if (!token.spellings.empty()) tokens.push_back(token);
            continue;
        }
        const std::size_t end = part.find_first_of("123456}");
        token.slot = Slot(std::ranges::find(slot_words, part.substr(1, end - 1)) - slot_words.begin());
        if (canonical) slots.push_back(token.slot);
        int nth = part[end] == '}' ? ++seen[token.slot] : part[end] - '0';
        const auto at = std::ranges::find_if(slots, [&](Slot slot) { return slot == token.slot && --nth == 0; });
        if (at == slots.end()) throw std::logic_error(fmt::format("\"{}\" has a slot that its form lacks", wording));
        token.position = static_cast<int>(at - slots.begin());
        tokens.push_back(token);
    }
    wordings_.push_back({&form, std::move(tokens)});
    index_last_wording();
}

void Language::index_last_wording() {
    const std::size_t position = wordings_.size() - 1;
    const auto add_to = [&](std::vector<std::size_t>& list) {
        if (list.empty() || list.back() != position) list.push_back(position);
    };
    for (const Token& token : wordings_.back().tokens) {
        if (token.spellings.empty()) break;
        for (const std::string& word : token.spellings)
            add_to(by_first_word_.try_emplace(word, for_any_word_).first->second);
        if (!token.optional) return;
    }
    add_to(for_any_word_);
    for (auto& [word, list] : by_first_word_) add_to(list);
}

const Thing* Language::thing_in(const Pack& pack, Slot slot, int value) {
    switch (slot) {
        case Slot::Pieces:
            return &pack[Piece(value)];
        case Slot::Places:
            return &pack[Place(value)];
        case Slot::Cards:
            return &pack[Card(value)];
        case Slot::SeatNames:
            return &pack[Seat(value)];
        case Slot::Troops:
            return &pack[Troop(value)];
        case Slot::Piles:
            return &pack[Pile(value)];
        case Slot::Tracks:
            return &pack[Track(value)];
        case Slot::Markers:
            return &pack[Marker(value)];
        case Slot::Numbers:
            break;
    }
    return nullptr;
}

std::string Language::words_for(const Order& order, const Pack& pack, const Table* covers,
                                const std::string Thing::*called) const {
    const auto word_for = [&](Slot slot, int value) -> std::string {
        if (value == Order::open_slot) return "...";
        const Thing* thing = thing_in(pack, slot, value);
        return thing == nullptr ? std::to_string(value) : thing->*called;
    };
    std::string text;
    std::string_view rest = order.form->pattern;
    std::size_t position = 0;
    for (const Slot slot : slots_.at(order.form)) {
        text += rest.substr(0, rest.find('{'));
        const int value = order.slots[position++];
        const int cover = covers != nullptr && slot == Slot::Pieces ? covers->cover_of(Piece(value)) : 0;
        text += cover != 0 ? cover_name(cover) : word_for(slot, value);
        rest.remove_prefix(rest.find('}') + 1);
    }
    return text += rest;
}

OrderParts Language::parts_of(const Order& order) const {
    OrderParts parts = named_in(order);
    parts.text = text_of(order);
    return parts;
}

OrderParts Language::named_in(const Order& order) const {
    const std::string_view pattern = order.form->pattern;
    OrderParts parts{.verb = std::string(pattern.substr(0, pattern.find(' ')))};
    int position = 0;
    std::string_view rest = pattern;
    for (const Slot slot : slots_.at(order.form)) {
        const std::string_view lead = rest.substr(0, rest.find('{'));
        rest.remove_prefix(rest.find('}') + 1);
        if (slot == Slot::Pieces && parts.piece) parts.other_pieces.push_back(order.get<Piece>(position));
        if (slot == Slot::Pieces && !parts.piece) parts.piece = order.get<Piece>(position);
        if (slot == Slot::Cards) (parts.card ? parts.other_card : parts.card) = order.get<Card>(position);
        if (slot == Slot::Places) name_place(lead, order.get<Place>(position), parts);
        ++position;
    }
    return parts;
}

std::vector<int> Language::values_of(Slot slot, Rest words) const {
    if (slot == Slot::Numbers) {
        const std::optional<int> number = number_in(words);
        return number ? std::vector{*number} : std::vector<int>();
    }
    const Names& names = names_->at(slot);
    std::vector<int> values = names.find(words);
    if (!values.empty() || slot != Slot::Cards || words.size() < 2) return values;
    if (words.front() == "card" || words.front() == "no") return values_of(slot, words.subspan(1));
    // A card's number and name together, either way round, as a hand lists them.
    for (const bool number_first : {true, false}) {
        const Card card = pack_->cards.find(number_first ? words.front() : words.back());
        const std::vector<int> named = names.find(words.subspan(number_first ? 1 : 0, words.size() - 1));
        if (std::ranges::count(named, card.index) > 0) return {card.index};
    }
    return {};
}

void Language::read(std::span<const Token> tokens, Rest words, Order order, std::vector<Order>& found) const {
    if (found.size() >= most_readings) return;
    if (tokens.empty()) {
        if (words.empty() && std::ranges::count(found, order) == 0) found.push_back(order);
        return;
    }
    const Token& token = tokens.front();
    if (!token.spellings.empty()) {
        if (token.optional) read(tokens.subspan(1), words, order, found);
        if (!words.empty() && is_among(words.front(), token.spellings)) {
            read(tokens.subspan(1), words.subspan(1), order, found);
        }
        return;
    }
    for (std::size_t length = 1; length <= std::min(words.size(), longest_name); ++length) {
        // Looking a name up is the dear part, so first see that what must come after it does.
        if (!can_begin(tokens.subspan(1), words.subspan(length))) continue;
        for (const int value : values_of(token.slot, words.first(length))) {
            order.slots[token.position] = static_cast<std::int16_t>(value);
            read(tokens.subspan(1), words.subspan(length), order, found);
        }
    }
}

std::vector<Order> Language::readings(const Words& words) const {
    const Words kept = significant(words);
    std::vector<Order> found;
    const auto known = kept.empty() ? by_first_word_.end() : by_first_word_.find(kept.front());
    for (const std::size_t position : known == by_first_word_.end() ? for_any_word_ : known->second)
        read(wordings_[position].tokens, kept, Order(*wordings_[position].form), found);
    return found;
}

bool Language::means_pass(const Words& words) const {
    const Words kept = significant(words);
    std::vector<Order> found;
    for (const Wording& wording : wordings_) {
        if (wording.form == &pass_form) read(wording.tokens, kept, Order(pass_form), found);
    }
    return !found.empty();
}

Choices Language::matches(const Words& words, const Choices& choices) const {
    return matching(readings(words), choices);
}

bool Language::is_complete(const Order& reading) const {
    const auto count = std::ssize(slots_.at(reading.form));
    return std::count(reading.slots.begin(), reading.slots.begin() + count, Order::open_slot) == 0;
}

std::string Language::misfit(std::span<const Token> tokens, Rest words) const {
    if (tokens.empty() || words.empty()) return {};
    const Token& token = tokens.front();
    if (!token.spellings.empty()) {
        if (is_among(words.front(), token.spellings)) return misfit(tokens.subspan(1), words.subspan(1));
        return token.optional ? misfit(tokens.subspan(1), words) : "";
    }
    for (std::size_t length = 1; length <= std::min(words.size(), longest_name); ++length) {
        if (!values_of(token.slot, words.first(length)).empty()) {
            if (std::string later = misfit(tokens.subspan(1), words.subspan(length)); !later.empty()) return later;
            continue;
        }
        std::vector<Order> rest;
        read(tokens.subspan(1), words.subspan(length), {}, rest);
        if (rest.empty()) continue;
        const auto said = words.first(length);
        return fmt::format("\"{}\" is not a {} in this game.", joined({said.begin(), said.end()}),
                           slot_words[static_cast<std::size_t>(token.slot)]);
    }
    return {};
}

std::string Language::complaint(const Words& words) const {
    const Words kept = significant(words);
    // The wording that explains most of the line leaves the shortest misfit.
    std::string best;
    bool known_verb = false;
    for (const Wording& wording : wordings_) {
        known_verb = known_verb || (!kept.empty() && is_among(kept.front(), wording.tokens.front().spellings));
        const std::string found = misfit(wording.tokens, kept);
        if (!found.empty() && (best.empty() || found.rfind('"') < best.rfind('"'))) best = found;
    }
    if (!best.empty()) return best;
    if (known_verb || kept.empty()) return "That is not worded like any order.";
    return fmt::format("No order begins with \"{}\".", kept.front());
}

Seat Language::seat_named(const Words& words) const {
    const std::vector<int> seats = names_->at(Slot::SeatNames).find(significant(words));
    return seats.size() == 1 ? Seat(seats.front()) : Seat();
}

}  // namespace estafette
