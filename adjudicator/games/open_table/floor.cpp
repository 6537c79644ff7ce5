#include "games/open_table/floor.hpp"

#include <algorithm>
#include <array>

#include "games/lists.hpp"
#include "games/open_table/orders.hpp"
#include "table/refusal.hpp"

namespace estafette::open_table {
namespace {

// A question about a note is told from one about the move by a number above this.
constexpr int first_note_question = 1'000'000;

namespace listed_order {

constexpr Form end{"end", ""};
constexpr Form hand_over{"pass the move to {seat}", ""};
constexpr Form one_die{"roll 1d6", ""};
constexpr Form two_dice{"roll 2d6", ""};
constexpr Form reveal{"reveal note {number}", ""};
constexpr Form seal_nothing{"seal nothing for note {number}", ""};
constexpr Form finish{"finish", ""};
constexpr Form go_on{"continue", ""};
constexpr Form use{"use {pile}", ""};
constexpr Form draw{"draw from {pile}", ""};
constexpr Form reshuffle{"reshuffle {pile}", ""};
constexpr Form play{"play {card}", ""};
constexpr Form discard{"discard {card}", ""};
constexpr Form take{"take a card at random from {seat}", ""};

}  // namespace listed_order

Seat mover_at(const Kit& kit, const Table& table) {
    return Seat(table.track(kit.move) - 1);
}

bool has_finished(const Kit& kit, const Table& table, Seat seat) {
    return table.track(kit.finished[seat]) != 0;
}

// None if every other seat has finished.
Seat next_after(const Kit& kit, const Table& table, Seat seat) {
    for (int step = 1; step < kit.pack.seats.size(); ++step) {
        const Seat next((seat.index + step) % kit.pack.seats.size());
        if (is_taken(table, next) && !has_finished(kit, table, next)) return next;
    }
    return {};
}

void hand_the_move_to(Referee& referee, const Kit& kit, Seat seat) {
    referee.set(kit.move, seat.index + 1);
    referee.add(kit.handovers, 1);
    if (seat) return referee.tell(Topic::Phase, "{} has the move.", seat);
    referee.tell(Topic::Phase, "Nobody has the move.");
}

Reading handing_over(const Speech& speech, std::string text, Seat to) {
    return {std::move(text), [to, &kit = speech.kit](Referee& referee) { hand_the_move_to(referee, kit, to); }};
}

Reading read_end(Speech& speech) {
    if (speech.words.is("game|the game")) refuse("To end the game, each player sends \"finish\".");
    if (!speech.words.empty() && !speech.words.is("turn|move|my turn|my move|of turn|of move|of my turn|of my move"))
        refuse("\"end\" by itself hands the move to the next seat.");
    const Seat mover = mover_at(speech.kit, speech.table);
    if (mover && mover != speech.seat)
        refuse("{} has the move. To change that, say \"pass the move to SEAT\".", speech.kit.pack[mover].name);
    return handing_over(speech, "end", next_after(speech.kit, speech.table, speech.seat));
}

Reading read_pass(Speech& speech) {
    Phrase& words = speech.words;
    if (!words.take("the move to|move to|the turn to|turn to|to")) {
        if (speech.kit.decks.empty()) refuse("Say \"pass the move to SEAT\".");
        return read_give(speech);
    }
    if (words.is("nobody|no one|noone")) return handing_over(speech, "pass the move to nobody", {});
    const bool own = words.is("me|myself") || seat_meant(speech.table, words) == speech.seat;
    const Seat to = own ? speech.seat : other_seat_meant(speech, words);
    return handing_over(speech, "pass the move to " + speech.kit.pack[to].name, to);
}

Reading read_finish(Speech& speech) {
    if (!speech.words.empty() && !speech.words.is("game|the game"))
        refuse("\"finish\" by itself says that you are ready to end the game.");
    if (has_finished(speech.kit, speech.table, speech.seat)) refuse("You have said so already.");
    return {"finish", [seat = speech.seat, &kit = speech.kit](Referee& referee) {
                referee.set(kit.finished[seat], 1);
                const Seat next = next_after(kit, referee.table(), seat);
                if (!next) Referee::finish({.text = "Every player has finished."});
                referee.tell("The game ends, and all that is hidden is shown, when every seat has sent \"finish\".");
                if (mover_at(kit, referee.table()) == seat) hand_the_move_to(referee, kit, next);
            }};
}

Reading read_continue(Speech& speech) {
    if (!has_finished(speech.kit, speech.table, speech.seat) || !speech.words.empty())
        refuse("\"continue\" takes back a \"finish\" of yours.");
    return {"continue", [track = speech.kit.finished[speech.seat]](Referee& referee) { referee.set(track, 0); }};
}

bool is_about_notes(const Speech& speech) {
    return Phrase(speech.words).take("note|notes|my note|my notes|all notes|all my notes") &&
           likeness_to_a_card(speech, true) < Likeness::Same;
}

Reading read_any_discard(Speech& speech) {
    return speech.kit.decks.empty() || is_about_notes(speech) ? read_drop_note(speech) : read_discard(speech);
}

Reading read_any_reveal(Speech& speech) {
    const auto has_that_title = [&](const auto& note) {
        return note.second.seat == speech.seat && likeness_of(speech.words.text(), note.second.title) >= Likeness::Same;
    };
    const bool titled =
        std::ranges::any_of(speech.table.sealed(), has_that_title) && likeness_to_a_card(speech, true) < Likeness::Same;
    const bool notes =
        speech.kit.decks.empty() || speech.table.count(speech.hand()) == 0 || titled || is_about_notes(speech);
    return notes ? read_reveal_notes(speech) : read_show_cards(speech);
}

Reading read_any_remove(Speech& speech) {
    Phrase& words = speech.words;
    if (words.take("the track|track")) return read_remove_track(speech);
    if (words.take("the piece|pieces|piece") || speech.kit.decks.empty()) return read_remove_piece(speech);
    if (words.take("the card|card|the chit|chit")) return read_remove_card(speech);
    words.take_last("from the game|from play|from the table|from the map");
    const Likeness card = likeness_to_a_card(speech, false);
    const Likeness piece = likeness_to_a_piece(speech);
    if (card == piece && card != Likeness::None) refuse("Say \"remove card\" or \"remove piece\": it could be either.");
    if (card == piece && words.items().size() < 2)
        refuse("\"{}\" is not a piece, or a card in your hand or face up. \"find\" takes a card out of its deck.",
               words.text());
    return card > piece ? read_remove_card(speech) : read_remove_piece(speech);
}

bool adds_cards(std::string_view order) {
    return Phrase(order.substr(0, order.find_first_of(":\n"))).take("add to|add cards to|add chits to");
}

Reading read_any_add(Speech& speech) {
    return adds_cards(speech.whole) ? read_more_cards(speech) : read_change_track(speech, 1);
}

Reading read_subtract(Speech& speech) {
    return read_change_track(speech, -1);
}

struct Verb {
    std::string_view word;
    Reading (*read)(Speech&);
    bool needs_decks = false;
};

constexpr std::array floor_verbs{Verb{"roll", read_roll},
                                 Verb{"seal", read_seal},
                                 Verb{"reveal", read_any_reveal},
                                 Verb{"set", read_set_track},
                                 Verb{"add", read_any_add},
                                 Verb{"subtract", read_subtract},
                                 Verb{"place", read_place},
                                 Verb{"put", read_place},
                                 Verb{"move", read_move},
                                 Verb{"remove", read_any_remove},
                                 Verb{"discard", read_any_discard},
                                 Verb{"end", read_end},
                                 Verb{"pass", read_pass},
                                 Verb{"finish", read_finish},
                                 Verb{"continue", read_continue},
                                 Verb{"use", read_use, true},
                                 Verb{"new", read_new_deck, true},
                                 Verb{"draw", read_draw, true},
                                 Verb{"deal", read_deal, true},
                                 Verb{"shuffle", read_shuffle, true},
                                 Verb{"reshuffle", read_reshuffle, true},
                                 Verb{"peek", read_peek, true},
                                 Verb{"play", read_play, true},
                                 Verb{"lay", read_lay, true},
                                 Verb{"return", read_return, true},
                                 Verb{"take", read_take, true},
                                 Verb{"give", read_give, true},
                                 Verb{"find", read_find, true}};

const Verb* verb_called(const Kit& kit, std::string_view word) {
    const auto* verb = std::ranges::find(floor_verbs, word, &Verb::word);
    return verb == floor_verbs.end() || (verb->needs_decks && kit.decks.empty()) ? nullptr : verb;
}

std::string hint_for(const Kit& kit) {
    return fmt::format(
        "Besides these, you can write orders such as: roll 2d6+1 for the attack; roll 11d6 count 6; roll d10 in "
        "secret; {}seal "
        "Orders: your secret words; set Turn to 3; place Ney at Ulm.",
        kit.decks.empty() ? ""
                          : "new deck Weather: 4 x Clear, Rain; deal 5 to everyone; peek at 2; give CARD to SEAT; ");
}

}  // namespace

bool Floor::opens_order(const Words& line) const {
    if (line.empty() || verb_called(kit_, line.front()) == nullptr) return false;
    // Any other "pass" is an answer or a standing order.
    const auto says = [&](std::string_view word) { return includes(line, word); };
    return line.front() != "pass" || (says("to") && !says("until") && !says("if") && !says("unless"));
}

bool Floor::opens_block(std::string_view line) const {
    const std::size_t colon = line.find(':');
    const bool ends_in_colon = colon + 1 == line.size();
    if (const Words words = words_of(line.substr(0, 20)); !words.empty() && words.front() == "seal")
        return ends_in_colon;
    const bool lists = adds_cards(line) || Phrase(line.substr(0, colon)).take("new deck|new cup|new chit cup");
    return lists && !kit_.decks.empty() && (ends_in_colon || colon == std::string_view::npos);
}

FreeOrders::Reading Floor::read(const Table& table, Seat seat, std::string_view text) const {
    const std::string_view line = text.substr(0, text.find('\n'));
    const std::size_t end = std::min(in_lower_case(line).find_first_not_of("abcdefghijklmnopqrstuvwxyz"), line.size());
    const Verb* verb = verb_called(kit_, in_lower_case(line.substr(0, end)));
    if (verb == nullptr) {
        Words verbs;
        for (const Verb& each : floor_verbs) {
            if (verb_called(kit_, each.word) != nullptr) verbs.emplace_back(each.word);
        }
        refuse("No order begins with \"{}\". An order begins with {}.", line.substr(0, line.find(' ')),
               listed(verbs, "or"));
    }
    std::string_view rest = line.substr(end);
    if (rest == "." || rest == "!") rest = {};
    Speech speech{kit_, table, seat, Phrase(rest), text};
    return verb->read(speech);
}

std::vector<const Form*> Floor::forms() const {
    using namespace listed_order;
    std::vector<const Form*> all{&end, &hand_over, &one_die, &two_dice, &reveal, &seal_nothing, &finish, &go_on};
    if (!kit_.decks.empty()) all.insert(all.end(), {&use, &draw, &reshuffle, &play, &discard, &take});
    return all;
}

void Floor::add_card_choices(const Table& table, Question& question) const {
    using namespace listed_order;
    Choices& choices = question.choices;
    const std::vector<const Deck*> decks = decks_in_use(kit_, table);
    for (const Deck* deck : decks) {
        if (cards_left_in(table, *deck) > 0) choices.emplace_back(draw, deck->cards);
        if (table.count(deck->discards) + table.count(deck->buried) > 0) choices.emplace_back(reshuffle, deck->cards);
    }
    for (const Card card : plainly_named_cards(kit_, table, question.seat)) {
        choices.emplace_back(play, card);
        choices.emplace_back(discard, card);
    }
    for (const Seat other : seats_taken(table)) {
        if (other != question.seat && table.count(kit_.pack[other].hand) > 0) choices.emplace_back(take, other);
    }
    // A table that has its cards need not be offered more.
    int offered = 0;
    for (const Deck& deck : kit_.decks) {
        if (decks.empty() && deck.set != 0 && std::exchange(offered, deck.set) != deck.set)
            choices.emplace_back(use, deck.cards);
    }
}

Question Floor::question_to(const Table& table, Seat seat, Finishing finishing) const {
    using namespace listed_order;
    Question question{.seat = seat, .kind = Asking::Free, .text = "You may give orders at any time.", .lasting = 0};
    Choices& choices = question.choices;
    const Seat mover = mover_at(kit_, table);
    if (mover == seat) {
        question.kind = Asking::Turn;
        question.text = "You have the move. \"end\" hands it on.";
        question.lasting = table.track(kit_.handovers);
    }
    if (const int owed = note_owed_by(table, seat)) {
        const std::string& title = table.sealed().at(owed).title;
        question.kind = mover == seat ? Asking::Turn : Asking::Duty;
        question.text = fmt::format(
            "{}Note {} waits for one of yours. Write \"seal {}: your words\", and they are revealed together.",
            mover == seat ? question.text + " " : "", owed, title.empty() ? "a note" : quoted_name(title));
        question.lasting = first_note_question + owed;
        choices.emplace_back(seal_nothing, owed);
    }
    if (!mover || mover == seat) choices.emplace_back(end);
    choices.insert(choices.end(), {Order(one_die), Order(two_dice)});
    if (!kit_.decks.empty()) add_card_choices(table, question);
    for (const auto& [number, note] : table.sealed()) {
        if (note.seat == seat && note.company.empty()) choices.emplace_back(reveal, number);
    }
    const Seat next = next_after(kit_, table, seat);
    for (const Seat other : mover == seat ? seats_taken(table) : std::vector<Seat>()) {
        if (other != seat && other != next && !has_finished(kit_, table, other)) choices.emplace_back(hand_over, other);
    }
    if (has_finished(kit_, table, seat)) {
        choices.emplace_back(go_on);
    } else if (finishing == Finishing::Listed) {
        choices.emplace_back(finish);
    }
    return question;
}

std::vector<Question> Floor::questions(const Referee& referee, Finishing finishing) const {
    const Table& table = referee.table();
    std::vector<Seat> seats = seats_taken(table);
    std::ranges::stable_sort(seats, {}, [&](Seat seat) {
        return std::pair(seat != mover_at(kit_, table), has_finished(kit_, table, seat));
    });
    if (!referee.records()) return {question_to(table, seats.front(), finishing)};
    std::vector<Question> questions;
    for (const Seat seat : seats) {
        questions.push_back(question_to(table, seat, finishing));
        questions.back().text += " " + hint_for(kit_);
    }
    return questions;
}

std::string Floor::fault_in(const Table& table) const {
    for (const Deck& deck : kit_.decks) {
        const auto is_crowded = [&](Pile place) { return table.count(place) > 1; };
        if (std::ranges::any_of(deck.top, is_crowded)) return "two cards are in one place on top of a deck";
    }
    return {};
}

}  // namespace estafette::open_table
