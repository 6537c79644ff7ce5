#pragma once

#include <utility>
#include <vector>

#include "games/wellington/edition.hpp"

namespace estafette::wellington {

// How many marches each duchy is from `start`, whoever is in the way. None counts as more than `most`.
template <class Count>
ById<Place, Count> marches_from(const Edition& edition, Place start, Count most) {
    ById<Place, Count> marches(edition.duchies.size(), most);
    std::vector<Place> reached{start};
    marches[start] = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const int further = marches[reached[next]] + 1;
        for (const Road& road : edition[reached[next]].roads) {
            if (std::cmp_less_equal(marches[road.to], further)) continue;
            marches[road.to] = static_cast<Count>(further);
            reached.push_back(road.to);
        }
    }
    return marches;
}

}  // namespace estafette::wellington
