#include "games/war_and_peace/forms.hpp"

#include <algorithm>
#include <map>

#include "games/lists.hpp"

namespace estafette::war_and_peace::form {
namespace {

// The source writes five infantry as 5I.
Words with_kinds_spelt_out(const Words& line) {
    static const std::map<std::string, Words, std::less<>> kinds{
        {"i", {"infantry"}},          {"c", {"cavalry"}},   {"m", {"militia"}},
        {"p", {"partisans"}},         {"cc", {"cossacks"}}, {"gi", {"guard", "infantry"}},
        {"gc", {"guard", "cavalry"}}, {"lb", {"blancs"}}};
    Words spelt;
    for (const std::string& word : line) {
        const std::size_t digits = word.find_first_not_of("0123456789");
        const auto kind = digits > 0 && digits < 3 ? kinds.find(word.substr(digits)) : kinds.end();
        if (word == "the" || word == "please") continue;
        spelt.push_back(kind == kinds.end() ? word : word.substr(0, digits));
        if (kind != kinds.end()) spelt.insert(spelt.end(), kind->second.begin(), kind->second.end());
    }
    return spelt;
}

bool names_troops(const Words& item) {
    return item.front().front() <= '9' ||
           is_one_of(item.front(), {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}) ||
           is_one_of(item.back(), {"infantry", "cavalry", "militia", "partisan", "partisans", "cossacks"});
}

// A hex on the way, and what is dropped or picked up in it.
struct Halt {
    Words place;
    std::vector<Words> changes;
};

// "Soult with 5 infantry from Madrid to Burgos via K9 drop 1 infantry, K10", taken apart.
class MarchLine {
public:
    explicit MarchLine(const Words& words) {
        for (const std::string& word : words) read(word);
        close_item();
    }

    // Empty unless the line says where to.
    [[nodiscard]] std::vector<Words> orders(bool forced) const {
        if (goals_.empty()) return {};
        std::vector<Words> legs = selection();
        for (const Words& item : left_) legs.push_back(strung<Words>({{"drop"}, item}));
        std::vector<Halt> halts = ways_;
        halts.insert(halts.end(), goals_.begin(), goals_.end());
        for (const Halt& each : halts) {
            const Words last = forced ? Words{"force", "march", "to"} : Words{"march", "to"};
            legs.push_back(strung<Words>({&each == &halts.back() ? last : Words{"march", "via"}, each.place}));
            legs.insert(legs.end(), each.changes.begin(), each.changes.end());
        }
        return legs;
    }

private:
    void read(const std::string& word) {
        static const std::map<std::string, std::string, std::less<>> keywords{
            {"from", "from"},       {"at", "from"},    {"with", "with"}, {"leaving", "leaving"},
            {"without", "leaving"}, {"to", "to"},      {"via", "via"},   {"add", "add"},
            {"through", "via"},     {"adding", "add"}, {"drop", "drop"}, {"dropping", "drop"}};
        const auto keyword = keywords.find(word);
        if (keyword == keywords.end() && !is_one_of(word, {",", "and", "then", "alone"})) return item_.push_back(word);
        close_item();
        alone_ = alone_ || word == "alone";
        if (keyword == keywords.end()) return;
        const bool changes = is_one_of(keyword->second, {"drop", "add"});
        change_ = changes ? keyword->second : "";
        first_change_ = changes;
        if (!changes) clause_ = keyword->second;
    }

    void close_item() {
        if (item_.empty()) return;
        const Words item = std::exchange(item_, {});
        std::vector<Halt>& halts = clause_ == "via" ? ways_ : goals_;
        const bool on_the_way = is_one_of(clause_, {"via", "to"});
        if (!change_.empty() && (std::exchange(first_change_, false) || names_troops(item))) {
            if (on_the_way && !halts.empty()) return halts.back().changes.push_back(strung<Words>({{change_}, item}));
            return (change_ == "drop" ? left_ : troops_).push_back(item);
        }
        change_.clear();
        if (on_the_way) return halts.push_back({item});
        if (clause_ == "leaving") return left_.push_back(item);
        if (clause_ == "from") {
            from_ = item;
        } else if (!is_one_of(item.front(), {"all", "everything", "everyone", "stack"})) {
            (names_troops(item) ? troops_ : leaders_).push_back(item);
        }
    }

    [[nodiscard]] std::vector<Words> selection() const {
        std::vector<Words> legs;
        for (const std::vector<Words>* items : {&leaders_, &troops_}) {
            for (const Words& item : *items) legs.push_back(strung<Words>({{legs.empty() ? "select" : "add"}, item}));
        }
        if (!leaders_.empty()) {
            if (alone_ || !troops_.empty()) legs.front().emplace_back("alone");
        } else if (!from_.empty()) {
            if (legs.empty()) legs.push_back({"select", "all"});
            legs.front() = strung<Words>({legs.front(), {"at"}, from_});
        }
        return legs;
    }

    std::string clause_;
    std::string change_;
    bool first_change_ = false;
    bool alone_ = false;
    Words item_, from_;
    std::vector<Words> leaders_, troops_, left_;
    std::vector<Halt> ways_, goals_;
};

}  // namespace

std::vector<const Form*> moves() {
    return {&end,
            &end_reinforcements,
            &end_movement,
            &deal,
            &first_game_lost,
            &first_game_won,
            &first_game_scored,
            &accept,
            &reject,
            &mobilise,
            &select,
            &select_alone,
            &select_all,
            &select_troops,
            &add_leader,
            &add_troops,
            &drop_leader,
            &drop_troops,
            &march,
            &march_via,
            &force_march,
            &halt,
            &entrench,
            &land,
            &attack,
            &attack_with,
            &assault,
            &sally,
            &place_troops,
            &place_leader};
}

std::vector<const Form*> plays() {
    return {&play, &play_on_place, &play_on_leader, &play_to_add, &play_to_subtract};
}

std::vector<const Form*> all() {
    const std::vector<const Form*> forms{&supersede, &declare_levee, &no_levee, &fight_on,       &break_off, &stand,
                                         &withdraw,  &shelter,       &retreat,  &join,           &stay_out,  &advance,
                                         &stay,      &lose,          &discard,  &advance_leaving};
    return strung({forms, moves(), plays()});
}

std::vector<Words> expand(const Words& line) {
    const Words words = with_kinds_spelt_out(line);
    if (words.size() < 3 || words.front() == "phrase")
        return {words.empty() || words.front() == "phrase" ? line : words};
    const bool forced = is_one_of(words.front(), {"force", "forced"});
    const auto verb = words.begin() + (forced ? 1 : 0);
    if (!is_one_of(*verb, {"move", "march", "send"})) return {words};
    const std::vector<Words> legs = MarchLine({verb + 1, words.end()}).orders(forced);
    return legs.empty() ? std::vector<Words>{words} : legs;
}

}  // namespace estafette::war_and_peace::form
