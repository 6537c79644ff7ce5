#pragma once

#include "referee/question.hpp"
#include "table/table.hpp"

// What a standing order or a line can depend on, in any game. A game's phrasebook adds occasions and states.
namespace estafette {

namespace test {

// Of the question that is being asked.
inline constexpr Form outnumbered{"outnumbered", "weaker|i/we am/are outnumbered/weaker"};
inline constexpr Form stronger{"stronger", "i/we am/are stronger|i/we outnumber them/enemy"};
inline constexpr Form odds_at_least{"the odds are {number} to {number} or better",
                                    "odds? are/of? {number} to? {number} or better|"
                                    "odds? are/of? at least {number} to? {number}|"
                                    "at odds? of? {number} to? {number} or? better?"};
inline constexpr Form odds_at_most{"the odds are {number} to {number} or worse",
                                   "odds? are/of? {number} to? {number} or worse|"
                                   "odds? are/of? at most {number} to? {number}|at {number} to? {number} or worse|"
                                   "at odds of {number} to? {number} or worse|outnumbered by? {number2} to? {number1}"};
inline constexpr Form odds_above{
    "the odds are better than {number} to {number}",
    "odds? are? better than {number} to? {number}|odds are? above/over {number} to? {number}"};
inline constexpr Form odds_below{
    "the odds are worse than {number} to {number}",
    "odds? are? worse than {number} to? {number}|odds are? below/under {number} to? {number}"};
inline constexpr Form in_place{"it is in {place}", "in/at {place}|it is at {place}"};
inline constexpr Form with_piece{"{piece} is there", "{piece} is present/involved|with/against {piece}"};
inline constexpr Form enemy_plays{"the enemy plays {card}", "they play {card}"};
inline constexpr Form enemy_plays_any{"the enemy plays a card", "they play a/any card|enemy plays any card"};
inline constexpr Form is_played{"{card} is played", "anyone plays {card}"};

// Of the table.
inline constexpr Form piece_at{"{piece} is in {place}",
                               "{piece} is still? in/at {place}|{piece} reaches/holds {place}"};
inline constexpr Form ours{"{place} is ours", "{place} is still? ours/mine/friendly|i/we hold {place}"};
inline constexpr Form theirs{"{place} is theirs", "{place} is lost|{place} is still theirs|enemy holds {place}"};
inline constexpr Form clear{"{place} is clear", "{place} is free/clear of enemy"};
// These two speak of a place that is the enemy's. Of one's own, a standing order reads them as `theirs` and `ours`.
inline constexpr Form falls{"{place} falls", "{place} is taken/captured|{place} has fallen|i/we take {place}"};
inline constexpr Form holds_out{"{place} holds", "{place} holds out|{place} does not fall"};

std::vector<const Form*> of_questions();
std::vector<const Form*> of_the_table();

}  // namespace test

struct Condition {
    Order test;  // One of the above, or a cue from the phrasebook.
    bool denied = false;
    bool operator==(const Condition&) const = default;
};
using Conditions = std::vector<Condition>;

// Whether they all hold for the asked seat, were it to make that choice. They go by nothing that it cannot see.
bool all_hold(const Conditions& conditions, const Table& table, const Question& question, const Order& choice);

// Whether a seat of the side has its marker on the place.
bool is_held_by(const Table& table, Side side, Place place);

}  // namespace estafette
