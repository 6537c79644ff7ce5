#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "mail/transport/settings.hpp"

// The commands, apart from how their arguments are read. packaging/estafette.1 is the manual.
namespace estafette::cli {

enum class Exit {
    Success = 0,
    Refused = 1,  // Also a failed check.
    WrongUsage = 2,
    TryLater = 75,  // What a mail server takes as "keep the message".
};

// Arguments that could never be right, whatever the state of any game.
class WrongUsage : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Each command reads only its own.
struct Arguments {
    std::string database = "estafette.db";
    bool json = false;
    bool html = false;
    std::string file;  // "-" is standard input.
    std::string public_url;

    std::string scenario;
    std::vector<std::string> players;
    int effort = 100;
    bool check = false;
    std::vector<std::string> emails;
    std::string pace = "brisk";
    std::vector<std::string> optional_rules;
    bool is_private = false;
    std::optional<int> move_hours;
    std::optional<int> response_hours;
    std::string late = "wait";
    std::optional<int> vacation_days;
    std::string first_game;

    std::string game;
    std::string code;
    std::string phrase;
    std::string token;
    std::string seat;
    std::vector<std::string> words;
    std::string enclosure;
    std::string question;
    std::string idempotency_key;
    std::string about;
    std::optional<int> frame;
    std::optional<int> since;

    std::string bind = "127.0.0.1";
    int port = 8080;
    bool no_rate_limit = false;
    bool sample = false;
    bool open = false;
    bool replace = false;

    std::string unwanted_import;
    std::vector<std::string> receipts;
    std::string example;
    bool script = false;
    bool timing = false;
    int games = 1;
    std::int64_t seed = 1;

    std::vector<std::string> packs;  // Files and folders.
    std::string folder;
    bool semicolons = false;
    std::string map;
    int trial_games = 3;
    bool accepts_pack = false;

    std::string settings;
    std::string from;
    std::string maildir;
    int wait_seconds = 60;

    std::string player;
    std::string successor;
    std::string email;
};

// The settings file, with what the options say in its place.
Settings settings_of(const Arguments& arguments);

Exit serve(const Arguments& arguments);
Exit creation_key(const Arguments& arguments);

Exit list_scenarios(const Arguments& arguments);
Exit new_game(const Arguments& arguments);
Exit join(const Arguments& arguments);
Exit order(const Arguments& arguments);
Exit preview(const Arguments& arguments);
Exit view(const Arguments& arguments);
Exit replace_player(const Arguments& arguments);

Exit export_game(const Arguments& arguments);
Exit audit(const Arguments& arguments);
Exit import_game(const Arguments& arguments);
Exit list_imports(const Arguments& arguments);
Exit example(const Arguments& arguments);
Exit sample(const Arguments& arguments);

Exit pack_export(const Arguments& arguments);
Exit pack_check(const Arguments& arguments);
Exit pack_differences(const Arguments& arguments);

Exit selfplay(const Arguments& arguments);

Exit backup(const Arguments& arguments);
Exit restore(const Arguments& arguments);
Exit check_database(const Arguments& arguments);
Exit erase(const Arguments& arguments);

Exit mail_receive(const Arguments& arguments);
Exit mail_read(const Arguments& arguments);
Exit mail_send(const Arguments& arguments);
Exit mail_poll(const Arguments& arguments);
Exit mail_check(const Arguments& arguments);
Exit mail_aside(const Arguments& arguments);

}  // namespace estafette::cli
