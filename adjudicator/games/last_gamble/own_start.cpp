#include "games/last_gamble/own_start.hpp"

#include <algorithm>

#include "games/last_gamble/movement.hpp"
#include "games/last_gamble/supply.hpp"
#include "table/refusal.hpp"

namespace estafette::last_gamble {
namespace {

// How far an interpolated position may be shifted to be clear of the enemy.
constexpr int farthest_shift = 30;
// The Coalition keeps a victory hex that it is this near, unless the French are nearer.
constexpr int covering_range = 6;

const Scenario& campaign_of(const Edition& edition) {
    for (const Scenario& scenario : edition.pack.scenarios) {
        if (Table(edition.pack, scenario).track(edition.campaign) != 0) return scenario;
    }
    refuse("The pack has no campaign to start.");
}

// The campaign's table with no piece on it, and the rules of that day.
Table bare_table(const Edition& edition, const Scenario& campaign, const MarchTable& positions) {
    Table table(edition.pack);
    const int day = day_of(positions.start);
    const bool first_day_over = positions.start >= turn_at(first_day, nightfall);
    for (const Fact& fact : campaign.setup) {
        const auto* card = std::get_if<CardMoved>(&fact);
        const bool back_in =
            card != nullptr && card->to == edition.set_aside && !edition[card->card].mode && first_day_over;
        if (!std::holds_alternative<PieceMoved>(fact) && !back_in) table.apply(fact);
    }
    const auto set = [&](Track track, int value) { table.apply(TrackSet{track, value}); };
    set(edition.day, day);
    set(edition.hour, hour_of(positions.start));
    set(edition.last_day, day_of(positions.end));
    set(edition.last_hour, hour_of(positions.end));
    set(edition.set_up, static_cast<int>(SetUp::Fixed));
    if (day == last_day) set(edition.alternates, static_cast<int>(Alternates::Ixelles));
    if (day == first_day) return table;
    set(edition.wellington_asleep, 0);
    for (const Army& army : edition.armies) set(army.roadblocks, 0);
    for (const Camp& camp : edition.camps) set(camp.march_orders, edition.numbers.march_orders_a_night);
    // The Coalition's Late Start is Wellington's, on the 15th.
    for (const Card card : edition.pack.cards.ids()) {
        if (edition[card].effect == Effect::LateStart && edition[card].side == edition[edition.anglo].side)
            table.apply(CardMoved{card, table.pile_of(card), edition.removed});
    }
    return table;
}

class Deployment {
public:
    Deployment(Board& board, const MarchTable& positions)
        : board_(board), edition_(board.edition), positions_(positions) {
        for (const MarchTable::Row& row : positions.rows) groups_.push_back(group_at(row));
        std::ranges::stable_partition(
            groups_, [&](const Group& group) { return edition_[group.row->force].seat == edition_.french; });
        for (const Piece piece : edition_.pack.pieces.ids()) enlist(piece);
    }

    // What the table states comes before what is worked out from it, and the French before the Coalition.
    void make() {
        for (Group& group : groups_) {
            if (group.stated) place_head(group);
        }
        for (Group& group : groups_) {
            if (group.stated) place_rest(group);
        }
        for (Group& group : groups_) {
            if (!group.stated) place_rest(group);
        }
        for (const Piece piece : unlisted_) place_unlisted(piece);
    }

private:
    struct Group {
        const MarchTable::Row* row = nullptr;
        Place head;  // None if it is off the map.
        bool stated = false;
        std::vector<Place> behind;  // The road that a column has come by, from its head.
        std::vector<Piece> pieces;
    };

    // The best way, with both ends.
    [[nodiscard]] std::vector<Place> way_between(Place from, Place to) const {
        const auto route = board_.country.route_to(to, board_.area, true);
        std::vector<Place> way{from};
        for (Place next = from; next && next != to;) {
            const Place here = std::exchange(next, {});
            std::pair<bool, int> best{true, (*route)[here.index]};
            for (int direction = 0; direction < hex_directions; ++direction) {
                const Edge& edge = board_.country.edge(here, direction);
                if (!board_.in_area(edge.to) || board_.is_barred(edge) ||
                    (*route)[edge.to.index] >= (*route)[here.index])
                    continue;
                const std::pair<bool, int> rank{!edge.road, (*route)[edge.to.index]};
                if (rank < best) std::tie(best, next) = std::pair(rank, edge.to);
            }
            if (next) way.push_back(next);
        }
        return way;
    }

    [[nodiscard]] Group group_at(const MarchTable::Row& row) const {
        const int now = positions_.start;
        const auto after = row.by_turn.lower_bound(now);
        const auto before = after == row.by_turn.begin() ? row.by_turn.end() : std::prev(after);
        const bool has_before = before != row.by_turn.end();
        Group group{&row};
        group.stated = after != row.by_turn.end() && after->first == now;
        const MarchTable::Position& said = (group.stated || !has_before ? after : before)->second;
        group.head = said.place;
        if (!group.stated && has_before && after != row.by_turn.end() && said.place && after->second.place) {
            const std::vector<Place> way = way_between(said.place, after->second.place);
            group.head = way[(way.size() - 1) * (now - before->first) / (after->first - before->first)];
        }
        if (!group.head || !said.road_march) return group;
        const bool has_come = has_before && before->second.place && before->second.place != group.head;
        const std::vector<Place> sources = board_.country.sources_of(edition_[row.force].seat, board_.area);
        if (!has_come && sources.empty()) return group;
        const auto gap = [&](Place source) { return board_.country.distance(source, group.head); };
        group.behind = way_between(group.head, has_come ? before->second.place : std::ranges::min(sources, {}, gap));
        return group;
    }

    // A counter goes with the smallest force of its own that has a row.
    void enlist(Piece piece) {
        const Unit& unit = edition_[piece];
        if (unit.is_force()) return;
        // Vedettes, and alternate reinforcements, are there only if the table names them or their whole force.
        const bool extra = unit.arrival.turn < 0;
        for (Piece force = piece; force; force = edition_[force].in) {
            const auto group = std::ranges::find(groups_, force, [](const Group& one) { return one.row->force; });
            if (group == groups_.end()) continue;
            if (!extra || force == piece || (edition_[force].arrival.turn < 0 && !edition_.pack[piece].spare))
                group->pieces.push_back(piece);
            return;
        }
        if (!extra) unlisted_.push_back(piece);
    }

    void place_head(Group& group) {
        if (!group.head || group.pieces.empty()) return;
        const auto is_unit = [&](Piece piece) { return edition_[piece].fights(); };
        std::ranges::stable_partition(group.pieces, is_unit);
        if (board_.has_enemy(edition_[group.row->force].side, group.head))
            refuse("Row {}: the enemy is in {} too.", group.row->number, board_.country.name_of(group.head));
        if (!has_room(board_, group.pieces.front(), group.head, false)) return;
        board_.relocate(group.pieces.front(), group.head);
        group.pieces.erase(group.pieces.begin());
    }

    [[nodiscard]] bool is_clear(Piece piece, Place place) const {
        return !board_.has_enemy_within(edition_[piece].side, place, board_.numbers.set_up_gap);
    }

    [[nodiscard]] Place hex_for(const Group& group, Piece piece) const {
        const Unit& unit = edition_[piece];
        const auto suits = [&](Place place) { return group.stated || is_clear(piece, place); };
        for (const Place place : unit.leads() ? std::vector<Place>() : group.behind) {
            if (board_.is_empty(place) && !board_.in_enemy_zone(unit.side, place) && suits(place)) return place;
        }
        if (suits(group.head) && has_room(board_, piece, group.head, false)) return group.head;
        return nearest_room(board_, piece, group.head, group.stated ? board_.numbers.overstack_range : farthest_shift,
                            suits);
    }

    void place_rest(Group& group) {
        for (const Piece piece : group.head ? group.pieces : std::vector<Piece>()) {
            const Place place = hex_for(group, piece);
            if (!place)
                refuse("Row {}: there is no room for {} near {}, clear of the enemy. Give it a row of its own.",
                       group.row->number, board_.name(piece), board_.country.name_of(group.head));
            board_.relocate(piece, place);
        }
    }

    // An officer, battery or train with no row joins the rearmost unit of its formation. Anything else is to come by
    // the schedule, or is out of the game if its time has passed.
    void place_unlisted(Piece piece) {
        const Unit& unit = edition_[piece];
        std::vector<Piece> fellows =
            unit.formation && unit.in == unit.formation ? board_.present(unit.formation) : std::vector<Piece>();
        std::erase_if(fellows, [&](Piece fellow) { return !edition_[fellow].fights(); });
        Place place;
        if (!fellows.empty() && (unit.arrival.group == unit.formation || unit.arrival.turn < positions_.start)) {
            const Piece rear = std::ranges::min(
                fellows, {}, [&](Piece fellow) { return trunk_length(board_, unit.seat, board_.at(fellow)); });
            place = nearest_room(board_, piece, board_.at(rear), farthest_shift,
                                 [&](Place hex) { return is_clear(piece, hex); });
        }
        if (place || unit.arrival.turn < positions_.start) board_.relocate(piece, place ? place : edition_.out_of_play);
    }

    Board& board_;
    const Edition& edition_;
    const MarchTable& positions_;
    std::vector<Group> groups_;
    std::vector<Piece> unlisted_;
};

// The French hold the victory hexes that they are in or have left behind them.
void settle_control(const Board& board, Table& table) {
    const Edition& edition = board.edition;
    const Side french = edition[edition.french].side;
    for (const Prize& prize : board.country.prizes) {
        const Place theirs = board.nearest_enemy(french, prize.place);
        const Place ours = board.nearest_enemy(Edition::enemy_of(french), prize.place);
        if (prize.source || !ours || !board.in_area(prize.place)) continue;
        const int reach = std::min(board.country.distance(ours, prize.place), covering_range);
        const bool covered = theirs && board.country.distance(theirs, prize.place) <= reach;
        if (!covered && trunk_length(board, edition.french, prize.place) <= trunk_length(board, edition.french, ours))
            table.apply(MarkerSet{edition.control, prize.place.index, edition.french.index + 1});
    }
}

}  // namespace

Scenario own_start(const Edition& edition, const MarchTable& positions) {
    const Scenario& campaign = campaign_of(edition);
    Table table = bare_table(edition, campaign, positions);
    Board board(edition, table);
    Deployment(board, positions).make();
    settle_control(board, table);
    for (const Piece piece : edition.pack.pieces.ids())
        table.apply(PieceMoved{piece, edition.pack.pool, board.at(piece)});
    return {.id = campaign.id,
            .title = fmt::format("{}, from {}", campaign.title, time_text(positions.start)),
            .summary = fmt::format("A start from a table of positions: {}, to {}.", time_text(positions.start),
                                   time_text(positions.end)),
            .setup = difference(Table(edition.pack), table)};
}

}  // namespace estafette::last_gamble
