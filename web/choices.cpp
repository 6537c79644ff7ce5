#include "web/choices.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace estafette::web {
namespace {

// A question with no more choices than this is shown whole.
constexpr std::size_t most_without_folds = 24;
// In a longer one, a verb or subject with more than this is folded.
constexpr std::size_t most_outside_a_fold = 4;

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

Cut cut_at_number(const OrderParts& choice) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t start = choice.card ? std::string::npos : choice.text.find_first_of(digits);
    return cut_at(choice.text, start, choice.text.find_first_not_of(digits, start) - start);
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

// The places by which a click on the map finds a choice.
std::string places_of(const View& view, const OrderParts& choice) {
    const auto seen = std::ranges::find(view.pieces, choice.piece, &View::SeenPiece::piece);
    const Place standing = choice.piece && seen != view.pieces.end() ? seen->at : Place();
    Words ids;
    for (const Place place : {choice.from, choice.place, standing}) {
        if (place) ids.push_back((*view.pack)[place].id);
    }
    return joined(ids, "|");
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
        for (const OrderParts* choice : all) ++numbered[cut_at_number(*choice).frame()];
        const auto cut = [&](const OrderParts& choice) {
            Cut at_number = cut_at_number(choice);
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
                                             {"places", places_of(view_, *choice)}});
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

}  // namespace

Json question_values(const Outlook& outlook, const std::string& draft) {
    Json questions = Json::array();
    for (const OpenQuestion& question : outlook.questions) {
        const SeatInfo& seat = outlook.box->pack()[question.seat];
        // With two of a player's seats asked at once, a line must say which it speaks for.
        const std::string address = outlook.questions.size() > 1 ? seat.name + ": " : "";
        const Bunch all = choices_left(question, address, lines_of(draft));
        if (all.empty()) continue;
        const ChoiceLayout layout(outlook.view, address);
        questions.push_back({{"seat", seat.name},
                             {"colour", seat.colour},
                             {"text", question.text},
                             {"many", all.size() > most_outside_a_fold},
                             {"verbs", layout.verbs(all)}});
    }
    return questions;
}

}  // namespace estafette::web
