// What a Power answers when it does not have the move.
#include "games/wellington/forms.hpp"
#include "games/wellington/judgement/campaign.hpp"
#include "games/wellington/judgement/ideas.hpp"
#include "games/wellington/judgement/weights.hpp"

namespace estafette::wellington {
namespace {

// What a side can expect of the battle in a duchy, with this force in it.
double outlook_in(const Survey& survey, Side side, const Force& own, Place place) {
    const double stake = survey.walls_against(survey.enemy_of(side), place) > 0 ? 0.4 : 0.8;
    const double prize = stake * survey.prize(place);
    if (own.empty()) return -prize;
    const Clash clash = survey.clash(survey.force(survey.enemy_of(side), place), own, 0, false);
    return -clash.gain - (clash.wins * prize);
}

double chance_to_react(const Survey& survey, Side side, int rating, Place from, Place to) {
    const Road* road = survey.road(from, to);
    return Odds::of_rolling(survey.edition.reaction_target - rating - (road != nullptr ? road->reaction : 0) -
                            (survey.holds(side, to) ? 1 : 0));
}

double gain_by_intercepting(const Survey& survey, const Question& question, const Order& choice) {
    const Side side = survey.side_of(question.seat);
    const Place place = question.about.place;
    const Force& there = survey.force(side, place);
    const auto gain_with = [&](const Force& comers) {
        return outlook_in(survey, side, survey.joined(side, comers, there), place) -
               outlook_in(survey, side, there, place);
    };
    if (choice.is(form::intercept_soldiers)) {
        const Seat owner = survey.edition.pack[choice.get<Troop>(1)].seat;
        const int count = choice.get<int>(0);
        const auto from = choice.get<Place>(2);
        const Force left = survey.with_soldiers(side, survey.force(side, from), survey.slot_of(owner), -count);
        const double gain = gain_with(survey.with_soldiers(side, {}, survey.slot_of(owner), count));
        return chance_to_react(survey, side, 1, from, place) * (gain - (left.empty() ? survey.exposure(from) : 0));
    }
    const std::array leaders{choice.get<Piece>(0), choice.get<Piece>(1)};
    const Column column(survey, std::span(leaders).first(choice.is(form::intercept_two) ? 2 : 1), 0);
    const double forsaken = survey.footing(side, survey.force(side, column.origin), column.origin) -
                            survey.footing(side, column.friends_at(column.origin), column.origin);
    return chance_to_react(survey, side, column.force.rating, column.origin, place) *
           (gain_with(column.force) - (forsaken / 2));
}

// Of all that the side has in the duchy, going to the next.
double refuge_in(const Survey& survey, const Question& question, Place to) {
    const Side side = survey.side_of(question.seat);
    const Place from = question.about.place;
    const Force& own = survey.force(side, from);
    const Road& road = *survey.road(from, to);
    const bool tiring = survey.is_river(question.seat, road) || survey.is_hard_pass(side, from, road);
    return Column(survey, side, own).standing(to) - (tiring ? survey.soldier_worth * own.pieces() / 6 : 0);
}

void suggest_evasions(const Survey& survey, const Question& question, Ideas& ideas) {
    const Side side = survey.side_of(question.seat);
    const Place place = question.about.place;
    const Force& own = survey.force(side, place);
    const double spared = outlook_in(survey, side, {}, place) - outlook_in(survey, side, own, place);
    std::optional<Idea> best;
    for (const Order& choice : std::span(question.choices).subspan(1)) {
        const auto to = choice.get<Place>(0);
        const double chance = chance_to_react(survey, side, own.rating, place, to);
        const double merit = chance * (1 + spared + refuge_in(survey, question, to));
        if (!best || merit > best->promise) best = {choice, merit};
    }
    ideas.push_back({question.choices.front(), 0});
    if (!best) return;
    const double chance = chance_to_react(survey, side, own.rating, place, best->order.get<Place>(0));
    ideas.push_back({best->order, chance * spared});
}

// A duchy of the enemy's is picked to be taken, and one's own to raid from.
double gain_by_picking(const Survey& survey, Seat power, Place place) {
    if (!survey.holds(survey.side_of(power), place)) return survey.prize(place) + 0.01;
    double enemies = 0.01;
    for (const Road& road : survey.edition[place].roads)
        enemies += survey.force(survey.enemy_of(survey.side_of(power)), road.to).pieces();
    return enemies * survey.soldier_worth / 6;
}

// None for a choice that is not worth a thought.
std::optional<double> promise_of_answer(const Survey& survey, const Question& question, const Order& choice) {
    const Seat power = question.seat;
    if (choice.is(pass_form) || choice.is(form::pick_no_more) || choice.is(form::take_none)) return 0;
    if (choice.is(form::preempt) || choice.is(form::press_on)) return weight::second_card;
    if (choice.is(form::break_off)) {
        const bool spent = survey.force(survey.side_of(power), question.about.place).strength() == 0;
        return spent ? 2 * weight::second_card : 0;
    }
    if (choice.is(form::intercept) || choice.is(form::intercept_two) || choice.is(form::intercept_soldiers))
        return gain_by_intercepting(survey, question, choice);
    if (choice.is(form::retreat)) return refuge_in(survey, question, choice.get<Place>(0));
    if (choice.is(form::flag)) return choice == flag_order(survey, power, choice.get<Place>(0)) ? 1 : 0;
    if (choice.is(form::place_soldiers))
        return gain_by_soldiers(survey, power, choice.get<int>(0), choice.get<Place>(1));
    if (choice.is(form::remove) && choice.get<int>(0) == 1) {
        const Seat owner = survey.edition.pack[choice.get<Troop>(1)].seat;
        const double gain = gain_by_soldiers(survey, owner, -1, choice.get<Place>(2));
        return survey.side_of(owner) == survey.side_of(power) ? gain : -gain;
    }
    if (choice.is(form::pick)) return gain_by_picking(survey, power, choice.get<Place>(0));
    if (choice.is(form::discard)) return survey.worth_of_card(choice.get<Card>(0));
    if (choice.is(form::take_card)) {
        const bool paid_for = question.choices.front().is(form::take_none);
        return survey.worth_of_card(choice.get<Card>(0)) - (paid_for ? survey.resource_worth : 0);
    }
    return std::nullopt;
}

}  // namespace

void suggest_answers(const Survey& survey, const Question& question, Ideas& ideas) {
    if (question.choices.front().is(form::stand)) return suggest_evasions(survey, question, ideas);
    for (const Order& choice : question.choices) {
        if (const std::optional<double> promise = promise_of_answer(survey, question, choice))
            ideas.push_back({choice, *promise});
    }
}

}  // namespace estafette::wellington
