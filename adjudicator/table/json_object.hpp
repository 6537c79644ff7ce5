#pragma once

#include <nlohmann/json.hpp>

#include "table/json.hpp"

namespace estafette {

// An object copies all that it holds, however deep, each time that it outgrows its room. So one that will hold much is
// given room for all its keys first.
inline Json with_room(std::size_t keys, Json object = Json::object()) {
    object.get_ref<Json::object_t&>().reserve(keys);
    return object;
}

}  // namespace estafette
