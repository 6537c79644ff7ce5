// Sheets with a row for each counter, place, connection, hexside and so on.
#include <algorithm>
#include <sstream>

#include "packs/hex_edges.hpp"
#include "packs/printing.hpp"
#include "packs/shape.hpp"
#include "packs/sheets.hpp"

namespace estafette::packs {
namespace {

Words cut_at(const std::string& cell, std::string_view separators) {
    Words parts;
    for (std::size_t start = 0; start <= cell.size();) {
        const std::size_t end = std::min(cell.find_first_of(separators, start), cell.size());
        if (std::string part = trimmed(cell.substr(start, end - start)); !part.empty())
            parts.push_back(std::move(part));
        start = end + 1;
    }
    return parts;
}

int number_meant(const std::string& cell) {
    if (const std::optional<int> number = csv::whole_number(cell)) return *number;
    refuse("\"{}\" is not a whole number.{}", cell,
           csv::looks_like_date(cell) ? " Has your spreadsheet made it a date?"
                                      : " Write figures alone, such as 3 or -1.");
}

bool is_same_text(const std::string& cell, const std::string& text) {
    return (!words_of(cell).empty() && heading_meant({text}, cell)) || csv::is_spoilt_copy(cell, text) ||
           (!words_of(cell).empty() && !csv::whole_number(cell) && words_of(cell) == words_of(text) &&
            words_of(cell).front().front() > '9');
}

class ItemsReader {
public:
    ItemsReader(SheetReading& sheet, const Json& pack, std::string list, std::string_view key_headings)
        : sheet_(sheet),
          pack_(pack),
          list_(std::move(list)),
          traits_(traits_in_use(sheet.draft.ours(), list_)),
          items_(items_by_key(pack, list_)),
          terrains_(list_ == "hexes" ? terrain_by_hex(pack) : std::map<std::string, std::string>()),
          key_column_(sheet.take(key_headings)),
          to_column_(list_ == "links" ? sheet.take(headed::to) : SheetReading::absent) {
        for (const std::string& name : columns_for(sheet.draft.ours(), list_)) {
            const std::size_t column =
                sheet.take(name == "kind" && list_ == "links" ? "kind|terrain|type" : heading_key(name));
            if (column != SheetReading::absent && column != key_column_) columns_.emplace(column, name);
        }
    }

    void read() {
        sheet_.each_row([&](const csv::Row& row) { read_row(row); });
        Words left_out;
        for (const auto& [key, item] : items_) {
            const bool exported = list_ != "places" || has_field(*item, "x");
            if (exported && !given_.contains(key)) left_out.push_back(list_ == "values" ? key : title_of(list_, *item));
        }
        sheet_.note_left_out(left_out, given_.size());
    }

private:
    const csv::Index& index(const std::string& list) {
        const auto [found, added] = indexes_.try_emplace(list);
        if (added) found->second = list == "hexes" || list == "places" ? index_of_places(pack_) : index_of(pack_, list);
        return found->second;
    }

    // The start of a patch: what names the row's item.
    Json naming(const csv::Row& row, Action action) {
        const std::string& cell = row.cell(key_column_);
        if (list_ == "links") {
            const std::string from = index("places").one(cell, "place");
            return {{"between", Words{from, index("places").one(row.cell(to_column_), "place")}}};
        }
        std::string key = cell;
        if (action != Action::Add || list_ == "hexes" || cell.empty() || index(list_).find(cell).size() == 1) {
            try {
                key = index(list_).one(cell, noun_of(list_));
            } catch (const Refusal& refusal) {
                if (list_ == "hexes" || cell.empty() || !std::string_view(refusal.what()).ends_with("\".")) throw;
                refuse("{} For a new one, write add under Action.", refusal.what());
            }
        } else if (list_ != "places" && list_ != "cards") {
            return {{"id", joined(words_of(cell), "-")}, {"name", cell}};
        }
        return {{key_field_of(list_), list_ == "cards" ? Json(number_meant(key)) : Json(key)}};
    }

    void read_row(const csv::Row& row) {
        const Action action = sheet_.action_in(row);
        const Json label = sheet_.label_in(row);
        Json patch = naming(row, action);
        const std::string key = key_of(list_, patch);
        given_.insert(key);
        if (!sheet_.is_first_on(noun_of(list_) + " " + key, row)) return;
        Json before = sheet_.draft.item(list_, key);
        if (terrains_.contains(key)) before["terrain"] = terrains_.at(key);
        const std::size_t named = patch.size();
        bool sound = true;
        for (const auto& column : columns_) {
            if (action == Action::Remove && row.cell(column.first).empty()) continue;
            sound = sheet_.draft.findings().attempt(sheet_.place_of(row, column.first), [&] {
                read_cell(row, column.first, before, patch);
            }) && sound;
        }
        if (!label.is_null()) patch["label"] = label;
        const bool idle = action == Action::Change && patch.size() == named && !before.is_null();
        if (sound && !idle) sheet_.draft.change_item(list_, patch, action, sheet_.place_of(row));
    }

    void read_cell(const csv::Row& row, std::size_t column, const Json& before, Json& patch) {
        const std::string& name = columns_.at(column);
        const std::string& cell = row.cell(column);
        const bool is_trait = traits_.contains(name);
        const Json& was = part_of(is_trait ? part_of(before, "traits") : before, name);
        if (cell.empty()) {
            if (was.is_null() || plain_text_of(was).empty() || was == 0 || was == false) return;
            return sheet_.draft.findings().note(
                sheet_.place_of(row, column),
                fmt::format("It is blank, so the {} of {} stays {}. To take it away, write none.", name,
                            title_of(list_, before), plain_text_of(was)));
        }
        if (was.is_string() && is_same_text(cell, plain_text_of(was))) return;
        Json value;
        if (!says_none(cell)) value = is_trait ? trait_meant(name, cell) : field_meant(name, cell, was);
        const bool unsaid = was.is_null() && (value == false || (is_trait && value == 0));
        if (value != was && !unsaid) (is_trait ? patch["traits"] : patch)[name] = value;
    }

    Json trait_meant(const std::string& name, const std::string& cell) {
        const TraitUse& use = traits_.at(name);
        if (use.as_number && (use.words.empty() || csv::whole_number(cell))) {
            const bool ticked = use.only_0_or_1 && !csv::whole_number(cell) && csv::yes_or_no(cell).has_value();
            return ticked ? static_cast<int>(*csv::yes_or_no(cell)) : number_meant(cell);
        }
        csv::Index known;
        for (const std::string& word : use.words) known.add(word);
        for (const csv::Index* names :
             {&std::as_const(known), &index("places"), &index("seats"), &index("regions"), &index("pieces")}) {
            if (const Words found = names->find(cell); found.size() == 1) return found.front();
        }
        if (!known.nearest(cell).empty() || csv::looks_like_date(cell)) return known.one(cell, name);
        return cell;
    }

    Json field_meant(const std::string& name, const std::string& cell, const Json& was) {
        static const std::map<std::string, std::string> lists{
            {"seat", "seats"}, {"deck", "piles"}, {"kind", "link_kinds"}, {"terrain", "terrain"}};
        if (lists.contains(name)) return index(lists.at(name)).one(cell, noun_of(lists.at(name)));
        if (name == "aliases") return cut_at(cell, ",;");
        if (name == "value") return numbers_meant(cell, was);
        const std::string type = type_of_field(list_, name);
        if (type == "integer") return number_meant(cell);
        if (type == "boolean") {
            if (!csv::yes_or_no(cell)) refuse("\"{}\" should be yes or no.", cell);
            return *csv::yes_or_no(cell);
        }
        csv::Index choices;
        for (const std::string& choice : choices_for_field(list_, name)) choices.add(choice);
        if (const Words found = choices.find(cell); found.size() == 1) return found.front();
        if (csv::looks_like_date(cell))
            refuse("Has your spreadsheet made a date of \"{}\"? Format the cell as text.", cell);
        return cell;
    }

    static Json numbers_meant(const std::string& cell, const Json& was) {
        const Words parts = cut_at(cell, " ;");
        if (!was.is_array() && (parts.size() == 1 || was.is_number())) return number_meant(cell);
        Json numbers = Json::array();
        for (const std::string& part : parts) {
            numbers.push_back(number_meant(part.ends_with(',') ? part.substr(0, part.size() - 1) : part));
        }
        return numbers;
    }

    SheetReading& sheet_;
    const Json& pack_;
    std::string list_;
    const TraitsInUse& traits_;
    std::map<std::string, const Json*> items_;
    std::map<std::string, std::string> terrains_;
    std::size_t key_column_;
    std::size_t to_column_;
    std::map<std::size_t, std::string> columns_;
    std::map<std::string, csv::Index> indexes_;
    std::set<std::string> given_;
};

class HexsidesReader {
public:
    HexsidesReader(SheetReading& sheet, const Json& pack)
        : sheet_(sheet),
          hexes_(index_of_places(pack)),
          kinds_(index_of(pack, "terrain")),
          terrains_(items_by_key(pack, "terrain")),
          edges_(edges_of(pack)) {}

    void read() {
        const std::size_t from = sheet_.take(headed::from);
        const std::size_t to = sheet_.take(headed::to);
        const std::size_t features = sheet_.take(headed::features);
        sheet_.each_row([&](const csv::Row& row) {
            const std::string first = hexes_.one(row.cell(from), "hex");
            read_row(row, first, hexes_.one(row.cell(to), "hex"), row.cell(features));
        });
        Words left_out;
        for (const auto& [edge, had] : edges_) {
            if (!given_.contains(edge)) left_out.push_back(edge.first + "/" + edge.second);
        }
        sheet_.note_left_out(left_out, given_.size());
    }

private:
    [[nodiscard]] std::string style_of(const std::string& terrain) const {
        return terrains_.contains(terrain) ? text_field(*terrains_.at(terrain), "style") : "";
    }

    [[nodiscard]] EdgeFeatures wanted(const std::string& cell, Action action, const std::string& from,
                                      const EdgeFeatures& had) const {
        if (says_none(cell) && action == Action::Add) refuse("To clear this hexside, leave Action blank.");
        if (says_none(cell) || (cell.empty() && action == Action::Remove)) return {};
        if (cell.empty()) refuse("Say what is on this hexside, such as \"river, bridge\", or write none.");
        EdgeFeatures features = action == Action::Change ? EdgeFeatures() : had;
        for (const std::string& part : cut_at(cell, ",;+/")) {
            const std::string terrain = kinds_.one(part, "terrain");
            if (action == Action::Remove && !had.contains(terrain)) refuse("There is no {} here to remove.", terrain);
            features[terrain] = style_of(terrain) == "slope" ? from : "";
            if (action == Action::Remove) features.erase(terrain);
        }
        return features;
    }

    void read_row(const csv::Row& row, const std::string& from, const std::string& to, const std::string& cell) {
        const Edge edge = edge_between(from, to);
        given_.insert(edge);
        if (!sheet_.is_first_on("hexside " + edge.first + "/" + edge.second, row)) return;
        const EdgeFeatures had = edges_.contains(edge) ? edges_.at(edge) : EdgeFeatures();
        const EdgeFeatures now = wanted(cell, sheet_.action_in(row), from, had);
        const Json label = sheet_.label_in(row);
        const auto change = [&](const EdgeFeatures& some, const EdgeFeatures& others, Action action) {
            for (const auto& [terrain, top] : some) {
                if (others.contains(terrain) && others.at(terrain) == top) continue;
                const bool road = style_of(terrain) == "road" || style_of(terrain) == "track";
                Json course{{"terrain", terrain},
                            {road ? "through" : "between", fmt::format("{}{}{}", from, road ? " " : "/", to)}};
                if (!label.is_null()) course["label"] = label;
                sheet_.draft.change_item(road ? "roads" : "hexsides", course, action, sheet_.place_of(row));
            }
        };
        change(had, now, Action::Remove);
        change(now, had, Action::Add);
    }

    SheetReading& sheet_;
    csv::Index hexes_;
    csv::Index kinds_;
    std::map<std::string, const Json*> terrains_;
    std::map<Edge, EdgeFeatures> edges_;
    std::set<Edge> given_;
};

}  // namespace

void read_items(SheetReading& sheet, const Json& pack, const std::string& list, std::string_view key_headings) {
    ItemsReader(sheet, pack, list, key_headings).read();
}

void read_hexsides(SheetReading& sheet, const Json& pack) {
    HexsidesReader(sheet, pack).read();
}

}  // namespace estafette::packs
