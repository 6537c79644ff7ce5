// What is done with one card.
#include <algorithm>

#include "games/open_table/orders.hpp"
#include "table/refusal.hpp"

namespace estafette::open_table {
namespace {

using Cards = std::vector<Card>;

void add_cards_in(const Table& table, Pile pile, Cards& cards) {
    cards.insert(cards.end(), table.cards_in(pile).begin(), table.cards_in(pile).end());
}

Cards held_or_in_play(const Kit& kit, const Table& table, Seat seat) {
    Cards cards = table.cards_in(kit.pack[seat].hand);
    add_cards_in(table, kit.in_play, cards);
    return cards;
}

// Those in the hand come first, so that of two cards with one name the order means that one.
Cards within_reach(const Speech& speech, bool with_hand) {
    Cards cards =
        with_hand ? held_or_in_play(speech.kit, speech.table, speech.seat) : speech.table.cards_in(speech.kit.in_play);
    for (const Deck& deck : speech.kit.decks) add_cards_in(speech.table, deck.discards, cards);
    add_cards_in(speech.table, speech.kit.removed, cards);
    return cards;
}

// "#17", or "#17 Rally" as a hand lists it. A bare number is a card's own only if no card has it for a name.
std::pair<Cards, Likeness> cards_like(const Table& table, const Cards& cards, Phrase words) {
    const std::string typed = words.text();
    auto named = most_like(table, cards, typed);
    if (named.second == Likeness::Exact || (named.second == Likeness::Same && !typed.starts_with('#'))) return named;
    if (words.take("the card|a card|card|the chit|chit|my") && !words.empty()) return cards_like(table, cards, words);
    const std::optional<int> number = words.take_number();
    for (const Card card : cards) {
        if (table.pack()[card].printed_number == number &&
            (words.empty() || likeness_of(words.text(), name_on(table, card)) != Likeness::None))
            return {{card}, Likeness::Exact};
    }
    return named;
}

// Copies of one card are all the same.
bool are_copies(const Table& table, const Cards& cards) {
    const Pack& pack = table.pack();
    return std::ranges::all_of(cards, [&](Card card) {
        return name_on(table, card) == name_on(table, cards.front()) && pack[card].deck == pack[cards.front()].deck;
    });
}

bool goes_by_name(const Table& table, Cards cards, Card card) {
    std::erase_if(cards, [&](Card other) { return name_on(table, other) != name_on(table, card); });
    return cards.front() == card && are_copies(table, cards);
}

struct NamedCard {
    Card card;
    std::string words;  // That mean it among the same cards.
};

// `where` ends the sentence "There is no such card ...".
NamedCard card_meant(const Speech& speech, const Cards& cards, const Phrase& words, std::string_view where) {
    const Table& table = speech.table;
    const auto numbered = [&](Card card) {
        return fmt::format("#{} {}", speech.kit.pack[card].printed_number, speech.called(card));
    };
    if (words.empty()) refuse("Say which card.");
    const Cards meant = cards_like(table, cards, words).first;
    if (meant.empty()) refuse("There is no card \"{}\" {}.", words.text(), where);
    if (!are_copies(table, meant)) {
        Words names;
        for (const Card card : meant) names.push_back(numbered(card));
        refuse("\"{}\" could be {}.", words.text(), a_few_of(names));
    }
    const Card card = meant.front();
    if (!goes_by_name(table, cards, card)) return {card, numbered(card)};
    return {card, speech.kit.pack[card].blank ? speech.called(card) : name_on(table, card)};
}

NamedCard held_card_meant(const Speech& speech, const Phrase& words) {
    return card_meant(speech, speech.table.cards_in(speech.hand()), words, "in your hand");
}

bool names_a_held_card(const Speech& speech, const Phrase& words) {
    return cards_like(speech.table, speech.table.cards_in(speech.hand()), words).second >= Likeness::Same;
}

bool means_any_card(const Phrase& words) {
    return words.is(
        "a random card|random card|one random card|a card at random|one card at random|one at random|1 at random|at "
        "random|a random chit|a chit at random");
}

// Whatever follows "for" or "as" is the player's own remark.
Reading read_showing(Speech& speech, std::string_view verb, bool stays) {
    Phrase name = speech.words;
    std::string remark;
    while (!names_a_held_card(speech, name)) {
        const bool as = Phrase(name).cut_at_last("for|as").value_or(Phrase()).text() ==
                        Phrase(name).cut_at_last("as").value_or(Phrase("-")).text();
        const std::optional<Phrase> tail = name.cut_at_last("for|as");
        if (!tail) break;
        remark.insert(0, (as ? " as " : " for ") + checked_name(tail->text(), "What it is played for"));
    }
    const auto [card, words] = held_card_meant(speech, name);
    const Pile to = stays ? speech.kit.in_play : speech.kit.deck_of(card)->discards;
    return {fmt::format("{} {}{}", verb, words, remark), [played = card, to, seat = speech.seat](Referee& referee) {
                const CardInfo& info = referee.table().pack()[played];
                referee.move(played, to);
                referee.tell(Topic::CardPlay, "{} plays {}{}.{}", seat, played,
                             info.caption.empty() ? "" : " (" + info.caption + ")",
                             info.text.empty() ? "" : " " + info.text);
            }};
}

Reading moving(std::string text, Card card, Pile to, std::string aloud = {}) {
    return {std::move(text), [card, to](Referee& referee) { referee.move(card, to); }, std::move(aloud)};
}

Reading random_discard(const Speech& speech) {
    if (speech.table.count(speech.hand()) == 0) refuse("You have no cards.");
    return {"discard a card at random",
            [&kit = speech.kit, hand = speech.hand(), seat = speech.seat](Referee& referee) {
                const Card card = referee.draw(referee.table().cards_in(hand), hand);
                referee.move(card, kit.deck_of(card)->discards);
                referee.tell(Topic::CardPlay, "{} discards {}.", seat, card);
            }};
}

Reading random_transfer(const Speech& speech, Seat from, Seat to, std::string text) {
    const Pack& pack = speech.kit.pack;
    if (speech.table.count(pack[from].hand) == 0) refuse("{} has no cards.", pack[from].name);
    return {std::move(text), [from, to, &pack](Referee& referee) {
                const Card card = referee.draw(referee.table().cards_in(pack[from].hand), pack[to].hand);
                for (const Seat seat : {from, to}) referee.whisper(seat, "{} loses {} to {}.", from, card, to);
            }};
}

}  // namespace

std::vector<Card> plainly_named_cards(const Kit& kit, const Table& table, Seat seat) {
    const Cards near = held_or_in_play(kit, table, seat);
    Cards cards = table.cards_in(kit.pack[seat].hand);
    std::erase_if(cards, [&](Card card) { return !goes_by_name(table, near, card); });
    return cards;
}

Likeness likeness_to_a_card(const Speech& speech, bool hand_only) {
    if (speech.kit.decks.empty()) return Likeness::None;
    return cards_like(speech.table, hand_only ? speech.table.cards_in(speech.hand()) : within_reach(speech, true),
                      speech.words)
        .second;
}

Reading read_play(Speech& speech) {
    return read_showing(speech, "play", false);
}

Reading read_lay(Speech& speech) {
    if (!names_a_held_card(speech, speech.words) && !speech.words.take("down"))
        speech.words.take_last("down|face up|on the table");
    return read_showing(speech, "lay", true);
}

Reading read_discard(Speech& speech) {
    Phrase& words = speech.words;
    if (means_any_card(words)) return random_discard(speech);
    if (words.take_last("face down|secretly|in secret|unseen")) {
        const auto [card, name] = held_card_meant(speech, words);
        return moving("discard " + name + " face down", card, speech.kit.deck_of(card)->buried,
                      "discard a card face down");
    }
    const auto [card, name] =
        card_meant(speech, held_or_in_play(speech.kit, speech.table, speech.seat), words, "in your hand or in play");
    return moving("discard " + name, card, speech.kit.deck_of(card)->discards);
}

Reading read_remove_card(Speech& speech) {
    Cards cards = within_reach(speech, true);
    std::erase_if(cards, [&](Card card) { return speech.table.pile_of(card) == speech.kit.removed; });
    const auto [card, name] = card_meant(speech, cards, speech.words, "in your hand, in play or in the discards");
    return moving("remove card " + name, card, speech.kit.removed);
}

Reading read_return(Speech& speech) {
    Phrase& words = speech.words;
    const bool on_top =
        words.take_last("to the top of the deck|to the top of its deck|to the top|to top|on top of the deck|on top");
    if (!on_top) words.take_last("to the deck|to its deck|to deck|to the cup|to its cup|to cup");
    const auto [card, name] = card_meant(speech, within_reach(speech, true), words, "in your hand or face up");
    const Deck* deck = speech.kit.deck_of(card);
    if (on_top && top_cards_of(speech.table, *deck).size() >= deck->top.size())
        refuse("At most {} cards can lie in a known order on top of a deck.", deck->top.size());
    const std::string where = on_top ? " to the top" : " to the deck";
    return {"return " + name + where,
            [deck, on_top, returned = card](Referee& referee) {
                Cards top = top_cards_of(referee.table(), *deck);
                top.insert(top.begin(), returned);
                if (on_top) return stack_on_top(referee, *deck, top);
                referee.move(returned, deck->cards);
                referee.tell("It is shuffled into {}.", deck->cards);
            },
            speech.table.pile_of(card) == speech.hand() ? "return a card" + where : ""};
}

Reading read_take(Speech& speech) {
    Phrase words = speech.words;
    std::optional<Phrase> from = words.cut_at_last("from");
    const bool at_random = from && from->take_last("at random");
    if (from && (at_random || means_any_card(words) || words.is("a card|one card|one|1 card"))) {
        const Seat other = other_seat_meant(speech, *from);
        return random_transfer(speech, other, speech.seat, "take a card at random from " + speech.kit.pack[other].name);
    }
    speech.words.take_last("from the discards|from discards|from play|from the table");
    const auto [card, name] = card_meant(speech, within_reach(speech, false), speech.words,
                                         "face up on the table. \"find\" looks for one in its deck");
    return moving("take card " + name, card, speech.hand());
}

Reading read_give(Speech& speech) {
    const std::optional<Phrase> to = speech.words.cut_at_last("to");
    if (!to) refuse("Say to whom, as in \"give CARD to SEAT\".");
    const Seat other = other_seat_meant(speech, *to);
    const std::string& receiver = speech.kit.pack[other].name;
    if (means_any_card(speech.words))
        return random_transfer(speech, speech.seat, other, "give a card at random to " + receiver);
    const auto [card, name] = held_card_meant(speech, speech.words);
    return {fmt::format("give {} to {}", name, receiver),
            [given = card, other, giver = speech.seat](Referee& referee) {
                referee.look();
                referee.move(given, referee.table().pack()[other].hand);
                referee.whisper(other, "{} gives {} to {}.", giver, given, other);
            },
            "give a card to " + receiver};
}

// Whether the card is in its deck is hidden, so the order is taken either way and everyone hears how it went.
Reading read_find(Speech& speech) {
    Cards cards;
    for (const Card card : speech.kit.pack.cards.ids()) {
        if (speech.table.pile_of(card) != speech.kit.pack.spares &&
            !is_unused_blank(speech.table, speech.kit.pack[card].deck))
            cards.push_back(card);
    }
    speech.words.take_last("in the deck|in its deck");
    const auto [card, name] = card_meant(speech, cards, speech.words, "in any deck");
    std::erase_if(cards, [&, sought = card](Card other) { return !are_copies(speech.table, {sought, other}); });
    return {"find " + name, [cards, deck = speech.kit.deck_of(card), seat = speech.seat](Referee& referee) {
                const Table& table = referee.table();
                referee.look();
                for (const Pile place : deck->top) referee.move_all(place, deck->cards);
                const auto found =
                    std::ranges::find(cards, deck->cards, [&](Card copy) { return table.pile_of(copy); });
                if (found == cards.end())
                    return referee.tell("{} is not in {}, which is shuffled.", cards.front(), deck->cards);
                referee.move(*found, table.pack()[seat].hand);
                referee.tell("{} takes {} from {}, which is shuffled.", seat, *found, deck->cards);
            }};
}

Reading read_show_cards(Speech& speech) {
    Phrase& words = speech.words;
    std::optional<Phrase> to = names_a_held_card(speech, words) ? std::nullopt : words.cut_at_last("to");
    const Seat other = to && !to->is("everyone|everybody|all") ? other_seat_meant(speech, *to) : Seat();
    const std::string audience = other ? " to " + speech.kit.pack[other].name : "";
    Cards cards = speech.table.cards_in(speech.hand());
    const bool whole = words.is("hand|my hand|my cards|cards");
    if (cards.empty()) refuse("You have no cards.");
    const NamedCard named = whole ? NamedCard{{}, "my hand"} : held_card_meant(speech, words);
    if (!whole) cards = {named.card};
    return {"reveal " + named.words + audience,
            [cards, other, holder = speech.seat](Referee& referee) {
                referee.look();
                const std::string names = listed(names_on(referee.table(), cards));
                if (other) return referee.whisper(other, "{} shows {} to {}.", holder, names, other);
                referee.tell("{} shows {}.", holder, names);
            },
            other && !whole ? "reveal a card" + audience : ""};
}

}  // namespace estafette::open_table
