#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "referee/names.hpp"
#include "referee/order.hpp"
#include "table/table.hpp"

namespace estafette {

// An order taken apart, for a client that builds one by clicks. Parts that it lacks are none or empty.
struct OrderParts {
    std::string text;
    std::string verb;
    Piece piece;
    Card card;
    Place from;  // The first place, if it names two.
    Place place;
    Card other_card;  // The second card, if it names two.
    std::vector<Piece> other_pieces;
    std::string odds;  // As Rules::odds gives them. Only an outlook's choices have any.
};

// Whether the choice is the reading, with any open slots filled.
bool covers(const Order& reading, const Order& choice);
// Those of the choices that the readings cover. One that is spelt out in full beats those that are only begun.
Choices matching(const std::vector<Order>& readings, const Choices& choices);

// Turns orders into words and words into orders, for one game.
class Language {
public:
    Language(const Pack& pack, const std::vector<const Form*>& forms);
    // Other forms, with the same names for things.
    Language(const Language& like, const std::vector<const Form*>& forms);

    [[nodiscard]] std::string text_of(const Order& order) const { return words_for(order, *pack_); }
    // With the names that players have written on the pack's blanks.
    [[nodiscard]] std::string text_of(const Order& order, const Pack& written) const {
        return words_for(order, written);
    }
    // With ids for names, which two things may share.
    [[nodiscard]] std::string text_by_ids(const Order& order) const {
        return words_for(order, *pack_, nullptr, &Thing::id);
    }
    // As everyone may hear it: a piece that is face down goes by its cover.
    [[nodiscard]] std::string public_text_of(const Order& order, const Table& table) const {
        return words_for(order, *pack_, &table);
    }
    [[nodiscard]] OrderParts parts_of(const Order& order) const;
    // The same without the text, which takes longer to make.
    [[nodiscard]] OrderParts named_in(const Order& order) const;

    // Every order that the words could mean, legal or not. A slot that they leave unsaid is open.
    [[nodiscard]] std::vector<Order> readings(const Words& words) const;
    [[nodiscard]] bool means_pass(const Words& words) const;
    // Those of the choices that the words could mean.
    [[nodiscard]] Choices matches(const Words& words, const Choices& choices) const;
    [[nodiscard]] bool is_complete(const Order& reading) const;

    // Why words that have no reading have none.
    [[nodiscard]] std::string complaint(const Words& words) const;

    // None unless the words name exactly one seat.
    [[nodiscard]] Seat seat_named(const Words& words) const;

private:
    enum class Slot { Pieces, Places, Cards, SeatNames, Troops, Numbers, Piles, Tracks, Markers };

    struct Token {
        Words spellings;  // Empty for a slot.
        bool optional = false;
        Slot slot = Slot::Numbers;
        int position = 0;  // Among the order's slots.
    };
    struct Wording {
        const Form* form;
        std::vector<Token> tokens;
    };
    using Rest = std::span<const std::string>;

    [[nodiscard]] std::string words_for(const Order& order, const Pack& pack, const Table* covers = nullptr,
                                        const std::string Thing::*called = &Thing::name) const;
    void add_forms(const std::vector<const Form*>& forms);
    void add_wording(const Form& form, std::string_view wording);
    void index_last_wording();
    [[nodiscard]] std::vector<int> values_of(Slot slot, Rest words) const;
    // Null for a number.
    [[nodiscard]] static const Thing* thing_in(const Pack& pack, Slot slot, int value);
    void read(std::span<const Token> tokens, Rest words, Order order, std::vector<Order>& found) const;
    // The one slot whose words name nothing, if all else fits.
    [[nodiscard]] std::string misfit(std::span<const Token> tokens, Rest words) const;

    const Pack* pack_;
    std::vector<Wording> wordings_;
    // The positions of the wordings that can begin with each word, and of those that can begin with any.
    std::unordered_map<std::string, std::vector<std::size_t>> by_first_word_;
    std::vector<std::size_t> for_any_word_;
    std::map<const Form*, std::vector<Slot>> slots_;
    std::shared_ptr<std::map<Slot, Names>> names_ = std::make_shared<std::map<Slot, Names>>();
};

}  // namespace estafette
