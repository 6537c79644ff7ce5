#include "games/wellington/victory.hpp"

#include "games/wellington/cards/events.hpp"

namespace estafette::wellington {
namespace {

// How a game ends decides what is counted.
struct Scoring {
    bool resources = true;
    bool homes = false;
};

template <class Test>
int keys_held(const Board& board, Side side, const Test& is_wanted) {
    return static_cast<int>(std::ranges::count_if(board.edition.keys, [&](Place place) {
        return is_wanted(board.edition[place]) && board.controls(side, place);
    }));
}

int french_keys_in_spain(const Board& board) {
    return keys_held(board, board.edition.french,
                     [&](const Duchy& duchy) { return duchy.home == board.edition.spain; });
}

// In half points, since a Resource is worth one.
int score_of(const Board& board, Seat power, Scoring scoring) {
    const Edition& edition = board.edition;
    const bool french = board.side_of(power) == edition.french;
    int points = 0;
    bool holds_home = true;
    for (const Place place : edition.map) {
        const bool held = board.controller(place) == power;
        if (edition[place].home == power && !held) holds_home = false;
        if (!held || !edition[place].key) continue;
        points += french && edition[place].home == edition.spain ? edition.pack.value("french-spanish-key-points") : 1;
    }
    if (scoring.homes && french && holds_home) points += edition.pack.value("french-home-bonus");
    return 2 * points + (scoring.resources ? board.track(edition[power].resources) : 0);
}

int score_of(const Board& board, Side side, Scoring scoring) {
    const auto [one, other] = board.powers_of(side);
    return score_of(board, one, scoring) + score_of(board, other, scoring);
}

std::string points_text(int halves) {
    return fmt::format("{}{}", halves / 2, halves % 2 == 0 ? "" : "½");
}

// Only a Power of the winning side can be first.
[[noreturn]] void declare_winner(const Board& board, Side winner, std::string_view how, Scoring scoring) {
    const auto [one, other] = board.powers_of(winner);
    const auto personal = [&](Seat power) {
        return score_of(board, power, scoring) +
               (power == board.edition.spain ? 2 * board.edition.pack.value("spanish-bonus") : 0);
    };
    const Seat first = personal(other) > personal(one) ? other : one;
    const bool shared = personal(one) == personal(other);
    const std::string ranking =
        shared ? fmt::format("{} and {} share first place, with {} points each.", board.name(one), board.name(other),
                             points_text(personal(one)))
               : fmt::format("{} is first, with {} points to {}'s {}.", board.name(first), points_text(personal(first)),
                             board.name(board.edition[first].partner),
                             points_text(personal(board.edition[first].partner)));
    Referee::finish(
        {winner, shared ? Seat() : first, fmt::format("The {} win: {}. {}", board.name(winner), how, ranking)});
}

// The French, as the side in possession, win a tie.
[[noreturn]] void decide_on_points(const Board& board, std::string_view occasion, Scoring scoring) {
    const int allies = score_of(board, board.edition.allies, scoring);
    const int french = score_of(board, board.edition.french, scoring);
    const std::string how = fmt::format("{}, and they have {} points to {}", occasion,
                                        points_text(std::max(allies, french)), points_text(std::min(allies, french)));
    declare_winner(board, allies > french ? board.edition.allies : board.edition.french, how, scoring);
}

void roll_for_conquest(Game& game, int target) {
    const std::vector<int>& keys = game.edition.pack.row("conquest-keys");
    const int modifier = std::min(french_keys_in_spain(game) - keys[0], keys[1]);
    if (!game.controls(game.edition.french, game.edition.madrid) || modifier + 6 < target) return;
    const Faces die =
        game.referee.roll(game.controller(game.edition.madrid), 1,
                          game.referee.say("the conquest of Spain, adding {} and needing {}", modifier, target));
    if (die.sum() + modifier >= target) declare_winner(game, game.edition.french, "Spain is conquered", {});
    game.referee.tell("Spain fights on.");
}

}  // namespace

void check_sudden_death(Game& game) {
    const Edition& edition = game.edition;
    const Scoring keys_only{.resources = false};
    const auto in_france = [&](const Duchy& duchy) { return game.side_of(duchy.home) == edition.french; };
    const auto in_portugal = [](const Duchy& duchy) { return duchy.in_portugal; };
    if (keys_held(game, edition.allies, in_france) >= edition.sudden_death_france) {
        guerrillas_rise(game);
        declare_winner(game, edition.allies, "they hold the keys of France", keys_only);
    }
    if (french_keys_in_spain(game) >= edition.sudden_death_spain) {
        declare_winner(game, edition.french, "they hold the keys of Spain", keys_only);
    }
    if (keys_held(game, edition.french, in_portugal) >= edition.sudden_death_portugal) {
        declare_winner(game, edition.french, "they hold the keys of Portugal", keys_only);
    }
}

void tell_score(Game& game) {
    if (!game.referee.records()) return;
    const Scoring scoring{.homes = game.track(game.edition.year) >= game.edition.last_year};
    game.referee.tell(scoring.homes
                          ? "On points, the Allies have {} and the French {}, with their bonus for holding France."
                          : "On points, the Allies have {} and the French {}.",
                      points_text(score_of(game, game.edition.allies, scoring)),
                      points_text(score_of(game, game.edition.french, scoring)));
}

void roll_for_guerrillas(Game& game, Place place, Seat power) {
    const Side allies = game.edition.allies;
    const bool helped = game.has_pieces(allies, place) || game.has_pieces_next_to(allies, place);
    const int target = game.edition.pack.value("guerrilla-target") - (helped ? 1 : 0);
    const Faces die = game.referee.roll(power, 1, game.referee.say("guerrillas in {}, needing {}", place, target));
    if (die.sum() >= target) game.flag(place, power);
}

void guerrillas_rise(Game& game) {
    const Edition& edition = game.edition;
    game.referee.tell(Topic::Phase, "{}: the guerrillas rise.", game.track(edition.year));
    for (const Place place : edition.map) {
        const Duchy& duchy = edition[place];
        if (!(duchy.in_spain || duchy.in_portugal) || game.fortress(place) > 0) continue;
        if (!game.controls(edition.french, place) || game.has_pieces(edition.french, place)) continue;
        roll_for_guerrillas(game, place, duchy.home);
    }
}

void check_end_of_war(Game& game) {
    const Edition& edition = game.edition;
    Prospects prospects{.conquest_target = edition.pack.value("conquest-target")};
    for (const Card card : game.table.cards_in(edition.in_play)) {
        if (const auto adjust = game.events.of(card).adjust_ending) adjust(game, prospects);
    }
    if (french_keys_in_spain(game) == 0) declare_winner(game, edition.allies, "Spain is liberated", {});
    roll_for_conquest(game, prospects.conquest_target);
    if (game.track(edition.year) >= edition.last_year) decide_on_points(game, "the war is over", {.homes = true});
    if (!prospects.peace_roll) return;
    const int needed = edition.pack.value("peace-target");
    if (game.referee.roll({}, 1, game.referee.say("peace, needing {}", needed)).sum() >= needed) {
        decide_on_points(game, "peace is made", {});
    }
    game.referee.tell("The war goes on.");
}

}  // namespace estafette::wellington
