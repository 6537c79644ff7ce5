// Making decks and cups, and all that is done to a whole one.
#include <algorithm>

#include "games/lists.hpp"
#include "games/open_table/card_list.hpp"
#include "games/open_table/orders.hpp"
#include "table/refusal.hpp"

namespace estafette::open_table {
namespace {

constexpr int most_drawn_at_once = 60;

bool is_in_use(const Table& table, const Deck& deck) {
    return !is_unused_blank(table, deck.cards);
}

std::vector<Pile> piles_of(const std::vector<const Deck*>& decks) {
    std::vector<Pile> piles;
    piles.reserve(decks.size());
    for (const Deck* deck : decks) piles.push_back(deck->cards);
    return piles;
}

// It may be left unsaid if there is only one.
const Deck& deck_meant(const Speech& speech, Phrase words) {
    const std::vector<Pile> piles = piles_of(decks_in_use(speech.kit, speech.table));
    if (piles.empty())
        refuse("There is no deck yet. Say \"use playing cards\", or \"new deck NAME: one card, another\".");
    std::vector<Pile> meant = most_like(speech.table, piles, words.text()).first;
    words.take("the");
    if (meant.empty() && (words.take_last("deck|cup") || words.take("deck|cup") || words.empty()))
        meant = words.empty() ? piles : most_like(speech.table, piles, words.text()).first;
    if (meant.size() != 1) refuse("Say which deck or cup: {}.", listed(names_on(speech.table, piles), "or"));
    return *std::ranges::find(speech.kit.decks, meant.front(), &Deck::cards);
}

void bring_into_use(Referee& referee, const Deck& deck, const std::string& name, bool cup) {
    referee.write_on(deck.cards, name);
    referee.write_on(deck.discards, (cup ? "the chits out of " : "the discards of ") + name);
    referee.write_on(deck.buried, "the face-down discards of " + name);
    referee.set(deck.is_cup, cup ? 1 : 0);
}

std::string size_of(const Table& table, const Deck& deck, int count) {
    return counted(count, table.track(deck.is_cup) != 0 ? "chit" : "card");
}

void check_name_is_free(const Speech& speech, const std::string& name) {
    if (most_like(speech.table, piles_of(decks_in_use(speech.kit, speech.table)), name).second >= Likeness::Same)
        refuse("There is already a deck or cup called {}.", name);
}

// What comes before an order's list, and the list.
std::pair<Phrase, CardList> heading_and_list(std::string_view whole) {
    const std::size_t end = std::min(whole.find_first_of(":\n"), whole.size());
    return {Phrase(whole.substr(0, end)),
            read_card_list(whole.substr(whole.substr(end).starts_with(':') ? end + 1 : end))};
}

std::vector<Card> blanks_for(const Speech& speech, const Deck& deck, const CardList& list) {
    std::vector<Card> blanks = speech.table.cards_in(speech.kit.pack.spares);
    std::erase_if(blanks, [&](Card card) { return speech.kit.pack[card].deck != deck.cards; });
    if (list.total() > std::ssize(blanks))
        refuse("The list has {}, and the deck has room for {}.", counted(list.total(), "card"), blanks.size());
    return blanks;
}

void write_cards(Referee& referee, const Deck& deck, const CardList& list, const std::vector<Card>& blanks) {
    auto blank = blanks.begin();
    for (const CardList::Kind& kind : list.kinds) {
        for (int copy = 0; copy < kind.count; ++copy, ++blank) {
            referee.write_on(*blank, kind.name);
            referee.move(*blank, deck.cards);
        }
    }
    referee.tell("{} has {}, shuffled.", deck.cards,
                 size_of(referee.table(), deck, cards_left_in(referee.table(), deck)));
}

Card draw_one(Referee& referee, const Deck& deck, Pile to) {
    const std::vector<Card> top = top_cards_of(referee.table(), deck);
    if (top.empty()) return referee.draw(referee.table().cards_in(deck.cards), to);
    referee.look();
    referee.move(top.front(), to);
    return top.front();
}

void draw_to_hand(Referee& referee, const Deck& deck, Seat seat, int count) {
    std::vector<Card> drawn(count);
    for (Card& card : drawn) card = draw_one(referee, deck, referee.table().pack()[seat].hand);
    referee.whisper(seat, "{} draws {}.", seat, listed(names_on(referee.table(), drawn)));
}

void tell_what_is_left(Referee& referee, const Deck& deck) {
    referee.tell("{} has {} left.", deck.cards, size_of(referee.table(), deck, cards_left_in(referee.table(), deck)));
}

int take_count(Phrase& words) {
    words.take("a|another");
    const int count = words.take_number().value_or(1);
    words.take("cards|card|chits|chit");
    if (count < 1 || count > most_drawn_at_once) refuse("That can be from 1 to {} cards.", most_drawn_at_once);
    return count;
}

void check_enough(const Speech& speech, const Deck& deck, int count) {
    const int left = cards_left_in(speech.table, deck);
    if (count > left) {
        refuse("{} has {} left. \"reshuffle {}\" puts its discards back.", name_on(speech.table, deck.cards),
               size_of(speech.table, deck, left), speech.called(deck.cards));
    }
}

void forget_the_top(Referee& referee, const Deck& deck) {
    for (const Pile place : deck.top) referee.move_all(place, deck.cards);
}

Reading read_peek_at_hand(Speech& speech) {
    std::string owner = speech.words.text();
    for (const std::string_view ending : {"'s", "’s", "'"}) {
        if (owner.ends_with(ending)) owner.resize(owner.size() - ending.size());
    }
    const Seat other = other_seat_meant(speech, Phrase(owner));
    const SeatInfo& info = speech.kit.pack[other];
    if (speech.table.count(info.hand) == 0) refuse("{} has no cards.", info.name);
    return {fmt::format("peek at {}'s hand", info.name),
            [other, hand = info.hand, seat = speech.seat](Referee& referee) {
                referee.look();
                referee.whisper(seat, "{} holds {}.", other,
                                listed(names_on(referee.table(), referee.table().cards_in(hand))));
            }};
}

}  // namespace

std::vector<const Deck*> decks_in_use(const Kit& kit, const Table& table) {
    std::vector<const Deck*> decks;
    for (const Deck& deck : kit.decks) {
        if (is_in_use(table, deck)) decks.push_back(&deck);
    }
    return decks;
}

std::vector<Card> top_cards_of(const Table& table, const Deck& deck) {
    std::vector<Card> cards;
    for (const Pile place : deck.top)
        cards.insert(cards.end(), table.cards_in(place).begin(), table.cards_in(place).end());
    return cards;
}

int cards_left_in(const Table& table, const Deck& deck) {
    return table.count(deck.cards) + static_cast<int>(top_cards_of(table, deck).size());
}

void stack_on_top(Referee& referee, const Deck& deck, const std::vector<Card>& cards) {
    for (std::size_t depth = 0; depth < cards.size(); ++depth) {
        const Pile place = deck.top.at(depth);
        if (is_unused_blank(referee.table(), place))
            referee.write_on(
                place, fmt::format("place {} from the top of {}", depth + 1, name_on(referee.table(), deck.cards)));
        referee.move(cards[depth], place);
    }
}

Reading read_use(Speech& speech) {
    const bool jokers = !speech.words.take_last("without jokers|with no jokers") &&
                        speech.words.take_last("with jokers|with the jokers|and jokers");
    std::vector<const Deck*> ready;
    for (const Deck& deck : speech.kit.decks) {
        if (deck.set != 0 && (ready.empty() || ready.back()->set != deck.set)) ready.push_back(&deck);
    }
    const std::vector<Pile> meant = most_like(speech.table, piles_of(ready), speech.words.text()).first;
    if (meant.size() != 1)
        refuse("You can use {}, or make a deck with \"new deck NAME: one card, another\".",
               listed(names_on(speech.table, piles_of(ready)), "or"));
    const Deck& first = *std::ranges::find(speech.kit.decks, meant.front(), &Deck::cards);
    for (const Deck& deck : speech.kit.decks) {
        if (deck.set == first.set) check_name_is_free(speech, speech.kit.pack[deck.cards].name);
    }
    return {"use " + speech.kit.pack[first.cards].name + (jokers ? " with jokers" : ""),
            [jokers, set = first.set, &kit = speech.kit](Referee& referee) {
                for (const Deck& deck : kit.decks) {
                    if (deck.set != set) continue;
                    bring_into_use(referee, deck, kit.pack[deck.cards].name, false);
                    for (const Card card : std::vector(referee.table().cards_in(deck.cards))) {
                        if (!jokers && kit.pack[card].number("joker") != 0) referee.move(card, kit.pack.spares);
                    }
                    write_cards(referee, deck, {}, {});
                }
            }};
}

Reading read_new_deck(Speech& speech) {
    const bool cup = speech.words.take("chit cup|cup");
    if (!cup && !speech.words.take("deck"))
        refuse("Say \"new deck NAME: one card, another\" or \"new cup NAME: one chit, another\".");
    auto [heading, typed_list] = heading_and_list(speech.whole);
    Phrase title = heading.cut_at_first("deck|cup").value_or(Phrase());
    title.take("called|named");
    std::string name = checked_name(title.text(), cup ? "The cup's name" : "The deck's name");
    check_name_is_free(speech, name);
    const auto deck = std::ranges::find_if(
        speech.kit.decks, [&](const Deck& each) { return each.set == 0 && !is_in_use(speech.table, each); });
    if (deck == speech.kit.decks.end()) refuse("The table has no room for another deck or cup.");
    return {fmt::format("new {} {}: {}", cup ? "cup" : "deck", quoted_name(name), typed_list.text()),
            [cup, name, deck, list = typed_list, blanks = blanks_for(speech, *deck, typed_list)](Referee& referee) {
                bring_into_use(referee, *deck, name, cup);
                write_cards(referee, *deck, list, blanks);
            }};
}

Reading read_more_cards(Speech& speech) {
    auto [heading, typed_list] = heading_and_list(speech.whole);
    const Deck* deck = &deck_meant(speech, heading.cut_at_first("to").value_or(Phrase()));
    if (deck->set != 0) refuse("Cards can be added only to a deck that a player has made.");
    return {fmt::format("add to {}: {}", speech.called(deck->cards), typed_list.text()),
            [deck, list = typed_list, blanks = blanks_for(speech, *deck, typed_list)](Referee& referee) {
                forget_the_top(referee, *deck);
                write_cards(referee, *deck, list, blanks);
            }};
}

// A card goes to the hand and a chit is shown, unless the order says otherwise.
Reading read_draw(Speech& speech) {
    constexpr std::string_view openly = "face up|openly";
    constexpr std::string_view secretly = "in secret|secretly|face down";
    Phrase& words = speech.words;
    const int count = take_count(words);
    const bool open = words.take(openly) || words.take_last(openly);
    const bool secret = !open && (words.take(secretly) || words.take_last(secretly));
    words.take("from");
    const Deck* deck = &deck_meant(speech, words);
    check_enough(speech, *deck, count);
    const bool cup = speech.table.track(deck->is_cup) != 0;
    const bool shown = cup ? !secret : open;
    const std::string_view unusually = cup ? " in secret" : " face up";
    return {fmt::format("draw {}from {}{}", count == 1 ? "" : fmt::format("{} ", count), speech.called(deck->cards),
                        shown == cup ? "" : unusually),
            [deck, count, shown, seat = speech.seat](Referee& referee) {
                if (shown) {
                    std::vector<Card> drawn(count);
                    for (Card& card : drawn) card = draw_one(referee, *deck, deck->discards);
                    referee.tell(Topic::CardPlay, "{} draws {}.", seat, listed(names_on(referee.table(), drawn)));
                } else {
                    draw_to_hand(referee, *deck, seat, count);
                }
                tell_what_is_left(referee, *deck);
            }};
}

Reading read_deal(Speech& speech) {
    Phrase& words = speech.words;
    const int count = take_count(words);
    words.take("each");
    std::optional<Phrase> to = words.cut_at_last("to");
    if (const std::optional<Phrase> from = to ? to->cut_at_first("from") : std::nullopt) words = *from;
    words.take("from");
    const Deck* deck = &deck_meant(speech, words);
    std::vector<Seat> seats;
    Words names;
    const bool everyone = !to || to->is("everyone|everybody|all|each|each player|every player|each seat");
    for (const Phrase& item : everyone ? std::vector<Phrase>() : to->items()) {
        const Seat seat = item.is("me|myself") || seat_meant(speech.table, item) == speech.seat
                              ? speech.seat
                              : other_seat_meant(speech, item);
        if (includes(seats, seat)) continue;
        seats.push_back(seat);
        names.push_back(speech.kit.pack[seat].name);
    }
    if (everyone) seats = seats_taken(speech.table);
    if (seats.empty()) refuse("Say to whom, as in \"deal 5 to everyone\".");
    check_enough(speech, *deck, count * static_cast<int>(seats.size()));
    return {
        fmt::format("deal {} from {} to {}", count, speech.called(deck->cards), everyone ? "everyone" : listed(names)),
        [deck, count, seats](Referee& referee) {
            for (const Seat seat : seats) draw_to_hand(referee, *deck, seat, count);
            tell_what_is_left(referee, *deck);
        }};
}

Reading read_shuffle(Speech& speech) {
    if (speech.words.take("the discards into|discards into|in the discards|in discards")) return read_reshuffle(speech);
    const Deck* deck = &deck_meant(speech, speech.words);
    return {"shuffle " + speech.called(deck->cards), [deck](Referee& referee) {
                forget_the_top(referee, *deck);
                referee.tell("{} is shuffled. Its discards stay out; \"reshuffle\" puts them back.", deck->cards);
            }};
}

Reading read_reshuffle(Speech& speech) {
    speech.words.take("the discards into|discards into|the discards of|the discards|discards");
    const Deck* deck = &deck_meant(speech, speech.words);
    return {"reshuffle " + speech.called(deck->cards), [deck](Referee& referee) {
                forget_the_top(referee, *deck);
                referee.move_all(deck->discards, deck->cards);
                referee.move_all(deck->buried, deck->cards);
                write_cards(referee, *deck, {}, {});
            }};
}

// The cards stay on top, in the order seen, until the deck is shuffled.
Reading read_peek(Speech& speech) {
    Phrase& words = speech.words;
    words.take("at|into");
    if (words.take_last("hand")) return read_peek_at_hand(speech);
    words.take("the top|top");
    const int count = take_count(words);
    words.take("of|from|in");
    const Deck* deck = &deck_meant(speech, words);
    if (count > std::ssize(deck->top)) refuse("You can peek at {} cards at most.", deck->top.size());
    check_enough(speech, *deck, count);
    return {fmt::format("peek at the top {} of {}", count, speech.called(deck->cards)),
            [deck, count, seat = speech.seat](Referee& referee) {
                referee.look();
                std::vector<Card> top = top_cards_of(referee.table(), *deck);
                stack_on_top(referee, *deck, top);
                while (std::ssize(top) < count)
                    top.push_back(referee.draw(referee.table().cards_in(deck->cards), deck->top.at(top.size())));
                stack_on_top(referee, *deck, top);
                top.resize(count);
                referee.whisper(seat, "From the top of {} down: {}.", deck->cards,
                                listed(names_on(referee.table(), top)));
            }};
}

}  // namespace estafette::open_table
