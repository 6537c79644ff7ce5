#include "record/event_json.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "dice/crypto.hpp"
#include "table/fact_json.hpp"
#include "table/refusal.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

constexpr std::array<std::string_view, 6> topic_names{"", "turn", "phase", "card", "combat", "retreat"};

ObjectText roll_json(const Pack& pack, const Roll& roll) {
    ObjectText json;
    json.number("n", roll.n);
    if (!roll.link.empty()) json.text("link", roll.link);
    json.number("sides", roll.sides).numbers("dice", roll.dice).text("for", roll.purpose);
    if (roll.seat) json.text("seat", pack[roll.seat].id);
    if (!roll.reasons.empty()) json.text("reasons", roll.reasons);
    return json;
}

class EventWriter {
public:
    explicit EventWriter(Table table) : table_(std::move(table)), pack_(table_.pack()) { notes_.try_emplace(Seat()); }

    void operator()(const Fact& fact) {
        if (sees(table_, {}, fact)) {
            facts_.add(fact_json(pack_, fact));
        } else {
            Seats knowers;
            for (const Seat seat : pack_.seats.ids()) {
                if (!sees(table_, {seat}, fact)) continue;
                knowers.add(seat);
                hide(seat, "facts", fact_json(pack_, fact));
            }
            if (knowers.empty()) hide({}, "facts", fact_json(pack_, fact));
            facts_.add(shadow_json(table_, fact));
        }
        table_.apply(fact);
    }
    void operator()(const StepBegan& began) { facts_.add(ObjectText().text("do", "step").number("n", began.n)); }
    void operator()(const Ordered& /*ordered*/) { throw std::logic_error("an order begins an entry of its own"); }
    void operator()(const Confided& confided) {
        hide(confided.seat, "orders", ObjectText().text("order", confided.text));
    }
    void operator()(const Answered& answered) { hide({}, "answers", secret_json(pack_, answered)); }
    void operator()(const Queued& queued) { hide({}, "waiting", secret_json(pack_, queued)); }
    void operator()(const Roll& roll) {
        facts_.add(ObjectText().text("do", "roll").number("n", roll.n));
        rolls_.add(roll_json(pack_, roll));
    }
    void operator()(const Draw& draw) {
        hide({}, "draws", ObjectText().number("m", draw.m).numbers("from", draw.from).number("drew", draw.drew));
    }
    void operator()(const Looked& /*looked*/) { facts_.add(ObjectText().text("do", "look")); }
    void operator()(const Told& told) {
        if (told.only) return hide(told.only, "told", ObjectText().text("text", told.text));
        ObjectText json;
        json.text("do", "tell").text("text", told.text);
        if (told.topic != Topic::None) json.text("topic", topic_names[static_cast<std::size_t>(told.topic)]);
        if (told.place) json.text("place", pack_[told.place].id);
        facts_.add(json);
    }

    std::vector<Note> finish(ObjectText& line) {
        std::vector<Note> notes;
        ListText digests;
        for (const auto& [seat, lists] : notes_) {
            ObjectText note;
            note.text("nonce", random_hex(16));
            if (seat) note.text("seat", pack_[seat].id);
            for (const auto& [name, items] : lists) note.list(name, items);
            digests.add_text(sha256(note.written()));
            notes.push_back({seat, note.written()});
        }
        line.list("facts", facts_).list("rolls", rolls_).list("sealed", digests);
        return notes;
    }

private:
    using NamedList = std::pair<std::string_view, ListText>;

    // "at" is how many public facts come before it.
    void hide(Seat seat, std::string_view name, ObjectText item) {
        std::vector<NamedList>& lists = notes_[seat];
        const auto found = std::ranges::find(lists, name, &NamedList::first);
        NamedList& list = found != lists.end() ? *found : lists.emplace_back(name, ListText());
        list.second.add(item.number("at", facts_.size()));
    }

    Table table_;
    const Pack& pack_;
    ListText facts_;
    ListText rolls_;
    std::map<Seat, std::vector<NamedList>> notes_;
};

struct Hidden {
    std::multimap<int, Event> before;  // What comes before each public fact.
    std::map<int, Fact> facts;         // What each shadow stands for.
};

void read_note(const Pack& pack, const std::string& text, Hidden& hidden) {
    const Json note = parse_json(text, "A note");
    const auto at = [](const Json& item) { return number_field(item, "at"); };
    const auto seat = [&] { return pack.seat(text_field(note, "seat")); };
    for (const Json& item : list_field(note, "orders"))
        hidden.before.emplace(at(item), Confided{seat(), text_field(item, "order")});
    for (const Json& item : list_field(note, "told"))
        hidden.before.emplace(at(item), Told{.text = text_field(item, "text"), .only = seat()});
    for (const std::string_view list : {"answers", "waiting"}) {
        for (const Json& item : list_field(note, list)) hidden.before.emplace(at(item), read_secret(pack, item));
    }
    for (const Json& item : list_field(note, "draws")) {
        hidden.before.emplace(at(item),
                              Draw{number_field(item, "m"), numbers_field(item, "from"), number_field(item, "drew")});
    }
    for (const Json& item : list_field(note, "facts")) hidden.facts.emplace(at(item), read_fact(pack, item));
}

Told read_told(const Pack& pack, const Json& json) {
    // A later release may have more topics.
    const auto* topic = std::ranges::find(topic_names, text_field(json, "topic", ""));
    return {text_field(json, "text"), topic == topic_names.end() ? Topic::None : Topic(topic - topic_names.begin()),
            has_field(json, "place") ? pack.place(text_field(json, "place")) : Place()};
}

}  // namespace

std::vector<Note> write_events(const std::vector<Event>& events, Table table, ObjectText& line) {
    EventWriter writer(std::move(table));
    for (const Event& event : events) std::visit(writer, event);
    return writer.finish(line);
}

ObjectText secret_json(const Pack& pack, const Event& event) {
    ObjectText json;
    if (const auto* answered = std::get_if<Answered>(&event)) {
        json.text("seat", pack[answered->seat].id).text("order", answered->text);
        if (answered->at_once) json.flag("standing");
        return json;
    }
    const auto& queued = std::get<Queued>(event);
    json.text("player", queued.player).text("order", queued.text);
    if (queued.standing) json.flag("standing");
    return json;
}

Event read_secret(const Pack& pack, const Json& json) {
    const bool standing = flag_field(json, "standing");
    if (has_field(json, "seat"))
        return Answered{pack.seat(text_field(json, "seat")), text_field(json, "order"), standing};
    return Queued{text_field(json, "player"), text_field(json, "order"), standing};
}

Roll read_roll(const Pack& pack, const Json& json) {
    return {.n = number_field(json, "n"),
            .link = text_field(json, "link", ""),
            .sides = number_field(json, "sides"),
            .dice = numbers_field(json, "dice"),
            .seat = has_field(json, "seat") ? pack.seat(text_field(json, "seat")) : Seat(),
            .purpose = text_field(json, "for"),
            .reasons = text_field(json, "reasons", "")};
}

std::vector<Event> read_events(const Pack& pack, const Json& line, const std::vector<Note>& notes) {
    Hidden hidden;
    for (const Note& note : notes) read_note(pack, note.text, hidden);
    // An order comes before what it sets off, whichever notes they are in.
    std::vector<std::pair<int, Event>> before(hidden.before.begin(), hidden.before.end());
    std::ranges::stable_partition(before,
                                  [](const auto& item) { return std::holds_alternative<Confided>(item.second); });
    const Json& rolls = list_field(line, "rolls");
    std::size_t rolls_read = 0;
    std::vector<Event> events;
    auto secret = before.begin();
    int position = 0;
    for (const Json& json : list_field(line, "facts")) {
        for (; secret != before.end() && secret->first <= position; ++secret) events.push_back(secret->second);
        const std::string kind = text_field(json, "do");
        if (kind == "step") {
            events.emplace_back(StepBegan{number_field(json, "n")});
        } else if (kind == "roll") {
            if (rolls_read == rolls.size()) refuse("Its facts name more rolls than it has.");
            events.emplace_back(read_roll(pack, rolls[rolls_read++]));
        } else if (kind == "look") {
            events.emplace_back(Looked{});
        } else if (kind == "tell") {
            events.emplace_back(read_told(pack, json));
        } else if (!flag_field(json, "hidden")) {
            events.emplace_back(read_fact(pack, json));
        } else if (hidden.facts.contains(position)) {
            events.emplace_back(hidden.facts.at(position));
        }
        ++position;
    }
    if (rolls_read != rolls.size()) refuse("It has a roll that its facts do not name.");
    for (; secret != before.end(); ++secret) events.push_back(secret->second);
    return events;
}

}  // namespace estafette
