#include "computer/contest.hpp"

#include "referee/selfplay_driver.hpp"

namespace estafette {
namespace {

// With the dice's own seed, the players' choices would go in step with the dice.
constexpr std::uint64_t chooser_offset = 0x9e3779b97f4a7c15;

// The step in progress, kept without the cost of a record.
struct Tape {
    Table start;
    std::vector<Order> answers;
    std::vector<int> luck;  // Faces, draws and decoys.
};

// Plays a tape, and hands over to another driver at the first question that it has no answer to.
class TapePlayer final : public Driver {
public:
    TapePlayer(const Tape& tape, Driver& then) : tape_(tape), then_(then) {}

    int begin_step() override { return then_.begin_step(); }
    Order answer(const Question& question) override {
        return answered_ < tape_.answers.size() ? tape_.answers[answered_++] : then_.answer(question);
    }
    std::vector<Order> poll(std::span<const Question> questions) override {
        if (answered_ == tape_.answers.size()) return then_.poll(questions);
        return taken(tape_.answers, answered_, questions.size());
    }
    std::vector<int> roll(const Throw& handful) override {
        return has_luck() ? taken(tape_.luck, lucky_, handful.count) : then_.roll(handful);
    }
    int draw(const std::vector<int>& candidates) override {
        return has_luck() ? tape_.luck[lucky_++] : then_.draw(candidates);
    }
    bool decoy(long long test) override { return has_luck() ? tape_.luck[lucky_++] != 0 : then_.decoy(test); }
    [[nodiscard]] int redeals() const override { return then_.redeals(); }

private:
    template <class Item>
    static std::vector<Item> taken(const std::vector<Item>& items, std::size_t& next, std::size_t count) {
        const std::span<const Item> some = std::span(items).subspan(next, count);
        next += count;
        return {some.begin(), some.end()};
    }
    [[nodiscard]] bool has_luck() const { return lucky_ < tape_.luck.size(); }

    const Tape& tape_;
    Driver& then_;
    std::size_t answered_ = 0;
    std::size_t lucky_ = 0;
};

class Taping final : public SelfPlay {
public:
    Taping(const Box& box, Table& table, Chooser& chooser, std::uint64_t seed, int check_every, Tape& tape)
        : SelfPlay(box, table, chooser, seed, check_every), taped_(table), tape_(tape) {}

    int begin_step() override {
        tape_.start = taped_;
        tape_.answers.clear();
        tape_.luck.clear();
        return SelfPlay::begin_step();
    }
    Order answer(const Question& question) override { return tape_.answers.emplace_back(SelfPlay::answer(question)); }
    std::vector<Order> poll(std::span<const Question> questions) override {
        return kept(SelfPlay::poll(questions), tape_.answers);
    }
    std::vector<int> roll(const Throw& handful) override { return kept(SelfPlay::roll(handful), tape_.luck); }
    int draw(const std::vector<int>& candidates) override {
        return tape_.luck.emplace_back(SelfPlay::draw(candidates));
    }
    bool decoy(long long test) override { return tape_.luck.emplace_back(SelfPlay::decoy(test) ? 1 : 0) != 0; }

private:
    template <class Item>
    static std::vector<Item> kept(std::vector<Item> items, std::vector<Item>& all) {
        all.insert(all.end(), items.begin(), items.end());
        return items;
    }

    const Table& taped_;
    Tape& tape_;
};

class Players final : public Chooser {
public:
    Players(const Box& box, Pace pace, const Contestants& contestants, std::uint64_t seed, const Tape& tape)
        : contestants_(contestants),
          random_(seed + chooser_offset),
          retrace_([&box, pace, &tape](Table& table, Driver& trial) {
              table = tape.start;
              TapePlayer player(tape, trial);
              Referee(box, table, pace, player).run_step();
          }) {
        if (!contestants.computers.empty()) search_.emplace(box, pace, Mind{seed, contestants.effort});
    }

    Order choose(const Table& table, const Question& question) override {
        const Order order = search_ && contestants_.computers.has(question.seat)
                                ? search_->choose(table, question, retrace_)
                                : random_.choose(table, question);
        if (contestants_.watch) contestants_.watch(table, question, order);
        return order;
    }

    [[nodiscard]] Contest ended(Playout playout) const {
        return {std::move(playout), search_ ? search_->work() : 0, search_ ? search_->spoiled() : 0};
    }

private:
    const Contestants& contestants_;
    RandomChooser random_;
    Retrace retrace_;
    std::optional<Search> search_;
};

}  // namespace

Contest play_contest(const Box& box, Table& table, Pace pace, const Contestants& contestants, std::uint64_t seed) {
    Tape tape{table};
    Players players(box, pace, contestants, seed, tape);
    if (contestants.computers.empty())
        return players.ended(play_out(box, table, pace, players, seed, contestants.check_every));
    return players.ended(Taping(box, table, players, seed, contestants.check_every, tape).play(pace));
}

}  // namespace estafette
