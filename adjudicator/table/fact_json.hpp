#pragma once

#include "table/json_text.hpp"
#include "table/table.hpp"

// Facts as the record writes them. docs/record.md lists the forms.
namespace estafette {

ObjectText fact_json(const Pack& pack, const Fact& fact);

// What is left of a hidden fact for those who may not see it: a card's back, or a piece's cover.
ObjectText shadow_json(const Table& before, const Fact& fact);

// With its text and key, if it has them.
Json sealed_json(const Pack& pack, int number, const SealedText& sealed);

// Throws a Refusal if it is not a whole fact about this pack.
Fact read_fact(const Pack& pack, const Json& json);

}  // namespace estafette
