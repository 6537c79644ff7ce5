#include "host/notices.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>

namespace estafette {
namespace {

constexpr std::array<std::string_view, 12> notice_names{"invitation", "offer",       "sign_in",  "answer",
                                                        "asked",      "handed_back", "finished", "reminder",
                                                        "late",       "talk",        "news",     "farewell"};
constexpr int stamp_bytes = 12;

std::string_view stored_name(Notice::Kind kind) {
    return notice_names[static_cast<std::size_t>(kind)];
}

// An id for each thing that the game wants of the player. The first phrase is asked for by the invitation.
std::set<std::string> wanted_of(const Match& match, int player) {
    const std::vector<Era>& eras = match.now().eras;
    if (match.now().status() == Status::Joining && eras.size() > 1 && eras.back().phrases[player].empty()) {
        return {eras.back().commitments.dice};
    }
    const Words ids = match.question_ids(match.founding().players[player].seats);
    return {ids.begin(), ids.end()};
}

// Everyone hears what comes of a proposal.
bool ends_a_proposal(const Match& before, const Match& after) {
    return before.now().proposal && before.now().proposal != after.now().proposal;
}

std::optional<Notice::Kind> news_for(const Match& before, const Match& after, int player) {
    if (after.now().status() == Status::Finished) return Notice::Kind::Finished;
    const std::vector<Returned>& handed_back = after.pending().players[player].handed_back;
    if (!handed_back.empty() && handed_back != before.pending().players[player].handed_back) {
        return Notice::Kind::HandedBack;
    }
    if (is_asked_anew(before, after, player)) return Notice::Kind::Asked;
    return std::nullopt;
}

}  // namespace

void queue_notice(store::Writing& writing, const Notice& notice) {
    Json details = Json::object();
    if (notice.kind == Notice::Kind::Answer) {
        details = {{"in_reply_to", notice.in_reply_to}, {"refusal", notice.refusal}, {"unread", notice.unread}};
        for (const Request::Kind kind : notice.heeded) details["heeded"].push_back(name_of(kind));
        if (notice.is_last_answer) details["last"] = true;
        if (notice.outcome) details["outcome"] = outcome_json(*notice.outcome);
    }
    if (notice.kind == Notice::Kind::Farewell)
        details = {{"name", notice.name}, {"address", notice.address}, {"refusal", notice.refusal}};
    store::add_outgoing(writing, {.stamp = random_hex(stamp_bytes),
                                  .kind = std::string(stored_name(notice.kind)),
                                  .at = notice.at,
                                  .to = {notice.game, notice.player},
                                  .details = with_keys_blanked(dump_json(details))});
}

Notice stored_notice(const store::Outgoing& stored) {
    const Json details = parse_json(stored.details, "A notice in the outbox");
    const auto* name = std::ranges::find(notice_names, stored.kind);
    if (name == notice_names.end()) throw store::Failure("The outbox holds a notice of an unknown kind.");
    Notice notice{.id = stored.id,
                  .stamp = stored.stamp,
                  .kind = Notice::Kind(name - notice_names.begin()),
                  .at = stored.at,
                  .game = stored.to.game,
                  .player = stored.to.player,
                  .failures = stored.failures,
                  .name = text_field(details, "name", ""),
                  .address = text_field(details, "address", ""),
                  .in_reply_to = text_field(details, "in_reply_to", ""),
                  .refusal = text_field(details, "refusal", ""),
                  .unread = texts_field(details, "unread"),
                  .is_last_answer = flag_field(details, "last")};
    for (const std::string& words : texts_field(details, "heeded")) {
        if (const std::optional<Request::Kind> kind = request_in(words)) notice.heeded.push_back(*kind);
    }
    if (has_field(details, "outcome")) notice.outcome = read_outcome(field(details, "outcome"));
    return notice;
}

void withdraw_notice(store::Writing& writing, const store::Who& who, Notice::Kind kind) {
    store::withdraw_unsent(writing, who, stored_name(kind));
}

// An unsent notice gives way to a new one rather than standing for it: a sender may already have written its letter.
void renew_notice(store::Writing& writing, const store::Member& member, Notice::Kind kind, const std::string& at) {
    if (member.email.empty()) return;
    withdraw_notice(writing, member.who, kind);
    queue_notice(writing, {.kind = kind, .at = at, .game = member.who.game, .player = member.who.player});
}

bool is_asked_anew(const Match& before, const Match& after, int player) {
    return !std::ranges::includes(wanted_of(before, player), wanted_of(after, player));
}

void queue_news(store::Writing& writing, const std::vector<store::Member>& members, const Match& before,
                const Match& after, std::optional<int> answered, const std::string& at) {
    for (const store::Member& member : members) {
        if (member.email.empty()) continue;
        const int player = member.who.player;
        const std::optional<Notice::Kind> news = news_for(before, after, player);
        if (news || player == answered || wanted_of(after, player).empty()) {
            withdraw_notice(writing, member.who, Notice::Kind::Asked);
        }
        if (news == Notice::Kind::HandedBack || player == answered ||
            after.pending().players[player].handed_back.empty()) {
            withdraw_notice(writing, member.who, Notice::Kind::HandedBack);
        }
        if (player == answered) continue;
        if (news) {
            renew_notice(writing, member, *news, at);
        } else if ((member.every_move && after.now().seq != before.now().seq) || ends_a_proposal(before, after)) {
            renew_notice(writing, member, Notice::Kind::News, at);
        }
    }
}

}  // namespace estafette
