#include "games/war_and_peace/arrivals.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "games/war_and_peace/withdrawal.hpp"

namespace estafette::war_and_peace {
namespace {

// A track holds one bit for each arrival of the phase. Any beyond these are placed by default as it ends.
constexpr int most_open_arrivals = 29;

bool is_due(const Board& board, const Arrival& arrival) {
    if (arrival.seat != board.acting()) return false;
    if (board.stage() == Stage::Deploying) return arrival.kind == Arrival::Kind::SetUp;
    if (arrival.kind != Arrival::Kind::New && arrival.kind != Arrival::Kind::Replacement) return false;
    const int month = board.month();
    if (month < std::max(arrival.from, board.terms.first_arrivals) || (month - arrival.from) % arrival.every != 0 ||
        (arrival.until != 0 && month > arrival.until))
        return false;
    const int intervention = board.track(board.edition.intervention);
    if (arrival.after_intervention && (intervention == 0 || intervention >= month)) return false;
    const Place leader_pool = board.edition.leader_pool;
    return !is_in_revolt(board, arrival.seat) || (leader_pool && arrival.offers.front().sites.named.has(leader_pool));
}

bool is_fit_site(const Board& board, Seat seat, const Offer& offer, Place place) {
    const Edition& edition = board.edition;
    if (!edition[place].hex) return true;
    if (board.is_neutral(place) || board.has_rival(offer.nation, place)) return false;
    const Seat enemy = enemy_of(seat);
    switch (offer.needs) {
        case Offer::Needs::Control:
            return !board.is_blocked(seat, place) &&
                   (board.controller(place) != enemy || board.besieges(seat, place)) &&
                   (!offer.sites.named.has(place) || board.sp(enemy, place) == 0);
        case Offer::Needs::NoEnemy:
            return board.sp(enemy, place) == 0 && !board.has_leader(enemy, place);
        case Offer::Needs::Vacancy:
            return board.sp(enemy, place) + board.sp(seat, place) == 0 && !board.has_leader(enemy, place);
        case Offer::Needs::Nothing:
            break;
    }
    return true;
}

std::vector<Place> sites_for(const Board& board, Seat seat, const Offer& offer) {
    std::vector<Place> sites = board.places_of(offer.sites);
    const auto unfit = [&](Place place) { return !is_fit_site(board, seat, offer, place); };
    std::erase_if(sites, unfit);
    if (!sites.empty() || !offer.or_any_leader) return sites;
    for (const Place place : board.edition.grid.places()) {
        if (board.has_leader(seat, place) && !unfit(place)) sites.push_back(place);
    }
    return sites;
}

// New troops come from the counter mix, and from the Force Pool when that has run out.
int available(const Board& board, Troop troop, bool replacement) {
    return board.table.troops(troop, board.edition.force_pool) +
           (replacement ? 0 : board.table.troops(troop, board.edition.pack.pool));
}

void raise(Game& game, Troop troop, int amount, Place place, bool replacement) {
    const Place mix = game.edition.pack.pool;
    const int fresh = replacement ? 0 : std::min(amount, game.table.troops(troop, mix));
    game.shift(troop, fresh, mix, place);
    game.shift(troop, amount - fresh, game.edition.force_pool, place);
    game.referee.tell(replacement ? "{} {}: replaced at {}." : "{} {}: placed at {}.", amount, troop, place);
    game.settle(place);
}

int allotted(const Board& board, const Arrival& arrival, const Offer& offer) {
    const bool replacement = arrival.kind == Arrival::Kind::Replacement;
    int amount = offer.count;
    if ((replacement || arrival.kind == Arrival::Kind::New) && board.has_levee(arrival.seat)) amount *= 2;
    if (replacement && board.track(board.edition.doubled) == board.terms[offer.nation].power.index + 1) amount *= 2;
    return amount;
}

Choices ways_to_place(const Board& board, const Arrival& arrival, int most) {
    const bool replacement = arrival.kind == Arrival::Kind::Replacement;
    Choices ways;
    for (const Offer& offer : arrival.offers) {
        if (offer.piece) {
            const Place box = board.table.place_of(offer.piece);
            const Place source =
                arrival.kind == Arrival::Kind::Drawn ? board.edition.leader_pool : board.edition.pack.pool;
            if (box != (replacement ? board.edition.force_pool : source)) continue;
            for (const Place site : sites_for(board, arrival.seat, offer))
                ways.emplace_back(form::place_leader, offer.piece, site);
            continue;
        }
        const int amount =
            std::min({allotted(board, arrival, offer), available(board, offer.troop, replacement), most});
        if (amount <= 0) continue;
        for (const Place site : sites_for(board, arrival.seat, offer))
            ways.emplace_back(form::place_troops, amount, offer.troop, site);
    }
    return ways;
}

Place site_in(const Order& order) {
    return order.get<Place>(order.is(form::place_leader) ? 1 : 2);
}

void put_down(Game& game, const Arrival& arrival, const Order& order) {
    const Place site = site_in(order);
    if (game.edition[site].hex && game.is_blocked(arrival.seat, site)) drive_out(game, enemy_of(arrival.seat), site);
    if (order.is(form::place_troops))
        return raise(game, order.get<Troop>(1), order.get<int>(0), site, arrival.kind == Arrival::Kind::Replacement);
    game.shift(order.get<Piece>(0), site);
    game.referee.tell("{}: placed at {}.", order.get<Piece>(0), site);
}

// Partisans do most harm beside a weak post, and are safest in rough country and away from armies.
int merit_as_a_lair(const Board& board, Seat seat, Place place) {
    int merit = (board.edition[place].doubles ? 2 : 0) + (board.edition[place].rough ? 1 : 0);
    for (const Place next : board.edition.grid.neighbours(place)) {
        const int enemies = next ? board.sp(enemy_of(seat), next) : 0;
        if (enemies > 0) merit += enemies < board.edition.overwhelming ? 3 : -4;
    }
    return merit;
}

// The first thing on offer, at the first place named or else at the best for a partisan.
Order usual_placement(const Board& board, const Arrival& arrival, const Choices& ways) {
    if (arrival.offers.front().needs == Offer::Needs::Control) return ways.front();
    return std::ranges::max(ways, {}, [&](const Order& way) {
        const bool first_kind = way.form == ways.front().form && way.slots[0] == ways.front().slots[0] &&
                                (way.is(form::place_leader) || way.slots[1] == ways.front().slots[1]);
        return std::pair(first_kind, merit_as_a_lair(board, arrival.seat, site_in(way)));
    });
}

std::string arrival_text(const Board& board, const Choices& ways) {
    Words things;
    Words sites;
    for (const Order& way : ways) {
        add_once(things, way.is(form::place_leader)
                             ? board.name(way.get<Piece>(0))
                             : fmt::format("{} {}", way.get<int>(0), board.name(way.get<Troop>(1))));
        if (sites.size() <= 4) add_once(sites, board.name(site_in(way)));
    }
    return listed(things, "or") + (sites.size() <= 4 ? " at " + listed(sites, "or") : "");
}

void ask_placement(Game& game, const Arrival& arrival, const Choices& ways) {
    if (ways.empty()) return;
    const std::string text = game.referee.records() ? fmt::format("Place {}.", arrival_text(game, ways)) : "";
    const Situation about{.cues = {&cue::reinforcements}};
    put_down(game, arrival,
             arrival.asked
                 ? game.referee.ask(
                       {.seat = arrival.seat, .kind = Asking::Duty, .text = text, .choices = ways, .about = about})
                 : game.settle_by_default(arrival.seat, text, ways, about, usual_placement(game, arrival, ways)));
}

// What is due in the phase, in the schedule's order.
class Roster {
public:
    explicit Roster(const Board& board) : board_(board) {
        for (const Arrival& arrival : board.terms.arrivals) {
            if (is_due(board, arrival)) due_.push_back(&arrival);
        }
    }

    [[nodiscard]] int size() const { return static_cast<int>(due_.size()); }
    [[nodiscard]] int open_size() const { return std::min(size(), most_open_arrivals); }
    [[nodiscard]] const Arrival& operator[](int index) const { return *due_[index]; }
    [[nodiscard]] bool is_done(int index) const {
        return index < most_open_arrivals && (board_.track(board_.edition.arrived) >> index & 1) != 0;
    }
    [[nodiscard]] Choices ways(int index) const {
        if (is_done(index)) return {};
        const bool rationed = due_[index]->kind == Arrival::Kind::Replacement && due_[index]->seat == french;
        return ways_to_place(board_, *due_[index], rationed ? ration() : most_things_at_once);
    }
    static void mark_done(Game& game, int index) {
        if (index < most_open_arrivals)
            game.referee.set(game.edition.arrived, game.track(game.edition.arrived) | 1 << index);
    }

private:
    static constexpr int most_things_at_once = 999;

    // Each city that rebels hold takes one SP from the replacements still to come.
    [[nodiscard]] int ration() const {
        int left = 0;
        for (const Nation nation : board_.terms.nations.ids()) {
            if (!board_.terms[nation].rebel) continue;
            left -= static_cast<int>(std::ranges::count_if(board_.terms.within_borders, [&](Place city) {
                return board_.controller(city) == coalition && board_.has_troops_of(nation, city);
            }));
        }
        if (left == 0) return most_things_at_once;
        for (int index = 0; index < size(); ++index) {
            const Offer& offer = due_[index]->offers.front();
            if (!is_done(index) && due_[index]->kind == Arrival::Kind::Replacement &&
                !sites_for(board_, french, offer).empty())
                left += allotted(board_, *due_[index], offer);
        }
        return left;
    }

    const Board& board_;
    std::vector<const Arrival*> due_;
};

}  // namespace

Choices placements(const Board& board) {
    const Roster roster(board);
    Choices choices;
    Choices last;
    for (int index = 0; index < roster.open_size(); ++index) {
        Choices ways = roster.ways(index);
        if (ways.empty() || ways == last) continue;
        const std::size_t earlier = choices.size();
        for (const Order& way : ways) {
            if (!includes(std::span(choices).first(earlier), way)) choices.push_back(way);
        }
        last = std::move(ways);
    }
    return choices;
}

std::string arrivals_text(const Board& board) {
    const Roster roster(board);
    std::vector<std::pair<std::string, int>> items;
    for (int index = 0; index < roster.open_size(); ++index) {
        const Choices ways = roster.ways(index);
        if (ways.empty()) continue;
        const std::string text = arrival_text(board, ways);
        if (items.empty() || items.back().first != text) items.emplace_back(text, 0);
        ++items.back().second;
    }
    Words parts;
    for (const auto& [text, times] : items)
        parts.push_back(times == 1 ? text : fmt::format("{}, {} times", text, times));
    return joined(parts, "; ");
}

// The order uses up the arrival that leaves the player most choice afterwards.
void make_placement(Game& game, const Order& order) {
    const Roster roster(game);
    int best = -1;
    std::size_t fewest = 0;
    for (int index = 0; index < roster.open_size(); ++index) {
        const Choices ways = roster.ways(index);
        if (!includes(ways, order) || (best >= 0 && ways.size() >= fewest)) continue;
        best = index;
        fewest = ways.size();
    }
    Roster::mark_done(game, best);
    put_down(game, roster[best], order);
}

void bring_fixed_arrivals(Game& game) {
    const Roster roster(game);
    for (int index = 0; index < roster.open_size(); ++index) {
        const Arrival& arrival = roster[index];
        const Sites& sites = arrival.offers.front().sites;
        if (arrival.kind != Arrival::Kind::New || arrival.offers.size() > 1 || sites.named.size() != 1 ||
            !sites.companies.empty())
            continue;
        const Choices ways = roster.ways(index);
        Roster::mark_done(game, index);
        if (!ways.empty()) {
            put_down(game, arrival, ways.front());
        } else if (!is_fit_site(game, arrival.seat, arrival.offers.front(), *sites.named.begin())) {
            game.referee.tell("The reinforcement due at {} is forfeited.", *sites.named.begin());
        }
    }
}

void bring_remaining_arrivals(Game& game) {
    const Roster roster(game);
    for (int index = 0; index < roster.size(); ++index) {
        const Choices ways = roster.ways(index);
        if (ways.empty()) continue;
        Roster::mark_done(game, index);
        ask_placement(game, roster[index], ways);
    }
    game.referee.set(game.edition.arrived, 0);
    game.referee.set(game.edition.doubled, 0);
}

void bring_arrivals(Game& game, Arrival::Kind kind) {
    for (const Arrival& arrival : game.terms.arrivals) {
        if (arrival.kind == kind)
            ask_placement(game, arrival, ways_to_place(game, arrival, arrival.offers.front().count));
    }
}

Place capital_of(const Board& board, Nation nation) {
    if (board.terms[nation].cards == 0 || !board.is_at_war(nation)) return {};
    for (const Place city : board.terms[nation].capital) {
        if (board.holds(board.edition.nation_seats[nation], city) && !board.has_rival(nation, city)) return city;
    }
    return {};
}

Troop line_troops(const Board& board, Nation nation, bool horse) {
    for (const Troop troop : board.edition.kinds.ids()) {
        const TroopKind& kind = board.edition[troop];
        if (kind.nation == nation && kind.cavalry == horse && !kind.forages)
            return available(board, troop, false) > 0 ? troop : Troop();
    }
    return {};
}

bool awaits_replacements(const Board& board, Nation power) {
    const Roster roster(board);
    for (int index = 0; index < roster.size(); ++index) {
        const Arrival& arrival = roster[index];
        const bool own = board.terms[arrival.offers.front().nation].power == power;
        if (own && arrival.kind == Arrival::Kind::Replacement && !roster.ways(index).empty()) return true;
    }
    return false;
}

bool is_in_revolt(const Board& board, Seat seat) {
    const int began = board.track(board.edition.uprising);
    return seat == french && began != 0 && board.month() >= began && board.month() <= began + 1;
}

void honour_draft(Game& game, Seat seat, const Draft& draft) {
    if (game.track(draft.months) <= 0) return;
    game.referee.add(draft.months, -1);
    const Nation nation(std::clamp(game.track(draft.nation), 0, game.terms.nations.size() - 1));
    const bool horse = draft.months == game.edition.remounts[seat].months;
    const Troop troop = line_troops(game, nation, horse);
    const Place capital = capital_of(game, nation);
    if (troop && capital && !is_in_revolt(game, seat))
        raise(game, troop, std::min(horse ? 1 : 2, available(game, troop, false)), capital, false);
}

void return_wounded(Game& game, Seat seat) {
    for (const Piece leader : game.leaders_at(seat, game.edition.wounded)) {
        const int months = std::max(game.marker(game.edition.wound, leader) - 1, 0);
        game.referee.set(game.edition.wound, leader, months);
        if (months > 0) continue;
        const Nation nation = game.edition[leader].nation;
        std::vector<Place> armies = game.stacks(seat);
        std::erase_if(armies, [&](Place army) { return game.is_besieged(seat, army) || game.has_rival(nation, army); });
        if (armies.empty()) continue;
        const Place army = std::ranges::max(
            armies, {}, [&](Place each) { return std::pair(game.has_troops_of(nation, each), game.sp(seat, each)); });
        game.shift(leader, army);
        game.referee.tell("{} has recovered, and rejoins the army at {}.", leader, army);
    }
}

}  // namespace estafette::war_and_peace
