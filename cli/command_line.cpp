// The only file that includes CLI11, which is slow to compile.
#include "cli/command_line.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdlib>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "host/api.hpp"

namespace estafette::cli {
namespace {

constexpr std::int64_t largest_count = 1'000'000'000;
constexpr std::int64_t largest_seed = 1'000'000'000'000'000'000;
constexpr std::int64_t most_trial_games = 12;
constexpr std::int64_t largest_port = 65'535;

// By itself CLI11 would read 010 as eight, and would let a number that is too large pass as another.
CLI::Validator whole_number(std::int64_t least, std::int64_t most) {
    const auto check = [=](std::string& text) -> std::string {
        std::int64_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc() || end != text.data() + text.size() || number < least || number > most) {
            return fmt::format("give a whole number from {} to {}, not \"{}\".", least, most, text);
        }
        text = std::to_string(number);
        return {};
    };
    return {check, ""};
}

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "estafette " ESTAFETTE_VERSION, "Print the version and exit");
        app_.require_subcommand(0, 1);
        app_.failure_message([](const CLI::App*, const CLI::Error& error) {
            return fmt::format("{}\nAdd --help to see how the command is used.\n", error.what());
        });
        add_serve();
        add_starting();
        add_playing();
        add_records();
        add_packs();
        add_selfplay();
        add_mail();
        add_upkeep();
    }

    Exit run(int argc, const char* const* argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? Exit::Success : Exit::WrongUsage;
        }
        if (chosen_ == nullptr) {
            remark(app_.help());
            return Exit::WrongUsage;
        }
        // CLI11's own envname would let each command that was not chosen overwrite the --token of the one that was.
        const char* token = std::getenv("ESTAFETTE_TOKEN");  // NOLINT(concurrency-mt-unsafe): there is one thread.
        if (token != nullptr && arguments_.token.empty()) arguments_.token = token;
        try {
            return chosen_(arguments_);
        } catch (const WrongUsage& wrong) {
            return failing(Exit::WrongUsage, wrong.what());
        } catch (const std::exception& failure) {
            return failing(Exit::Refused, failure.what());
        }
    }

private:
    using Command = Exit (*)(const Arguments&);

    [[nodiscard]] Exit failing(Exit exit, std::string_view reason) const {
        remark(reason);
        if (arguments_.json) std::cout << dump_json(error_json(reason)) << '\n';
        return exit;
    }

    CLI::App& add(CLI::App& parent, const std::string& name, const std::string& does, Command command) {
        return *parent.add_subcommand(name, does)->callback([this, command] { chosen_ = command; });
    }

    void add_database(CLI::App& command) {
        command.add_option("--db", arguments_.database, "The database")->type_name("FILE")->capture_default_str();
    }
    void add_settings(CLI::App& command) {
        add_database(command);
        command.add_option("--settings", arguments_.settings, "The settings, if not NAME.toml beside NAME.db")
            ->type_name("FILE");
    }
    void add_json(CLI::App& command) { command.add_flag("--json", arguments_.json, "Print JSON, for programs"); }
    void add_scenario(CLI::App& command) {
        command.add_option("scenario", arguments_.scenario, "An id that \"estafette scenarios\" lists")->required();
        command.add_option("--pace", arguments_.pace, "Strict pace asks for more responses, and gives no hand away")
            ->check(CLI::IsMember({"brisk", "strict"}))
            ->capture_default_str();
        command
            .add_option("--option", arguments_.optional_rules, "An optional rule that \"estafette scenarios\" lists")
            ->type_name("RULE[=on|off]")
            ->allow_extra_args(false);
        add_repeated(command, "--pack", arguments_.packs, "PATH", "A file or folder of your own pack");
    }
    void add_public_url(CLI::App& command) {
        command.add_option("--public-url", arguments_.public_url, "Where players reach the pages, behind a proxy")
            ->type_name("URL");
    }
    // One value each time that it is given, so that it does not swallow the arguments after it.
    static void add_repeated(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                             const std::string& form, const std::string& does) {
        command.add_option(name, values, does)->type_name(form)->allow_extra_args(false);
    }

    CLI::App& add_for_game(const std::string& name, const std::string& does, Command command) {
        CLI::App& added = add(app_, name, does, command);
        added.add_option("game", arguments_.game, "The game's id")->required();
        add_database(added);
        add_json(added);
        return added;
    }
    CLI::App& add_for_caller(const std::string& name, const std::string& does, Command command) {
        CLI::App& added = add_for_game(name, does, command);
        added.add_option("--token", arguments_.token, "The token that you got on joining. Or set ESTAFETTE_TOKEN");
        return added;
    }
    CLI::App& add_for_orders(const std::string& name, const std::string& does, Command command) {
        CLI::App& added = add_for_caller(name, does, command);
        CLI::Option* words = added.add_option(
            "orders", arguments_.words, "One line, with \";\" between orders. Without it, standard input is read");
        added.add_option("--file", arguments_.file, "Read the orders from a file")->type_name("FILE")->excludes(words);
        added.add_option("--enclose", arguments_.enclosure, "A file that holds the list or text of the last order")
            ->type_name("FILE");
        added.add_option("--seat", arguments_.seat, "Whose orders they are, if not whichever of your seats is asked");
        return added;
    }

    void add_serve() {
        CLI::App& command =
            add(app_, "serve", "Serve the pages and the API, carry the mail and keep the deadlines", serve);
        add_settings(command);
        command.add_option("--port", arguments_.port, "The port; 0 picks a free one")
            ->transform(whole_number(0, largest_port))
            ->capture_default_str();
        command.add_option("--bind", arguments_.bind, "The address to listen on")->capture_default_str();
        add_public_url(command);
        command.add_flag("--no-rate-limit", arguments_.no_rate_limit, "For benchmarks and local clients");
        command.add_flag("--sample", arguments_.sample, "Add finished games to browse, unless they are there");
        command.add_flag("--open", arguments_.open, "On a public host, let anyone create games without the key");

        CLI::App& key =
            add(app_, "creation-key", "Print the key that a public host asks for to create a game", creation_key);
        add_database(key);
        key.add_flag("--replace", arguments_.replace, "Make a new one first. The old one no longer works");
    }

    void add_starting() {
        CLI::App& listing = add(app_, "scenarios", "List the scenarios and their seats", list_scenarios);
        add_json(listing);
        // Accepted so that a script may give the same options to every command of the API.
        listing.add_option("--db")->group("");

        CLI::App& making = add(app_, "new", "Start a game and print its invitations", new_game);
        add_scenario(making);
        add_repeated(making, "--player", arguments_.players, "NAME=SEATS",
                     "Once for each player: a side, or seats with commas between. The NAME may be \"computer\"");
        add_repeated(making, "--email", arguments_.emails, "NAME=ADDRESS", "Once for each player who plays by mail");
        making.add_flag("--private", arguments_.is_private, "Allow no spectators");
        making.add_option("--move-hours", arguments_.move_hours, "The time for a move; a week unless given")
            ->transform(whole_number(0, largest_count));
        making.add_option("--response-hours", arguments_.response_hours, "The time for a response; 48 unless given")
            ->transform(whole_number(0, largest_count));
        making.add_option("--late", arguments_.late, "What comes of a move that is not made in time")
            ->check(CLI::IsMember({"wait", "default", "forfeit"}))
            ->capture_default_str();
        making.add_option("--vacation-days", arguments_.vacation_days, "For each player; 30 unless given")
            ->transform(whole_number(0, largest_count));
        making
            .add_option("--first-game", arguments_.first_game,
                        "For a return match, the game whose score is to be beaten")
            ->type_name("GAME");
        add_database(making);
        add_json(making);

        CLI::App& joining = add_for_game("join", "Accept an invitation and get your token", join);
        joining.add_option("code,--code", arguments_.code, "The code in your invitation")->required();
        joining.add_option("--phrase", arguments_.phrase, "Words that the host could not guess. They seed the dice")
            ->required();
        joining.add_flag("--accept-pack", arguments_.accepts_pack, "Join even though the pack differs from ours");

        CLI::App& replacing = add_for_game("replace", "As the host, offer a player's seats to another", replace_player);
        replacing.add_option("player", arguments_.player, "The name or a seat of the one who has gone")->required();
        replacing.add_option("successor", arguments_.successor, "Who takes over: a name, or \"computer\"")->required();
        replacing.add_option("--email", arguments_.email, "Where to mail the offer")->type_name("ADDRESS");
    }

    void add_playing() {
        CLI::App& viewing = add_for_caller("view", "Show a game as you, or a spectator, may see it", view);
        viewing.add_option("--frame", arguments_.frame, "Show it as it stood just after this entry")
            ->transform(whole_number(0, largest_count));
        viewing.add_option("--since", arguments_.since, "First tell what has happened after this entry")
            ->transform(whole_number(0, largest_count))
            ->excludes("--json");

        CLI::App& ordering = add_for_orders("order", "Send orders", order);
        ordering.add_option("--question", arguments_.question, "Send them only if this question is still open")
            ->type_name("ID");
        ordering.add_option("--idempotency-key", arguments_.idempotency_key, "A repeat gets the first answer again");

        add_for_orders("preview", "Show what orders would do, up to the first roll or other player's say", preview)
            .add_option("--about", arguments_.about, "List only the choices about this piece, card or place")
            ->needs("--json");
    }

    void add_records() {
        CLI::App& exporting =
            add_for_caller("export", "Print a game's record, with the notes that you may open", export_game);
        CLI::Option* html =
            exporting.add_flag("--html", arguments_.html, "Print one web page that replays the game offline")
                ->excludes("--json");
        exporting.add_option("--seat", arguments_.seat, "Show only what this seat, or \"spectator\", could see")
            ->needs(html);

        CLI::App& importing = add(app_, "import", "Audit another host's record, and keep it for viewing", import_game);
        importing.add_option("file", arguments_.file, "The record, or - for standard input")->required();
        add_repeated(importing, "--receipt", arguments_.receipts, "FILE", "Also check the receipts saved in this file");
        add_database(importing);
        add_json(importing);

        CLI::App& listing = add(app_, "imports", "List the imported games", list_imports);
        listing.add_option("--remove", arguments_.unwanted_import, "First remove this one")->type_name("ID");
        add_database(listing);
        add_json(listing);

        CLI::App& auditing = add(app_, "audit", "Check a record and its dice, with no database", audit);
        auditing.add_option("file", arguments_.file, "The record, or - for standard input")->required();
        add_repeated(auditing, "--receipt", arguments_.receipts, "FILE", "Also check the receipts saved in this file");
        add_json(auditing);

        CLI::App& playing = add(app_, "example", "Play a worked example and print its record", example);
        playing.add_option("name", arguments_.example, "The example. Leave it out to see the names");
        playing.add_flag("--script", arguments_.script, "Print its script instead");

        CLI::App& sampling = add(app_, "sample", "Have the computer play a whole game, and print its record", sample);
        add_scenario(sampling);
        sampling.add_option("--seed", arguments_.seed, "The same seed gives the same game")
            ->transform(whole_number(0, largest_seed))
            ->capture_default_str();
        CLI::Option* timing = sampling.add_flag("--timing", arguments_.timing,
                                                "Print its slowest turn instead. The scenario may be \"all\"");
        sampling.add_option("--games", arguments_.games, "How many to time")
            ->transform(whole_number(1, largest_count))
            ->needs(timing);
    }

    void add_packs() {
        CLI::App& pack =
            *app_.add_subcommand("pack", "Correct a game's data, or bring your own")->require_subcommand(0, 1);
        CLI::App& exporting =
            add(pack, "export", "Write one of our packs as sheets to correct, or print it whole", pack_export);
        exporting.add_option("pack", arguments_.scenario, "Its id, or that of one of its scenarios")->required();
        CLI::Option* folder =
            exporting.add_option("folder", arguments_.folder, "Where the sheets go. Without it, JSON is printed");
        exporting.add_flag("--semicolons", arguments_.semicolons, "For a spreadsheet that writes 1,5 for 1.5")
            ->needs(folder);

        CLI::App& checking = add(pack, "check", "Find every fault, draw the map and play trial games", pack_check);
        checking.add_option("paths", arguments_.packs, "Files and folders: CSV, JSON, and a scan")->required();
        checking.add_option("--base", arguments_.scenario, "The pack or scenario that they change, if they do not say")
            ->type_name("ID");
        checking.add_option("--map", arguments_.map, "Where to draw the map, if not beside them")->type_name("FILE");
        checking.add_option("--games", arguments_.trial_games, "Trial games of each scenario")
            ->transform(whole_number(0, most_trial_games))
            ->capture_default_str();
        add_json(checking);

        CLI::App& comparing = add(pack, "differences", "Show how a game's pack differs from ours", pack_differences);
        comparing.add_option("game", arguments_.game, "The game's id")->required();
        comparing.add_option("code,--code", arguments_.code, "The code in your invitation, for a private game");
        comparing.add_option("--token", arguments_.token,
                             "Or the token that you got on joining. Or set ESTAFETTE_TOKEN");
        add_database(comparing);
        add_json(comparing);
    }

    void add_selfplay() {
        CLI::App& command =
            add(app_, "selfplay", "Play games in memory between random players or the computer", selfplay);
        add_scenario(command);
        command.add_option("--games", arguments_.games, "How many")
            ->transform(whole_number(1, largest_count))
            ->capture_default_str();
        command.add_option("--seed", arguments_.seed, "The first game's seed. Each game after it has the next")
            ->transform(whole_number(0, largest_seed))
            ->capture_default_str();
        add_repeated(command, "--player", arguments_.players, "SIDE=computer", "Who plays a side: random or computer");
        command.add_option("--effort", arguments_.effort, "How hard the computer thinks, in hundredths of the usual")
            ->transform(whole_number(0, 100'000))
            ->capture_default_str();
        command.add_flag("--check", arguments_.check, "Check the whole table after every step, not one in 64");
        add_json(command);
    }

    void add_upkeep() {
        CLI::App& saving = add(app_, "backup", "Copy the database, even while it is being served", backup);
        saving.add_option("file", arguments_.file, "The new file")->required();
        add_database(saving);

        CLI::App& restoring = add(app_, "restore", "Make a database from a backup, with fresh dice", restore);
        restoring.add_option("file", arguments_.file, "The backup")->required();
        add_database(restoring);

        add_database(add(app_, "check", "Verify the database and every game, and rebuild snapshots", check_database));

        CLI::App& erasing = add(app_, "erase", "Remove an e-mail address from the database", erase);
        erasing.add_option("address", arguments_.email, "The address")->required();
        add_database(erasing);
    }

    void add_mail() {
        CLI::App& mail = *app_.add_subcommand("mail", "Take in and send out e-mail")->require_subcommand(0, 1);
        add_settings(add(mail, "receive", "Take one message from standard input, and queue the answer", mail_receive));

        add(mail, "read", "Print the kind and new text of a message, and change nothing", mail_read)
            .add_option("file", arguments_.file, "The message, or - for standard input")
            ->required();

        CLI::App& sending = add(mail, "send", "Send the letters that are queued", mail_send);
        add_settings(sending);
        sending.add_option("--from", arguments_.from, "The address that they come from")->type_name("ADDRESS");
        sending.add_option("--maildir", arguments_.maildir, "Put them in this Maildir; - is standard output")
            ->type_name("FOLDER");
        add_public_url(sending);

        add_settings(add(mail, "poll", "Collect the mail, keep the deadlines and send letters, once", mail_poll));

        CLI::App& checking = add(mail, "check", "Try the mail settings, and say what is wrong", mail_check);
        add_settings(checking);
        checking.add_option("--wait", arguments_.wait_seconds, "Seconds to wait for the test letter")
            ->transform(whole_number(0, 3600))
            ->capture_default_str();

        add_database(add(mail, "aside", "List the latest messages that were set aside, and why", mail_aside));
    }

    CLI::App app_{"Estafette referees board wargames that are played by mail or on the web.", "estafette"};
    Arguments arguments_;
    Command chosen_ = nullptr;
};

}  // namespace

int run(int argc, const char* const* argv) {
    return static_cast<int>(CommandLine().run(argc, argv));
}

}  // namespace estafette::cli
