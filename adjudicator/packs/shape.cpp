// Debian's validators stop at draft 7, and so know nothing of unevaluatedProperties, by which the schema catches a
// misspelt field. This knows the keywords that the schema uses. The pack reader checks again all that it relies on.
#include "packs/shape.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>

#include "packs/items.hpp"
#include "packs/limits.hpp"

namespace estafette {

const std::map<std::string_view, std::string_view>& pack_schema_file();  // NOLINT(misc-use-internal-linkage): embedded

namespace packs {
namespace {

constexpr std::size_t most_misfits = 10;
constexpr std::size_t longest_quotation = 40;

const Json& schema() {
    static const Json all = parse_json(pack_schema_file().begin()->second, "The pack schema");
    return all;
}

// Null if the rule refers to no other.
const Json& referred_to(const Json& rule) {
    const Json& reference = part_of(rule, "$ref");
    if (reference.is_null()) return reference;
    const auto& path = reference.get_ref<const std::string&>();
    return part_of(part_of(schema(), "$defs"), std::string_view(path).substr(path.rfind('/') + 1));
}

const Json& keyword_of(const Json& rule, std::string_view keyword) {
    const Json& own = part_of(rule, keyword);
    return own.is_null() && !rule.is_null() ? keyword_of(referred_to(rule), keyword) : own;
}

const Json& rule_for_field(const Json& rule, std::string_view name) {
    const Json& own = part_of(part_of(rule, "properties"), name);
    return own.is_null() && !rule.is_null() ? rule_for_field(referred_to(rule), name) : own;
}

const Json& rule_for_item(std::string_view list) {
    return keyword_of(rule_for_field(schema(), list), "items");
}

Words fields_of(const Json& rule) {
    Words names = rule.is_null() ? Words() : fields_of(referred_to(rule));
    for (const auto& property : part_of(rule, "properties").items()) names.push_back(property.key());
    return names;
}

Words words_in(const Json& list) {
    Words words;
    for (const Json& word : list) words.push_back(plain_text_of(word));
    return words;
}

std::string quotation(const Json& value) {
    if (value.is_structured()) return value.is_array() ? "a list" : "an object";
    const std::string text = dump_json(value);
    return text.size() > longest_quotation ? "a long text" : text;
}

// What the value would have to be, or nothing if it is that.
std::string_view wrong_type(const Json& type, const Json& value) {
    if (type == "string" && !value.is_string()) return "text in quotation marks";
    if (type == "integer" && !value.is_number_integer()) return "a whole number";
    if (type == "number" && !value.is_number()) return "a number";
    if (type == "boolean" && !value.is_boolean()) return "true or false";
    if (type == "array" && !value.is_array()) return "a list in [ ]";
    if (type == "object" && !value.is_object()) return "an object in { }";
    return {};
}

class Validator {
public:
    Words misfits;

    void check(const Json& rule, const Json& value, const std::string& name) {
        if (rule.is_null() || misfits.size() >= most_misfits) return;
        if (const std::string_view wanted = wrong_type(keyword_of(rule, "type"), value); !wanted.empty()) {
            return add("{} must be {}, not {}.", name, wanted, quotation(value));
        }
        check(referred_to(rule), value, name);
        check_choice(rule, value, name);
        if (value.is_number()) check_range(rule, "minimum", "maximum", value.get<double>(), name, "be");
        if (value.is_string()) check_text(rule, value.get<std::string>(), name);
        if (value.is_array()) check_list(rule, value, name);
        if (value.is_object()) check_object(rule, value);
        for (const std::string_view choice : {"anyOf", "oneOf"}) check_alternatives(part_of(rule, choice), value, name);
    }

    void check_limits(const Json& value, const std::string& field_name) {
        if (value.is_number() && std::abs(value.get<double>()) > largest_number) {
            add("\"{}\" is {}. No number may be beyond {}.", field_name, quotation(value), largest_number);
        }
        if (value.is_string()) check_length(value.get<std::string>(), field_name);
        if (field_name == "aliases" && value.size() > most_aliases) add("It has more than {} aliases.", most_aliases);
        if (!value.is_structured()) return;
        for (const auto& part : value.items()) {
            if (value.is_object()) check_length(part.key(), "name");
            check_limits(part.value(), value.is_object() ? part.key() : field_name);
        }
    }

private:
    template <class... Args>
    void add(fmt::format_string<Args...> sentence, Args&&... args) {
        if (misfits.size() < most_misfits) misfits.push_back(fmt::format(sentence, std::forward<Args>(args)...));
    }

    void check_length(const std::string& text, const std::string& field_name) {
        // A value's name is a whole phrase.
        static const std::map<std::string, std::size_t> lengths{
            {"id", longest_name},       {"aliases", longest_name},     {"title", longest_name},
            {"name", 3 * longest_name}, {"between", longest_hex_list}, {"through", longest_hex_list},
            {"hexes", longest_hex_list}};
        const std::size_t longest = lengths.contains(field_name) ? lengths.at(field_name) : longest_text;
        if (!is_one_line(text)) add("\"{}\" holds a line break or another control character.", field_name);
        if (text.size() > longest) add("\"{}\" is longer than {} letters.", field_name, longest);
    }

    void check_choice(const Json& rule, const Json& value, const std::string& name) {
        const Json choices = has_field(rule, "const") ? Json::array({rule["const"]}) : part_of(rule, "enum");
        if (choices.is_null() || std::ranges::count(choices, value) > 0) return;
        add("{} must be {}, not {}.", name, listed(words_in(choices), "or"), quotation(value));
    }

    void check_range(const Json& rule, std::string_view least, std::string_view most, double amount,
                     const std::string& name, std::string_view verb) {
        const Json& low = part_of(rule, least);
        const Json& high = part_of(rule, most);
        const std::string_view unit = verb == "be" ? "" : " items";
        if (!low.is_null() && amount < low.get<double>())
            add("{} must {} at least {}{}.", name, verb, low.dump(), unit);
        if (!high.is_null() && amount > high.get<double>())
            add("{} must {} at most {}{}.", name, verb, high.dump(), unit);
    }

    void check_text(const Json& rule, const std::string& text, const std::string& name) {
        if (text.empty() && has_field(rule, "minLength")) add("{} is empty.", name);
        if (!has_field(rule, "pattern")) return;
        if (text.size() <= longest_name && std::regex_search(text, std::regex(text_field(rule, "pattern")))) return;
        const std::string example = text_field(rule, "default", "");
        add("{} cannot be {}.{}", name, quotation(text), example.empty() ? "" : " Write it like " + example + ".");
    }

    void check_list(const Json& rule, const Json& list, const std::string& name) {
        check_range(rule, "minItems", "maxItems", static_cast<double>(list.size()), name, "have");
        if (!has_field(rule, "items")) return;
        int position = 0;
        for (const Json& item : list) check(rule["items"], item, fmt::format("Item {} of {}", ++position, name));
    }

    void check_object(const Json& rule, const Json& object) {
        for (const Json& name : part_of(rule, "required")) {
            if (!object.contains(name.get<std::string>())) add("{} is missing.", name.dump());
        }
        for (const auto& pair : part_of(rule, "dependentRequired").items()) {
            for (const Json& name : pair.value()) {
                if (object.contains(pair.key()) && !object.contains(name.get<std::string>())) {
                    add("\"{}\" needs {} with it.", pair.key(), name.dump());
                }
            }
        }
        const Json& others = part_of(rule, "additionalProperties");
        const bool closed = others == false || part_of(rule, "unevaluatedProperties") == false;
        for (const auto& part : object.items()) {
            const Json& own = part_of(part_of(rule, "properties"), part.key());
            if (closed && rule_for_field(rule, part.key()).is_null()) {
                add("{}", unknown_field(part.key(), fields_of(rule)));
            } else if (!own.is_null() || others.is_object()) {
                check(own.is_null() ? others : own, part.value(), "\"" + part.key() + "\"");
            }
        }
    }

    // If none fits, the one that comes nearest says why.
    void check_alternatives(const Json& rules, const Json& value, const std::string& name) {
        Words nearest;
        std::size_t least_distance = 0;
        for (const Json& rule : rules) {
            Validator trial;
            trial.check(rule, value, name);
            if (trial.misfits.empty()) return;
            const bool right_type = wrong_type(keyword_of(rule, "type"), value).empty();
            const std::size_t distance = right_type ? trial.misfits.size() : most_misfits + 1;
            if (!nearest.empty() && distance >= least_distance) continue;
            nearest = std::move(trial.misfits);
            least_distance = distance;
        }
        for (const std::string& misfit : nearest) add("{}", misfit);
    }
};

Words misfits_under(const Json& rule, const Json& value, const std::string& field_name) {
    Validator validator;
    validator.check_limits(value, field_name);
    if (validator.misfits.empty()) validator.check(rule, value, field_name.empty() ? "It" : "\"" + field_name + "\"");
    return validator.misfits;
}

}  // namespace

const Words& pack_keys() {
    static const Words keys = fields_of(schema());
    return keys;
}

bool is_list(std::string_view key) {
    return keyword_of(rule_for_item(key), "type") == "object";
}

Words misfits_of_part(std::string_view key, const Json& value) {
    return misfits_under(rule_for_field(schema(), key), value, std::string(key));
}

Words misfits_of_item(std::string_view list, const Json& item) {
    return misfits_under(rule_for_item(list), item, "");
}

Words misfits_of_setup_line(const Json& line) {
    return misfits_under(keyword_of(rule_for_field(rule_for_item("scenarios"), "setup"), "items"), line, "");
}

std::string type_of_field(std::string_view list, std::string_view name) {
    const Json& rule = rule_for_field(rule_for_item(list), name);
    if (rule.is_null()) return {};
    const Json& type = keyword_of(rule, "type");
    return type.is_string() ? type.get<std::string>() : "any";
}

Words fields_of_items(std::string_view list) {
    return fields_of(rule_for_item(list));
}

Words choices_for_field(std::string_view list, std::string_view name) {
    return words_in(keyword_of(rule_for_field(rule_for_item(list), name), "enum"));
}

std::string unknown_field(std::string_view name, const Words& known) {
    csv::Index index;
    for (const std::string& one : known) index.add(one);
    const std::string near = index.nearest(name);
    return fmt::format("There is no field \"{}\" here. {}", name,
                       near.empty() ? "The fields are " + listed(known) + "." : "Did you mean \"" + near + "\"?");
}

}  // namespace packs
}  // namespace estafette
