// The commands that start and play a game.
#include <unistd.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/computer.hpp"
#include "cli/console.hpp"
#include "cli/packs.hpp"
#include "games/games.hpp"
#include "host/api.hpp"
#include "host/uploads.hpp"
#include "packs/differences.hpp"
#include "replay/report.hpp"
#include "table/refusal.hpp"

namespace estafette::cli {
namespace {

// Well above the referee's own limit, whose refusal is the one to see, even for text in UTF-16.
constexpr std::size_t longest_orders_file = std::size_t{1} << 20;
constexpr std::string_view phrase_placeholder = "WORDS OF YOUR OWN";

void print_sections(const Words& sections) {
    print(paragraphs(sections));
}

std::string receipt_section(const Receipt& receipt) {
    return fmt::format("Receipt for entry {} (keep it, for \"estafette audit --receipt\"):\n{}\n", receipt.seq,
                       receipt_text(receipt));
}

// A command for the reader to copy, on the same database.
std::string command_for(const Arguments& arguments, std::string_view rest) {
    if (arguments.database == Arguments().database) return fmt::format("    estafette {}\n", rest);
    std::string quoted;
    for (const char c : arguments.database) quoted += c == '\'' ? "'\\''" : std::string(1, c);
    return fmt::format("    estafette {} --db '{}'\n", rest, quoted);
}

std::string seating_of(const Pack& pack) {
    Words sides;
    for (const Side side : pack.sides.ids()) {
        Words seats;
        for (const SeatInfo& seat : pack.seats) {
            if (seat.side == side) seats.push_back(seat.id);
        }
        sides.push_back(fmt::format("{} ({})", pack[side].id, joined(seats, ", ")));
    }
    return listed(sides);
}

Options options_from(const Arguments& arguments) {
    Json options{{"pace", arguments.pace}, {"private", arguments.is_private}, {"late", arguments.late}};
    if (arguments.move_hours) options["move_hours"] = *arguments.move_hours;
    if (arguments.response_hours) options["response_hours"] = *arguments.response_hours;
    if (arguments.vacation_days) options["vacation_days"] = *arguments.vacation_days;
    options["first_game"] = arguments.first_game;
    for (const auto& [id, on] : rule_choices_of(arguments.optional_rules)) options["optional_rules"][id] = on;
    return read_options(options);
}

NewGame new_game_from(const Arguments& arguments, const std::shared_ptr<const Box>& box) {
    NewGame game{.scenario = arguments.scenario, .options = options_from(arguments)};
    if (arguments.players.empty()) {
        throw WrongUsage(fmt::format("Give --player NAME=SEATS for each player. The sides and their seats are {}.",
                                     seating_of(box->pack())));
    }
    for (const std::string& value : arguments.players) {
        const auto [name, seats] = sides_of(value, "--player NAME=SEAT,SEAT");
        NewGame::Invitee& player = game.players.emplace_back(NewGame::Invitee{name});
        std::istringstream list(seats);
        for (std::string seat; std::getline(list, seat, ',');) player.seats.push_back(trimmed(seat));
    }
    for (const std::string& value : arguments.emails) {
        const auto [name, address] = sides_of(value, "--email NAME=ADDRESS");
        const auto player = std::ranges::find(game.players, name, &NewGame::Invitee::name);
        if (player == game.players.end())
            throw WrongUsage(fmt::format("--email names {}, but no --player does.", name));
        if (!player->email.empty()) throw WrongUsage(fmt::format("--email names {} twice.", name));
        player->email = address;
    }
    return game;
}

Caller player_from(Host& host, const Arguments& arguments) {
    if (arguments.token.empty()) {
        refuse(Refusal::Kind::Unidentified, "Give the token that you got on joining, by --token or ESTAFETTE_TOKEN.");
    }
    return host.identify(arguments.game, arguments.token);
}

std::string typed_orders(const Arguments& arguments) {
    if (!arguments.words.empty() && arguments.words != Words{"-"}) return as_utf8(joined(arguments.words));
    const std::string file = arguments.file.empty() ? "-" : arguments.file;
    if (file == "-" && isatty(STDIN_FILENO) != 0) remark("Type your orders, one to a line, and then press Ctrl-D.");
    return as_utf8(read_whole(file, longest_orders_file));
}

// An enclosed file has an encoding of its own.
std::string orders_text(const Arguments& arguments) {
    if (arguments.enclosure.empty()) return typed_orders(arguments);
    const std::string orders = trimmed(typed_orders(arguments));
    return fmt::format("{}{}\n{}\nend of list", orders, orders.ends_with(':') ? "" : ":",
                       joined(lines_of(as_utf8(read_whole(arguments.enclosure, longest_orders_file))), "\n"));
}

std::string story_between(Host& host, const Caller& caller, int after, int last) {
    return after < last ? story_text(story_of(host.transcript(caller, after + 1, last))) : "";
}

Exit replace_with_computer(const Arguments& arguments) {
    if (!arguments.email.empty()) throw WrongUsage("The computer gets no mail. Leave --email out.");
    Host host = existing_host(arguments.database);
    host.give_to_computer(arguments.game, arguments.player);
    arguments.json ? print_json({{"computer", true}}) : print("The computer has taken over.\n");
    computer_for(host).play(arguments.game);
    return Exit::Success;
}

Exit exit_for(const Outcome& outcome) {
    return outcome.refused.empty() ? Exit::Success : Exit::Refused;
}

}  // namespace

Exit list_scenarios(const Arguments& arguments) {
    if (arguments.json) {
        print_json(scenarios_json());
        return Exit::Success;
    }
    Words sections;
    for (const std::shared_ptr<const Box>& box : built_in_boxes()) {
        for (const Scenario& scenario : box->pack().scenarios) {
            sections.push_back(fmt::format("{}: {}\n", scenario.id, scenario.title) +
                               folded(scenario.summary, "    ", "    ") +
                               folded("Sides and seats: " + seating_of(box->pack()) + ".", "    ", "    "));
            for (const OptionalRule* rule : optional_rules_of(box->pack(), scenario.id)) {
                sections.back() += folded(
                    fmt::format("--option {} ({} by default): {}", rule->id, rule->usual ? "on" : "off", rule->text),
                    "    ", "        ");
            }
        }
    }
    print_sections(sections);
    return Exit::Success;
}

Exit new_game(const Arguments& arguments) {
    const OwnPack own = own_pack_of(arguments);
    NewGame game = new_game_from(arguments, own.box_with(arguments.scenario));
    Host host(arguments.database);
    if (!own.files.empty()) game.pack = Uploads(host).keep(own.checked, own.files);
    const CreatedGame created = host.create(game);
    if (arguments.json) {
        print_json(created_json(created));
    } else if (created.invitations.empty()) {
        print(fmt::format("Game {} is made, and the computer is playing it. When it has finished:\n{}", created.game,
                          command_for(arguments, "view " + created.game + " --since 0")));
    }
    computer_for(host).play(created.game);
    if (arguments.json || created.invitations.empty()) return Exit::Success;
    Words sections{fmt::format("Game {} is made. Give each player their own invitation, with its receipt.\n"
                               "A code works once, and play begins when all have joined.\n",
                               created.game),
                   differences_section(own.checked.differences)};
    for (const CreatedGame::Invitation& invitation : created.invitations) {
        const std::string join =
            fmt::format("join {} {} --phrase \"{}\"", created.game, invitation.code, phrase_placeholder);
        sections.push_back(fmt::format("Invitation for {}:\n{}    Receipt: {}\n", invitation.player,
                                       command_for(arguments, join), receipt_text(created.receipt)));
    }
    if (!arguments.emails.empty())
        sections.emplace_back(
            "Invitations by mail are queued. \"estafette serve\" or \"estafette mail send\" sends them.\n");
    print_sections(sections);
    return Exit::Success;
}

Exit replace_player(const Arguments& arguments) {
    if (means_computer(arguments.successor)) return replace_with_computer(arguments);
    const std::string code = existing_host(arguments.database)
                                 .offer_seats(arguments.game, arguments.player, arguments.successor, arguments.email);
    if (arguments.json) {
        print_json({{"player", arguments.successor}, {"code", code}});
        return Exit::Success;
    }
    const std::string join = fmt::format("join {} {} --phrase \"{}\"", arguments.game, code, phrase_placeholder);
    print(fmt::format("{} takes over on joining, with this or at /games/{}/join?code={}\n{}", arguments.successor,
                      arguments.game, code, command_for(arguments, join)));
    return Exit::Success;
}

Exit join(const Arguments& arguments) {
    if (arguments.phrase == phrase_placeholder) {
        refuse("Put some words in place of {}. The dice are fair only if the host could not guess them.",
               phrase_placeholder);
    }
    Host host = existing_host(arguments.database);
    const Words differences = packs::differences_from_ours(*host.invited(arguments.game, arguments.code).outlook.box);
    if (!differences.empty() && !arguments.accepts_pack) {
        refuse("{}You have not joined. If you agree to play with these, join again and add --accept-pack.",
               differences_section(differences));
    }
    const Admission admission = host.join(arguments.game, arguments.code, as_utf8(arguments.phrase));
    if (arguments.json) {
        print_json(admission_json(admission));
        computer_for(host).play(arguments.game);
        return Exit::Success;
    }
    // The token comes first: it is shown only now, whatever may go wrong afterwards.
    print(
        fmt::format("You have joined as {}. Keep your token: it is not shown again.\n"
                    "    export ESTAFETTE_TOKEN={}\n{}\n",
                    admission.player, admission.token, command_for(arguments, "view " + admission.receipt.game)));
    computer_for(host).play(arguments.game);
    print_sections(
        {admission.email.empty() ? "" : fmt::format("Your reports and your hand go to {}.\n", admission.email),
         status_text(host.view(host.identify(arguments.game, admission.token))), receipt_section(admission.receipt)});
    return Exit::Success;
}

Exit order(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    const Caller caller = player_from(host, arguments);
    const Orders orders{arguments.seat, orders_text(arguments), arguments.question, arguments.idempotency_key};
    const int before = host.view(caller).seq;
    const Answer answer = host.order(caller, orders);
    if (arguments.json) print_json(answer_json(answer));
    computer_for(host).play(arguments.game);
    if (arguments.json) return exit_for(answer.outcome);
    const Outlook now = host.view(caller);
    if (!answer.outcome.taken() || now.founding.players.at(caller.player().value_or(0)).computer) {
        print(outcome_text(answer.outcome));
    } else {
        print_sections({outcome_text(answer.outcome), story_between(host, caller, before, now.seq), deeds_text(now),
                        standing_text(now), status_text(now), questions_text(now),
                        receipt_section(host.receipt_for(now))});
    }
    return exit_for(answer.outcome);
}

Exit preview(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    const Caller caller = player_from(host, arguments);
    const Preview previewed = host.preview(caller, arguments.seat, orders_text(arguments));
    if (arguments.json) {
        print_json(preview_json(previewed, as_utf8(arguments.about)));
        return exit_for(previewed.outcome);
    }
    std::string told;
    for (const std::string& sentence : previewed.told) told += folded(sentence);
    print_sections({"This is a preview: nothing has been sent.\n", outcome_text(previewed.outcome), told,
                    previewed.obstacle.empty() ? "" : folded("The preview stops here. " + previewed.obstacle),
                    position_text(previewed.outlook), questions_text(previewed.outlook)});
    return exit_for(previewed.outcome);
}

Exit view(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    const Caller caller = host.identify(arguments.game, arguments.token);
    // In case the command that should have made its move was killed.
    computer_for(host).sit_at(caller.game());
    const Outlook outlook = arguments.frame ? host.frame(caller, *arguments.frame) : host.view(caller);
    if (arguments.json) {
        print_json(outlook_json(outlook));
    } else {
        print_sections({story_between(host, caller, arguments.since.value_or(outlook.seq), outlook.seq),
                        outlook_text(outlook), receipt_section(host.receipt_for(outlook))});
    }
    return Exit::Success;
}

}  // namespace estafette::cli
