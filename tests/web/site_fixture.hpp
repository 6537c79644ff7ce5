#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "host/scratch.hpp"
#include "web/site.hpp"

namespace estafette::web {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// A browser with no JavaScript: it keeps cookies, follows redirects and submits the forms of the page that it shows.
class Browser {
public:
    explicit Browser(Site& site) : site_(&site) {}

    // Each returns the page that the browser then shows.
    const std::string& open(const std::string& target);
    const std::string& submit(const std::string& action, const Fields& typed);

    // What submitting would send: the hidden fields of the first form whose action ends so, and what was typed.
    [[nodiscard]] Request form(const std::string& action, const Fields& typed) const;
    // One exchange, with no redirect followed.
    Response send(Request request);

    [[nodiscard]] const std::string& page() const { return shown_.body; }
    [[nodiscard]] int status() const { return shown_.status; }
    [[nodiscard]] const std::string& address() const { return address_; }

private:
    const std::string& follow(const Request& request);

    Site* site_;
    std::map<std::pair<std::string, std::string>, std::string> cookies_;  // By path and name.
    Response shown_;
    std::string address_;
};

// Every text of a page that is between these, with its character references read.
std::vector<std::string> all_between(const std::string& page, const std::string& before, const std::string& after);
std::string between(const std::string& page, const std::string& before, const std::string& after);
std::vector<std::string> choices_on(const std::string& page);
std::string draft_on(const std::string& page);

class SiteTest : public testing::Test {
protected:
    // Ann has the Allies and Bob the French.
    struct TwoPlayers {
        std::string id;
        std::string api;
        std::string path;
        std::vector<std::string> codes;
        std::vector<std::string> tokens;
        Json first_receipt;
    };

    Response get(const std::string& target, const std::string& token = "");
    Response post(const std::string& target, const Json& body, const std::string& token = "", Fields headers = {});

    TwoPlayers invite(const Json& options = nullptr, const std::string& first_name = "Ann");
    TwoPlayers start(const Json& options = nullptr);
    Json view(const TwoPlayers& game, const std::string& token = "");
    // The token of a player who is asked something.
    std::string asked(const TwoPlayers& game);
    // Random orders through the API, until the game's view satisfies `enough`.
    void play_until(const TwoPlayers& game, const std::function<bool(const Json&)>& enough);
    void play_until_dice(const TwoPlayers& game);
    Browser signed_in(const TwoPlayers& game, const std::string& token);

    ScratchFolder scratch;
    Host game_host{scratch.file("games.db")};
    Site served_site{game_host, {.rate_limit = false}};
};

Request local_request(std::string method, std::string target, std::string body = "");
Json json_of(const Response& response);

}  // namespace estafette::web
