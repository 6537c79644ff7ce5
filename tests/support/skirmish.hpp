#pragma once

#include <memory>

#include "referee/judgement.hpp"
#include "referee/referee.hpp"
#include "support/skirmish_pack.hpp"
#include "table/refusal.hpp"

// A tiny game for testing the core, with what Wellington lacks: numbered hexes, face-down pieces and a dummy.
// A seat moves up to three pieces or attacks, and an enemy may answer a move with a Halt card.
namespace estafette::skirmish {

inline constexpr Form end{"end", ""};
inline constexpr Form move{"move {piece} to {place}", "{piece} to {place}"};
inline constexpr Form attack{"attack {piece}", ""};
inline constexpr Form probe{"probe {place}", ""};
inline constexpr Form play{"play {card}", ""};
inline constexpr Form fall_back{"fall back to {place}", ""};

// It tries any answer, and goes by the score.
class SkirmishJudgement final : public Judgement {
public:
    [[nodiscard]] double worth(const Table& table, Side side) const override {
        const int score = table.track(table.pack().track("score"));
        return side == table.pack().side("west") ? score : -score;
    }
    [[nodiscard]] double victory() const override { return 1000; }
    void suggest(const Table& /*table*/, const Question& question, Ideas& ideas) const override {
        for (const Order& choice : question.choices) ideas.push_back({choice, choice.is(attack) ? 1.0 : 0.0});
    }
    [[nodiscard]] Thought thought_for(const Table& /*table*/, const Question& /*question*/) const override {
        return {.work = 8, .breadth = 2};
    }
};

class SkirmishRules final : public Rules {
public:
    explicit SkirmishRules(const Pack& pack) : pack_(pack) {}

    [[nodiscard]] std::string version() const override { return "skirmish/1"; }
    [[nodiscard]] std::vector<const Form*> forms() const override {
        return {&end, &move, &attack, &probe, &play, &fall_back};
    }
    [[nodiscard]] bool has_event(Card card) const override { return pack_[card].number("halt") > 0; }

    [[nodiscard]] const Judgement* judgement() const override { return &judgement_; }

    void amend(const Table& /*before*/, Table& ruled) const override {
        if (ruled.track(turn_) < 0) refuse("There is no such turn.");
        for (const Piece piece : pack_.pieces.ids()) {
            if (ruled.place_of(piece) == pack_.pool) refuse("No piece leaves this skirmish.");
        }
    }

    void step(Referee& referee) const override {
        const Table& table = referee.table();
        if (table.track(turn_) == 0) return set_up(referee);
        const Seat seat((table.track(turn_) - 1) % pack_.seats.size());
        const Order order = referee.ask({seat, Asking::Turn, "Your move.", choices(table, seat), true});
        if (order.is(end)) return end_turn(referee);
        referee.add(moves_, 1);
        if (order.is(move)) return march(referee, seat, order.get<Piece>(0), order.get<Place>(1));
        if (order.is(attack)) return fight(referee, seat, order.get<Piece>(0));
        for (const Piece piece : pack_.pieces.ids()) {
            if (table.place_of(piece) == order.get<Place>(0)) referee.turn(piece, 0);
        }
    }

private:
    static constexpr int last_turn = 18;

    void set_up(Referee& referee) const {
        for (const SeatInfo& seat : pack_.seats) referee.draw(referee.table().cards_in(pack_.pile("deck")), seat.hand);
        const bool guard_first = referee.pick({0, 1}) == 0;
        referee.turn(pack_.piece(guard_first ? "guard" : "dummy"), 1);
        referee.turn(pack_.piece(guard_first ? "dummy" : "guard"), 2);
        referee.set(turn_, 1);
    }

    [[nodiscard]] std::vector<Place> neighbours(Place place) const {
        std::vector<Place> places;
        for (const LinkInfo& link : pack_.links) {
            if (link.one == place || link.other == place) places.push_back(link.one == place ? link.other : link.one);
        }
        return places;
    }

    [[nodiscard]] Choices choices(const Table& table, Seat seat) const {
        Choices all{Order(end)};
        if (table.track(moves_) == 3) return all;
        for (const Piece piece : pack_.pieces.ids()) {
            if (pack_[piece].seat == seat) {
                for (const Place to : neighbours(table.place_of(piece))) all.emplace_back(move, piece, to);
            } else if (table.cover_of(piece) == 0 && pack_[pack_[piece].seat].side != pack_[seat].side) {
                all.emplace_back(attack, piece);
            }
        }
        if (table.track(turn_) > last_turn / 2) all.emplace_back(probe, pack_.place("0202"));
        return all;
    }

    void march(Referee& referee, Seat mover, Piece piece, Place to) const {
        std::vector<Seat> enemies;
        for (const Seat seat : pack_.seats.ids()) {
            if (pack_[seat].side != pack_[mover].side) enemies.push_back(seat);
        }
        bool halted = false;
        const auto offer = [&](Seat seat, Holding holding, Choices& choices) {
            for (const Card card : pack_.cards.ids()) {
                if (!halted && has_event(card) && referee.holds(seat, card, holding)) choices.emplace_back(play, card);
            }
        };
        const auto settle = [&](Seat /*seat*/, const Order& order) {
            referee.move(order.get<Card>(0), pack_.pile("discards"));
            referee.took_effect(order.get<Card>(0));
            halted = true;
        };
        referee.open({[&] { return referee.say("{} is about to move.", piece); }, enemies, offer, settle});
        if (halted) return;
        referee.move(piece, to);
        referee.set(pack_.marker("moved"), piece, 1);
        referee.tell("{} moves to {}.", piece, to);
    }

    // The defender falls back before the dice are rolled.
    void fight(Referee& referee, Seat attacker, Piece target) const {
        Question question{pack_[target].seat, Asking::Duty, "Where do you fall back?"};
        for (const Place to : neighbours(referee.table().place_of(target)))
            question.choices.emplace_back(fall_back, to);
        referee.move(target, referee.ask(question).get<Place>(0));
        const int sum = referee.roll(attacker, 2, "the attack").sum();
        referee.add(score_, attacker == pack_.seat("red") ? sum : -sum);
        const Troop militia = pack_.troop("militia");
        const Place camp = pack_.place("0101");
        if (sum == 7 && referee.table().troops(militia, camp) > 0) referee.move(militia, 1, camp, pack_.pool);
    }

    void end_turn(Referee& referee) const {
        referee.clear(pack_.marker("moved"));
        referee.set(moves_, 0);
        referee.add(turn_, 1);
        if (referee.table().track(turn_) <= last_turn) return;
        Referee::finish({pack_.side(referee.table().track(score_) > 0 ? "west" : "east"), {}, "Night falls."});
    }

    const Pack& pack_;
    SkirmishJudgement judgement_;
    Track turn_ = pack_.track("turn");
    Track moves_ = pack_.track("moves");
    Track score_ = pack_.track("score");
};

inline std::shared_ptr<const Box> open(std::string text) {
    return std::make_shared<const Box>(std::move(text),
                                       [](const Pack& pack) { return std::make_unique<SkirmishRules>(pack); });
}

inline const std::shared_ptr<const Box>& box() {
    static const std::shared_ptr<const Box> opened = open(pack_text);
    return opened;
}

}  // namespace estafette::skirmish
