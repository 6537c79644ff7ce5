#pragma once

#include <string>

#include "table/json.hpp"
#include "table/pack.hpp"
#include "table/refusal.hpp"

namespace estafette {

// What is wrong with one item of a pack, kept in parts so that it can be traced to the file that it came from.
class PackFault : public Refusal {
public:
    struct Place {
        std::string list;
        int item = 0;  // From 1.
        int line = 0;  // Of a scenario's set-up, from 1, or else 0.
    };

    PackFault(Place at, const std::string& why)
        : Refusal(fmt::format("Item {} of the pack's \"{}\"{}: {}", at.item, at.list,
                              at.line > 0 ? fmt::format(", line {} of its set-up", at.line) : "", why)),
          place(std::move(at)),
          reason(why) {}

    Place place;
    std::string reason;
};

// Throws a PackFault, or a plain Refusal for what is in no list.
Pack pack_from(const Json& json);

}  // namespace estafette
