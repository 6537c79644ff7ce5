#include "games/wellington/cards/moments.hpp"

#include "games/wellington/cues.hpp"

namespace estafette::wellington {
namespace {

std::string movement_text(const Game& game, When when, const Movement& movement) {
    const Formation& formation = movement.formation;
    const auto say = [&](std::string_view one, std::string_view many, std::string_view rest) {
        return game.referee.say("{} {} ", game.told(formation), Game::verb(formation, one, many)) +
               game.referee.say(rest, movement.from, movement.to ? movement.to : movement.from,
                                reaction_needs(game, movement));
    };
    const bool evading = movement.errand == Errand::Evasion;
    if (when == When::Marching) return say("is", "are", "about to march from {0} to {1}.");
    if (when == When::Sailing && movement.errand == Errand::Convoy)
        return say("is", "are", "about to sail from {0} to {1}.");
    if (when == When::Sailing) return say("is", "are", "about to land at {1}.");
    if (when == When::Reacting && evading)
        return say("tries", "try", "to evade from {0} to {1}, needing {2} on two dice.");
    if (when == When::Reacting) return say("tries", "try", "to intercept from {0} into {1}, needing {2} on two dice.");
    if (when == When::Reacted)
        return say("has", "have", evading ? "made the roll to evade to {1}." : "made the roll to intercept in {1}.");
    return say("has", "have", "come from {0} into {1}.");
}

std::string standing_text(const Game& game, Combat& battle) {
    const auto suffered = [&](const Combatant& side) {
        return game.referee.say("the {} have suffered {} and {}", game.side_of(side.force), counted(side.kills, "kill"),
                                counted(side.disrupts, "disruption"));
    };
    const std::string score = suffered(battle.attacker) + ", and " + suffered(battle.defender) + ".";
    const Combatant* ahead = battle.leading(game);
    if (ahead == nullptr) return score + " The sides are level.";
    return score + game.referee.say(" As it stands the {} win{}.", game.side_of(ahead->force),
                                    battle.is_routed(game, battle.enemy_of(*ahead)) ? ", by a rout" : "");
}

std::string opening_text(const Game& game, const Combat& combat) {
    Words declared;
    for (const CombatCard& played : combat.cards) {
        if (played.pending) declared.emplace_back(game.name(played.card));
    }
    const auto dice = [&](const Combatant& side) { return std::max(0, combat_dice(game, combat, side).total()); };
    return game.referee.say("before round {}: {} ({}) against {} ({}).{}", combat.round,
                            game.told(combat.attacker.force), counted(dice(combat.attacker), "die", "dice"),
                            combat.siege ? "the fortress" : game.told(combat.defender.force), dice(combat.defender),
                            declared.empty() ? "" : " Still to take effect: " + listed(declared) + ".");
}

std::string combat_text(const Game& game, When when, Combat& combat) {
    const std::string title = game.referee.say("The {} of {}, ", combat.siege ? "siege" : "battle", combat.place);
    if (when == When::AttackersCards || when == When::CombatOpening) return title + opening_text(game, combat);
    if (when == When::AfterRound && combat.siege) {
        return title + game.referee.say("after round {}: the besieger scored {} and the fortress {}.", combat.round,
                                        combat.round_hits, combat.fortress_hits);
    }
    if (when == When::AfterRound)
        return title + fmt::format("after round {}: ", combat.round) + standing_text(game, combat);
    if (when == When::Decided) return title + "with no round to come: " + standing_text(game, combat);
    const Formation& victor = combat.verdict.winner->force;
    if (when == When::Looting) return game.referee.say("{} has found loot at {}.", victor.power, combat.place);
    return game.referee.say("{} has won at {}, with {}.", victor.power, combat.place, game.told(victor));
}

const Form& occasion_of(Errand errand) {
    constexpr std::array occasions{&cue::march,   &cue::interception, &cue::evasion,
                                   &cue::retreat, &cue::voyage,       &cue::voyage};
    return *occasions[static_cast<std::size_t>(errand)];
}

// The odds are those of the battle that it is making for, or getting away from.
void add_movement(const Game& game, const Movement& movement, Side side, Situation& about) {
    const Formation& formation = movement.formation;
    const bool own = game.side_of(formation) == side;
    const bool leaving = movement.errand == Errand::Evasion || movement.errand == Errand::Retreat;
    about.cues.push_back(&occasion_of(movement.errand));
    about.place = leaving ? movement.from : movement.to;
    const Formation others = game.force_at(game.enemy_of(game.side_of(formation)), about.place);
    about.pieces = formation.leaders;
    about.pieces.insert(about.pieces.end(), others.leaders.begin(), others.leaders.end());
    if (others.empty()) return;
    about.own = likely_dice(game, own ? formation : others);
    about.enemy = likely_dice(game, own ? others : formation);
    if (movement.errand == Errand::March) about.cues.push_back(own ? &cue::attacking : &cue::attacked);
}

void add_result(const Game& game, When when, Combat& combat, const Combatant& own, Situation& about) {
    const Combatant* ahead = combat.verdict.winner;
    if (ahead == nullptr && !combat.siege && when == When::Decided) ahead = &combat.winner(game);
    if (ahead == nullptr && !combat.siege && combat.rolled) ahead = combat.leading(game);
    if (ahead == nullptr) return;
    about.cues.push_back(ahead == &own ? &cue::winning : &cue::losing);
    about.falls = combat.siege;
    if (combat.verdict.winner != nullptr ? combat.verdict.routed : combat.is_routed(game, combat.enemy_of(*ahead))) {
        about.cues.push_back(ahead == &own ? &cue::enemy_routed : &cue::routed);
    }
}

void add_combat(const Game& game, When when, Combat& combat, Seat power, Situation& about) {
    const Combatant& own = combat.of(game, power);
    const Combatant& enemy = combat.enemy_of(own);
    const bool attacking = &own == &combat.attacker;
    // Asking to be woken at every battle is not asking to be woken at each card in it, or for what follows it.
    if (when == When::AttackersCards || when == When::CombatOpening || when == When::AfterRound ||
        when == When::Decided)
        about.cues.push_back(combat.siege ? &cue::siege : &cue::battle);
    if (when == When::Aftermath || when == When::Looting) about.cues.push_back(&cue::loot);
    about.cues.push_back(attacking ? &cue::attacking : &cue::attacked);
    if (combat.siege) about.cues.push_back(attacking ? &cue::besieging : &cue::besieged);
    about.place = combat.place;
    about.pieces = own.force.leaders;
    about.pieces.insert(about.pieces.end(), enemy.force.leaders.begin(), enemy.force.leaders.end());
    about.own = combat_dice(game, combat, own).total();
    about.enemy = combat_dice(game, combat, enemy).total();
    add_result(game, when, combat, own, about);
    for (const CombatCard& played : combat.cards) {
        if (when != When::CardPlayed && game.side_of(played.power) != game.side_of(power))
            about.enemy_cards.push_back(played.card);
    }
}

}  // namespace

std::string moment_text(const Game& game, const Moment& moment) {
    const Referee& referee = game.referee;
    if (moment.when == When::BeforeImpulse) return referee.say("{}'s impulse is about to begin.", moment.first);
    if (moment.when == When::ImpulseEnding) return referee.say("{}'s impulse is about to end.", moment.first);
    if (const Played* played = moment.played) {
        return referee.say("{} has played {}{}, which has yet to take effect.", played->power, played->card,
                           played->for_cp ? " for CP" : "");
    }
    if (const Toll* toll = moment.toll) {
        return referee.say("The {} are about to lose {} in {}.", game.side_of(toll->formation),
                           counted(toll->losses, "piece"), toll->formation.at);
    }
    if (moment.when == When::Retreating) {
        return referee.say("{} must retreat from {}.", game.told(moment.movement->formation), moment.combat->place);
    }
    return moment.movement != nullptr ? movement_text(game, moment.when, *moment.movement)
                                      : combat_text(game, moment.when, *moment.combat);
}

Situation situation_at(const Game& game, const Moment& moment, Seat power) {
    const Side side = game.side_of(power);
    Situation about;
    if (moment.when == When::BeforeImpulse) about.cues.push_back(&cue::preemption);
    if (moment.when == When::ImpulseEnding) about.cues.push_back(&cue::impulse_end);
    if (moment.movement != nullptr) add_movement(game, *moment.movement, side, about);
    if (moment.when == When::Marching || moment.when == When::ImpulseEnding)
        about.can_wait = game.events.at(When::CombatOpening);
    if (moment.combat != nullptr) add_combat(game, moment.when, *moment.combat, power, about);
    if (const Toll* toll = moment.toll) {
        about = {.cues = {&cue::attrition}, .place = toll->formation.at, .pieces = toll->formation.leaders};
    }
    if (const Played* played = moment.played) {
        about.cues.push_back(&cue::card_play);
        if (played->for_cp) return about;
        about.card = played->card;
        if (game.side_of(played->power) != side) about.enemy_cards.push_back(played->card);
    }
    return about;
}

}  // namespace estafette::wellington
