// What players write: orders, standing orders and replies by mail.
#include <array>
#include <nlohmann/json.hpp>

#include "fuzz/targets.hpp"
#include "games/games.hpp"
#include "mail/body_text.hpp"
#include "mail/order_lines.hpp"
#include "referee/message.hpp"
#include "support/sitting.hpp"
#include "table/refusal.hpp"

namespace estafette::fuzz {
namespace {

constexpr int orders_before = 8;
constexpr int orders_seeded = 12;

constexpr std::array commands{
    "undo\nundo all\ncancel\n# no more",
    "1. pass; end\n2) resign",
    "propose set Turn to 3; add 1 to Turn\nwithdraw proposal",
    "propose go back 2 orders",
    "propose go back to the start of the turn",
    "take back\nagree to ruling 2\ndisagree",
    "roll 11d6+2 count 4-6 for the siege; roll d% in secret",
    "use playing cards with jokers\ndeal 5 to everyone\ndraw 3 face up\ndiscard a card at random\nreshuffle",
    "new deck Events: 1-55, Rain x3\npeek at 3 of Events\nfind Rain\ngive Rain to Blue",
    "new cup Chits:\nName,Count\n\"Ney, tired\",2\nSoult,1\nend\ndraw from Chits in secret",
    "seal Turn 3: Ney holds\nreveal note 1\nset Turn to 3\nplace Ney and Soult at Ulm\nmove Ney to Linz"};

constexpr std::array standing_orders{"always pass",
                                     "pass until my move",
                                     "never intercept with Joseph unless outnumbered",
                                     "evade toward Lisbon if the odds are 2 to 1 or worse and Madrid is theirs",
                                     "play Humbugged on Wellington at an interception once",
                                     "keep Sappers for a siege until the end of the turn",
                                     "ask me at every battle if Soult is there",
                                     "if outnumbered: retreat safely",
                                     "if Hill is in Elvas: pass\notherwise end",
                                     "list standing orders; cancel standing order 1"};

// A game from each pack, a few orders in.
const std::vector<Sitting>& sittings() {
    static const std::vector<Sitting> all = [] {
        std::vector<Sitting> games;
        for (const std::shared_ptr<const Box>& box : built_in_boxes()) {
            Sitting& game = games.emplace_back(box, box->pack().scenarios.front().id, 1);
            game.play_until([given = 0]() mutable { return given++ == orders_before; });
            game.entries();
        }
        return games;
    }();
    return all;
}

Seat seat_asked(const Sitting& game) {
    return game.match.open_questions().at(0).seat;
}

Words next_orders(Sitting game) {
    Words orders;
    while (!game.over() && std::ssize(orders) < orders_seeded) {
        const auto [seat, order] = game.random_order();
        game.send(seat, order);
        orders.push_back(order);
    }
    return orders;
}

Words order_seeds() {
    Words seeds;
    for (std::size_t game = 0; game < sittings().size(); ++game) {
        const Words orders = next_orders(sittings()[game]);
        seeds.push_back(for_game(game, orders.at(0)));
        seeds.push_back(for_game(game, joined(orders, "\n")));
        for (const char* command : commands) seeds.push_back(for_game(game, command));
        for (const char* order : standing_orders) seeds.push_back(for_game(game, order));
    }
    return seeds;
}

void run_orders(std::string_view bytes) {
    Sitting game = sittings()[take_game(bytes, sittings().size())];
    const Seat seat = seat_asked(game);
    const std::string head = game.match.now().head;
    const Pending pending = game.match.pending();
    const Outcome outcome = game.send(game.pack()[seat].id, bytes);
    for (const Returned& line : outcome.refused) require(!line.reason.empty(), "a refused line says why");
    if (!outcome.taken()) {
        require(game.match.now().head == head &&
                    pending_text(game.pack(), game.match.pending()) == pending_text(game.pack(), pending),
                "a message of which nothing is taken changes nothing");
        refuse("No line was taken.");
    }
    try {
        const Match stored = game.reloaded();
        require(stored.now().table == game.table(), "the stored game is the one that was played");
        require(game.over() || !stored.open_questions().empty(), "the stored game can go on");
    } catch (const Refusal& refusal) {
        require(false, std::string("what was taken can be read again: ") + refusal.what());
    }
}

Words standing_seeds() {
    Words seeds;
    for (std::size_t game = 0; game < sittings().size(); ++game) {
        for (const char* order : standing_orders) seeds.push_back(for_game(game, order));
        const Sitting& sitting = sittings()[game];
        const std::string place = sitting.pack()[Place(sitting.pack().places.size() - 1)].name;
        for (const std::string& order : next_orders(sitting)) {
            seeds.push_back(for_game(game, fmt::format("always {} unless {} is clear", order, place)));
            seeds.push_back(for_game(game, fmt::format("if {} is ours: {}", place, order)));
        }
    }
    return seeds;
}

// Standing orders and conditions are stored as their canonical words, so those must read as themselves.
void run_standing(std::string_view bytes) {
    const StandingLanguage& language = built_in_boxes()[take_game(bytes, built_in_boxes().size())]->standing_language();
    const StandingLanguage::Parsed parsed = language.parse(words_of(bytes.substr(0, 400)));
    if (!parsed.fault.empty()) throw Refusal(parsed.fault);
    if (parsed.standing) {
        const std::string text = language.text_of(*parsed.standing);
        const std::optional<Instruction> again = language.parse(words_of(text)).standing;
        require(again && language.text_of(*again) == text, fmt::format("\"{}\" reads as itself", text));
    } else if (!parsed.conditions.empty()) {
        const std::string text = language.text_of(parsed.conditions);
        const std::optional<Conditions> again = language.conditions_in(words_of(text));
        require(again && language.text_of(*again) == text, fmt::format("\"{}\" reads as itself", text));
    }
}

Words reply_seeds() {
    Words seeds;
    for (std::size_t game = 0; game < sittings().size(); ++game) {
        const std::string order = next_orders(sittings()[game]).at(0);
        for (const std::string& reply :
             {"Hi Ann,\n\n" + order +
                  "\nsay we march at dawn, and if the weather holds for one more day then I shall\nbe there\n\n"
                  "Thanks\n-- \nBob\n\nOn 1 May 2027 at 9:00, Estafette <g@example.org>\nwrote:\n> Your move \n>> x",
              order + "\nSent from my iPhone\n-----Original Message-----\nFrom: G\nSent: Monday\n\n" +
                  std::string(reply_line),
              "new deck Events:\nRain\nSun\nend\n\xE2\x80\x8F> quoted\n" + order,
              "<div>" + order + "<br><s>resign</s></div><pre>pass\n</pre><blockquote><p>Your <b>move</p></blockquote>"})
            seeds.push_back(for_game(game, reply));
    }
    return seeds;
}

void run_reply(std::string_view bytes) {
    static const std::vector<Outlook> outlooks = [] {
        std::vector<Outlook> all;
        for (const Sitting& game : sittings()) all.push_back(game.outlook(game.pack()[seat_asked(game)].id));
        return all;
    }();
    const Outlook& outlook = outlooks[take_game(bytes, outlooks.size())];
    std::string body = as_utf8(bytes);
    if (body.starts_with('<')) body = html_as_text(body);
    if (body.ends_with('x')) body = unflowed(body, body.size() % 2 == 0);
    const NewText text = new_text_of(body);
    require(text.lines.size() + text.signature.size() <= lines_of(body).size(), "no line is made up");
    for (const std::string& line : text.lines) require(!line.starts_with('>'), "a quoted line is never new");
    const OrderLines sorted = order_lines_of(text, outlook);
    require(sorted.lines.size() <= text.lines.size(), "no order is made up");
    for (const std::string& line : sorted.unread) require(as_utf8(line) == line, "an echo is UTF-8");
    if (!sorted.any) refuse("It holds no order.");
}

}  // namespace

const Target orders_target{"orders", order_seeds, run_orders};
const Target standing_target{"standing", standing_seeds, run_standing};
const Target reply_target{"reply", reply_seeds, run_reply};

}  // namespace estafette::fuzz
