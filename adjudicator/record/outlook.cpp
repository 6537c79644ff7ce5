#include "record/outlook.hpp"

#include <nlohmann/json.hpp>

#include "record/pending.hpp"
#include "table/json_object.hpp"

namespace estafette {
namespace {

constexpr std::size_t most_choices = 500;
constexpr std::array<std::string_view, 6> asking_names{"turn", "option", "duty", "window", "free", "ruling"};

// A long list keeps an even spread of itself, from its first choice on.
std::vector<OrderParts> shortened(const std::vector<OrderParts>& choices) {
    if (choices.size() <= most_choices) return choices;
    std::vector<OrderParts> kept;
    kept.reserve(most_choices);
    for (std::size_t i = 0; i < most_choices; ++i) kept.push_back(choices[i * choices.size() / most_choices]);
    return kept;
}

Json question_json(const Pack& pack, const OpenQuestion& question, Json choices) {
    return {{"id", question.id},
            {"seat", pack[question.seat].id},
            {"kind", asking_names[static_cast<std::size_t>(question.kind)]},
            {"text", question.text},
            {"choices", std::move(choices)}};
}

Json parts_json(const Pack& pack, const OrderParts& parts) {
    Json json{{"text", parts.text}, {"verb", parts.verb}};
    if (parts.piece) json["piece"] = pack[parts.piece].id;
    if (parts.card) json["card"] = pack[parts.card].printed_number;
    if (parts.from) json["from"] = pack[parts.from].id;
    if (parts.place) json["place"] = pack[parts.place].id;
    if (!parts.odds.empty()) json["odds"] = parts.odds;
    return json;
}

bool is_about(const Pack& pack, const OrderParts& parts, std::string_view about) {
    // Strength points are known by their kind and place, and ordered by their place.
    const Words said = significant(words_of(about.substr(about.find('@') + 1)));
    const auto names = [&](auto thing) {
        return thing &&
               (significant(words_of(pack[thing].id)) == said || significant(words_of(pack[thing].name)) == said);
    };
    return names(parts.piece) || names(parts.card) || names(parts.from) || names(parts.place);
}

// A piece goes by its id or its name. A place stands for the seat's pieces in it.
std::vector<OrderParts> choices_about(const View& view, const OpenQuestion& question, std::string_view about) {
    const Pack& pack = *view.pack;
    std::vector<OrderParts> found;
    for (const View::SeenPiece& seen : view.pieces) {
        if (!question.orders_about || seen.seat != question.seat ||
            !is_about(pack, {.piece = seen.piece, .place = seen.at == pack.pool ? Place() : seen.at}, about))
            continue;
        for (OrderParts& order : question.orders_about(seen.piece)) found.push_back(std::move(order));
    }
    for (const OrderParts& choice : question.choices) {
        if (is_about(pack, choice, about) && std::ranges::count(found, choice.text, &OrderParts::text) == 0)
            found.push_back(choice);
    }
    return found;
}

Json returned_list(const std::vector<Returned>& lines) {
    Json list = Json::array();
    for (const Returned& returned : lines) list.push_back(returned_json(returned));
    return list;
}

}  // namespace

Outlook frame_of(std::shared_ptr<const Box> box, const Founding& founding, const Position& position,
                 std::optional<int> player, bool over) {
    const Seats own = player ? founding.players.at(*player).seats : Seats();
    Outlook outlook{.box = std::move(box),
                    .founding = founding,
                    .status = position.status(),
                    .seq = position.seq,
                    .head = position.head,
                    .player = player,
                    .view = view_of(position.table, over ? Seats::all_seeing() : own),
                    .resigned = position.resigned,
                    .result = position.result,
                    .proposal = position.proposal,
                    .agreed = position.agreed};
    outlook.founding.players = position.players(founding);
    for (const std::string& phrase : position.eras.back().phrases) outlook.joined.push_back(!phrase.empty());
    return outlook;
}

Json outlook_json(const Outlook& outlook) {
    const Pack& pack = outlook.box->pack();
    const Founding& founding = outlook.founding;
    Json json{{"game", founding.game},
              {"scenario", founding.scenario},
              {"options", options_json(founding.options)},
              {"status", name_of(outlook.status)},
              {"seq", outlook.seq}};
    for (std::size_t i = 0; i < founding.players.size(); ++i) {
        json["players"].push_back({{"name", founding.players[i].name},
                                   {"seats", seats_json(pack, founding.players[i].seats)},
                                   {"joined", static_cast<bool>(outlook.joined[i])}});
        if (founding.players[i].computer) json["players"].back()["computer"] = true;
    }
    if (outlook.player) json["you"] = founding.players[*outlook.player].name;
    json["resigned"] = seats_json(pack, outlook.resigned);
    if (outlook.result) json["result"] = result_json(pack, *outlook.result);
    if (outlook.proposal) {
        json["proposal"] = proposal_json(*outlook.proposal);
        json["proposal"]["agreed"] = seats_json(pack, outlook.agreed);
    }
    json = with_room(48, std::move(json));
    Json table = view_json(outlook.view);
    for (const auto& [key, value] : table.items()) json[key] = std::move(value);
    json.update({{"waiting_for", outlook.waiting_for},
                 {"on_move", seats_json(pack, outlook.on_move)},
                 {"queued", outlook.queued},
                 {"handed_back", returned_list(outlook.handed_back)},
                 {"standing_orders", Json::array()},
                 {"in_your_name", Json::array()},
                 {"can_undo", !outlook.undoable.empty()},
                 {"questions", Json::array()}});
    if (!outlook.deadline.empty()) json["deadline"] = outlook.deadline;
    for (const auto& [order, lifetime] : outlook.standing) {
        json["standing_orders"].push_back({{"number", order.number},
                                           {"seats", seats_json(pack, order.seats)},
                                           {"text", order.text},
                                           {"lasts", lifetime}});
    }
    for (const Deed& deed : outlook.deeds) json["in_your_name"].push_back(deed_json(pack, deed));
    for (const OpenQuestion& question : outlook.questions) {
        Json choices = Json::array();
        for (const OrderParts& choice : shortened(question.choices)) choices.push_back(choice.text);
        json["questions"].push_back(question_json(pack, question, std::move(choices)));
    }
    return json;
}

Json outcome_json(const Outcome& outcome) {
    return {{"done", outcome.done},
            {"queued", outcome.queued},
            {"refused", returned_list(outcome.refused)},
            {"skipped", outcome.skipped}};
}

Outcome read_outcome(const Json& json) {
    Outcome outcome{texts_field(json, "done"), texts_field(json, "queued"), {}, texts_field(json, "skipped")};
    for (const Json& returned : list_field(json, "refused")) outcome.refused.push_back(read_returned(returned));
    return outcome;
}

Json preview_json(const Preview& preview, std::string_view about) {
    const Pack& pack = *preview.outlook.view.pack;
    Json json = outlook_json(preview.outlook);
    json.update(outcome_json(preview.outcome));
    json.update({{"told", preview.told}, {"obstacle", preview.obstacle}, {"questions", Json::array()}});
    for (const OpenQuestion& question : preview.outlook.questions) {
        Json choices = Json::array();
        for (const OrderParts& choice :
             about.empty() ? shortened(question.choices) : choices_about(preview.outlook.view, question, about)) {
            choices.push_back(parts_json(pack, choice));
        }
        json["questions"].push_back(question_json(pack, question, std::move(choices)));
    }
    return json;
}

}  // namespace estafette
