#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "csv/sheet.hpp"
#include "packs/draft.hpp"

// The columns of an owner's sheet, by what their headings say.
namespace estafette::packs {

// Each is the headings that mean one thing, as heading_key gives them, with "|" between.
namespace headed {
inline constexpr std::string_view action = "action";
inline constexpr std::string_view label = "label|source";
inline constexpr std::string_view from = "from";
inline constexpr std::string_view to = "to";
inline constexpr std::string_view features = "features|feature|hexside|terrain";
inline constexpr std::string_view item = "item|counter|unit|piece|leader|troops|marker|track|card|id|name";
inline constexpr std::string_view place = "place|hex|at|location|position|start|starthex|setup|duchy|space";
inline constexpr std::string_view our_place = "ourplace";
inline constexpr std::string_view amount = "value|number|count|sp|sps|strengthpoints";
inline constexpr std::string_view scenario = "scenario";
inline constexpr std::string_view kind = "kind";
inline constexpr std::string_view scan_x = "scanx|pixelx";
inline constexpr std::string_view scan_y = "scany|pixely";
}  // namespace headed

// "Strength (SP)" and "STRENGTH" are both "strength".
std::string heading_key(std::string_view heading);
// Whether the cell is one of those words.
bool says(std::string_view cell, std::string_view words);
// "none" or the like.
bool says_none(std::string_view cell);

std::optional<std::size_t> column_headed(const Words& headings, std::string_view names);

// A sheet that is being read. It remembers which columns have been asked for, to tell of the others.
class SheetReading {
public:
    SheetReading(std::string name, csv::Sheet sheet, Draft& changing);

    const std::string file;
    Draft& draft;

    [[nodiscard]] const Words& headings() const { return sheet_.heading.cells; }
    [[nodiscard]] const std::vector<csv::Row>& rows() const { return sheet_.rows; }
    [[nodiscard]] std::string place_of(const csv::Row& row) const;
    [[nodiscard]] std::string place_of(const csv::Row& row, std::size_t column) const;

    // A column that the sheet lacks is past the end of every row.
    static constexpr std::size_t absent = csv::most_columns;
    std::size_t take(std::string_view names);
    void take(std::size_t column) { taken_.insert(column); }
    [[nodiscard]] bool is_taken(std::size_t column) const { return taken_.contains(column); }

    Action action_in(const csv::Row& row);
    Json label_in(const csv::Row& row);  // Null if it gives none.

    // Calls `read` for each row, and makes a fault of any Refusal.
    void each_row(const std::function<void(const csv::Row&)>& read) const;
    // Throws a Refusal if an earlier row was about the same thing and says something else.
    bool is_first_on(const std::string& subject, const csv::Row& row);
    // Taking a row out of a sheet of ours removes nothing, which its owner may not expect.
    void note_left_out(const Words& left_out, std::size_t given);
    // `known` are the headings that it might have had.
    void report_unread_columns(const Words& known);

private:
    csv::Sheet sheet_;
    std::set<std::size_t> taken_;
    std::map<std::string, const csv::Row*> first_rows_;
};

}  // namespace estafette::packs
