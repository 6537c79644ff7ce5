#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "host/host.hpp"
#include "table/json.hpp"
#include "table/optional_rules.hpp"

// What the commands share: their input, their output and their database.
namespace estafette::cli {

// Both flush, and throw if the output cannot be written, so that a full disk is not taken for success.
void print(std::string_view text);
void print_json(const Json& json);
// One line on standard error.
void remark(std::string_view text);

// The bytes of a file, or of standard input for "-". It stops keeping them once it has more than `most`.
std::string read_start_of(const std::string& file, std::size_t most);
// The same, but throws a Refusal if there are more.
std::string read_whole(const std::string& file, std::size_t most);

// Throws a Refusal rather than make a database, which a mistyped name would otherwise do.
Host existing_host(const std::string& database);

// Both sides of an option's value such as NAME=SEATS. Throws WrongUsage, which shows `form`, if it has no "=".
std::pair<std::string, std::string> sides_of(const std::string& value, std::string_view form);

// From the values of --option.
RuleChoices rule_choices_of(const std::vector<std::string>& values);

}  // namespace estafette::cli
