// How games are made, and how players come to them.
#include <algorithm>

#include "games/games.hpp"
#include "host/change.hpp"
#include "host/computer.hpp"
#include "host/founding.hpp"
#include "host/notices.hpp"
#include "host/return_match.hpp"
#include "host/succession.hpp"
#include "host/uploads.hpp"
#include "record/computer_player.hpp"
#include "store/uploads.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

constexpr int game_id_bytes = 6;

// A side's id or name stands for all its seats.
void add_seats(const Box& box, const std::string& name, Seats& seats) {
    const Pack& pack = box.pack();
    const Words said = words_of(name);
    if (said.empty()) refuse("A seat's name is empty.");
    bool is_side = false;
    for (const Seat seat : pack.seats.ids()) {
        const SideInfo& side = pack[pack[seat].side];
        if (!pack.seats.find(name) && (words_of(side.id) == said || words_of(side.name) == said)) {
            seats.add(seat);
            is_side = true;
        }
    }
    if (!is_side) seats.add(seat_called(box, name));
}

bool is_computers(const NewGame::Invitee& invitee) {
    return invitee.computer || means_computer(invitee.name);
}

// They come after the people.
std::vector<Player> computers_in(const Box& box, const NewGame& game) {
    Seats seats;
    for (const NewGame::Invitee& invitee : game.players) {
        if (!is_computers(invitee)) continue;
        if (!trimmed(invitee.name).empty() && !means_computer(invitee.name))
            refuse("The computer cannot be called {}. Leave its name out.", invitee.name);
        if (!trimmed(invitee.email).empty()) refuse("The computer gets no mail. Leave its address out.");
        if (invitee.seats.empty()) refuse("The computer has no seat.");
        for (const std::string& name : invitee.seats) add_seats(box, name, seats);
    }
    return computer_players(box.pack(), seats);
}

Player player_from(const Box& box, const NewGame::Invitee& invitee) {
    check_contact(invitee.name, trimmed(invitee.email));
    Player player{invitee.name};
    for (const std::string& name : invitee.seats) add_seats(box, name, player.seats);
    return player;
}

std::shared_ptr<const Box> box_for(Host::State& state, const NewGame& game) {
    if (game.pack.empty()) return box_with_scenario(game.scenario);
    return packs::box_with(stored_upload(state, game.pack), game.scenario);
}

Match new_match(Host::State& state, const NewGame& game) {
    std::shared_ptr<const Box> box = box_for(state, game);
    const int seats = box->pack().seats.size();
    if (game.players.empty() || std::ssize(game.players) > seats) {
        refuse("This scenario is for 1 to {} players, not {}.", seats, game.players.size());
    }
    Founding founding{.game = random_hex(game_id_bytes),
                      .scenario = game.scenario,
                      .options = game.options,
                      .host_key = state.signer.public_key()};
    for (const NewGame::Invitee& invitee : game.players) {
        if (!is_computers(invitee)) founding.players.push_back(player_from(*box, invitee));
    }
    for (Player& computer : computers_in(*box, game)) founding.players.push_back(std::move(computer));
    if (game.options.is_private && !game.has_person())
        refuse("Nobody could watch a private game in which the computer has every seat.");
    carry_over_score(state, *box, founding);
    return Match::create(std::move(box), std::move(founding), state.now());
}

// One who is offered another's seats has that player's place, with their own name and address.
store::Member invited_by(const store::Reading& reading, const store::Game& game, const std::string& code) {
    const std::optional<store::Who> who = store::holder_of(reading, hash_of_key(code), name_of(KeyKind::Invitation));
    if (who && who->game == game.id) return store::member_for(reading, *who);
    if (const std::optional<store::Who> offered = offered_by(reading, code); offered && offered->game == game.id) {
        const store::Offer offer = store::offer_for(reading, *offered);
        return {*offered, offer.name, offer.email};
    }
    if (game.is_private) refuse_unknown_game();
    refuse(Refusal::Kind::Forbidden, "That is not an invitation code of this game. Check that all of it was copied.");
}

// An invitation is used up by its player's first phrase, whichever door that came through.
void check_unused(const Match& match, const store::Member& member) {
    if (std::ranges::any_of(match.now().eras,
                            [&](const Era& era) { return !era.phrases[member.who.player].empty(); })) {
        refuse(Refusal::Kind::Forbidden,
               "This invitation has been used: someone has joined as {}. If it was not you, tell the other players "
               "and start a new game.",
               member.name);
    }
    if (match.now().status() == Status::Finished) refuse(Refusal::Kind::Conflict, "The game is over.");
}

}  // namespace

bool NewGame::has_person() const {
    return !std::ranges::all_of(players, is_computers);
}

std::vector<store::Member> add_match(store::Writing& writing, const Match& match, const NewGame& game,
                                     const std::string& at) {
    const Founding& founding = match.founding();
    store::add_pack(writing, founding.pack, match.box()->pack_text());
    store::add_game(writing, {.id = founding.game,
                              .pack = founding.pack,
                              .scenario = founding.scenario,
                              .title = match.box()->pack().scenario(founding.scenario).title,
                              .is_private = founding.options.is_private,
                              .created_at = at});
    store::show_scan_in(writing, founding.game, game.pack);
    Words emails;
    for (const NewGame::Invitee& invitee : game.players) {
        if (!is_computers(invitee)) emails.push_back(trimmed(invitee.email));
    }
    emails.resize(founding.players.size());
    for (int player = 0; player < std::ssize(founding.players); ++player)
        store::add_member(writing, {{founding.game, player}, founding.players[player].name, emails[player]});
    std::vector<store::Member> members = store::members_of(writing, founding.game);
    // Where nobody need be asked anything, a player would otherwise never hear of the others' rolls.
    for (store::Member& member : members) {
        member.every_move = match.box()->rules().free_orders() != nullptr;
        if (member.every_move) store::update_member(writing, member);
    }
    return members;
}

CreatedGame Host::create(const NewGame& game) {
    Match match = new_match(*state_, game);
    CreatedGame created{match.founding().game, state_->receipt_for(match)};
    const std::string at = state_->now();
    for (int player = match.people(); player < std::ssize(match.founding().players); ++player)
        match.join(player, computers_phrase(match.founding().commitments), at);

    store::Writing writing(state_->store);
    for (const store::Member& member : add_match(writing, match, game, at)) {
        if (match.is_computer(member.who.player)) continue;
        created.invitations.push_back({member.name, state_->invitation_code(member.who)});
        store::add_key(writing, hash_of_key(created.invitations.back().code), name_of(KeyKind::Invitation), member.who);
        store::add_key(writing, hash_of_key(state_->reply_key(member)), name_of(KeyKind::Reply), member.who);
        if (member.email.empty()) continue;
        queue_notice(writing,
                     {.kind = Notice::Kind::Invitation, .at = at, .game = created.game, .player = member.who.player});
    }
    const std::int64_t revision = save(writing, match, {match, nullptr});
    call_computer_if_wanted(writing, match);
    writing.commit();
    state_->shelf.keep(std::move(match), revision);
    return created;
}

Host::Invited Host::invited(const std::string& game, const std::string& code) {
    const store::Reading reading(state_->store);
    const store::Game stored = stored_game(reading, game);
    const store::Member member = invited_by(reading, stored, code);
    const Shelf::Shared match = state_->shelf.match_of(reading, stored);
    if (!offered_by(reading, code)) check_unused(*match, member);
    return {member.name, state_->first_receipt(reading, stored.id), match->outlook(std::nullopt), member.email};
}

Admission Host::join(const std::string& game, const std::string& code, const std::string& phrase) {
    Change change(*state_, game);
    const store::Member member = invited_by(change.writing(), change.game(), code);
    if (offered_by(change.writing(), code)) {
        take_over(change, member.who.player, phrase);
    } else {
        check_unused(change.match(), member);
        change.join(member.who.player, phrase);
    }
    const std::string token = new_token(change.writing(), member.who);
    change.commit();
    return {member.name, token, state_->receipt_for(change.match()), member.email};
}

}  // namespace estafette
