#include "games/war_and_peace/judgement.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "games/war_and_peace/cards.hpp"
#include "games/war_and_peace/combat.hpp"
#include "games/war_and_peace/hands.hpp"
#include "games/war_and_peace/judgement/marches.hpp"

namespace estafette::war_and_peace {
namespace {

constexpr double card_in_hand = 0.35;

// The cards that are played as orders, by their numbers.
enum class OrderCard { SiegeGuns = 1, Pontoons = 7, CavalryRaid = 8, Humbugged = 19 };

double worth_of_forces(const Board& board, Seat seat) {
    const Edition& edition = board.edition;
    double worth = 0;
    for (const Place place : board.stacks(seat)) worth += board.sp(seat, place);
    for (const Piece leader : edition.leaders[seat])
        worth += edition[board.table.place_of(leader)].hex ? edition[leader].rating : 0;
    for (const Pile hand : edition.hands[seat]) worth += card_in_hand * board.table.count(hand);
    return worth;
}

double worth_of_cities(const Board& board, const Atlas& atlas, Seat seat) {
    const ById<Place, double> stakes = stakes_on(board, atlas);
    double worth = 0;
    for (const Place city : atlas.cities) {
        const Seat holder = board.controller(city);
        if (!holder) continue;
        const double stake = stakes[city];
        double held = stake / 2;
        if (board.is_contested(city) && board.sp(enemy_of(holder), city) >= board.sp(holder, city)) {
            const int siege = board.marker(board.edition.siege, city);
            // A besieger who has the move has this turn's roll to come.
            const double falls = std::min(siege / 6.0, 1.0);
            const double share =
                board.acting() == holder ? siege_share(siege) : falls + ((1 - falls) * siege_share(siege + 1));
            held -= share * (stake + board.sp(holder, city));
        }
        worth += holder == seat ? held : -held;
    }
    return worth;
}

// A window wakes a seat for the cards that would matter. The trials settle whether each is worth spending.
void suggest_responses(const Board& board, const Question& question, Ideas& ideas) {
    double precedence = 0;
    for (const Order& choice : question.choices) {
        if (!is_card_play(choice)) {
            ideas.push_back({choice, 0});
            continue;
        }
        double promise = includes(question.wakers, choice.get<Card>(0)) ? 0.7 : -0.2;
        if (choice.is(form::play_on_leader)) promise += 0.1 * board.rating(choice.get<Piece>(1));
        // The rules list the better way first.
        ideas.push_back({choice, promise - precedence});
        precedence += 0.01;
    }
}

// Cards for a battle are kept longest.
void suggest_discards(const Board& board, const Question& question, Ideas& ideas) {
    for (const Order& choice : question.choices) {
        if (!choice.is(form::discard)) continue;
        const CardRule* rule = rule_of(board.edition.pack, choice.get<Card>(0));
        const auto is_for = [&](When when) { return rule != nullptr && includes(rule->moments, when); };
        const bool prized = is_for(When::Reinforcing) || is_for(When::RoundBegins) || is_for(When::Results);
        ideas.push_back({choice, (prized ? 0.0 : 1.0) - (is_for(When::Rolled) ? 0.5 : 0)});
    }
}

double promise_of_post(const Appraisal& appraisal, const Body& newcomers, Place place) {
    const Body there = appraisal.body_at(appraisal.seat, place);
    return appraisal.value(there.with(newcomers), place, true) - appraisal.value(there, place, true) +
           (0.3 * newcomers.spirit) + (there.leaders > 0 ? 0.3 : 0) -
           (0.03 * newcomers.sp * way_to_the_front(appraisal, newcomers, place));
}

// Irregulars, and whatever does not go to a city, are left to the rules' own defaults.
void suggest_arrivals(const Appraisal& appraisal, const Question& question, Ideas& ideas) {
    constexpr double before_ending = 100;
    const Board& board = appraisal.board;
    for (const Order& choice : question.choices) {
        Column column{.seat = question.seat};
        if (choice.is(form::place_troops)) {
            column.at = choice.get<Place>(2);
            column.troops[choice.get<Troop>(1)] = choice.get<int>(0);
            if (board.edition[choice.get<Troop>(1)].forages) continue;
        } else if (choice.is(form::place_leader)) {
            column.at = choice.get<Place>(1);
            column.leaders = {choice.get<Piece>(0)};
        } else if (choice.is(form::mobilise)) {
            const Place city = board.table.place_of(choice.get<Piece>(0));
            if (appraisal.stake(city) > Atlas::point && board.sp(question.seat, city) < board.edition[city].shelters)
                ideas.push_back({choice, 1});
        } else if (choice.is(form::play_on_place)) {
            ideas.push_back({choice, 2 * before_ending});
        }
        if (column.at && board.edition[column.at].shelters > 0)
            ideas.push_back({choice, before_ending + promise_of_post(appraisal, body_of(board, column), column.at)});
    }
}

void suggest_landings(const Appraisal& appraisal, const Question& question, Ideas& ideas) {
    const Board& board = appraisal.board;
    for (const Order& choice : question.choices) {
        if (!choice.is(form::land)) continue;
        const Body afloat = appraisal.body_at(question.seat, board.table.place_of(choice.get<Piece>(0)));
        const double promise = promise_of_post(appraisal, afloat, choice.get<Place>(1));
        if (promise > 0) ideas.push_back({choice, promise});
    }
}

// What a card does for the attack that is otherwise the best, or for itself.
double promise_of_card(const Appraisal& appraisal, const Order& play, const Idea& best) {
    const Board& board = appraisal.board;
    const auto place = play.get<Place>(1);
    const auto hexes = hexes_of_attack(board, best.order);
    const bool is_the_field = hexes && hexes->second == place;
    switch (static_cast<OrderCard>(board.edition.pack[play.get<Card>(0)].printed_number)) {
        case OrderCard::SiegeGuns:
            return 0.2 * appraisal.stake(place);
        case OrderCard::CavalryRaid: {
            const int size = board.sp(enemy_of(appraisal.seat), place);
            return size > 2 ? best.promise + appraisal.atlas.attrition(size, 0) : -1;
        }
        case OrderCard::Humbugged:
            return is_the_field && has_cards(board, enemy_of(appraisal.seat)) ? best.promise + 0.1 : -1;
        case OrderCard::Pontoons:
            return is_the_field && river_between(board, hexes->first, place) > 0 ? best.promise + 0.1 : -1;
    }
    return -1;
}

void suggest_attacks(const Appraisal& appraisal, const Question& question, Ideas& ideas) {
    const Board& board = appraisal.board;
    ideas.push_back({question.choices.front(), 0});
    for (const Order& choice : question.choices) {
        if (!choice.is(form::attack) && !choice.is(form::assault) && !choice.is(form::sally)) continue;
        const auto [from, at] = hexes_of_attack(board, choice).value();
        const Appraisal::Stack& attacker = *std::ranges::find(appraisal.own, from, &Appraisal::Stack::at);
        const Appraisal::Stack& target = *std::ranges::find(appraisal.enemy, at, &Appraisal::Stack::at);
        double promise = appraisal.attack_gain(attacker.body, from, target) - 0.1;
        if (choice.is(form::assault)) promise = appraisal.assault_gain(attacker.body, target) - 0.1;
        // The victor advances into a city, and so out of its own.
        if (from != at && board.edition[at].shelters > 0)
            promise -= board.is_contested(from) ? appraisal.stake(at) : appraisal.danger({}, from);
        ideas.push_back({choice, promise});
    }
    const Idea best = std::ranges::max(ideas, {}, &Idea::promise);
    for (const Order& choice : question.choices) {
        const double promise = choice.is(form::play_on_place) ? promise_of_card(appraisal, choice, best) : 0;
        if (promise <= best.promise) continue;
        // A trial would end with the card, before the attack that it prepares.
        ideas.assign(1, {choice, promise});
        return;
    }
}

class CampaignJudgement final : public Judgement {
public:
    CampaignJudgement(const Edition& edition, const std::vector<Terms>& terms)
        : edition_(edition), terms_(terms), atlases_(terms.size()) {}

    [[nodiscard]] double worth(const Table& table, Side side) const override {
        const Board board = board_of(table);
        const Seat seat = edition_.pack[french].side == side ? french : coalition;
        return worth_of_forces(board, seat) - worth_of_forces(board, enemy_of(seat)) +
               worth_of_cities(board, atlas_of(table), seat);
    }
    [[nodiscard]] double victory() const override { return 1000; }

    void suggest(const Table& table, const Question& question, Ideas& ideas) const override {
        if (question.choices.size() < 2) return;
        const Order& first = question.choices.front();
        if (first.is(form::no_levee)) return ideas.push_back({Order(form::declare_levee), 1});
        const Board board = board_of(table);
        if (question.kind == Asking::Window) return suggest_responses(board, question, ideas);
        if (first.is(form::discard)) return suggest_discards(board, question, ideas);
        if (question.usual || board.stage() == Stage::Agreeing) return;
        Appraisal appraisal(board, atlas_of(table), question.seat);
        if (first.is(form::halt)) return suggest_for_column(appraisal, question, ideas);
        if (board.stage() == Stage::Fighting) return suggest_attacks(appraisal, question, ideas);
        if (board.stage() != Stage::Moving) return suggest_arrivals(appraisal, question, ideas);
        suggest_landings(appraisal, question, ideas);
        if (ideas.empty()) suggest_selection(appraisal, question, ideas);
    }

    [[nodiscard]] Thought thought_for(const Table& table, const Question& question) const override {
        if (question.kind == Asking::Window) return {.work = 50, .breadth = 3, .doubt = 1, .trust = 0.7};
        const bool fights =
            question.kind == Asking::Turn && table.track(edition_.stage) == static_cast<int>(Stage::Fighting);
        return fights ? Thought{.work = 60, .breadth = 3, .doubt = 2, .trust = 0.7} : Thought{};
    }

private:
    [[nodiscard]] Board board_of(const Table& table) const {
        return {edition_, terms_.at(table.track(edition_.scenario) - 1), table};
    }
    [[nodiscard]] const Atlas& atlas_of(const Table& table) const {
        const int column = table.track(edition_.scenario) - 1;
        return atlases_.at(column).get<Atlas>([&] { return Atlas(edition_, terms_.at(column)); });
    }

    const Edition& edition_;
    const std::vector<Terms>& terms_;
    std::vector<Memo> atlases_;
};

}  // namespace

std::unique_ptr<Judgement> make_judgement(const Edition& edition, const std::vector<Terms>& terms) {
    return std::make_unique<CampaignJudgement>(edition, terms);
}

}  // namespace estafette::war_and_peace
