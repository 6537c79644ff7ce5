#include "host/talk.hpp"

#include <algorithm>

#include "host/notices.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::size_t longest_remark = 2000;
constexpr int most_remarks = 5000;
constexpr std::size_t most_held_remarks = 200;
constexpr std::size_t longest_notes = 20'000;

// Its lines, with no control character and no key that was pasted by mistake.
Words clean_lines(const std::string& text) {
    Words lines = lines_of(with_keys_blanked(as_utf8(text)));
    for (std::string& line : lines)
        std::ranges::replace_if(
            line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    return lines;
}

void pass_on(Change& change, store::Said said, int silent) {
    const std::string& game = change.game().id;
    said.seq = change.match().now().seq;
    said.at = change.at();
    store::add_said(change.writing(), game, said);
    for (const store::Member& member : store::members_of(change.writing(), game)) {
        const bool hears = said.listener == store::Said::nobody || said.listener == member.who.player;
        if (hears && member.who.player != silent) renew_notice(change.writing(), member, Notice::Kind::Talk, said.at);
    }
}

// None if the rules let the words through at once.
std::optional<Delivery> delay_between(const Match& match, int speaker, int listener) {
    if (listener == store::Said::nobody || match.now().status() != Status::Playing) return std::nullopt;
    const std::vector<Player>& players = match.founding().players;
    for (const Seat from : match.box()->pack().seats.ids()) {
        for (const Seat to : match.box()->pack().seats.ids()) {
            if (!players.at(speaker).seats.has(from) || !players.at(listener).seats.has(to)) continue;
            if (const auto delay = match.box()->rules().courier(match.now().table, from, to)) return delay;
        }
    }
    return std::nullopt;
}

void keep_notes(store::Writing& writing, const store::Who& who, const std::string& text) {
    if (text.size() > longest_notes)
        refuse("Your private notes can hold {} characters, and that would make {}.", longest_notes, text.size());
    store::set_private_notes(writing, who, joined(clean_lines(text), "\n"));
}

}  // namespace

void speak(Change& change, int speaker, int listener, const std::string& text) {
    if (text.size() > longest_remark) refuse("Say at most {} characters at a time.", longest_remark);
    const Words& names = change.match().now().names;
    const store::Said said{.speaker = speaker,
                           .speaker_name = names.at(speaker),
                           .listener = listener,
                           .listener_name = listener == store::Said::nobody ? "" : names.at(listener),
                           .text = trimmed(joined(clean_lines(text)))};
    if (said.text.empty()) refuse("There is nothing to say.");
    if (store::times_spoken(change.writing(), {change.game().id, speaker}) >= most_remarks)
        refuse("A player can speak {} times in a game.", most_remarks);
    const std::optional<Delivery> delay = delay_between(change.match(), speaker, listener);
    if (!delay) return pass_on(change, said, speaker);
    if (store::held_talk(change.writing(), change.game().id).size() >= most_held_remarks)
        refuse("{} notes are on their way already.", most_held_remarks);
    const std::string& track = change.match().box()->pack()[delay->clock].id;
    store::hold_talk(change.writing(), change.game().id, {0, speaker, listener, said.text, track, delay->due});
    pass_on(change,
            {.listener = speaker,
             .listener_name = said.speaker_name,
             .text = fmt::format("A courier is on his way to {} with your words.", said.listener_name)},
            speaker);
}

void deliver_held_talk(Change& change) {
    const Position& now = change.match().now();
    for (const store::HeldTalk& held : store::held_talk(change.writing(), change.game().id)) {
        const Track track = change.match().box()->pack().tracks.find(held.track);
        if (now.status() != Status::Finished && track && now.table.track(track) < held.due) continue;
        store::release_talk(change.writing(), held.id);
        pass_on(change,
                {.speaker = held.speaker,
                 .speaker_name = now.names.at(held.speaker),
                 .listener = held.listener,
                 .listener_name = now.names.at(held.listener),
                 .text = held.text},
                held.speaker);
    }
}

void announce(Change& change, int about, const std::string& text) {
    pass_on(change, {.text = text}, about);
}

void tell_of_bounce(Change& change, int player) {
    store::Member member = store::member_for(change.writing(), {change.game().id, player});
    if (std::exchange(member.bouncing, true)) return;
    store::update_member(change.writing(), member);
    announce(change, player,
             fmt::format("A letter to {} has bounced, so they may not know how the game stands.", member.name));
}

void add_private_note(Change& change, int player, const std::string& text) {
    const store::Who who{change.game().id, player};
    const std::string notes = store::private_notes_of(change.writing(), who);
    keep_notes(change.writing(), who, notes.empty() ? text : notes + '\n' + text);
}

Remark remark_of(const store::Said& said) {
    return {said.seq, said.at, said.speaker_name, said.listener_name, said.text};
}

std::vector<Remark> Host::talk(const Caller& caller) {
    std::vector<Remark> remarks;
    if (!caller.player()) return remarks;
    const store::Reading reading(state_->store);
    for (const store::Said& said : store::talk_for(reading, store::member_for(reading, who_is(caller)), 0))
        remarks.push_back(remark_of(said));
    return remarks;
}

void Host::say(const Caller& caller, const std::string& text, const std::string& to) {
    const store::Who who = who_is(caller);
    Change change(*state_, who.game);
    speak(change, who.player, to.empty() ? store::Said::nobody : player_called(change.match(), to), text);
    change.commit();
}

std::string Host::private_notes(const Caller& caller) {
    return store::private_notes_of(store::Reading(state_->store), who_is(caller));
}

void Host::set_private_notes(const Caller& caller, const std::string& text) {
    store::Writing writing(state_->store);
    keep_notes(writing, who_is(caller), text);
    writing.commit();
}

}  // namespace estafette
