#include "games/last_gamble/march_table.hpp"

#include <algorithm>

#include "csv/cells.hpp"
#include "csv/sheet.hpp"
#include "games/last_gamble/calendar.hpp"
#include "games/lists.hpp"
#include "table/refusal.hpp"

namespace estafette::last_gamble {
namespace {

constexpr std::size_t most_faults_told = 20;

bool says(std::string_view cell, std::initializer_list<std::string_view> any) {
    return includes(any, joined(words_of(cell)));
}

bool heads_forces(const std::string& cell) {
    return says(cell, {"force", "forces", "division", "formation"});
}

// A sheet of counters has rows with "division" and a time in them, but not in its first column.
bool is_table_heading(const Words& cells) {
    const auto is_timely = [](const std::string& cell) {
        return cell.find_first_of("0123456789") != std::string::npos;
    };
    const auto is_force = [](const std::string& cell) { return says(cell, {"force", "forces"}); };
    return std::ranges::any_of(cells, is_timely) &&
           (heads_forces(cells.front()) || std::ranges::any_of(cells, is_force));
}

int turn_in_cell(const std::string& cell) {
    const int turn = turn_named(cell);
    if (turn < 0) refuse("\"{}\" is not a time from 15 to 19 June. Write one as in \"16 June 2 PM\".", cell);
    return turn;
}

class MarchTableReader {
public:
    MarchTableReader(const Edition& edition, const csv::Sheet& sheet) : pack_(edition.pack), sheet_(sheet) {
        for (const Piece piece : pack_.pieces.ids()) {
            if (edition[piece].kind == Kind::Roadblock) continue;
            forces_.add(pack_[piece].id, pack_[piece].name);
            for (const std::string& alias : pack_[piece].aliases) forces_.add(pack_[piece].id, alias);
        }
        for (const Place place : pack_.grid.places()) {
            hexes_.add(pack_[place].id);
            for (const std::string& alias : pack_[place].aliases) hexes_.add(pack_[place].id, alias);
        }
    }

    MarchTable read() {
        attempt(sheet_.heading, [&] { read_heading(); });
        for (const csv::Row& row : faults_.empty() ? sheet_.rows : std::vector<csv::Row>())
            attempt(row, [&] { read_row(row); });
        if (faults_.size() > most_faults_told) {
            faults_.resize(most_faults_told);
            faults_.emplace_back("There are more.");
        }
        if (!faults_.empty()) throw Refusal(joined(faults_));
        if (table_.rows.empty()) refuse("The table has no forces.");
        if (!start_ && times_.size() > 1)
            refuse(
                "The table has several times. Add a row with \"Start\" for its force, and the time at which to begin.");
        table_.start = start_.value_or(times_.front().second);
        table_.end = end_.value_or(turn_at(last_day, nightfall - 1));
        if (table_.end < table_.start)
            refuse("It would end at {}, before it starts at {}.", time_text(table_.end), time_text(table_.start));
        return std::move(table_);
    }

private:
    void attempt(const csv::Row& row, const std::function<void()>& reading) {
        try {
            reading();
        } catch (const Refusal& fault) {
            faults_.push_back(fmt::format("Row {}: {}", row.number, fault.what()));
        }
    }

    void read_heading() {
        const Words& cells = sheet_.heading.cells;
        force_column_ = std::ranges::find_if(cells, heads_forces) - cells.begin();
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (cells[column].find_first_of("0123456789") == std::string::npos) continue;
            const int turn = turn_in_cell(cells[column]);
            if (std::ranges::count(times_, turn, &std::pair<std::size_t, int>::second) > 0)
                refuse("Two columns are for the turn of {}.", time_text(turn));
            times_.emplace_back(column, turn);
        }
    }

    // The time may be in any column, or be a mark under one of the headings.
    [[nodiscard]] int time_in(const csv::Row& row) const {
        for (const auto& [column, turn] : times_) {
            if (says(row.cell(column), {"x", "yes", "here"})) return turn;
        }
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (column != force_column_ && !row.cells[column].empty()) return turn_in_cell(row.cells[column]);
        }
        refuse("It needs a time, such as \"16 June 2 PM\".");
    }

    [[nodiscard]] MarchTable::Position position_in(const std::string& cell) const {
        if (says(cell, {"om", "off map"})) return {};
        Words words = words_of(cell);
        const std::size_t all = words.size();
        if (words.size() > 2 && words[all - 2] == "road" && words.back() == "march") words.resize(all - 2);
        if (words.size() > 1 && words.back() == "rm") words.pop_back();
        const bool road_march = words.size() < all;
        return {pack_.place(hexes_.one(road_march ? joined(words) : cell, "hex or town")), road_march};
    }

    void read_row(const csv::Row& row) {
        const std::string& name = row.cell(force_column_);
        if (says(name, {"start"})) {
            start_ = time_in(row);
            return;
        }
        if (says(name, {"end"})) {
            end_ = time_in(row);
            return;
        }
        MarchTable::Row read{row.number};
        for (const auto& [column, turn] : times_) {
            if (!words_of(row.cell(column)).empty()) read.by_turn[turn] = position_in(row.cell(column));
        }
        // A row with no position, such as an army's heading, says nothing.
        if (read.by_turn.empty()) return;
        read.force = pack_.piece(forces_.one(name, "force"));
        const auto twin = std::ranges::find(table_.rows, read.force, &MarchTable::Row::force);
        if (twin != table_.rows.end()) refuse("{} is in row {} too.", pack_[read.force].name, twin->number);
        table_.rows.push_back(std::move(read));
    }

    const Pack& pack_;
    const csv::Sheet& sheet_;
    csv::Index forces_;
    csv::Index hexes_;
    std::size_t force_column_ = 0;
    std::vector<std::pair<std::size_t, int>> times_;  // Each column that has one.
    std::optional<int> start_;
    std::optional<int> end_;
    MarchTable table_;
    Words faults_;
};

}  // namespace

std::optional<MarchTable> read_march_table(const Edition& edition, std::string_view bytes) {
    const std::optional<csv::Sheet> sheet = csv::read_sheet(bytes, is_table_heading);
    if (!sheet) return std::nullopt;
    return MarchTableReader(edition, *sheet).read();
}

}  // namespace estafette::last_gamble
