#include "games/war_and_peace/terms.hpp"

#include <algorithm>
#include <functional>

#include "csv/months.hpp"
#include "games/pack_checks.hpp"
#include "table/refusal.hpp"

namespace estafette::war_and_peace {
namespace {

// One row of a table, or one column, read by the headings that cross it. A missing heading gives an empty cell.
class Entries {
public:
    enum class Along { Row, Column };
    Entries(const Edition& edition, const PrintedTable& table, Along along, int position)
        : edition_(edition), table_(table), along_(along), position_(position) {}

    [[nodiscard]] std::string_view text(std::string_view heading) const {
        const PrintedTable::Cell* found = cell(heading);
        return found == nullptr ? std::string_view() : found->text;
    }
    [[nodiscard]] int number(std::string_view heading, int most = 99) const {
        if (text(heading).empty()) return 0;
        const int amount = cell(heading)->number.value_or(-1);
        if (amount < 0 || amount > most) refuse("\"{}\" should be a number from 0 to {}.", heading, most);
        return amount;
    }
    // "June 1792", or 0 for an empty cell.
    [[nodiscard]] int month(std::string_view heading) const {
        return text(heading).empty() ? 0 : month_in(heading, parts_of_cell(text(heading), " "));
    }
    [[nodiscard]] PlaceSet places(std::string_view heading) const {
        PlaceSet set(edition_.pack, text(heading));
        for (const Place member : set) {
            if (!edition_[member].hex && !edition_.pack[member].anchor)
                refuse("{} in \"{}\" is not on the map.", edition_.pack[member].name, heading);
        }
        return set;
    }
    [[nodiscard]] Place place(std::string_view heading) const {
        const PlaceSet set = places(heading);
        return set.empty() ? Place() : *set.begin();
    }
    [[nodiscard]] Nation nation(std::string_view heading) const {
        return text(heading).empty() ? Nation() : edition_.nation(text(heading));
    }
    // Sets the flag of each word in the cell.
    void flags(std::string_view heading, std::initializer_list<std::pair<std::string_view, bool*>> known) const {
        for (const std::string& word : parts_of_cell(text(heading), " ")) {
            const auto* found = std::ranges::find(known, word, &std::pair<std::string_view, bool*>::first);
            if (found == known.end()) refuse("There is no rule \"{}\".", word);
            *found->second = true;
        }
    }
    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view heading, const Words& words) const {
        return static_cast<Enum>(position_among(text(heading), words, fmt::format("\"{}\"", heading)));
    }

private:
    static int month_in(std::string_view heading, const Words& words) {
        const auto* name = std::ranges::find(csv::month_names, words.size() == 2 ? words.front() : "");
        if (name == csv::month_names.end() || words.back().size() != 4 ||
            words.back().find_first_not_of("0123456789") != std::string::npos)
            refuse("\"{}\" should be a month, as in June 1792.", heading);
        return month_number(std::stoi(words.back()), static_cast<int>(name - csv::month_names.begin()) + 1);
    }
    [[nodiscard]] const PrintedTable::Cell* cell(std::string_view heading) const {
        const Words& headings = along_ == Along::Row ? table_.columns : table_.rows;
        const auto across = static_cast<int>(std::ranges::find(headings, heading) - headings.begin());
        if (across == std::ssize(headings)) return nullptr;
        return along_ == Along::Row ? &table_.at(position_, across) : &table_.at(across, position_);
    }

    const Edition& edition_;
    const PrintedTable& table_;
    Along along_;
    int position_;
};

using RowReader = std::function<void(const std::string& heading, const Entries&)>;

void read_rows(const Edition& edition, std::string_view tables, const RowReader& read) {
    for (const std::string& id : parts_of_cell(tables, ",")) {
        const PrintedTable& table = edition.pack.table(id);
        for (int row = 0; row < std::ssize(table.rows); ++row) {
            try {
                read(table.rows[row], {edition, table, Entries::Along::Row, row});
            } catch (const Refusal& fault) {
                refuse("Row {} of the table \"{}\": {}", table.rows[row], id, fault.what());
            }
        }
    }
}

// "with york", "with england in ports" or "with leaders of austria", without its first word.
Sites::Company read_company(const Edition& edition, std::string_view text) {
    constexpr std::string_view leaders_of = "leaders of ";
    Sites::Company company{.leaders = text.starts_with(leaders_of)};
    text.remove_prefix(company.leaders ? leaders_of.size() : 0);
    const std::size_t in = text.find(" in ");
    if (in != std::string_view::npos) company.among = PlaceSet(edition.pack, text.substr(in + 4));
    company.piece = edition.pack.pieces.find(text.substr(0, in));
    if (!company.piece) company.nation = edition.nation(text.substr(0, in));
    return company;
}

Sites read_sites(const Edition& edition, std::string_view text) {
    Sites sites;
    Words named;
    for (const std::string& item : parts_of_cell(text, ",")) {
        if (item.starts_with("with ")) {
            sites.companies.push_back(read_company(edition, std::string_view(item).substr(5)));
        } else {
            named.push_back(item);
        }
    }
    sites.named = PlaceSet(edition.pack, joined(named, ","));
    return sites;
}

NationTerms read_nation(const Edition& edition, Nation nation, const Entries& row) {
    NationTerms read{.power = row.nation("Power") ? row.nation("Power") : nation,
                     .cards = row.number("Cards", 9),
                     .supply_range = row.number("Supply range") > 0 ? row.number("Supply range") : edition.supply_range,
                     .morale = row.number("Morale", 9),
                     .home = row.places("Home"),
                     .supply = row.places("Supply"),
                     .capital = row.places("Capital"),
                     .barred = row.places("Barred"),
                     .harsh = row.places("Harsh"),
                     .occupied_supply = read_sites(edition, row.text("Occupied supply")),
                     .rival = row.nation("Rival"),
                     .armistice = row.place("Armistice")};
    if (read.cards > 0) {
        read.hand = edition.pack.piles.find(edition.nations[nation.index]);
        if (!read.hand || edition.pack[read.hand].owner != edition.nation_seats[nation])
            refuse("A nation that holds cards needs a pile with its own id, which its seat owns.");
    }
    if (read.rival == nation) refuse("A nation cannot be its own rival.");
    row.flags("Rules", {{"hardy", &read.hardy},
                        {"tethered", &read.tethered},
                        {"recalled", &read.recalled},
                        {"slow", &read.slow},
                        {"brittle", &read.brittle},
                        {"waits", &read.waits},
                        {"rebel", &read.rebel},
                        {"leaves", &read.leaves}});
    return read;
}

// "2 polish-infantry or 1 polish-cavalry", or a leader's id.
std::vector<Offer> read_offers(const Edition& edition, const Entries& row, Arrival& arrival) {
    bool open = false;
    bool vacant = false;
    bool displaces = false;
    Offer shared{.sites = read_sites(edition, row.text("At"))};
    row.flags("Rules", {{"open", &open},
                        {"vacant", &vacant},
                        {"displaces", &displaces},
                        {"or-any-leader", &shared.or_any_leader},
                        {"asked", &arrival.asked},
                        {"after-intervention", &arrival.after_intervention}});
    if (open) shared.needs = Offer::Needs::NoEnemy;
    if (vacant) shared.needs = Offer::Needs::Vacancy;
    if (displaces) shared.needs = Offer::Needs::Nothing;
    std::vector<Offer> offers;
    for (const std::string& item : parts_of_cell(row.text("Forces"), " or ")) {
        const Words words = parts_of_cell(item, " ");
        Offer& offer = offers.emplace_back(shared);
        if (words.size() == 2) {
            offer.count = count_in(words.front());
            offer.troop = edition.pack.troop(words.back());
        } else {
            offer.piece = edition.pack.piece(item);
        }
        offer.nation = offer.piece ? edition[offer.piece].nation : edition[offer.troop].nation;
        if (!arrival.seat) arrival.seat = edition.nation_seats[offer.nation];
        if (arrival.seat != edition.nation_seats[offer.nation]) refuse("Its forces are of both sides.");
    }
    if (offers.empty()) refuse("It has no \"Forces\".");
    return offers;
}

void read_arrival(const Edition& edition, const Entries& row, Terms& terms) {
    if (row.text("Kind") == "or" && !terms.arrivals.empty()) {
        Arrival& last = terms.arrivals.back();
        for (Offer& offer : read_offers(edition, row, last)) last.offers.push_back(std::move(offer));
        return;
    }
    Arrival arrival{
        .kind = row.choice<Arrival::Kind>("Kind", {"setup", "new", "replacement", "drawn", "intervention", "emigres"}),
        .from = row.month("From"),
        .until = row.month("Until"),
        .every = std::max(row.number("Every"), 1)};
    arrival.offers = read_offers(edition, row, arrival);
    if (row.text("Times") != "each") {
        terms.arrivals.insert(terms.arrivals.end(), std::max(row.number("Times", 20), 1), arrival);
        return;
    }
    if (arrival.offers.front().sites.named.size() > 20) refuse("\"each\" is for at most 20 places.");
    for (const Place place : arrival.offers.front().sites.named) {
        for (Offer& offer : terms.arrivals.emplace_back(arrival).offers)
            offer.sites = {PlaceSet(edition.pack, edition.pack[place].id)};
    }
}

Goal read_goal(const Edition& edition, const Entries& row) {
    Goal goal{edition.pack.seat(row.text("Seat")), row.places("All of"), row.places("Some of"), row.number("Needed"),
              row.nation("By")};
    if (goal.all.empty()) refuse("\"All of\" names no city.");
    return goal;
}

void read_special_rules(const Edition& edition, const Entries& column, Terms& terms) {
    column.flags("Special rules", {{"alliance", &terms.alliance},
                                   {"mobilisation", &terms.mobilisation},
                                   {"revolution", &terms.revolution},
                                   {"presence", &terms.presence}});
    terms.neutral = column.places("Neutral");
    terms.neutral_until_intervention = column.places("Neutral until intervention");
    terms.truce = column.places("Truce");
    terms.garrisoned = column.places("Garrisoned");
    terms.fortresses = column.places("Sea fortresses");
    terms.alliance_from = column.month("Alliance from");
    terms.wider_war_from = column.month("Wider war from");
    terms.raw_morale = column.number("Raw morale", 9);
    terms.heartland = column.places("Heartland");
    terms.within_borders = column.places("Within the borders");
    if (terms.alliance && (!edition.alliance[french] || !edition.alliance[coalition]))
        refuse("The alliance rule needs the tracks alliance-1 and alliance-2.");
}

void read_scoring(const Entries& column, Terms& terms) {
    terms.scoring = column.choice<Scoring>("Scoring", {"partition", "frontier", "hold", "peninsula", "pyrenees"});
    terms.capital = column.place("Capital");
    if (!terms.capital) refuse("It has no \"Capital\".");
    terms.allied_capital = column.place("Allied capital") ? column.place("Allied capital") : terms.capital;
    terms.cities = column.places("Cities");
    terms.prizes = column.places("Prizes");
    terms.needed = column.number("Needed");
    terms.city_points = column.number("City points");
    terms.prize_points = column.number("Prize points");
    terms.allied_prize_points = column.number("Allied prize points");
    terms.capital_points = column.number("Capital points");
    terms.alliance_points = column.number("Alliance points");
    terms.expelled = column.nation("Expelled");
    terms.expelled_from = {column.places("Expelled from"), column.places("Also expelled from")};
    terms.expulsion_points = column.number("Expulsion points");
}

void read_terms(const Edition& edition, const Entries& column, Terms& terms) {
    constexpr int longest_game = 240;
    terms.first_month = column.month("First month");
    terms.last_month = column.month("Last month");
    terms.last_if_prolonged = std::max(column.month("Last month if prolonged"), terms.last_month);
    terms.first_arrivals = column.month("First arrivals");
    if (terms.last_month < terms.first_month || terms.last_if_prolonged - terms.first_month > longest_game)
        refuse("It must last from 1 to {} months.", longest_game);
    for (const Nation nation : edition.nation_seats.ids())
        terms.nations.add({.power = nation, .supply_range = edition.supply_range});
    read_rows(edition, column.text("Nations"), [&](const std::string& id, const Entries& row) {
        terms.nations[edition.nation(id)] = read_nation(edition, edition.nation(id), row);
    });
    read_rows(edition, column.text("Schedule"),
              [&](const std::string& /*number*/, const Entries& row) { read_arrival(edition, row, terms); });
    read_rows(edition, column.text("Goals"), [&](const std::string& /*number*/, const Entries& row) {
        terms.goals.push_back(read_goal(edition, row));
    });
    read_special_rules(edition, column, terms);
    read_scoring(column, terms);
}

}  // namespace

Terms::Terms(const Edition& edition, int column) : scheduled(edition.pack.pieces.size()) {
    const PrintedTable& table = edition.pack.table("scenarios");
    try {
        read_terms(edition, {edition, table, Entries::Along::Column, column}, *this);
    } catch (const Refusal& fault) {
        refuse("Column {} of the table \"scenarios\": {}", table.columns.at(column), fault.what());
    }
    for (const Arrival& arrival : arrivals) {
        for (const Offer& offer : arrival.offers) {
            if (offer.piece) scheduled[offer.piece] = 1;
        }
    }
}

}  // namespace estafette::war_and_peace
