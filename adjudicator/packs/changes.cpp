#include "packs/changes.hpp"

#include <algorithm>

#include "packs/shape.hpp"

namespace estafette::packs {
namespace {

// Goes through JSON without building it, to say where it goes wrong, and to catch a field that is given twice.
class Proofreader : public nlohmann::json_sax<Json> {
public:
    explicit Proofreader(std::string_view text) : text_(text) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }
    bool start_object(std::size_t /*size*/) override {
        keys_.emplace_back();
        return true;
    }
    bool end_object() override {
        keys_.pop_back();
        return true;
    }
    bool key(string_t& name) override {
        if (!keys_.back().insert(name).second) refuse("The field {} is given twice in one {{ }}.", dump_json(name));
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*error*/) override {
        if (position > text_.size()) refuse("The JSON ends too soon. Is a closing }}, ] or \" missing?");
        const std::string_view read = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
        refuse("The JSON goes wrong on line {}. {}", lines_of(std::string(read) + ".").size(), advice(read));
    }

private:
    [[nodiscard]] std::string_view advice(std::string_view read) const {
        const char met = text_[read.size()];
        const std::size_t last = read.find_last_not_of(" \t\r\n");
        if ((met == '}' || met == ']') && last != std::string_view::npos && read[last] == ',') {
            return "The last item of a list or object has no comma after it.";
        }
        if (met == '/' || met == '#') return "JSON has no comments.";
        if (met == '\'' || met == '`' || met == '\xE2') return "Use plain double quotation marks, like \"this\".";
        return "Look there, and on the line before, for a missing comma, bracket or quotation mark.";
    }

    std::string_view text_;
    std::vector<std::set<std::string>> keys_;
};

// Programs that keep all numbers as fractions write 3 as 3.0, and some write an accent apart from its letter.
void make_plain(Json& value) {
    if (value.is_number_float()) {
        const double number = value.get<double>();
        if (std::abs(number) <= largest_number && number == std::floor(number)) value = static_cast<int>(number);
    } else if (value.is_string()) {
        value = csv::composed(value.get<std::string>());
    } else if (value.is_structured()) {
        for (Json& part : value) make_plain(part);
    }
}

// Takes "add" and "remove" out of the item.
Action take_action(Json& item, bool replacing) {
    if (!item.is_object()) refuse("This must be an object in {{ }}.");
    const bool adds = flag_field(item, "add");
    const bool removes = flag_field(item, "remove");
    item.erase("add");
    item.erase("remove");
    if (removes) return Action::Remove;
    return adds || replacing ? Action::Add : Action::Change;
}

void apply_scenario(Json scenario, Action action, const std::string& place, Draft& draft) {
    const std::string id = key_of("scenarios", scenario);
    const std::string like = text_field(scenario, "like", "");
    const bool afresh = flag_field(scenario, "replace");
    const Json lines = list_field(scenario, "setup");
    for (const char* taken : {"like", "replace", "setup"}) scenario.erase(taken);
    draft.change_item("scenarios", scenario, action, place);
    if (draft.item("scenarios", id).is_null()) return;
    if (afresh) draft.clear_setup(id, place);
    if (!like.empty()) {
        if (draft.item("scenarios", like).is_null()) refuse("There is no scenario \"{}\" for it to be like.", like);
        draft.copy_setup(like, id);
    }
    const bool from_nothing = like.empty() && (afresh || action == Action::Add);
    int position = 0;
    for (Json line : lines) {
        const std::string line_place = fmt::format("{}, set-up line {}", place, ++position);
        draft.findings().attempt(line_place, [&] {
            const Action line_action = take_action(line, from_nothing);
            if (kind_of_line(line).empty())
                refuse("A line begins with \"piece\", \"troops\", \"card\", \"track\" or \"marker\".");
            draft.change_setup(id, line, line_action, line_place);
        });
    }
}

void apply_table(Json table, Action action, const std::string& place, Draft& draft) {
    const Json cells = list_field(table, "cells");
    const std::string id = key_of("tables", table);
    const Json label = part_of(table, "label");
    table.erase("cells");
    if (!cells.empty() && !has_field(table, "rows")) table.erase("label");
    draft.change_item("tables", table, action, place);
    if (draft.item("tables", id).is_null()) return;
    int position = 0;
    for (const Json& cell : cells) {
        const std::string cell_place = fmt::format("{}, cell {}", place, ++position);
        draft.findings().attempt(cell_place, [&] {
            const auto text = [&](std::string_view part) { return plain_text_of(field(cell, part)); };
            const TableCell meant = cell_meant(draft.item("tables", id), text("row"), text("column"), text("value"));
            draft.change_cell(id, meant, has_field(cell, "label") ? cell["label"] : label, cell_place);
        });
    }
}

void apply_list(const std::string& list, const Json& items, bool replacing, const std::string& file, Draft& draft) {
    if (!items.is_array()) refuse("\"{}\" must be a list in [ ].", list);
    if (list == "scenarios" && items.size() > most_scenarios)
        refuse("A pack has at most {} scenarios.", most_scenarios);
    if (items.size() > most_links) refuse("\"{}\" has more than {} items.", list, most_links);
    int position = 0;
    for (Json item : list == "hexes" && replacing ? merged_hexes(items) : items) {
        const std::string key = key_of(list, item);
        const bool quotable = !key.empty() && key.size() <= longest_name && is_one_line(key);
        const std::string place =
            fmt::format("{}, \"{}\" item {}{}", file, list, ++position, quotable ? " (" + key + ")" : "");
        draft.findings().attempt(place, [&] {
            const Action action = take_action(item, replacing);
            if (list == "scenarios") return apply_scenario(item, action, place, draft);
            if (list == "tables") return apply_table(item, action, place, draft);
            draft.change_item(list, item, action, place);
        });
    }
}

Words known_keys(bool whole) {
    Words keys = pack_keys();
    if (whole) return keys;
    std::erase(keys, "id");
    keys.insert(keys.end(), {"base", "replace"});
    return keys;
}

void write_readably(const Json& value, const std::string& indent, std::string& text) {
    const auto is_long_list = [](const Json& part) {
        return part.is_array() && !part.empty() &&
               (part.front().is_structured() || dump_json(part).size() > longest_text / 4);
    };
    const bool holds_items = is_long_list(value) && !value.front().is_number();
    const auto is_deep = [&](const Json& part) { return is_long_list(part) && !part.front().is_number(); };
    if (!holds_items && !(value.is_object() && std::ranges::any_of(value, is_deep))) {
        text += dump_json(value);
        return;
    }
    text += value.is_array() ? '[' : '{';
    std::string_view separator = "\n";
    for (const auto& part : value.items()) {
        text += fmt::format("{}{}  ", std::exchange(separator, ",\n"), indent);
        if (value.is_object()) text += dump_json(part.key()) + ": ";
        write_readably(part.value(), indent + "  ", text);
    }
    text += "\n" + indent + (value.is_array() ? ']' : '}');
}

}  // namespace

bool is_json_file(std::string_view name, std::string_view bytes) {
    constexpr std::size_t beginning = 200;
    return in_lower_case(name).ends_with(".json") || trimmed(as_utf8(bytes.substr(0, beginning))).starts_with('{');
}

Json read_json_file(std::string_view bytes) {
    const std::string text = as_utf8(bytes);
    if (trimmed(text).empty()) refuse("The file is empty.");
    Proofreader proofreader(text);
    Json::sax_parse(text, &proofreader);
    Json json = parse_json(text, "The file");
    if (!json.is_object()) refuse("A pack, or a file of changes, is one object in {{ }}.");
    make_plain(json);
    return json;
}

bool is_whole_pack(const Json& json) {
    return has_field(json, "rules");
}

void apply_json(const Json& json, const std::string& file, Draft& draft) {
    const bool whole = is_whole_pack(json);
    const Words known = known_keys(whole);
    Words replaced;
    draft.findings().attempt(file, [&] { replaced = texts_field(json, "replace"); });
    for (const std::string& key : replaced) {
        if (!has_field(json, key))
            draft.findings().fault(file,
                                   fmt::format("\"replace\" names {}, which the file does not give.", dump_json(key)));
    }
    for (const auto& part : json.items()) {
        const std::string& key = part.key();
        draft.findings().attempt(file, [&] {
            if (std::ranges::count(known, key) == 0) throw Refusal(unknown_field(key, known));
            if (key == "base" || key == "replace") return;
            const bool replacing = whole || std::ranges::count(replaced, key) > 0;
            if (replacing) draft.clear(key);
            if (is_list(key)) return apply_list(key, part.value(), replacing, file, draft);
            draft.change_part(key, part.value(), fmt::format("{}, \"{}\"", file, key));
        });
    }
}

std::string readable_json(const Json& pack) {
    std::string text;
    write_readably(pack, "", text);
    return text + "\n";
}

}  // namespace estafette::packs
