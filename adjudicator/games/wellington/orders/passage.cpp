#include "games/wellington/orders/passage.hpp"

#include "games/wellington/fatigue.hpp"
#include "games/wellington/forms.hpp"

namespace estafette::wellington {

Passage passage_of(const Board& board, const Order& order) {
    if (order.is(form::convoy) || order.is(form::land) || order.is(form::deploy_soldiers)) {
        return {{}, order.get<int>(0), order.get<Place>(1), order.get<Place>(2)};
    }
    const auto leader = order.get<Piece>(0);
    const bool counted = order.is(form::convoy_with) || order.is(form::land_with) || order.is(form::deploy_with);
    int soldiers = counted ? order.get<int>(2) : board.following_of(leader);
    if (order.is(form::convoy_leader)) {
        const bool by_the_piece = board.stage() != Stage::Reinforcing && board.track(board.edition.free_convoys) == 0;
        const int room = board.edition.convoy_limit;
        soldiers = std::clamp((by_the_piece ? std::min(room, board.cp()) : room) - 1, 0, soldiers);
    }
    return {leader, soldiers, board.place_of(leader), order.get<Place>(1)};
}

Formation passengers_of(Seat power, const Passage& passage) {
    Formation formation{power, passage.from};
    if (passage.leader) formation.leaders.push_back(passage.leader);
    formation.strength[power] = passage.soldiers;
    return formation;
}

Objection object_to_passengers(const Turn& turn, const Passage& passage) {
    if (passage.from == passage.to)
        return {"That would leave them in {0}, where they are.", {turn.board.name(passage.to)}};
    if (const Objection objection = object_to_leaving(turn, passage.from)) return objection;
    if (!passage.leader) return object_to_soldiers(turn, passage.soldiers, passage.from);
    const Objection objection = object_to_leader(turn, passage.leader);
    return objection ? objection : object_to_following(turn, passage.leader, passage.soldiers);
}

void propose_passages(const Turn& turn, Objector object, Place from, const std::vector<Place>& destinations,
                      const std::array<const Form*, 3>& forms, Choices& choices) {
    const Board& board = turn.board;
    const auto first = std::ranges::find_if(destinations, [&](Place to) { return to != from; });
    if (first == destinations.end()) return;
    const std::size_t begin = choices.size();
    for (const Piece leader : board.edition[turn.power].leaders) {
        if (board.place_of(leader) != from) continue;
        propose(turn, object, Order(*forms[1], leader, *first), choices);
        for (int count = 0; propose(turn, object, Order(*forms[2], leader, *first, count), choices);) ++count;
    }
    for (int count = 1; propose(turn, object, Order(*forms[0], count, from, *first), choices);) ++count;
    const std::size_t end = choices.size();
    for (const Place to : std::span(first + 1, destinations.end())) {
        if (to == from) continue;
        for (std::size_t i = begin; i < end; ++i) {
            choices.push_back(choices[i]);
            choices.back().slots[choices[i].form == forms[0] ? 2 : 1] = to.index;
        }
    }
}

void carry(Game& game, Formation& formation, Place to, std::string_view one, std::string_view many) {
    game.referee.tell("{} {} from {} to {}.", game.told(formation), Game::verb(formation, one, many), formation.at, to);
    advance(game, formation, to, 0);
}

}  // namespace estafette::wellington
