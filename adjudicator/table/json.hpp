#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

// Reading JSON from outside. Each function throws a Refusal that names what is wrong.
namespace estafette {

using Json = nlohmann::ordered_json;

// `what` names the text in a refusal, such as "The request".
Json parse_json(std::string_view text, std::string_view what);

// On one line, with any invalid UTF-8 replaced.
std::string dump_json(const Json& json);

bool has_field(const Json& object, std::string_view key);
const Json& field(const Json& object, std::string_view key);
std::string text_field(const Json& object, std::string_view key);
std::string text_field(const Json& object, std::string_view key, std::string_view otherwise);
int number_field(const Json& object, std::string_view key);
int number_field(const Json& object, std::string_view key, int otherwise);
bool flag_field(const Json& object, std::string_view key);

// A missing list is an empty one.
const Json& list_field(const Json& object, std::string_view key);
std::vector<std::string> texts_field(const Json& object, std::string_view key);
std::vector<int> numbers_field(const Json& object, std::string_view key);
std::vector<int> as_numbers(const Json& list, std::string_view what);

}  // namespace estafette
