// Measures a server through HTTP on loopback. docs/speed.md gives the method and the figures.
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include "dice/crypto.hpp"
#include "host/watch.hpp"
#include "program.hpp"
#include "replay/export.hpp"
#include "stage.hpp"

namespace estafette::bench {
namespace {

namespace fs = std::filesystem;

constexpr const char* usual_scenario = "wellington-1812";
constexpr const char* longest_scenario = "last-gamble-campaign";
constexpr int usual_games = 1000;
constexpr int usual_entries = 1000;
constexpr int timed_orders = 1000;
// How much dearer an order may seem at ten times the size, for noise.
constexpr double most_growth = 1.25;

class Times {
public:
    void time(const std::function<void()>& action) {
        const auto start = std::chrono::steady_clock::now();
        action();
        all_.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    // In milliseconds.
    double at(double share) {
        std::ranges::sort(all_);
        return all_.at(static_cast<std::size_t>(share * static_cast<double>(all_.size() - 1)));
    }
    double median() { return at(0.5); }

private:
    std::vector<double> all_;
};

// Whole games, one after another, until there are that many orders.
Words orders_for_a_client(Stage& stage, int count) {
    Words requests;
    while (std::ssize(requests) < count) {
        const Words more = stage.script_for(stage.begin(usual_scenario), count - static_cast<int>(requests.size()));
        requests.insert(requests.end(), more.begin(), more.end());
    }
    return requests;
}

class Bench {
public:
    explicit Bench(std::string program) : program_(std::move(program)) { fs::create_directory(folder_); }
    Bench(const Bench&) = delete;
    Bench& operator=(const Bench&) = delete;
    ~Bench() {
        std::error_code ignored;
        fs::remove_all(folder_, ignored);
    }

    [[nodiscard]] bool met_all() const { return met_all_; }

    void one_client() {
        constexpr int pages_in_a_log = 1100;  // A log that is still growing is slower to sync.
        const std::string database = file("one.db");
        Words requests;
        {
            Stage stage(database);
            requests = orders_for_a_client(stage, 3 * timed_orders);
        }
        SQLite::Database bare(file("bare.db"), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        bare.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE bare (row)");
        SQLite::Statement insert(bare, "INSERT INTO bare VALUES (1)");
        const auto commit = [&] {
            insert.exec();
            insert.reset();
        };
        for (int page = 0; page < pages_in_a_log; ++page) commit();

        const Served served(program_, database);
        Client client(served.port);
        const std::string health = get_request("/health");
        Times commits;
        Times empties;
        Times orders;
        for (const std::string& request : requests) {
            commits.time(commit);
            empties.time([&] { client.send(health); });
            orders.time([&] { client.send(request); });
        }
        fmt::print("One client: an order {:.3f} ms (99% {:.3f}), a bare commit {:.3f} ms, an empty request {:.3f} ms\n",
                   orders.median(), orders.at(0.99), commits.median(), empties.median());
        at_most("times their sum", orders.median() / (commits.median() + empties.median()), 4);
    }

    void many_clients() {
        constexpr int clients = 32;
        constexpr int each = 600;
        const std::string database = file("many.db");
        std::vector<Words> scripts(clients);
        {
            Stage stage(database);
            on_threads(clients, [&](int client) { scripts[client] = orders_for_a_client(stage, each); });
        }
        const Served served(program_, database);
        Times whole;
        whole.time([&] {
            on_threads(clients, [&](int number) {
                Client client(served.port);
                for (const std::string& request : scripts[number]) client.send(request);
            });
        });
        const double rate = 1000.0 * clients * each / whole.median();
        fmt::print("{} clients: {} orders, in {:.0f} MB\n", clients, clients * each, served.process.peak_megabytes());
        judge(fmt::format("{:.0f} orders a second (at least 3000)", rate), rate >= 3000);
    }

    // The open table is the only game that can be made as long as one likes.
    void length() {
        const std::string database = file("length.db");
        const Played roll{0, {.text = "roll 2d6"}};
        std::vector<std::string> requests;
        {
            Stage stage(database);
            for (const int entries : {usual_entries, 10 * usual_entries}) {
                const Joined joined = stage.begin("open-table");
                const Caller ann = stage.host().identify(joined.game, joined.tokens.front());
                const Orders rolls{.text = estafette::joined(Words(10, roll.orders.text), "\n")};
                while (stage.host().order(ann, rolls).receipt.seq < entries - timed_orders / 2) {
                }
                requests.push_back(order_request(joined, roll));
            }
        }
        const Served served(program_, database);
        Client client(served.port);
        Times usual;
        Times longer;
        for (int order = 0; order < timed_orders; ++order) {
            usual.time([&] { client.send(requests.front()); });
            longer.time([&] { client.send(requests.back()); });
        }
        fmt::print("Length: an order {:.3f} ms about entry {}, and {:.3f} ms about entry {}\n", usual.median(),
                   usual_entries, longer.median(), 10 * usual_entries);
        at_most("times as long", longer.median() / usual.median(), most_growth);
    }

    void games() {
        constexpr int makers = 8;
        constexpr int large_games = 200;
        std::vector<Joined> all(std::size_t{10} * usual_games);
        Words requests(all.size());
        const auto make = [&](int first, int end, const char* scenario) {
            Stage stage(file("games.db"));
            on_threads(makers, [&](int maker) {
                for (int game = first + maker; game < end; game += makers) {
                    all[game] = stage.begin(scenario);
                    requests[game] = stage.script_for(all[game], 1).at(0);
                }
            });
        };
        const int count = static_cast<int>(all.size());
        make(0, usual_games, usual_scenario);
        fs::copy_file(file("games.db"), file("few.db"));
        make(usual_games, count - large_games, usual_scenario);
        make(count - large_games, count, longest_scenario);

        const Served few(program_, file("few.db"));
        const Served many(program_, file("games.db"));
        Times among_few;
        Times among_many;
        Client client(many.port);
        client.send(get_request("/"));
        {
            Client other(few.port);
            for (int game = 0; game < usual_games; ++game) {
                among_few.time([&] { other.send(requests[game]); });
                among_many.time([&] { client.send(requests[game]); });
            }
        }
        on_threads(4 * makers, [&](int number) {
            Client player(many.port);
            for (int game = usual_games + number; game < count; game += 4 * makers) {
                player.send(requests[game]);
                if (game >= count - 2 * large_games)
                    player.send(get_request("/api/games/" + all[game].game, all[game].tokens.front()));
            }
        });
        fmt::print("Games: an order to one that is not in memory {:.3f} ms among {}, and {:.3f} ms among {}\n",
                   among_few.median(), usual_games, among_many.median(), count);
        at_most("times as long", among_many.median() / among_few.median(), most_growth);
        at_most("MB after an order in each", many.process.peak_megabytes(), 150);
    }

    void idle() {
        const std::string database = file("idle.db");
        Stage(database).begin(usual_scenario);
        const Served served(program_, database);
        Client client(served.port);
        client.send(get_request("/health"));
        pause_for(std::chrono::seconds(1), {});
        fmt::print("Idle, with one game:\n");
        at_most("MB", served.process.peak_megabytes(), 40);
    }

    void audit() {
        Stage stage(file("audit.db"));
        // Most random campaigns end early.
        constexpr int most_tries = 10;
        constexpr int long_enough = 3000;
        Transcript transcript;
        for (int tries = 0; tries < most_tries && std::ssize(transcript.entries) < long_enough; ++tries) {
            Transcript played = stage.whole_game_of(longest_scenario);
            if (played.entries.size() > transcript.entries.size()) transcript = std::move(played);
        }
        std::ofstream(file("record.jsonl")) << export_record(transcript);
        Times times;
        for (int run = 0; run < 3; ++run) {
            times.time([&] {
                const std::string verdict = Process({program_, "audit", file("record.jsonl")}).next_line();
                if (verdict.find("passes") == std::string::npos) throw std::runtime_error("the audit said " + verdict);
            });
        }
        fmt::print("Audit: a whole {}, of {} entries\n", longest_scenario, transcript.entries.size());
        at_most("seconds", times.median() / 1000, 2);
    }

private:
    [[nodiscard]] std::string file(const char* name) const { return folder_ / name; }

    void judge(const std::string& figure, bool met) {
        fmt::print("  {}{}\n", figure, met ? "" : ": MISSED");
        std::ignore = std::fflush(stdout);
        met_all_ = met_all_ && met;
    }
    void at_most(std::string_view unit, double value, double most) {
        judge(fmt::format("{:.2f} {} (at most {})", value, unit, most), value <= most);
    }

    std::string program_;
    // Beside the program, since the folder for temporary files may be in memory, where a sync costs nothing.
    fs::path folder_ = fs::path(program_).replace_filename("bench-" + random_hex(4));
    bool met_all_ = true;
};

int run_parts(Words wanted) {
    const std::map<std::string, void (Bench::*)()> parts{{"one", &Bench::one_client}, {"many", &Bench::many_clients},
                                                         {"length", &Bench::length},  {"games", &Bench::games},
                                                         {"idle", &Bench::idle},      {"audit", &Bench::audit}};
    if (wanted.empty()) wanted = {"one", "many", "length", "games", "idle", "audit"};
    if (!std::ranges::all_of(wanted, [&](const std::string& part) { return parts.contains(part); })) {
        fmt::print(stderr, "Usage: estafette_bench [one | many | length | games | idle | audit]...\n");
        return 2;
    }
    Bench bench(fs::read_symlink("/proc/self/exe").replace_filename("estafette"));
    for (const std::string& part : std::set(wanted.begin(), wanted.end())) (bench.*parts.at(part))();
    return bench.met_all() ? 0 : 1;
}

}  // namespace
}  // namespace estafette::bench

int main(int argc, char** argv) {
    try {
        return estafette::bench::run_parts({argv + 1, argv + argc});
    } catch (const std::exception& failure) {
        std::ignore = std::fputs(failure.what(), stderr);
        std::ignore = std::fputc('\n', stderr);
        return 1;
    }
}
