#pragma once

#include <gmock/gmock.h>

#include <deque>
#include <sstream>

#include "games/games.hpp"
#include "games/wellington/board.hpp"
#include "referee/message.hpp"
#include "referee/referee.hpp"

namespace estafette::wellington {

// A position made by hand on the 1812 map, with its flags but no pieces, and a script to play from it.
//
// A script's lines are orders, "deal CARD", and "dice COUNT: FACES", where the faces not given are 1s. Without a
// "deal", a draw takes the highest card. Windows are passed unless the next line answers them, and a line "wait" lets
// the next window that offers anything go by. No default standing order applies. An unexpected roll fails the test.
class Scene : public ::testing::Test, private Driver {
public:
    Scene() {
        for (const Piece piece : pack.pieces.ids()) put(pack[piece].id, "Force Pool");
        for (const Place place : edition.map) {
            for (const Troop troop : pack.troops.ids())
                table.apply(TroopsMoved{troop, place, pack.pool, table.troops(troop, place)});
        }
        set("round", 2);
    }

    const Box& box = *box_with_scenario("wellington-1812");
    const Pack& pack = box.pack();
    Edition edition{pack};
    Table table{pack, pack.scenario("wellington-1812")};

    Question open;                   // The question at which the script ran out.
    std::vector<std::string> pools;  // The reasons of each roll.
    int windows = 0;                 // How many have offered anyone more than a pass.
    Words offered;                   // Every response that any of them offered, as "seat: order".
    std::vector<int> woke;           // The cards for whose sake one would have woken a player at brisk pace.
    std::string told;                // The umpire's sentences, one to a line.
    std::optional<Result> result;

    void put(const std::string& leader, const char* place) {
        table.apply(PieceMoved{pack.piece(leader), table.place_of(pack.piece(leader)), pack.place(place)});
    }
    void put(const char* troops, int count, const char* place) {
        table.apply(TroopsMoved{pack.troop(troops), pack.pool, pack.place(place), count});
    }
    void army(const char* leader, int count, const char* place) {
        put(leader, place);
        put(pack[edition[edition[pack.piece(leader)].power].soldiers].id.c_str(), count, place);
    }
    void give(const char* pile, std::initializer_list<int> cards) {
        for (const int number : cards)
            table.apply(CardMoved{pack.card(number), table.pile_of(pack.card(number)), pack.pile(pile)});
    }
    void set(const std::string& which, int value) { table.apply(TrackSet{pack.track(which), value}); }
    void flag(const char* seat, std::initializer_list<const char*> places) {
        for (const char* name : places) {
            const Place place = pack.place(name);
            const int keys = edition[place].key ? 1 : 0;
            set(holder(name) + "-keys", track(holder(name) + "-keys") - keys);
            table.apply(MarkerSet{edition.control, place.index, pack.seat(seat).index + 1});
            set(holder(name) + "-keys", track(holder(name) + "-keys") + keys);
        }
    }
    // Each Power also gets a card, so that the turn goes on.
    void impulse(const char* seat, int cp) {
        give("britain", {83});
        give("sud", {84});
        give("spain", {82});
        give("nord", {81});
        stage(Stage::Impulse, seat);
        set("cp", cp);
    }
    void stage(Stage which, const char* seat) {
        set("stage", static_cast<int>(which));
        set("acting", pack.seat(seat).index + 1);
        set("scheduled", pack.seat(seat).index + 1);
    }

    void play(const std::string& text) {
        for (const std::string& line : lines_of(text)) {
            if (!trimmed(line).empty()) script_.push_back(trimmed(line));
        }
        Referee referee(box, table, Pace::Brisk, *this);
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

    [[nodiscard]] std::string at(const char* leader) const { return pack[table.place_of(pack.piece(leader))].name; }
    [[nodiscard]] int sp(const char* troops, const char* place) const {
        return table.troops(pack.troop(troops), pack.place(place));
    }
    [[nodiscard]] int track(const std::string& which) const { return table.track(pack.track(which)); }
    [[nodiscard]] std::string holder(const char* place) const {
        return pack[Board(edition, table).controller(pack.place(place))].id;
    }
    [[nodiscard]] std::string pile_of(int card) const { return pack[table.pile_of(pack.card(card))].id; }
    [[nodiscard]] int cards(const char* pile) const { return table.count(pack.pile(pile)); }
    [[nodiscard]] std::string asked() const { return pack[open.seat].id; }
    [[nodiscard]] Words choices() const {
        Words texts;
        for (const Order& choice : open.choices) texts.push_back(box.language().text_of(choice));
        return texts;
    }
    // Whether a window, or the open question, has offered any way to play the card's event.
    [[nodiscard]] bool was_offered(int card) const {
        const std::string order = "play " + pack[pack.card(card)].name;
        const auto plays_it = [&](const std::string& text) {
            return text.find(order) != std::string::npos && !text.ends_with(" for CP") &&
                   (text.ends_with(order) || text.find(order + " ") != std::string::npos);
        };
        return std::ranges::any_of(offered, plays_it) || std::ranges::any_of(choices(), plays_it);
    }
    // Why the open question refuses this order. Empty if it does not.
    [[nodiscard]] std::string refusal(const std::string& order) const {
        const Line line = read_message(box, order, {open.seat}, {open.seat}).at(0);
        return box.language().matches(line.words, open.choices).size() == 1 ? ""
                                                                            : refusal_of(box, table, line, open).reason;
    }

private:
    std::optional<Order> take(const Question& question) {
        if (script_.empty()) return std::nullopt;
        const std::vector<Line> legs = read_message(box, script_.front(), {question.seat}, {question.seat});
        if (!legs.at(0).fault.empty()) return std::nullopt;
        const Choices matching = box.language().matches(legs.at(0).words, question.choices);
        if (matching.size() != 1) return std::nullopt;
        script_.pop_front();
        for (std::size_t leg = legs.size() - 1; leg > 0; --leg) script_.push_front(joined(legs[leg].words));
        return matching.front();
    }

    int begin_step() override { return 0; }
    Order answer(const Question& question) override {
        open = question;
        if (const std::optional<Order> order = take(question)) return *order;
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

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

}  // namespace estafette::wellington
