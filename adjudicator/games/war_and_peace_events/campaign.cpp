#include "games/war_and_peace_events/campaign.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "games/pack_checks.hpp"
#include "table/refusal.hpp"

namespace estafette::war_and_peace_events {
namespace {

constexpr int latest_year = 1830;

}  // namespace

Edition::Edition(const Pack& from) : pack(from) {
    value_within(pack, "last-year", earliest_year, latest_year);
    for (const Seat seat : pack.seats.ids()) {
        counters.add(pack.piece(pack[seat].id));
        if (pack[seat].number("hand_limit") < 0) refuse("{}'s hand limit is below 0.", pack[seat].name);
    }
    for (const Marker marker : pack.markers.ids()) {
        marker_on(pack, pack[marker].id, Subject::Pieces);
        if (pack[marker].shows != MarkerInfo::Shows::Nothing) effects.push_back(marker);
    }
    for (const Card card : pack.cards.ids()) {
        if (!is_empire(card) && pack[card].deck != common) refuse("{} is in neither deck.", pack[card].name);
        if (is_joker(card)) jokers.push_back(card);
    }
}

std::vector<Seat> Europe::powers_in(Place box) const {
    std::vector<Seat> powers;
    for (const Seat power : edition.pack.seats.ids()) {
        if (allegiance(power) == box) powers.push_back(power);
    }
    return powers;
}

std::vector<Seat> Europe::opponents_of(Seat power) const {
    if (allegiance(power) == edition.pro_french) return powers_in(edition.anti_french);
    return allegiance(power) == edition.anti_french ? powers_in(edition.pro_french) : std::vector<Seat>();
}

// A neutral has no suit, so a card lists the Powers that it does good to by name.
bool Europe::favours(Card card, Seat power) const {
    const CardInfo& info = edition.pack[card];
    if (edition.is_joker(card)) return true;
    if (allegiance(power) != edition.neutral) return info.word("favours") == edition.pack[allegiance(power)].id;
    return includes(words_of(info.word("suits")), edition.pack[power].id);
}

int Europe::month_number() const {
    return (table.track(edition.year) - earliest_year) * months_in_a_year + table.track(edition.month) - 1;
}

std::string Europe::date(int months_on) const {
    const int number = month_number() + months_on;
    return csv::month_text(earliest_year + number / months_in_a_year, number % months_in_a_year + 1);
}

Order Campaign::ask(Seat power, std::string text, Choices choices) {
    return referee.ask({power, Asking::Duty, std::move(text), std::move(choices)});
}

bool Campaign::is_so(Seat power, std::string text) {
    return ask(power, std::move(text), {Order(form::no), Order(form::yes)}).is(form::yes);
}

int Campaign::how_many(Seat power, std::string text, int fewest, int most) {
    Choices choices;
    for (int count = fewest; count <= std::max(fewest, most); ++count) choices.emplace_back(form::number, count);
    return ask(power, std::move(text), std::move(choices)).get<int>(0);
}

Seat Campaign::roll_off(std::vector<Seat> powers, const std::string& purpose) {
    while (powers.size() > 1) {
        std::vector<Seat> highest;
        int best = 0;
        for (const Seat power : powers) {
            const int die = referee.roll(power, 1, purpose).sum();
            if (die > best) highest.clear();
            if (die >= best) highest.push_back(power);
            best = std::max(best, die);
        }
        powers = std::move(highest);
    }
    return powers.at(0);
}

void Campaign::ally(Seat power, Place box) {
    referee.move(edition.counters[power], box);
    referee.tell("{} is now {}.", power, box);
    if (box != edition.conquered) return;
    if (power == edition.austria || power == edition.prussia) referee.set(edition.beaten, 1);
    referee.set(edition.spanish_war, edition.counters[power], 0);
}

void Campaign::begin_effect(Marker effect, Seat power, int months) {
    referee.set(effect, edition.counters[power], std::max(months, months_left(effect, power)));
}

void Campaign::shuffle_back(Card card) {
    referee.move(card, edition.pack[card].deck);
    referee.tell("{} is shuffled back into {}.", card, edition.pack[card].deck);
}

}  // namespace estafette::war_and_peace_events
