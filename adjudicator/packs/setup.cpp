#include "packs/setup.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "packs/limits.hpp"

namespace estafette::packs {

std::string kind_of_line(const Json& line) {
    for (const char* kind : {"piece", "troops", "card", "track", "marker"}) {
        if (has_field(line, kind)) return kind;
    }
    return {};
}

std::string list_for_kind(std::string_view kind) {
    return std::string(kind) + (kind.ends_with('s') ? "" : "s");
}

std::string subject_of(const Json& line) {
    const std::string kind = kind_of_line(line);
    std::string subject = fmt::format("{} {}", kind, plain_text_of(part_of(line, kind)));
    if (kind != "troops" && kind != "marker") return subject;
    return subject + " at " + plain_text_of(part_of(line, kind == "troops" ? "at" : "places"));
}

std::vector<Json> unfolded(const Json& line) {
    if (!part_of(line, "places").is_array()) return {line};
    Json single = line;
    std::vector<Json> lines;
    for (const Json& place : line["places"]) {
        single["places"] = Json::array({place});
        lines.push_back(single);
    }
    return lines;
}

bool has_same_effect(const Json& one, const Json& other) {
    static const Words effects{"at", "count", "in", "value", "seat"};
    return std::ranges::all_of(effects,
                               [&](const std::string& part) { return part_of(one, part) == part_of(other, part); });
}

TownNames::TownNames(const Json& pack) {
    if (part_of(part_of(pack, "grid"), "towns_by") != "name") return;
    for (const Json& hex : part_of(pack, "hexes")) {
        if (has_field(hex, "name")) by_number_[key_of("hexes", hex)] = text_field(hex, "name");
    }
}

Json TownNames::spelt(Json lines) const {
    if (lines.is_string()) {
        const auto found = by_number_.find(plain_text_of(lines));
        return found == by_number_.end() ? lines : Json(found->second);
    }
    if (by_number_.empty() || !lines.is_structured()) return lines;
    for (const auto& part : lines.items()) {
        if (lines.is_array() || part.key() == "at" || part.key() == "places") part.value() = spelt(part.value());
    }
    return lines;
}

Setup::Setup(const Json& lines) {
    for (const Json& line : lines) add(line);
}

const Json& Setup::line_on(const std::string& subject) const {
    static const Json none;
    const auto found = positions_.find(subject);
    return found == positions_.end() ? none : lines_[found->second];
}

void Setup::add(const Json& line) {
    for (Json& single : unfolded(line)) {
        if (has_field(single, "count")) {
            const int sum = number_field(single, "count") + number_field(line_on(subject_of(single)), "count", 0);
            single["count"] = std::clamp(sum, -largest_number, largest_number);
        }
        put(single);
    }
}

void Setup::put(const Json& line) {
    const auto [found, added] = positions_.emplace(subject_of(line), lines_.size());
    if (added) lines_.emplace_back();
    lines_[found->second] = line;
}

void Setup::remove(const std::string& subject) {
    if (const auto found = positions_.find(subject); found != positions_.end()) lines_[found->second] = nullptr;
}

Json Setup::lines() const {
    Json all = Json::array();
    for (const Json& line : lines_) {
        if (!line.is_null()) all.push_back(line);
    }
    return all;
}

}  // namespace estafette::packs
