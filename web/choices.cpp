#include "web/choices.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "web/foresight.hpp"

namespace estafette::web {
namespace {

// A question with no more choices than this is shown whole.
constexpr std::size_t most_without_folds = 12;
// In a longer one, a verb or subject with more than this is folded.
constexpr std::size_t most_outside_a_fold = 4;
constexpr std::size_t most_quick_choices = 4;

using Bunch = std::vector<const OrderParts*>;

// Bunches keep the order in which they first appear, so the choice that passes stays first.
template <class KeyOf>
std::vector<Bunch> bunched(const Bunch& choices, const KeyOf& key_of) {
    std::vector<Bunch> bunches;
    std::map<std::string, std::size_t> positions;
    for (const OrderParts* choice : choices) {
        const auto [found, fresh] = positions.emplace(key_of(*choice), bunches.size());
        if (fresh) bunches.emplace_back();
        bunches[found->second].push_back(choice);
    }
    return bunches;
}

// What a choice is about, as a heading. Empty if it is about nothing in particular.
std::string subject_of(const Pack& pack, const OrderParts& choice) {
    if (choice.card) return pack[choice.card].name;
    if (choice.piece) return pack[choice.piece].name;
    return choice.from ? "from " + pack[choice.from].name : "";
}

// A choice's text, cut round the part in which it may differ from its neighbours.
struct Cut {
    std::string lead;
    std::string label;
    std::string tail;

    [[nodiscard]] std::string frame() const { return lead + "\n" + tail; }
};

Cut cut_at(const std::string& text, std::size_t start, std::size_t length) {
    if (start == std::string::npos) return {.label = text};
    const std::string label = text.substr(start, length);
    return {text.substr(0, start), label, text.substr(start + label.size())};
}

// The first number that is not part of a name, as a hex's is.
Cut cut_at_number(const Pack& pack, const OrderParts& choice) {
    constexpr std::string_view digits = "0123456789";
    std::string text = choice.card ? "" : choice.text;
    const auto blank = [&](auto thing) {
        const std::size_t at = thing ? text.find(pack[thing].name) : std::string::npos;
        if (at != std::string::npos) text.replace(at, pack[thing].name.size(), pack[thing].name.size(), ' ');
    };
    blank(choice.piece);
    for (const Piece piece : choice.other_pieces) blank(piece);
    blank(choice.from);
    blank(choice.place);
    const std::size_t start = text.find_first_of(digits);
    return cut_at(choice.text, start, text.find_first_not_of(digits, start) - start);
}

// For a card, that is all after its name: how it is played, or on what.
Cut cut_at_target(const Pack& pack, const OrderParts& choice) {
    if (choice.card) {
        const std::string name = pack[choice.card].name + " ";
        const std::size_t at = choice.text.find(name);
        return cut_at(choice.text, at == std::string::npos ? at : at + name.size(), std::string::npos);
    }
    if (!choice.place) return {.label = choice.text};
    const std::string& name = pack[choice.place].name;
    return cut_at(choice.text, choice.text.rfind(name), name.size());
}

// What a click can find a choice by, one on each line: "card:17", "piece:Hill", "at:Elvas", "from:Elvas", "to:Zafra".
std::string handles_of(const View& view, const OrderParts& choice) {
    const Pack& pack = *view.pack;
    Words handles;
    for (const Card card : {choice.card, choice.other_card}) {
        if (card) handles.push_back(fmt::format("card:{}", pack[card].printed_number));
    }
    std::vector<Piece> pieces = choice.other_pieces;
    if (choice.piece) pieces.insert(pieces.begin(), choice.piece);
    bool stays = false;
    for (const Piece piece : pieces) {
        const Place at = place_seen(view, piece);
        handles.push_back("piece:" + pack[piece].name);
        if (at && (pack[at].point || pack[at].symbol == "box")) handles.push_back("at:" + pack[at].id);
        stays = stays || at == choice.place;
    }
    if (choice.from) handles.push_back("from:" + pack[choice.from].id);
    if (choice.place && !stays) handles.push_back("to:" + pack[choice.place].id);
    return joined(handles, "\n");
}

class ChoiceLayout {
public:
    // `address` goes before each order.
    ChoiceLayout(const View& view, std::string address)
        : view_(view), pack_(*view.pack), address_(std::move(address)) {}

    [[nodiscard]] Json verbs(const Bunch& all) const {
        Json list = Json::array();
        const std::vector<Bunch> bunches = bunched(all, [](const OrderParts& choice) { return choice.verb; });
        for (const Bunch& bunch : bunches) {
            const bool folded =
                all.size() > most_without_folds && bunches.size() > 1 && bunch.size() > most_outside_a_fold;
            list.push_back(
                {{"verb", folded ? bunch.front()->verb : ""}, {"count", bunch.size()}, {"subjects", subjects(bunch)}});
        }
        return list;
    }

private:
    [[nodiscard]] Json subjects(const Bunch& all) const {
        Json list = Json::array();
        const auto subject = [&](const OrderParts& choice) { return subject_of(pack_, choice); };
        const std::vector<Bunch> bunches = bunched(all, subject);
        for (const Bunch& bunch : bunches) {
            const Card card = bunch.front()->card;
            const bool folded =
                all.size() > most_without_folds && bunches.size() > 1 && bunch.size() > most_outside_a_fold;
            list.push_back({{"subject", folded ? subject(*bunch.front()) : ""},
                            {"count", bunch.size()},
                            {"caption", card ? pack_[card].caption : ""},
                            {"hint", card ? pack_[card].text : ""},
                            {"rows", rows(bunch)}});
        }
        return list;
    }

    // A row holds the choices that differ only in a number or, failing that, only in a place.
    [[nodiscard]] Json rows(const Bunch& all) const {
        std::map<std::string, int> numbered;
        for (const OrderParts* choice : all) ++numbered[cut_at_number(pack_, *choice).frame()];
        const auto cut = [&](const OrderParts& choice) {
            Cut at_number = cut_at_number(pack_, choice);
            return !at_number.lead.empty() && numbered[at_number.frame()] > 1 ? at_number
                                                                              : cut_at_target(pack_, choice);
        };
        Json list = Json::array();
        for (const Bunch& row : bunched(all, [&](const OrderParts& choice) { return cut(choice).frame(); })) {
            const Cut frame = row.size() > 1 ? cut(*row.front()) : Cut();
            Json values{{"lead", frame.lead}, {"tail", frame.tail}};
            for (const OrderParts* choice : row) {
                values["choices"].push_back({{"label", row.size() > 1 ? cut(*choice).label : choice->text},
                                             {"order", address_ + choice->text},
                                             {"odds", choice->odds},
                                             {"handles", handles_of(view_, *choice)}});
            }
            list.push_back(std::move(values));
        }
        return list;
    }

    const View& view_;
    const Pack& pack_;
    std::string address_;
};

// Once the draft answers for the seat, all that is left is to play other cards as well.
Bunch choices_left(const OpenQuestion& question, const std::string& address, const Words& draft) {
    std::vector<Card> played;
    for (const OrderParts& choice : question.choices) {
        if (std::ranges::count(draft, address + choice.text) == 0) continue;
        if (!choice.card) return {};
        played.push_back(choice.card);
    }
    Bunch left;
    for (const OrderParts& choice : question.choices) {
        if (played.empty() || (choice.card && std::ranges::count(played, choice.card) == 0)) left.push_back(&choice);
    }
    return left;
}

bool names_nothing(const OrderParts& choice) {
    return !choice.card && !choice.piece && !choice.place;
}

// With two of a player's seats asked at once, a line must say which it speaks for.
std::string address_of(const Outlook& outlook, const OpenQuestion& question) {
    return outlook.questions.size() > 1 ? (*outlook.view.pack)[question.seat].name + ": " : "";
}

// The answers that no click on the map or a card can give, or all of a very few, or one that passes for every seat.
Json quick_values(const Outlook& outlook, const Words& draft) {
    Json quick = Json::array();
    Words passes;
    for (const OpenQuestion& question : outlook.questions) {
        const std::string address = address_of(outlook, question);
        for (const OrderParts* choice : choices_left(question, address, draft)) {
            if (question.kind == Asking::Window && choice == &question.choices.front()) {
                passes.push_back(address + choice->text);
            } else if ((names_nothing(*choice) || question.choices.size() < most_quick_choices) && address.empty() &&
                       quick.size() < most_quick_choices) {
                quick.push_back({{"label", choice->text}, {"order", choice->text}, {"odds", choice->odds}});
            }
        }
    }
    if (!passes.empty()) {
        quick.insert(quick.begin(), Json{{"label", passes.size() > 1 ? "pass for all your seats" : passes.front()},
                                         {"order", joined(passes, "\n")},
                                         {"odds", ""}});
    }
    return quick;
}

// {"places": {id: [x, y, whether it is a hex]}, "hexagon": its corners about its centre}
Json sites_json(const Outlook& outlook) {
    const Pack& pack = *outlook.view.pack;
    std::set<Place> named;
    for (const OpenQuestion& question : outlook.questions) {
        for (const OrderParts& choice : question.choices) {
            named.insert({choice.from, choice.place, place_seen(outlook.view, choice.piece)});
            for (const Piece piece : choice.other_pieces) named.insert(place_seen(outlook.view, piece));
        }
    }
    Json sites{{"places", Json::object()}, {"hexagon", ""}};
    for (const Place place : named) {
        if (!place || !pack[place].point) continue;
        sites["places"][pack[place].id] = {pack[place].point->x, pack[place].point->y, pack.grid.has(place)};
    }
    Words corners;
    for (int corner = 0; corner < hex_directions && !pack.grid.empty(); ++corner) {
        const Point at = pack.grid.corner({}, corner);
        corners.push_back(fmt::format("{},{}", at.x - pack.grid.centre({}).x, at.y - pack.grid.centre({}).y));
    }
    sites["hexagon"] = joined(corners);
    return sites;
}

// The question under a heading, unless it begins with those words itself.
Json asking_values(const OpenQuestion& question) {
    const bool responding = question.kind == Asking::Window || question.kind == Asking::Option;
    const std::string heading = responding ? "You may respond" : "Your move";
    const bool headed = question.text.starts_with(heading + " ");
    return {{"text", question.text},
            {"free", question.kind == Asking::Free},
            {"heading", headed ? heading : heading + "."},
            {"rest", question.text.substr(headed ? heading.size() + 1 : 0)}};
}

bool has_unlisted_orders(const Pack& pack, const OpenQuestion& question, const View::SeenPiece& seen) {
    return question.orders_about && seen.piece && seen.seat == question.seat && seen.at != pack.pool;
}

// The places where a seat with an abridged question has pieces, whose orders the page can be asked for.
Json stack_values(const Outlook& outlook, const std::string& about) {
    const Pack& pack = *outlook.view.pack;
    std::map<Place, Words> stacks;
    for (const OpenQuestion& question : outlook.questions) {
        for (const View::SeenPiece& seen : outlook.view.pieces) {
            if (has_unlisted_orders(pack, question, seen)) stacks[seen.at].push_back(pack[seen.piece].name);
        }
    }
    Json list = Json::array();
    for (const auto& [place, names] : stacks) {
        const std::string more = names.size() > 1 ? fmt::format(" and {} more", names.size() - 1) : "";
        list.push_back({{"place", pack[place].id},
                        {"words", fmt::format("{}: {}{}", pack[place].name, names.front(), more)},
                        {"chosen", pack[place].id == about}});
    }
    return list;
}

void list_orders_at(const std::string& place, Outlook& outlook) {
    const Pack& pack = *outlook.view.pack;
    for (OpenQuestion& question : outlook.questions) {
        if (!question.orders_about) continue;
        std::set<std::string> listed_already;
        for (const OrderParts& choice : question.choices) listed_already.insert(choice.text);
        for (const View::SeenPiece& seen : outlook.view.pieces) {
            if (!has_unlisted_orders(pack, question, seen) || pack[seen.at].id != place) continue;
            for (OrderParts& order : question.orders_about(seen.piece)) {
                if (listed_already.insert(order.text).second) question.choices.push_back(std::move(order));
            }
        }
    }
}

}  // namespace

void add_questions(Outlook outlook, const std::string& draft, const std::string& about, Json& page) {
    std::erase_if(outlook.questions, [](const OpenQuestion& question) { return question.kind == Asking::Ruling; });
    list_orders_at(about, outlook);
    if (Json stacks = stack_values(outlook, about); !stacks.empty()) page["abridged"]["stacks"] = std::move(stacks);
    const Words lines = lines_of(draft);
    for (const OpenQuestion& question : outlook.questions) {
        const SeatInfo& seat = (*outlook.view.pack)[question.seat];
        const std::string address = address_of(outlook, question);
        const Bunch all = choices_left(question, address, lines);
        if (all.empty()) continue;
        if (!page.contains("asking")) page["asking"] = asking_values(question);
        // The bar at the top gives a question's words only if the game waits for an answer.
        const bool unsaid = question.kind == Asking::Free && !page.contains("questions");
        page["questions"].push_back({{"seat", seat.name},
                                     {"colour", seat.colour},
                                     {"text", question.text},
                                     {"differs", unsaid || question.text != text_field(page["asking"], "text")},
                                     {"verbs", ChoiceLayout(outlook.view, address).verbs(all)}});
        if (all.size() > most_without_folds) page["many_choices"] = true;
    }
    page.update({{"quick", quick_values(outlook, lines)}, {"sites", dump_json(sites_json(outlook))}});
}

}  // namespace estafette::web
