#include "games/wellington/rules.hpp"

#include "games/wellington/forms.hpp"
#include "games/wellington/impulse.hpp"
#include "games/wellington/judgement/judgement.hpp"
#include "games/wellington/orders/action.hpp"
#include "games/wellington/policies.hpp"
#include "games/wellington/rulings.hpp"
#include "games/wellington/turn.hpp"

namespace estafette::wellington {
namespace {

void run_stage(Game& game) {
    switch (game.stage()) {
        case Stage::SetUp:
            return set_up(game);
        case Stage::Mulligans:
            return offer_mulligans(game);
        case Stage::BetweenImpulses:
            return choose_impulse(game);
        case Stage::Impulse:
            return continue_impulse(game);
        case Stage::Interlude:
            return continue_interlude(game);
        case Stage::TurnEnd:
            return end_turn(game);
        case Stage::NewTurn:
            return begin_turn(game);
        case Stage::Reinforcing:
            return continue_reinforcing(game);
    }
    throw std::logic_error("the game is at no known stage");
}

// Between steps no card is being played, so only those that last can be in play.
std::string fault_in_play(const Board& board, const Events& events) {
    for (const Card card : board.table.cards_in(board.edition.in_play)) {
        if (events.of(card).upkeep == nullptr) return fmt::format("{} was left in play", board.name(card));
    }
    return {};
}

class WellingtonRules final : public Rules {
public:
    explicit WellingtonRules(const Pack& pack) : edition_(pack), events_(pack) {}

    [[nodiscard]] std::string version() const override { return "wellington/2"; }

    void step(Referee& referee) const override {
        Game game(edition_, events_, referee);
        run_stage(game);
        // Not before, since a card may bring back a leader who has fallen.
        tend_cards(game, Upkeep::StepEnds, {});
    }

    [[nodiscard]] std::vector<const Form*> forms() const override { return form::all(); }
    [[nodiscard]] std::vector<Words> expand(const Words& line) const override { return form::expand(line); }

    [[nodiscard]] std::string objection(const Table& known, Seat seat, const Order& order) const override {
        const Board board(edition_, known);
        return explain({board, events_, seat}, order);
    }

    [[nodiscard]] std::string odds(const Table& known, Seat seat, const Order& order) const override {
        const Board board(edition_, known);
        return odds_after({board, events_, seat}, order);
    }

    [[nodiscard]] Phrasebook phrasebook() const override { return wellington_phrasebook(); }
    [[nodiscard]] std::optional<Order> follow(const Table& table, const Question& question,
                                              const Order& policy) const override {
        return follow_policy({edition_, table}, question, policy);
    }
    [[nodiscard]] std::optional<Order> prefer(const Table& table, const Question& question,
                                              const Choices& meant) const override {
        return best_of({edition_, table}, question, meant);
    }
    [[nodiscard]] std::string lapse(const Table& table, Seat seat, const Order& order) const override {
        return why_pointless({edition_, table}, events_, seat, order);
    }

    [[nodiscard]] bool has_event(Card card) const override { return events_.of(card).resolve != nullptr; }

    [[nodiscard]] const Judgement* judgement() const override { return judgement_.get(); }

    void amend(const Table& before, Table& ruled) const override { amend_after_ruling(edition_, before, ruled); }

    [[nodiscard]] std::string fault_in(const Table& table) const override {
        const Board board(edition_, table);
        Strength keys;
        for (const Place place : edition_.map) {
            if (!board.controller(place)) return fmt::format("nobody controls {}", board.name(place));
            if (edition_[place].key) ++keys[board.controller(place)];
            if (board.is_contested(place)) return fmt::format("both sides are in {}", board.name(place));
            for (const Seat power : edition_.order_of_play) {
                if (board.ready_soldiers(power, place) < 0)
                    return fmt::format("more are halted in {} than are there", board.name(place));
            }
        }
        for (const Seat power : edition_.order_of_play) {
            if (keys[power] != board.track(edition_[power].keys))
                return fmt::format("{}'s keys are miscounted", board.name(power));
            if (board.track(edition_[power].resources) < 0) return fmt::format("{} owes Resources", board.name(power));
            if (table.count(edition_[power].drawn) > 0)
                return fmt::format("{} has cards drawn and not taken", board.name(power));
        }
        return board.cp() < 0 ? "more CP were spent than there were" : fault_in_play(board, events_);
    }

private:
    Edition edition_;
    Events events_;
    std::unique_ptr<Judgement> judgement_ = make_judgement(edition_, events_);
};

}  // namespace

std::unique_ptr<Rules> make_rules(const Pack& pack) {
    return std::make_unique<WellingtonRules>(pack);
}

}  // namespace estafette::wellington
