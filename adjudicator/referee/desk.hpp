#pragma once

#include <utility>

#include "referee/tray.hpp"

namespace estafette {

// The dice and draws of one game.
class Chance {
public:
    virtual ~Chance() = default;
    // Given the roll's number and sides, fills in its link and dice.
    virtual void roll(Roll& roll, int count) = 0;
    virtual int draw(int m, const std::vector<int>& candidates) = 0;
    virtual bool decoy(long long test) = 0;
    virtual Wax wax(int /*step*/, const std::string& /*text*/) { return {}; }
};

// How many of each a game has had, undone or not.
struct Tally {
    int steps = 0;
    int rolls = 0;
    int draws = 0;
    bool operator==(const Tally&) const = default;
};

// Plays on from the players' lines and standing orders as far as they reach, and keeps all that happens.
class Desk final : public Driver {
public:
    // In a preview, nothing happens that needs a roll, a hidden thing or another seat's say.
    Desk(const Box& box, const Table& table, Chance& chance, Tally tally, std::vector<Tray>& trays,
         const Tray* previewer = nullptr)
        : box_(box), table_(table), chance_(chance), tally_(tally), trays_(trays), previewer_(previewer) {}

    std::vector<Event> take_events() { return std::exchange(events_, {}); }
    // The questions at which play stopped.
    std::vector<Question> take_open() { return std::exchange(open_, {}); }
    // What stopped a preview, if it was not a question.
    [[nodiscard]] const std::string& obstacle() const { return obstacle_; }

    // Stops play as the step in progress ends, so that a ruling can take effect.
    void pause_between_steps() { pauses_ = true; }
    [[nodiscard]] bool paused() const { return paused_; }

    int begin_step() override;
    Order answer(const Question& question) override;
    std::vector<Order> poll(std::span<const Question> questions) override;
    std::vector<int> roll(const Throw& handful) override;
    int draw(const std::vector<int>& candidates) override;
    bool decoy(long long test) override { return chance_.decoy(test); }
    Spoken hear(std::span<const Question> floor) override;
    Wax wax(const std::string& text) override;
    [[nodiscard]] bool records() const override { return true; }
    void note(const Event& event) override;
    void acted(Seat seat) override;
    void forestalled(Seat seat, const Order& order) override;
    void reached(const Form& end) override;
    [[nodiscard]] bool blind_to(Seat seat) const override;

private:
    Tray& tray_of(Seat seat);
    [[nodiscard]] Choices meanings(const Tray& tray, const Question& question) const;
    void test_conditions(const Question& question);
    std::optional<Order> take_line(const Question& question);
    std::optional<Order> take_word(const Question& question, const Word& word, bool was_open);
    std::optional<Order> reply(const Question& question, bool was_open, bool& at_once);
    std::optional<Spoken> take_free_line(Tray& tray, std::span<const Question> floor);
    void refuse_spare_passes();
    void refuse_unaddressed(const Question& question, std::span<const Question> others);
    void refuse_if_due(const Question& question);
    void stop_preview(std::string obstacle);
    [[noreturn]] void suspend(std::vector<Question> open);

    const Box& box_;
    const Table& table_;
    Chance& chance_;
    Tally tally_;
    std::vector<Tray>& trays_;
    const Tray* previewer_;
    std::vector<Event> events_;
    std::vector<Question> open_;
    std::string obstacle_;
    bool in_window_ = false;
    bool pauses_ = false;
    bool paused_ = false;
};

}  // namespace estafette
