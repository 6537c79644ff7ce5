// What a caller may see of a game, and do in it.
#include "host/host.hpp"

#include <nlohmann/json.hpp>

#include "host/api.hpp"
#include "host/change.hpp"
#include "host/clocks.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::size_t longest_idempotency_key = 255;
constexpr std::size_t bytes_of_a_large_table = 100'000;

Shelf::Shared match_for(Host::State& state, const Caller& caller) {
    const store::Reading reading(state.store);
    return state.shelf.match_of(reading, stored_game(reading, caller.game()));
}

void check_frame(const store::Game& game, int seq) {
    if (seq < 0 || seq > game.seq) {
        refuse(Refusal::Kind::NotFound, "There is no frame {}. This game has frames 0 to {}.", seq, game.seq);
    }
}

void check_eyes(const store::Game& game, const Founding& founding, const Caller& caller, Seats eyes) {
    const std::optional<int> player = caller.player();
    if (game.status != Status::Finished && !eyes.is_within(player ? founding.players.at(*player).seats : Seats())) {
        refuse(Refusal::Kind::Forbidden, "Until the game is over, you can watch it only as your own seats.");
    }
}

}  // namespace

Host::Host(const std::string& database, Clock clock) : state_(std::make_unique<State>(database, std::move(clock))) {}

Host::~Host() = default;

Caller Host::identify(const std::string& game, const std::string& token) {
    const store::Reading reading(state_->store);
    const std::optional<store::Who> who = store::holder_of(reading, hash_of_key(token), name_of(KeyKind::Token));
    if (who && who->game == game_id_in(game)) return {who->game, who->player};
    const store::Game stored = stored_game(reading, game);
    if (stored.is_private) refuse_unknown_game();
    if (token.empty()) return {stored.id, std::nullopt};
    if (!keys_in(token, KeyKind::Invitation).empty()) {
        refuse(Refusal::Kind::Unidentified, "That is an invitation code, not a token. Join with it to get your token.");
    }
    refuse(Refusal::Kind::Unidentified, "That is not the token of a player in this game.");
}

void Host::check_health() {
    store::has_games(store::Reading(state_->store));
    if (state_->store.is_failing()) throw store::Failure("The last attempt to write to the database failed.");
}

Outlook Host::view(const Caller& caller) {
    const std::unique_lock share = state_->share_of_processors();
    const store::Reading reading(state_->store);
    Outlook outlook = state_->shelf.match_of(reading, stored_game(reading, caller.game()))->outlook(caller.player());
    show_deadline(reading, outlook);
    return outlook;
}

Outlook Host::frame(const Caller& caller, int seq, std::optional<Seats> eyes) {
    const store::Reading reading(state_->store);
    const store::Game game = stored_game(reading, caller.game());
    check_frame(game, seq);
    const auto seen = [&](const std::shared_ptr<const Box>& box, const Founding& founding, const Position& position) {
        Outlook frame = frame_of(box, founding, position, caller.player(), game.status == Status::Finished);
        if (!eyes) return frame;
        check_eyes(game, founding, caller, *eyes);
        frame.view = view_of(position.table, *eyes);
        return frame;
    };
    // Whoever wants only the present is not replaying the game.
    if (seq == game.seq && !state_->reels.has(game.id)) {
        const std::shared_ptr<const Box> box = state_->shelf.box_of(reading, game);
        const Founding founding = stored_founding(reading, game, box->pack());
        return seen(box, founding, stored_position(reading, box->pack(), founding, seq));
    }
    const Reels::Shared loaded = state_->reels.of(state_->shelf, reading, game);
    return seen(loaded->box, loaded->reel.founding(), loaded->reel.position_at(seq));
}

std::vector<Entry> Host::retold(const Caller& caller, int first, int last, Seats eyes) {
    const store::Reading reading(state_->store);
    const store::Game game = stored_game(reading, caller.game());
    for (const int seq : {first, last}) check_frame(game, seq);
    const Reels::Shared loaded = state_->reels.of(state_->shelf, reading, game);
    check_eyes(game, loaded->reel.founding(), caller, eyes);
    std::vector<Entry> entries;
    for (int seq = first; seq <= last; ++seq) entries.push_back(loaded->reel.told_to(eyes, seq));
    return entries;
}

Transcript Host::transcript(const Caller& caller, int first, std::optional<int> last) {
    const store::Reading reading(state_->store);
    Transcript transcript = stored_transcript(*state_, reading, caller.game(), first, last);
    if (stored_game(reading, caller.game()).status == Status::Finished) return transcript;

    const std::optional<int> player = caller.player();
    const Seats own = player ? transcript.founding.players.at(*player).seats : Seats();
    for (WrittenEntry& entry : transcript.entries) {
        std::erase_if(entry.notes, [&](const Note& note) { return !own.has(note.seat); });
    }
    return transcript;
}

Receipt Host::receipt_for(const Outlook& outlook) {
    return sign_receipt(state_->signer, outlook.founding.game, outlook.seq, outlook.head);
}

Answer Host::order(const Caller& caller, const Orders& orders) {
    const store::Who who = who_is(caller);
    const std::string& key = orders.idempotency_key;
    if (key.size() > longest_idempotency_key) {
        refuse("An idempotency key is at most {} bytes long.", longest_idempotency_key);
    }
    std::unique_lock share = state_->share_of_processors();
    Rehearsal rehearsal = rehearse(*state_, who, orders);
    // Small games wait for the disk in a crowd, so as to share a sync. A crowd of large ones would fill the memory.
    if (!rehearsal.before || rehearsal.before->now().table.bytes() < bytes_of_a_large_table) share = {};
    Answer answer;
    const Shelf::Shared match = Change::in_batch(*state_, who.game, [&](Change& change) {
        if (const auto first = key.empty() ? std::nullopt : store::answer_to(change.writing(), who, sha256(key))) {
            const Json json = parse_json(*first, "The first answer");
            answer = {read_receipt(field(json, "receipt")), read_outcome(json)};
            return false;
        }
        change.offer(std::move(rehearsal));
        answer.outcome = change.submit(who.player, orders);
        if (key.empty()) return true;
        answer.receipt = state_->receipt_for(change.match());
        store::add_answer(change.writing(), who, sha256(key), dump_json(answer_json(answer)));
        return true;
    });
    // Signing is slow enough to be worth doing when no other writer waits for it.
    if (key.empty()) answer.receipt = state_->receipt_for(*match);
    return answer;
}

Preview Host::preview(const Caller& caller, const std::string& seat, const std::string& text) {
    const store::Who who = who_is(caller);
    const Shelf::Shared match = match_for(*state_, caller);
    const SortedMessage sorted = sort_message(*match, who.player, text, false);
    const auto archive = [&] {
        return store::entries_of(store::Reading(state_->store), who.game, match->box()->pack(), 1, match->now().seq);
    };
    Preview preview = match->preview(who.player, seat_called(*match->box(), seat), sorted.orders, archive);
    if (preview.outcome.refused.empty()) preview.outcome.refused = sorted.refused;
    return preview;
}

}  // namespace estafette
