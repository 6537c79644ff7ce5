#pragma once

#include "record/entry.hpp"
#include "referee/message.hpp"
#include "referee/standing.hpp"

namespace estafette {

// What a game holds outside its record. It is stored as durably as the entries, but nobody else can see it change.
struct Pending {
    struct Papers {
        std::vector<Line> waiting;
        std::vector<Returned> handed_back;  // Since the player's last message.
        std::vector<Standing> standing;
        int standing_numbered = 0;        // No number is given twice.
        std::vector<Deed> deeds;          // Since the player's last order.
        bool takes_back = false;          // Agrees to take back a step that the rules no longer fit.
        bool asked_to_take_back = false;  // The table has been. Only the first player's papers say so.
        bool operator==(const Papers&) const = default;
    };

    std::vector<Event>
        unsealed;  // Answers to windows, waiting lines and standing orders that the next entry will seal.
    std::vector<Papers> players;

    bool operator==(const Pending&) const = default;
};

std::string pending_text(const Pack& pack, const Pending& pending);
Pending read_pending(const Pack& pack, std::string_view text);

Json deed_json(const Pack& pack, const Deed& deed);
Json returned_json(const Returned& returned);
Returned read_returned(const Json& json);

}  // namespace estafette
