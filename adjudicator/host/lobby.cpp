#include "host/lobby.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "host/allowance.hpp"
#include "store/lobby.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

constexpr std::size_t creation_key_digits = 32;

// A damaged game is listed with what can be read of it.
Json last_entry_of(const store::Reading& reading, const store::Game& game) {
    try {
        const Json last = parse_json(store::line_of(reading, game.id, game.seq).value_or("{}"), "The last entry");
        return {{"at", text_field(last, "at")},
                {"result", has_field(last, "result") ? text_field(field(last, "result"), "text") : ""}};
    } catch (const Refusal&) {
        return Json::object();
    }
}

ListedGame listing_of(const store::Reading& reading, const store::Game& game) {
    const Json last = last_entry_of(reading, game);
    ListedGame listed{.game = game.id,
                      .scenario = game.scenario,
                      .title = game.title,
                      .status = game.status,
                      .is_private = game.is_private,
                      .seq = game.seq,
                      .created_at = game.created_at,
                      .last_at = text_field(last, "at", game.created_at),
                      .result = text_field(last, "result", "")};
    for (const store::Member& member : store::members_of(reading, game.id)) listed.players.push_back(member.name);
    return listed;
}

bool begins_words_of(const Words& wanted, const std::string& text) {
    const Words words = words_of(text);
    return std::ranges::all_of(wanted, [&](const std::string& start) {
        return std::ranges::any_of(words, [&](const std::string& word) { return word.starts_with(start); });
    });
}

}  // namespace

std::vector<ListedGame> Lobby::search(const GameSearch& search) {
    const Words wanted = plain_words(search.words);
    const store::Reading reading(state_.store);
    std::vector<ListedGame> found;
    int skipped = 0;
    store::scan_public_games(reading, search.finished, [&](const std::string& game, const std::string& words) {
        const bool matches = wanted.empty() || begins_words_of(wanted, game + " " + words);
        if (matches && skipped++ >= search.skip) found.push_back(listing_of(reading, stored_game(reading, game)));
        return std::ssize(found) < search.most;
    });
    return found;
}

ListedGame Lobby::listed(const Caller& caller) {
    const store::Reading reading(state_.store);
    return listing_of(reading, stored_game(reading, caller.game()));
}

void Lobby::remember(const std::string& browser, const std::string& token) {
    store::Writing writing(state_.store);
    store::add_sign_in(writing, sha256(browser), hash_of_key(token));
    writing.commit();
}

void Lobby::forget(const std::string& browser, const Caller& caller) {
    store::Writing writing(state_.store);
    store::remove_sign_in(writing, sha256(browser), who_is(caller));
    writing.commit();
}

std::vector<Caller> Lobby::players_of(const std::string& browser) {
    std::vector<Caller> callers;
    for (const store::Who& who : store::signed_in_as(store::Reading(state_.store), sha256(browser))) {
        callers.push_back({who.game, who.player});
    }
    return callers;
}

CreatedGame Lobby::create(const NewGame& game, const Creator& creator) {
    const std::scoped_lock lock(creating_);
    Allowance allowance(state_, store::Reading(state_.store), creator.client);
    for (const NewGame::Invitee& player : game.players) {
        if (!creator.client.empty()) allowance.spend(player.name, player.email);
    }
    CreatedGame created = host_.create(game);
    store::Writing writing(state_.store);
    if (!creator.browser.empty()) store::add_creator(writing, created.game, sha256(creator.browser));
    allowance.save(writing);
    writing.commit();
    return created;
}

std::vector<Lobby::Inviting> Lobby::invitations_of(const std::string& browser) {
    const store::Reading reading(state_.store);
    std::vector<Inviting> games;
    for (const std::string& id : store::games_created_by(reading, sha256(browser))) {
        const store::Game game = stored_game(reading, id);
        if (game.status != Status::Joining) continue;
        try {
            const Shelf::Shared match = state_.shelf.match_of(reading, game);
            Inviting inviting{listing_of(reading, game), state_.first_receipt(reading, id)};
            for (const store::Member& member : store::members_of(reading, id)) {
                if (!match->now().eras.front().phrases[member.who.player].empty()) continue;
                inviting.unused.push_back({member.name, state_.invitation_code(member.who), !member.email.empty()});
            }
            if (!inviting.unused.empty()) games.push_back(std::move(inviting));
        } catch (const store::DamagedGame&) {
            continue;  // Nobody can join it.
        }
    }
    return games;
}

std::string Lobby::creation_key() {
    const int generation = store::creation_generation(store::Reading(state_.store));
    return keyed_hash(state_.secrets.secret, fmt::format("creation:{}", generation)).substr(0, creation_key_digits);
}

std::string Lobby::replace_creation_key() {
    {
        store::Writing writing(state_.store);
        store::raise_creation_generation(writing);
        writing.commit();
    }
    return creation_key();
}

bool Lobby::is_creation_key(const std::string& key) {
    return same_secret(in_lower_case(trimmed(key)), creation_key());
}

}  // namespace estafette
