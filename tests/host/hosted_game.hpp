#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "host/api.hpp"
#include "host/post.hpp"
#include "host/scratch.hpp"
#include "referee/selfplay.hpp"
#include "table/refusal.hpp"

namespace estafette {

template <class Action>
Refusal refusal_from(const Action& action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        return refusal;
    }
    throw std::logic_error("it was not refused");
}

// A host with a game for four, each of whom has an address. Its dice are real, so no test may count on them.
class HostedGame : public testing::Test {
protected:
    struct Asked {
        int player;
        OpenQuestion question;
    };

    static NewGame for_four(Options options = {}) {
        return {"wellington-1812",
                {{"Ann", {"britain"}, "ann@example.org"},
                 {"Bob", {"sud"}, "bob@example.org"},
                 {"Cat", {"spain"}, "cat@example.org"},
                 {"Dan", {"nord"}, "dan@example.org"}},
                options};
    }

    void create(Options options = {}) {
        created = host->create(for_four(options));
        tokens.clear();
    }
    void start(Options options = {}) {
        create(options);
        for (const CreatedGame::Invitation& invitation : created.invitations) {
            tokens.push_back(host->join(created.game, invitation.code, "says " + invitation.player).token);
        }
    }
    void reopen() {
        host.reset();
        host = std::make_unique<Host>(path);
    }

    Caller caller(int player) { return host->identify(created.game, tokens.at(player)); }
    Caller spectator() { return host->identify(created.game, ""); }
    int seq() { return host->view(caller(0)).seq; }

    std::vector<Asked> asked() {
        std::vector<Asked> all;
        for (int player = 0; player < std::ssize(tokens); ++player) {
            for (const OpenQuestion& question : host->view(caller(player)).questions) all.push_back({player, question});
        }
        return all;
    }
    Answer answer(const Asked& who, std::size_t choice = 0) {
        return host->order(caller(who.player), {.text = who.question.choices.at(choice).text});
    }
    // Random orders. A game that ends first gives way to a new one.
    template <class Condition>
    void play_until(const Condition& enough, Options options = {}) {
        for (int orders = 0; !enough(); ++orders) {
            if (orders > 20'000) throw std::logic_error("play never came to that");
            const std::vector<Asked> open = asked();
            open.empty() ? start(options) : void(answer(open[0], random.below(open[0].question.choices.size())));
        }
    }
    void play_to(int entry) {
        play_until([&] { return seq() >= entry && !asked().empty(); });
    }
    // Until a window waits for two players or more.
    void start_at_window() {
        const Options strict{.pace = Pace::Strict};
        start(strict);
        play_until([&] { return asked().size() > 1 && asked()[0].question.kind == Asking::Window; }, strict);
    }
    void finish() {
        for (const int player : {0, 2}) host->order(caller(player), {.text = "resign"});
    }

    // All that each player sees now.
    std::vector<std::string> views() {
        std::vector<std::string> all;
        all.reserve(tokens.size());
        for (int player = 0; player < std::ssize(tokens); ++player) {
            all.push_back(dump_json(outlook_json(host->view(caller(player)))));
        }
        return all;
    }

    void tamper(const std::string& sql) const { SQLite::Database(path, SQLite::OPEN_READWRITE).exec(sql); }
    [[nodiscard]] int count(const std::string& rows) const {
        return SQLite::Database(path, SQLite::OPEN_READWRITE).execAndGet("SELECT count(*) FROM " + rows).getInt();
    }

    ScratchFolder folder;
    std::string path = folder.file("games.db");
    std::unique_ptr<Host> host = std::make_unique<Host>(path);
    CreatedGame created;
    std::vector<std::string> tokens;
    Random random{1};
};

}  // namespace estafette
