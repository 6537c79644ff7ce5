// Which cards a Power plays, and for what.
#include "games/lists.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/judgement/campaign.hpp"
#include "games/wellington/judgement/ideas.hpp"
#include "games/wellington/judgement/weights.hpp"

namespace estafette::wellington {
namespace {

constexpr int largest_card = 8;
constexpr int drawn_card_cp = 4;
constexpr double must_play_first = 1.5;

bool is_event(const Order& order) {
    static const std::vector<const Form*> plays = form::plays();
    return std::find(plays.begin() + 1, plays.end(), order.form) != plays.end();
}

// By the CP to spend: what the best march or flag gains, over the usual worth of those that it takes.
std::array<double, largest_card + 1> best_uses(const Survey& survey, Seat power, int most) {
    std::vector<Plan> plans;
    plan_marches(survey, power, most, plans);
    const Side side = survey.side_of(power);
    for (const Survey::Stake& stake : survey.stakes) {
        if (stake.holder == side || survey.fortress(stake.place) > 0 || survey.has_enemy(side, stake.place)) continue;
        const auto is_near = [&](Piece leader) {
            return survey.atlas.distance(stake.place, survey.place_of(leader)) <= 1;
        };
        if (survey.has_pieces(power, stake.place) || std::ranges::any_of(survey.edition[power].leaders, is_near))
            plans.push_back({{}, survey.prize(stake.place), 1});
    }
    std::array<double, largest_card + 1> uses{};
    for (const Plan& plan : plans) {
        for (int cp = std::max(plan.cp, 1); cp <= largest_card; ++cp)
            uses[cp] = std::max(uses[cp], plan.gain - (survey.cp_worth * plan.cp));
    }
    return uses;
}

// What it costs to play a card that the impulse does not call for.
double cost_of_haste(const Survey& survey, const Question& question) {
    if (!question.choices.front().is(form::end)) return 0;
    if (survey.track(survey.edition.last_impulse) != 0) return -weight::second_card;
    int longest = 0;
    for (const Seat other : survey.edition.order_of_play) {
        if (other != question.seat) longest = std::max(longest, survey.hand_size(other));
    }
    // Cards beyond the others' would be left unplayed.
    return survey.hand_size(question.seat) > longest ? -weight::second_card : weight::second_card * survey.time_left;
}

// `use` is the best that the Power could do with a usual card.
void suggest_purchase(const Survey& survey, Seat power, double use, Ideas& ideas) {
    if (survey.hand_size(power) == 0) {
        ideas.push_back({Order(form::buy_card), (weight::urgency * use) - weight::purchase +
                                                    (drawn_card_cp * survey.cp_worth) - survey.resource_worth});
    } else if (survey.track(survey.edition[power].resources) >= survey.atlas.resource_cap) {
        ideas.push_back({Order(form::buy_card), weight::purchase});
    }
}

double appeal_of_place(const Survey& survey, Seat power, Place place) {
    const Side side = survey.side_of(power);
    const Force& enemy = survey.force(survey.enemy_of(side), place);
    if (survey.holds(side, place) && enemy.empty()) return gain_by_soldiers(survey, power, 2, place) / 2;
    const double prize = survey.holds(side, place) ? 0 : survey.prize(place) / (1 + enemy.pieces());
    return prize + (survey.soldier_worth * enemy.pieces() / 3);
}

// How likely an event's target looks, and which of two kinds it is. The best of each kind is tried.
std::pair<double, bool> target_of(const Survey& survey, Seat power, const Order& order) {
    const Side side = survey.side_of(power);
    if (order.is(form::play_on_leader)) {
        const auto leader = order.get<Piece>(1);
        const int dice = survey.force(survey.side_of(leader), survey.place_of(leader)).dice;
        const bool engaged = survey.is_contested(survey.place_of(leader));
        return {(engaged ? 2 : 0) + ((dice + survey.battle_rating(leader)) / 20.0), survey.side_of(leader) == side};
    }
    if (order.is(form::play_on_power))
        return {survey.hand_size(order.get<Seat>(1)) / 10.0, survey.side_of(order.get<Seat>(1)) == side};
    if (order.is(form::play_in_duchy)) {
        const auto place = order.get<Place>(1);
        return {appeal_of_place(survey, power, place), survey.stake_at(place) != nullptr};
    }
    if (!order.is(form::play_in_two)) return {0, false};
    const auto harm = [&](Place place) {
        return survey.is_safe(side, place) ? 0 : appeal_of_place(survey, power, place);
    };
    return {harm(order.get<Place>(1)) + harm(order.get<Place>(2)), false};
}

}  // namespace

bool is_choosing_card(const Board& board, const Question& question) {
    return board.stage() == Stage::Impulse && (board.cp() == 0 || !question.choices.front().is(form::end));
}

void suggest_events(const Survey& survey, const Question& question, double promise, Ideas& ideas) {
    struct Aim {
        Order order;
        double appeal = 0;
        bool kind = false;
    };
    std::vector<Aim> aims;
    for (const Order& choice : question.choices) {
        if (!is_event(choice)) continue;
        const auto [appeal, kind] = target_of(survey, question.seat, choice);
        const Aim aim{choice, appeal, kind};
        const auto rival = std::ranges::find_if(aims, [&](const Aim& other) {
            return other.order.form == choice.form && other.order.slots[0] == choice.slots[0] && other.kind == aim.kind;
        });
        if (rival == aims.end()) {
            aims.push_back(aim);
        } else if (aim.appeal > rival->appeal) {
            *rival = aim;
        }
    }
    for (const Aim& aim : aims) {
        // A Response can wait for a better moment.
        const bool can_wait = question.kind == Asking::Turn && survey.edition[aim.order.get<Card>(0)].response;
        ideas.push_back(
            {aim.order, promise + (std::min(aim.appeal, 2.0) / 100) - (can_wait ? weight::event_doubt : 0)});
    }
}

void suggest_cards(const Survey& survey, const Events& events, const Question& question, Ideas& ideas) {
    const Edition& edition = survey.edition;
    const Seat power = question.seat;
    const Harms own = survey.side_of(power) == edition.french ? Harms::French : Harms::Allies;
    const bool may_buy = includes(question.choices, Order(form::buy_card));
    int most = may_buy && survey.hand_size(power) == 0 ? drawn_card_cp : 0;
    for (const Order& choice : question.choices) {
        if (choice.is(form::play_for_cp)) most = std::max(most, edition[choice.get<Card>(0)].cp);
        // It draws another card and leaves room for it. One that does harm is put off.
        if (choice.is(form::play) && edition[choice.get<Card>(0)].must_play &&
            events.of(choice.get<Card>(0)).harms != own)
            return ideas.push_back({choice, must_play_first});
    }
    const auto uses = most > 0 ? best_uses(survey, power, most) : std::array<double, largest_card + 1>{};
    const double haste = question.kind == Asking::Turn ? cost_of_haste(survey, question) : 0;
    std::optional<Idea> best;
    for (const Order& choice : question.choices) {
        if (!choice.is(form::play_for_cp)) continue;
        const CardFace& face = edition[choice.get<Card>(0)];
        // Home cards do not outlast the turn.
        const double promise = (weight::urgency * uses[std::clamp(face.cp, 0, largest_card)]) - haste -
                               (face.battle || face.response ? weight::reserve_card * survey.time_left : 0) +
                               (face.home ? 0.05 : 0);
        if (!best || promise > best->promise) best = {choice, promise};
    }
    if (best) ideas.push_back(*best);
    suggest_events(survey, question, std::min(best ? best->promise : 0, -haste) - weight::event_doubt, ideas);
    if (may_buy) suggest_purchase(survey, power, uses[drawn_card_cp], ideas);
}

void suggest_responses(const Survey& survey, const Question& question, Ideas& ideas) {
    ideas.push_back({question.choices.front(), 0});
    suggest_events(survey, question, -weight::response_doubt, ideas);
    if (!question.choices.back().is(form::mulligan)) return;
    int kept = 0;
    int drawn = -drawn_card_cp;
    for (const Card card : survey.common_cards(question.seat)) {
        if (survey.edition[card].must_play) continue;
        kept += survey.edition[card].cp;
        drawn += drawn_card_cp;
    }
    // One card fewer is also one impulse fewer.
    ideas.push_back({question.choices.back(), (survey.cp_worth * (drawn - kept)) - weight::second_card});
}

}  // namespace estafette::wellington
