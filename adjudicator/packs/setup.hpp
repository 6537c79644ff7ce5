#pragma once

#include <map>
#include <string>
#include <vector>

#include "packs/items.hpp"

namespace estafette::packs {

// "piece", "troops", "card", "track" or "marker". It is empty if the line is none of those.
std::string kind_of_line(const Json& line);
// The list that holds the thing which a kind of line names.
std::string list_for_kind(std::string_view kind);

// What a line settles, such as "hill" or "british at Lisbon". A marker's line must have only one place.
std::string subject_of(const Json& line);
// The line as one for each of its places.
std::vector<Json> unfolded(const Json& line);
// Whether two lines on one subject put the table the same way.
bool has_same_effect(const Json& one, const Json& other);

// Where towns go by their names, a set-up may give a hex's name or its number. Lines are compared by the name.
class TownNames {
public:
    explicit TownNames(const Json& pack);
    // A line, or a list of them.
    [[nodiscard]] Json spelt(Json lines) const;

private:
    std::map<std::string, std::string> by_number_;
};

// A scenario's set-up as one line for each subject. The lines must fit the schema.
class Setup {
public:
    Setup() = default;
    explicit Setup(const Json& lines);

    // Null if nothing is said of it.
    [[nodiscard]] const Json& line_on(const std::string& subject) const;
    // As a later line of a set-up does: troops add up, and anything else overrules.
    void add(const Json& line);
    void put(const Json& line);
    void remove(const std::string& subject);

    [[nodiscard]] Json lines() const;

private:
    std::vector<Json> lines_;  // Null where one has been removed.
    std::map<std::string, std::size_t> positions_;
};

}  // namespace estafette::packs
