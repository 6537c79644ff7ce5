#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a cell means, after a person has typed it and a spreadsheet has had its way with it.
namespace estafette::csv {

// "3", "+3", "−3", "3.0", "3,00" and "3E+00". Not "1,000", which is one in some countries and a thousand in others.
std::optional<int> whole_number(std::string_view cell);

// "yes", "x", "TRUE", "1", "WAHR" and the like, or their opposites. An empty cell is "no".
std::optional<bool> yes_or_no(std::string_view cell);

// Whether it is what a spreadsheet makes of "2-6" or "1/2".
bool looks_like_date(std::string_view cell);

// UTF-8 with each letter and its accent as one character, which is not how every computer saves them.
std::string composed(std::string_view text);

// Whether `cell` is `text` with its accents or punctuation spoilt by another encoding or a word processor.
bool is_spoilt_copy(std::string_view cell, std::string_view text);

// Finds things by name, whatever became of its case, accents, spaces, punctuation or leading zeros.
class Index {
public:
    // Several names may have one id. Where a name is shared, an id that is that name comes before the others.
    void add(const std::string& id, std::string_view name);
    void add(const std::string& id) { add(id, id); }

    // The ids that the cell could mean.
    [[nodiscard]] std::vector<std::string> find(std::string_view cell) const;
    // The name that it is most likely a slip for, or nothing.
    [[nodiscard]] std::string nearest(std::string_view cell) const;
    // The one id. Otherwise it throws a Refusal such as: There is no place "Madird". Did you mean Madrid?
    [[nodiscard]] std::string one(std::string_view cell, std::string_view what) const;

private:
    struct Entry {
        std::string id;
        std::string name;
        bool is_id;
    };
    using Entries = std::multimap<std::string, Entry>;
    Entries by_letters_;
    Entries by_ascii_;  // Of names with other letters too, which a wrong encoding changes.
};

}  // namespace estafette::csv
