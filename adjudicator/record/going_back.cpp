#include "record/going_back.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "table/blanks.hpp"
#include "table/refusal.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

constexpr std::size_t most_named_in_a_warning = 12;

// Without those that were undone or gone back over.
std::vector<const Entry*> entries_that_stand(std::span<const Entry> entries) {
    std::vector<const Entry*> standing;
    int back_to = static_cast<int>(entries.size());
    for (const Entry& entry : std::views::reverse(entries)) {
        if (entry.seq > back_to) continue;
        standing.push_back(&entry);
        if (entry.type == EntryType::Undone) back_to = entry.back_to;
        if (entry.type == EntryType::Ruled && entry.ruling.back_to > 0) back_to = entry.ruling.back_to;
    }
    return standing;
}

int entry_before_orders(int count, std::span<const Entry> entries) {
    int left = count;
    for (const Entry* entry : entries_that_stand(entries)) {
        if (entry->type == EntryType::Ordered && --left == 0) return entry->seq - 1;
    }
    refuse("There have not been {}.", counted(count, "order"));
}

int entry_before_last_order_of(Seats own, std::span<const Entry> entries) {
    for (const Entry* entry : entries_that_stand(entries)) {
        if (entry->type == EntryType::Ordered && own.has(entry->seat)) return entry->seq - 1;
    }
    refuse("You have given no order yet.");
}

int entry_that_opens(Topic topic, std::span<const Entry> entries) {
    const auto opens = [&](const Event& event) {
        const auto* told = std::get_if<Told>(&event);
        return told != nullptr && (told->topic == topic || told->topic == Topic::Turn);
    };
    for (const Entry* entry : entries_that_stand(entries)) {
        if (std::ranges::any_of(entry->events, opens)) return entry->seq;
    }
    refuse("This game has had no such moment. Name an entry, as in \"go back to entry 40\".");
}

std::string some_of(Words names) {
    if (names.size() <= most_named_in_a_warning) return listed(names);
    const std::size_t more = names.size() - most_named_in_a_warning;
    names.resize(most_named_in_a_warning);
    names.push_back(fmt::format("{} more", more));
    return listed(names);
}

class Disclosures {
public:
    explicit Disclosures(const Table& then) : then_(then), table_(then), pack_(then.pack()) {}

    void follow(const Event& event) {
        if (std::holds_alternative<Roll>(event)) ++rolls_;
        if (std::holds_alternative<Looked>(event) || std::holds_alternative<Draw>(event)) looked_ = true;
        if (const auto* told = std::get_if<Told>(&event); told != nullptr && told->only) told_.add(told->only);
        const auto* fact = std::get_if<Fact>(&event);
        if (fact == nullptr) return;
        std::visit([this](const auto& one) { note(one); }, *fact);
        table_.apply(*fact);
    }

    [[nodiscard]] Words sentences() const {
        Words all;
        for (const auto& [seat, count] : drawn_)
            all.push_back(fmt::format("{} has since seen {}.", pack_[seat].name, counted(count, "hidden card")));
        for (const Seat seat : pack_.seats.ids()) {
            if (told_.has(seat) && !drawn_.contains(seat))
                all.push_back(fmt::format("{} has since seen something in private.", pack_[seat].name));
        }
        if (!shown_.empty()) all.push_back(fmt::format("Everyone has since seen {}, hidden then.", some_of(shown_)));
        if (all.empty() && looked_) all.emplace_back("Play has since turned on something hidden.");
        if (rolls_ > 0)
            all.push_back(fmt::format("{} would be set aside, and later dice are fresh.", counted(rolls_, "roll")));
        return all;
    }

private:
    void show(const std::string& name) {
        if (std::ranges::count(shown_, name) == 0) shown_.push_back(name);
    }

    void note(const CardMoved& moved) {
        const Seat owner = pack_[moved.to].owner;
        if (moved.to == pack_.spares) return;
        if (sees(pack_, {}, moved.to)) {
            if (!sees(pack_, {}, then_.pile_of(moved.card))) show(name_on(table_, moved.card));
        } else if (owner && sees(pack_, {owner}, moved.to) && !sees(pack_, {owner}, moved.from)) {
            ++drawn_[owner];
        }
    }
    void note(const PieceTurned& turned) {
        if (turned.cover == 0 && then_.cover_of(turned.piece) != 0) show(name_on(table_, turned.piece));
    }
    void note(const SealSet& set) {
        if (set.state == SealSet::State::Revealed) show(fmt::format("note {}", set.number));
    }
    template <class Other>
    void note(const Other& /*fact*/) {}

    const Table& then_;
    Table table_;
    const Pack& pack_;
    std::map<Seat, int> drawn_;
    Seats told_;
    Words shown_;
    int rolls_ = 0;
    bool looked_ = false;
};

bool has_any_of(const Words& words, const Words& wanted) {
    return std::ranges::find_first_of(words, wanted) != words.end();
}

}  // namespace

Step step_after(const Pack& pack, const Founding& founding, std::span<const Entry> entries, int seq) {
    if (seq < 1 || seq > std::ssize(entries)) refuse("There is no entry {} to go back to.", seq);
    History history(founding, Position(pack, founding, entries.front().prev));
    for (const Entry& entry : entries.first(seq)) history.add(entry);
    Step step = history.step();
    if (step.past.empty()) refuse("Play had not begun at entry {}.", seq);
    return step;
}

bool asks_to_take_back(const Words& words) {
    const Words known{"take", "taking", "back", "this", "step", "action"};
    return has_any_of(words, {"back"}) && has_any_of(words, {"take", "taking"}) &&
           std::ranges::all_of(words, [&](const std::string& word) { return has_any_of(known, {word}); });
}

bool asks_to_go_back(const Words& words) {
    const std::string text = joined(words) + " ";
    return text.starts_with("go back ") || text.starts_with("going back ") || text.starts_with("back to ") ||
           text.starts_with("rewind ") || asks_to_take_back(words);
}

int entry_meant(const Words& words, Seats own, std::span<const Entry> entries) {
    const Words fillers{"go", "going", "back", "rewind", "to", "just", "after", "entry", "of", "this", "by", "s"};
    Words said = words;
    std::erase_if(said, [&](const std::string& word) { return has_any_of(fillers, {word}); });
    const auto number_in = [](const std::string& word) {
        if (word == "one" || word == "an") return 1;
        return word.size() < 8 && word.find_first_not_of("0123456789") == std::string::npos ? std::stoi(word) : 0;
    };
    if (said.size() == 1 && number_in(said[0]) > 0 && has_any_of(words, {"to"})) return number_in(said[0]);
    if (said.size() == 2 && said[0] == "before" && number_in(said[1]) > 0) return number_in(said[1]) - 1;
    if (said == Words{"before", "my", "last", "order"} || said == Words{"my", "last", "order"})
        return entry_before_last_order_of(own, entries);
    if (said.size() == 2 && said[1].starts_with("order") && number_in(said[0]) > 0)
        return entry_before_orders(number_in(said[0]), entries);
    if (said.size() == 2 && (said[0] == "start" || said[0] == "beginning")) {
        if (said[1] == "turn") return entry_that_opens(Topic::Turn, entries);
        if (said[1] == "phase" || said[1] == "impulse") return entry_that_opens(Topic::Phase, entries);
    }
    refuse(
        "Say \"go back to entry 40\", \"go back to before entry 41\", \"go back 2 orders\", or \"go back to the start "
        "of "
        "the turn\" or \"of the phase\".");
}

Words warnings_of(const Step& step, std::span<const Entry> later) {
    Disclosures disclosures(step.start);
    for (const Event& event : step.past) disclosures.follow(event);
    for (const Entry& entry : later) {
        for (const Event& event : entry.events) disclosures.follow(event);
    }
    Words warnings = disclosures.sentences();
    const auto first =
        std::ranges::find_if(step.past, [](const Event& event) { return std::holds_alternative<Ordered>(event); });
    if (first != step.past.end()) {
        warnings.insert(warnings.begin(),
                        fmt::format("That is in the middle of an action, so play goes back to before \"{}\".",
                                    std::get<Ordered>(*first).text));
    }
    return warnings;
}

}  // namespace estafette
