#pragma once

#include <gmock/gmock.h>

#include <deque>
#include <memory>
#include <sstream>

#include "referee/message.hpp"
#include "referee/referee.hpp"
#include "table/optional_rules.hpp"

namespace estafette {

// A scenario's table, to be rearranged by hand, and a script to play from it.
//
// A script's lines are orders, "deal NUMBER", and "dice COUNT: FACES", where the faces not given are 1s. Without a
// "deal", a draw takes the highest. Windows are passed unless the next line answers them, and a line "wait" lets
// the next window that offers anything go by. An unexpected roll fails the test.
class ScriptedTable : public ::testing::Test, private Driver {
public:
    ScriptedTable(std::shared_ptr<const Box> opened, const std::string& scenario)
        : shared_box(std::move(opened)), table(starting_table(pack, scenario)) {}

    std::shared_ptr<const Box> shared_box;
    const Box& box = *shared_box;
    const Pack& pack = box.pack();
    Table table;
    Pace pace = Pace::Brisk;
    bool takes_defaults = false;  // Whether a question that the script does not answer gets its usual answer.

    Question open;                   // The question at which the script ran out.
    std::vector<std::string> pools;  // The reasons of each roll.
    Words purposes;                  // What each was for.
    int windows = 0;                 // How many have offered anyone more than a pass.
    Words offered;                   // Every response that any of them offered, as "seat: order".
    std::vector<int> woke;           // The cards for whose sake one would have woken a player at brisk pace.
    std::string told;                // The umpire's sentences, one to a line.
    std::optional<Result> result;

    void put(const std::string& piece, const char* place) {
        table.apply(PieceMoved{pack.piece(piece), table.place_of(pack.piece(piece)), pack.place(place)});
    }
    void put(const char* troops, int count, const char* place) {
        table.apply(TroopsMoved{pack.troop(troops), pack.pool, pack.place(place), count});
    }
    void give(const char* pile, std::initializer_list<int> cards) {
        for (const int number : cards)
            table.apply(CardMoved{pack.card(number), table.pile_of(pack.card(number)), pack.pile(pile)});
    }
    // `subject` is the id of a place, piece or link.
    void mark(const char* marker, const std::string& subject, int value = 1) {
        table.apply(MarkerSet{pack.marker(marker), pack.subject_index(pack.marker(marker), subject), value});
    }
    void set(const std::string& which, int value) { table.apply(TrackSet{pack.track(which), value}); }

    void play(const std::string& text) {
        for (const std::string& line : lines_of(text)) {
            if (!trimmed(line).empty()) script_.push_back(trimmed(line));
        }
        Referee referee(box, table, pace, *this);
        try {
            while (true) referee.run_step();
        } catch (const Suspended&) {
            result.reset();
        } catch (const GameOver& over) {
            result = over.result;
        }
        EXPECT_THAT(script_, ::testing::IsEmpty()) << "stopped at: " << open.text;
        EXPECT_EQ(open.kind == Asking::Turn ? box.rules().fault_in(table) : "", "");
    }

    [[nodiscard]] std::string at(const char* piece) const { return pack[table.place_of(pack.piece(piece))].name; }
    [[nodiscard]] int sp(const char* troops, const char* place) const {
        return table.troops(pack.troop(troops), pack.place(place));
    }
    [[nodiscard]] int marked(const char* marker, const std::string& subject) const {
        return table.marker(pack.marker(marker), pack.subject_index(pack.marker(marker), subject));
    }
    [[nodiscard]] int track(const std::string& which) const { return table.track(pack.track(which)); }
    [[nodiscard]] std::string pile_of(int card) const { return pack[table.pile_of(pack.card(card))].id; }
    [[nodiscard]] int cards(const char* pile) const { return table.count(pack.pile(pile)); }
    [[nodiscard]] std::string asked() const { return pack[open.seat].id; }
    [[nodiscard]] Words choices() const {
        Words texts;
        for (const Order& choice : open.choices) texts.push_back(box.language().text_of(choice));
        return texts;
    }
    [[nodiscard]] bool may(const std::string& order) const { return refusal(order).empty(); }
    [[nodiscard]] bool was_told(std::string_view words) const { return told.find(words) != std::string::npos; }
    // Why the open question refuses this order. Empty if it does not.
    [[nodiscard]] std::string refusal(const std::string& order) const {
        const Line line = read_message(box, order, {open.seat}, {open.seat}).at(0);
        return answers_meant(box, table, line.words, open).size() == 1 ? "" : refusal_of(box, table, line, open).reason;
    }

private:
    std::optional<Order> take(const Question& question) {
        if (script_.empty()) return std::nullopt;
        const std::vector<Line> legs = read_message(box, script_.front(), {question.seat}, {question.seat});
        if (!legs.at(0).fault.empty()) return std::nullopt;
        const Choices matching = answers_meant(box, table, legs.at(0).words, question);
        if (matching.size() != 1) return std::nullopt;
        script_.pop_front();
        for (std::size_t leg = legs.size() - 1; leg > 0; --leg) script_.push_front(joined(legs[leg].words));
        return matching.front();
    }

    int begin_step() override { return 0; }
    Order answer(const Question& question) override {
        open = question;
        if (const std::optional<Order> order = take(question)) return *order;
        if (takes_defaults && question.usual) return *question.usual;
        throw Suspended{};
    }
    std::vector<Order> poll(std::span<const Question> questions) override {
        std::vector<Order> answers;
        if (questions.front().kind != Asking::Window) return {answer(questions.front())};
        const std::size_t before = offered.size();
        const bool waiting = !script_.empty() && script_.front() == "wait";
        for (Question question : questions) {
            // A "pass" in the script is for a question that everyone can see.
            question.choices.erase(question.choices.begin());
            for (const Order& choice : question.choices)
                offered.push_back(pack[question.seat].id + ": " + box.language().text_of(choice));
            for (const Card card : question.wakers) woke.push_back(pack[card].printed_number);
            answers.push_back(take(question).value_or(Order(pass_form)));
        }
        if (waiting && offered.size() > before) script_.pop_front();
        windows += offered.size() > before ? 1 : 0;
        return answers;
    }
    std::vector<int> roll(const Throw& handful) override {
        const std::string wanted = fmt::format("dice {}:", handful.count);
        if (script_.empty() || !(script_.front() + ":").starts_with(wanted)) {
            ADD_FAILURE() << "the script lacks " << wanted << " for " << handful.purpose << " (" << handful.reasons
                          << ")";
            throw Suspended{};
        }
        std::istringstream given((script_.front() + ":").substr(wanted.size()));
        script_.pop_front();
        std::vector<int> faces;
        for (int face = 0; given >> face;) faces.push_back(face);
        faces.resize(handful.count, 1);
        pools.push_back(handful.reasons);
        purposes.push_back(handful.purpose);
        return faces;
    }
    int draw(const std::vector<int>& candidates) override {
        if (script_.empty() || !script_.front().starts_with("deal ")) return std::ranges::max(candidates);
        const int card = std::stoi(script_.front().substr(5));
        script_.pop_front();
        return card;
    }
    bool decoy(long long /*test*/) override { return false; }
    [[nodiscard]] bool records() const override { return true; }
    void note(const Event& event) override {
        if (const auto* sentence = std::get_if<Told>(&event)) told += sentence->text + '\n';
    }

    std::deque<std::string> script_;
};

}  // namespace estafette
