#pragma once

#include <fmt/core.h>

#include <functional>
#include <span>

#include "referee/box.hpp"
#include "referee/dice_pool.hpp"
#include "referee/driver.hpp"
#include "table/blanks.hpp"

namespace estafette {

// Which cards a window should reckon a seat to have: those it has, or all that it might have for all others know.
enum class Holding { Actual, Possible };

// A moment at which several seats may interrupt. They are asked at once and heard in order. After any response they
// are all asked again, though at brisk pace only the responder's enemies are woken for it.
struct Window {
    std::function<std::string()> text;
    std::span<const Seat> seats;
    // Adds the seat's responses. For Holding::Possible one is enough.
    std::function<void(Seat, Holding, Choices&)> offer;
    std::function<void(Seat, const Order&)> settle;
    // The cards that could matter enough to wake the seat at brisk pace. Without this, any response does.
    std::function<std::vector<Card>(Seat, Holding)> wakers;
    std::function<Situation(Seat)> about;
    bool once = false;  // Nobody is asked a second time.
};

// Thrown by Referee::finish, and caught by whoever runs the steps.
struct GameOver {
    Result result;
};

// What the rules call to ask, roll, draw and change the table.
// An owner's pack can make sound rules run away, so it throws std::logic_error at a step that does far too much, and at
// steps that follow one another for ever with nobody to ask.
class Referee {
public:
    Referee(const Box& box, Table& table, Pace pace, Driver& driver)
        : box_(box), table_(table), pace_(pace), driver_(driver), records_(driver.records()) {}

    void run_step();

    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] Pace pace() const { return pace_; }
    [[nodiscard]] bool holds(Seat seat, Card card, Holding holding) const;

    Order ask(const Question& question);
    // The same, but only the seat and the umpire learn the answer.
    Order confide(Question question);
    void open(const Window& window);
    // Waits for a free order from any of these seats, and carries it out. Self-play listens to the first.
    void hear(std::span<const Question> floor);

    Faces roll(Seat seat, int count, std::string purpose, int sides = 6);
    // No dice are rolled if the pool comes to none.
    Faces roll(Seat seat, const Pool& pool, std::string purpose);
    // A secret random pick among numbers, such as a chit or a hidden die.
    int pick(const std::vector<int>& candidates);
    // Moves one of the cards, picked at random, to a pile.
    Card draw(std::span<const Card> candidates, Pile to);
    // The rules call this before what they do next depends on something hidden, other than by moving it.
    void look();

    void move(Piece piece, Place to);
    void move(Troop troop, int count, Place from, Place to);
    void move(Card card, Pile to);
    void move_all(Pile from, Pile to);
    void turn(Piece piece, int cover);
    void set(Track track, int value);
    void add(Track track, int amount) { set(track, table_.track(track) + amount); }
    template <class Tag>
    void set(Marker marker, Id<Tag> subject, int value) {
        if (table_.marker(marker, subject) != value) change(MarkerSet{marker, subject.index, value});
    }
    // Takes the marker off everything.
    void clear(Marker marker);
    // An empty name rubs the blank out.
    template <class Tag>
    void write_on(Id<Tag> blank, std::string name, Seat owner = {}) {
        change(BlankNamed{sort_of(blank), blank.index, {std::move(name), owner}});
    }
    // It is given its key and digest here.
    void seal(int number, SealedText sealed);
    void reveal(int number);
    void drop_unread(int number);

    void took_effect(Card card) { driver_.took_effect(card); }
    void reach(const Form& end) { driver_.reached(end); }
    [[noreturn]] static void finish(Result result) { throw GameOver{std::move(result)}; }

    // A sentence in which ids stand as their names, and face-down pieces as their covers.
    // It is empty if nobody will read it.
    template <class... Args>
    [[nodiscard]] std::string say(std::string_view sentence, const Args&... args) const {
        return records_ ? with_single_stops(fmt::format(fmt::runtime(sentence), spoken(args)...)) : std::string();
    }
    // A combat is fought at the first place that its sentence names.
    template <class... Args>
    void tell(Topic topic, std::string_view sentence, const Args&... args) {
        if (!records_) return;
        driver_.note(Told{say(sentence, args...), topic, topic == Topic::Combat ? first_place(args...) : Place()});
    }
    template <class... Args>
    void tell(std::string_view sentence, const Args&... args) {
        tell(Topic::None, sentence, args...);
    }
    // For that seat alone. Everyone can tell that it has been told something.
    template <class... Args>
    void whisper(Seat seat, std::string_view sentence, const Args&... args) {
        if (records_) driver_.note(Told{.text = say(sentence, args...), .only = seat});
    }
    [[nodiscard]] bool records() const { return records_; }

private:
    template <class Tag>
    [[nodiscard]] std::string_view spoken(Id<Tag> id) const {
        return std::is_same_v<Id<Tag>, Seat> ? table_.pack()[id].name : name_on(table_, id);
    }
    [[nodiscard]] std::string spoken(Piece piece) const {
        return table_.cover_of(piece) == 0 ? name_on(table_, piece) : cover_name(table_.cover_of(piece));
    }
    template <class Value>
    [[nodiscard]] static Value spoken(Value value) {
        return value;
    }

    static Place first_place() { return {}; }
    template <class... Rest>
    static Place first_place(Place place, const Rest&... /*rest*/) {
        return place;
    }
    template <class First, class... Rest>
    static Place first_place(const First& /*first*/, const Rest&... rest) {
        return first_place(rest...);
    }

    // A name that ends in "!" needs no full stop after it.
    static std::string with_single_stops(std::string text);
    void count_work(int amount = 1);
    void change(const Fact& fact);
    void announce(Seat seat, const Order& order, bool passive, bool sealed = false);
    bool is_woken(const Window& window, bool decoy, Question& question) const;
    std::optional<Question> question_to(const Window& window, Seat seat, bool stirred);
    std::vector<Question> questions_of(const Window& window, Seats stirred);

    const Box& box_;
    Table& table_;
    Pace pace_;
    Driver& driver_;
    bool records_;
    long long next_decoy_ = 0;
    Seat speaker_;  // Who gave the last order.
    bool looked_ = false;
    long long work_ = 0;   // Questions, dice, draws and facts in this step.
    int quiet_steps_ = 0;  // Since a player last had to answer.
};

}  // namespace estafette
