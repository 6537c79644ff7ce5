#include "games/war_and_peace_events/orders.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "games/war_and_peace_events/battles.hpp"
#include "games/war_and_peace_events/calendar.hpp"
#include "games/war_and_peace_events/hands.hpp"
#include "table/refusal.hpp"

namespace estafette::war_and_peace_events {
namespace {

constexpr int best_rating = 3;
// Random players would otherwise agree to finish within a few months, before their hands had filled.
constexpr int first_year_to_finish = 1808;
// Above any number by which the open table tells its questions apart.
constexpr int questions_in_a_month = 2'000'000;

bool has_common_cards(const Europe& europe) {
    return europe.table.track(europe.edition.with_common_cards) != 0;
}

void add_common_choices(const Europe& europe, Seat seat, Choices& choices) {
    const Edition& edition = europe.edition;
    if (europe.allegiance(seat) == edition.conquered) return;
    if (europe.table.track(edition.begun) == 0) {
        if (europe.room_in_hand(seat) > 0) choices.emplace_back(form::starting_card, seat);
    } else if (europe.table.marker(edition.has_rolled, edition.counters[seat]) == 0) {
        for (int rating = 1; rating <= best_rating; ++rating) choices.emplace_back(form::common_roll, seat, rating);
    }
}

bool is_a_battle(const Europe& europe, const Order& order) {
    const auto is_rating = [&](int slot) { return order.get<int>(slot) >= 0 && order.get<int>(slot) <= best_rating; };
    return order.is(form::battle) && has_common_cards(europe) && is_rating(1) && is_rating(3) &&
           !europe.are_allies(order.get<Seat>(0), order.get<Seat>(2));
}

// Any battle can be declared, but a few examples are enough to list.
void add_battle_choices(const Europe& europe, Seat seat, Choices& choices) {
    if (!principal_for(europe, seat)) {
        for (const Seat enemy : europe.opponents_of(seat)) {
            choices.emplace_back(form::battle, seat, 2, enemy, 1);
            choices.emplace_back(form::battle, enemy, 1, seat, 2);
        }
        return;
    }
    choices.emplace_back(form::end_battle);
    for (int rating = 0; rating <= best_rating; ++rating) choices.emplace_back(form::commander, rating);
}

void add_political_choices(const Europe& europe, Seat seat, Choices& choices) {
    const Edition& edition = europe.edition;
    for (const Seat power : edition.pack.seats.ids()) {
        const bool is_fixed = power == edition.france || power == edition.england;
        for (const Place box : edition.allegiances()) {
            if (!is_fixed && box != europe.allegiance(power)) choices.emplace_back(form::declare, power, box);
        }
        for (const Marker effect : edition.effects) {
            if (power == seat && europe.months_left(effect, power) >= until_lifted)
                choices.emplace_back(form::lift, effect, edition.counters[power]);
        }
    }
}

Seat power_with_an_answer(const Europe& europe) {
    const Pack& pack = europe.edition.pack;
    if (europe.table.track(europe.edition.last_card) == 0) return {};
    for (const Seat power : pack.seats.ids()) {
        for (const Order& play : plays_at_any_time(europe, power)) {
            if (pack[play.get<Card>(0)].number("returns") != 0) return power;
        }
    }
    return {};
}

bool is_a_date(const Edition& edition, const Order& order) {
    const int month = order.get<int>(0);
    const int year = order.get<int>(1);
    return order.is(form::date) && month >= 1 && month <= months_in_a_year && year >= earliest_year &&
           year <= edition.last_year;
}

std::string objection_to_play(const Europe& europe, Seat seat, Card card) {
    const Edition& edition = europe.edition;
    const std::string& name = edition.pack[card].name;
    if (!includes(europe.hand(seat), card)) return fmt::format("{} does not hold {}.", edition.pack[seat].name, name);
    if (edition.is_joker(card))
        return fmt::format(
            "A joker cancels a card as it is played, or you can \"play {} for POWER\" to double its production.", name);
    if (edition.is_empire(card)) return "An Empire card is played only in place of a draw. You will be asked.";
    if (europe.table.track(edition.barred) == card.index + 1)
        return name + " was sent back, and cannot be played again this month.";
    std::string bar = bar_in_the_field(europe, seat, card);
    if (!bar.empty()) return bar;
    return edition.pack[card].number("returns") != 0
               ? name + " answers an enemy card that has just modified the combat dice."
               : "Only a joker doubles production.";
}

}  // namespace

// A month's name stands for "month" and its number.
std::vector<Order> CampaignOrders::readings_of(const Words& line) const {
    Words words;
    for (const std::string& word : line) {
        const int month = csv::month_called(word);
        if (month == 0 || &word != &line[line.size() - std::min<std::size_t>(line.size(), 2)]) {
            words.push_back(word);
        } else {
            words.insert(words.end(), {"month", std::to_string(month)});
        }
    }
    std::vector<Order> readings = language_.readings(words);
    std::erase(readings, Order(pass_form));
    return readings;
}

Choices CampaignOrders::choices_of(const Europe& europe, Seat seat) {
    Choices choices{Order(form::next_month)};
    const Choices plays = plays_at_any_time(europe, seat);
    choices.insert(choices.end(), plays.begin(), plays.end());
    if (has_common_cards(europe)) {
        add_common_choices(europe, seat, choices);
        add_battle_choices(europe, seat, choices);
    }
    add_political_choices(europe, seat, choices);
    return choices;
}

std::string CampaignOrders::objection_to(const Europe& europe, Seat seat, const Order& order) const {
    if (order.is(form::date))
        return fmt::format("The date is a month from {} to {}.", earliest_year, edition_.last_year);
    if (order.is(form::declare))
        return "Austria, Prussia, Russia or Spain can be declared pro-French, neutral, anti-French or conquered, if it "
               "is not so already.";
    if (order.is(form::lift))
        return "A Power lifts an effect of its own that has no end, when the campaign's rules end it.";
    if (order.is(form::play) || order.is(form::double_production))
        return objection_to_play(europe, seat, order.get<Card>(0));
    if (!has_common_cards(europe)) return "This game was made without the Common cards.";
    if (order.is(form::battle)) return "A battle is between Powers that are not allies, with leaders rated 0 to 3.";
    if (order.is(form::commander) || order.is(form::end_battle))
        return "That is for a side in a battle that has been declared. A leader is rated 0 to 3.";
    if (order.is(form::starting_card))
        return "A Power takes its own starting cards, up to its hand limit, before the first \"next month\".";
    return "Once a month, after \"next month\", a Power that is not conquered rolls for itself, against its best "
           "leader's rating of 1 to 3.";
}

void CampaignOrders::obey(Campaign& game, Seat seat, const Order& order) const {
    if (order.is(form::next_month)) return begin_next_month(game);
    if (order.is(form::date)) return set_date(game, order.get<int>(0), order.get<int>(1));
    if (order.is(form::declare)) return game.ally(order.get<Seat>(0), order.get<Place>(1));
    if (order.is(form::lift)) return game.referee.set(order.get<Marker>(0), edition_.counters[seat], 0);
    if (order.is(form::common_roll)) return roll_for_a_common_card(game, seat, order.get<int>(1));
    if (order.is(form::starting_card)) return draw_common_card(game, seat);
    if (order.is(form::battle)) return begin_battle(game, order);
    if (order.is(form::commander)) return change_commander(game, seat, order.get<int>(0));
    if (order.is(form::end_battle)) return end_battle(game);
    play_card(game, seat, order);
}

FreeOrders::Reading CampaignOrders::read(const Table& table, Seat seat, std::string_view text) const {
    const Words words = words_of(text.substr(0, 400));
    const std::vector<Order> readings = readings_of(words);
    if (readings.empty() && floor_.opens_order(words)) return floor_.read(table, seat, text);
    if (readings.empty()) refuse("{} The choices below show the companion's own orders.", language_.complaint(words));
    const Europe europe(edition_, table);
    const bool unlisted = is_a_date(edition_, readings.front()) || is_a_battle(europe, readings.front());
    const Choices meant = unlisted ? Choices{readings.front()} : matching(readings, choices_of(europe, seat));
    if (meant.empty()) throw Refusal(objection_to(europe, seat, readings.front()));
    if (meant.size() > 1)
        refuse("That could mean \"{}\" or \"{}\".", language_.text_of(meant[0]), language_.text_of(meant[1]));
    return {language_.text_of(meant.front()), [this, seat, order = meant.front()](Referee& referee) {
                Campaign game(edition_, referee);
                obey(game, seat, order);
            }};
}

// A question is a new one each month, so that two players cannot both turn the same month.
std::vector<Question> CampaignOrders::questions(const Referee& referee) const {
    const Europe europe(edition_, referee.table());
    // Self-play hears one seat, so a Power that can answer the last card must be given its chance.
    if (const Seat power = referee.records() ? Seat() : power_with_an_answer(europe))
        return {{.seat = power, .choices = choices_of(europe, power)}};
    using open_table::Finishing;
    const bool too_soon = !referee.records() && europe.table.track(edition_.year) < first_year_to_finish;
    std::vector<Question> questions = floor_.questions(referee, too_soon ? Finishing::Unlisted : Finishing::Listed);
    for (Question& question : questions) {
        const Choices own = choices_of(europe, question.seat);
        question.choices.insert(question.kind == Asking::Free ? question.choices.begin() : question.choices.end(),
                                own.begin(), own.end());
        question.lasting = question.lasting.value_or(0) + questions_in_a_month * europe.month_number();
        if (referee.records())
            question.text = fmt::format(
                "It is {}. \"next month\" rolls for an Empire card, as the French Alliance Phase begins. {}",
                europe.date(), question.text);
    }
    return questions;
}

}  // namespace estafette::war_and_peace_events
