// What our letters say.
#include "mail/letter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "dice/crypto.hpp"
#include "host/clocks.hpp"
#include "mail/new_text.hpp"
#include "mail/reference.hpp"
#include "mail/report_passages.hpp"
#include "packs/differences.hpp"

namespace estafette {
namespace {

constexpr std::size_t stamp_digits = 16;
constexpr std::size_t most_differences = 60;

bool owes_phrase(const Outlook& outlook) {
    return outlook.status == Status::Joining && outlook.player && !outlook.joined.at(*outlook.player);
}

// A subject names seats and never players, so nothing that a player typed is in it.
std::string whose_move(const Outlook& outlook) {
    if (outlook.status == Status::Finished) return "Game over";
    if (outlook.status == Status::Joining) return owes_phrase(outlook) ? "Your phrase, please" : "Waiting for players";
    const Pack& pack = outlook.box->pack();
    Words seats;
    for (const OpenQuestion& question : outlook.questions) {
        if (question.kind != Asking::Free && question.kind != Asking::Ruling) seats.push_back(pack[question.seat].name);
    }
    if (!outlook.questions.empty() && outlook.questions.back().kind == Asking::Ruling)
        return "Your answer to a proposed ruling";
    if (!seats.empty()) {
        const bool has_move = outlook.questions.front().kind == Asking::Turn;
        return fmt::format("Your {} as {}", has_move ? "move" : "answer", listed(seats));
    }
    seats = pack.names_of(outlook.on_move);
    if (seats.empty() && !outlook.questions.empty()) return "At the table";
    return "Waiting for " + (seats.empty() ? "responses" : listed(seats));
}

std::string occasion_of(const Notice& notice) {
    if (notice.kind == Notice::Kind::Reminder) return "Reminder. ";
    if (notice.kind == Notice::Kind::Late) return "Your time ran out. ";
    if (notice.kind == Notice::Kind::Talk) return "Table talk. ";
    if (notice.kind != Notice::Kind::Answer) return {};
    if (!notice.outcome || !notice.outcome->taken()) return "Nothing done. ";
    return notice.outcome->refused.empty() ? "" : "Partly done. ";
}

Passage answer_passage(const Notice& notice) {
    if (notice.kind != Notice::Kind::Answer) return {};
    std::vector<Passage> parts{notice.outcome ? report_passage(outcome_text(*notice.outcome))
                                              : prose_passage("Nothing was done. " + notice.refusal),
                               report_passage(order_list("Not read as orders:", notice.unread))};
    const auto add_if = [&](bool wanted, const std::string& sentences) {
        if (wanted) parts.push_back(prose_passage(sentences));
    };
    add_if(asks_for(notice, Request::Kind::WebLink), "Your link comes in a letter of its own.");
    add_if(asks_for(notice, Request::Kind::NewKey),
           "This letter has your new key. Replies to older ones will not work.");
    add_if(asks_for(notice, Request::Kind::StopMail),
           "You will get no more letters about any game, except in answer to your own. Your games and their deadlines "
           "go on. To get letters again, reply \"start mail\".");
    add_if(notice.is_last_answer,
           "Many messages in a row from you have changed nothing. In case a machine is sending them, more of them will "
           "go unanswered for a day. Orders will still be taken and answered.");
    return headed("YOUR MESSAGE", passages(parts));
}

Passage deadline_passage(const Notice& notice, const Outlook& outlook) {
    if (outlook.deadline.empty()) return {};
    const std::string time = time_in_words(outlook.deadline);
    if (!is_awaited(outlook)) return prose_passage(fmt::format("Their time runs until {}.", time));
    if (outlook.deadline <= notice.at) {
        const bool replaceable = outlook.box->rules().judgement() != nullptr;
        return prose_passage(
            fmt::format("Your time ran out on {}. The others are still waiting for you.{}", time,
                        replaceable ? " Until you move, they may give your seats to the computer." : ""));
    }
    std::string_view then = "After that, a response counts as a pass.";
    if (outlook.questions.back().kind == Asking::Ruling) then = "After that, the proposal is dropped.";
    if (!outlook.awaits_response) {
        const Late late = outlook.founding.options.deadlines.late;
        then = late == Late::Wait ? "After that, the others are told that you are late."
                                  : "After that, the default is played for you.";
        if (late == Late::Forfeit) then = "After that, you forfeit the game.";
    }
    return prose_passage(fmt::format("Reply by {}. {}", time, then));
}

Passage phrase_request() {
    return prose_passage(
        "Reply with one line: the word \"phrase\", then any words that nobody could guess. Every player's phrase goes "
        "into the dice, so that not even the host can choose them. The phrases are public.");
}

Passage letter_foot(const Receipt& receipt, const std::string& reference) {
    return passages(
        {close_passages({small_print("Keep this receipt. With it, \"estafette audit\" can show that the game's record "
                                     "has not been changed since:"),
                         exact_passage(receipt_text(receipt))}),
         close_passages({small_print("Do not forward this letter or copy your reply to others. It holds the key to "
                                     "your seat. Reply \"help\" for all that you can send, or \"stop all mail\"."),
                         exact_passage("Reference: " + reference)})});
}

std::string subject_of(const Dossier& dossier, std::string_view headline, const std::string& key) {
    return fmt::format("{} - {}, game {} [{}]", headline, title_of(dossier.outlook), dossier.notice.game, key);
}

Letter blank_letter(const Dossier& dossier, const std::string& moment, std::string_view headline) {
    const Notice& notice = dossier.notice;
    return {.subject = subject_of(dossier, headline, notice.reply_key),
            .reference = reference_text(notice.reply_key, moment, notice.stamp.substr(0, stamp_digits))};
}

// However late it is sent, it shows no question, so no reply to it may answer one.
Letter blank_without_question(const Dossier& dossier, std::string_view headline) {
    return blank_letter(dossier, moment_of({}), headline);
}

Passage letter_body(std::vector<Passage> parts) {
    parts.insert(parts.begin(), small_print(std::string(reply_line)));
    return passages(parts);
}

Passage web_joining(const Dossier& dossier) {
    const Notice& notice = dossier.notice;
    if (dossier.base_url.empty())
        return {fmt::format("Or join with this invitation code, which works once: {}\n", notice.code),
                prose_passage("Or join with this invitation code, which works once: " + notice.code).html};
    return link_passage("Or join on the web",
                        fmt::format("{}/games/{}/join?code={}", dossier.base_url, notice.game, notice.code));
}

Passage terms_passage(const Outlook& outlook) {
    const Options& options = outlook.founding.options;
    const Deadlines& time = options.deadlines;
    const std::string_view pace = options.pace == Pace::Strict ? "strict" : "brisk";
    if (outlook.founding.people() == 1)
        return prose_passage(fmt::format("You have no deadlines. The pace is {}.", pace));
    const auto span = [](int hours) { return hours % 24 == 0 ? counted(hours / 24, "day") : counted(hours, "hour"); };
    std::string_view late = time.late == Late::Wait ? "is waited for" : "is made by default";
    if (time.late == Late::Forfeit) late = "forfeits the game";
    return prose_passage(fmt::format(
        "You have {} for a move and {} for a response, and {} of vacation. A late response counts as a pass, and a "
        "late move {}. The pace is {}.",
        span(time.move_hours), span(time.response_hours), counted(time.vacation_days, "day"), late, pace));
}

Passage game_on_offer(const Outlook& outlook) {
    Passage differences;
    for (const std::string& line : packs::differences_from_ours(*outlook.box, most_differences))
        differences = close_passages({differences, report_passage(folded(line, "  ", "    "))});
    return passages({report_passage(heading_text(outlook)),
                     prose_passage(outlook.box->pack().scenario(outlook.founding.scenario).summary),
                     terms_passage(outlook), headed("HOW THIS GAME'S PACK DIFFERS FROM OURS", differences)});
}

Passage map_passage(const Dossier& dossier) {
    if (dossier.picture.empty()) return {};
    return {.html = fmt::format("<img src=\"cid:{}\" alt=\"The map. The position is in words below.\" width=\"760\" "
                                "style=\"width:100%;max-width:760px;height:auto\">\n",
                                picture_id(dossier.picture))};
}

}  // namespace

std::string picture_id(const std::string& png) {
    return fmt::format("map.{}@estafette", sha256(png).substr(0, stamp_digits));
}

bool needs_letter(const Outlook& outlook) {
    return !outlook.questions.empty() || !outlook.handed_back.empty() || outlook.status == Status::Finished ||
           owes_phrase(outlook);
}

bool asks_for(const Notice& notice, Request::Kind kind) {
    return std::ranges::count(notice.heeded, kind) > 0;
}

Letter write_report(const Dossier& dossier) {
    const Notice& notice = dossier.notice;
    const Outlook& outlook = dossier.outlook;
    Letter letter = blank_letter(dossier, moment_of(outlook), occasion_of(notice) + whose_move(outlook));
    letter.picture = dossier.picture;
    // Lines that wait are listed once, with the message that they came in.
    Outlook shown = outlook;
    if (notice.outcome && notice.outcome->queued == outlook.queued) shown.queued.clear();
    const std::string mailto = mailto_link(dossier.reply_address, subject_of(dossier, "Orders", letter.reference));
    const Passage asked = owes_phrase(outlook) ? phrase_request() : questions_passage(shown, mailto);
    const bool begun = outlook.status != Status::Joining;
    const std::string notes = dossier.private_notes.empty() ? "You have none.\n" : dossier.private_notes + '\n';
    letter.body =
        letter_body({heading_passage(outlook), answer_passage(notice),
                     asks_for(notice, Request::Kind::Help) ? headed("WHAT YOU CAN SEND", help_passage(dossier.base_url))
                                                           : Passage{},
                     headed("YOUR NOTES", report_passage(asks_for(notice, Request::Kind::Notes) ? notes : "")),
                     headed("TABLE TALK", talk_passage(dossier.talk)),
                     headed("WHAT HAPPENED",
                            passages({story_passage(story_of(dossier.news)), report_passage(deeds_text(outlook))})),
                     map_passage(dossier),
                     headed(needs_letter(outlook) ? "OVER TO YOU" : "MEANWHILE",
                            passages({asked, deadline_passage(notice, outlook)})),
                     headed("YOUR CARDS", report_passage(hands_text(outlook))),
                     headed("STANDING ORDERS", report_passage(begun ? standing_text(outlook) : "")),
                     headed("THE POSITION", report_passage(begun ? position_text(outlook) : "")),
                     dossier.base_url.empty()
                         ? Passage{}
                         : link_passage("The map, the replay and the dice", dossier.base_url + "/games/" + notice.game),
                     letter_foot(dossier.news.receipt, letter.reference)});
    return letter;
}

Letter write_invitation(const Dossier& dossier) {
    Letter letter = blank_without_question(dossier, "Invitation");
    Outlook at_start = dossier.outlook;
    at_start.seq = 0;
    const Passage how = owes_phrase(at_start)
                            ? passages({phrase_request(), web_joining(dossier)})
                            : prose_passage(
                                  "This invitation has been taken up. If that was not by you, somebody else has your "
                                  "seat: tell the other players.");
    letter.body = letter_body({prose_passage(dossier.notice.name + ", you are invited to a game by e-mail."),
                               game_on_offer(at_start), headed("TO JOIN", how),
                               letter_foot(dossier.notice.receipt, letter.reference)});
    return letter;
}

Letter write_offer(const Dossier& dossier) {
    const Notice& notice = dossier.notice;
    const Outlook& outlook = dossier.outlook;
    Letter letter = blank_without_question(dossier, "Will you take over?");
    const Player& leaving = outlook.founding.players.at(notice.player);
    const bool wants_phrase = outlook.status == Status::Joining && !outlook.joined.at(notice.player);
    letter.body = letter_body(
        {prose_passage(fmt::format("{}, you are asked to take the place of {}, and play {}.", notice.name, leaving.name,
                                   listed(outlook.box->pack().names_of(leaving.seats)))),
         game_on_offer(outlook),
         headed("TO JOIN",
                passages({wants_phrase ? phrase_request() : prose_passage("Reply with one line: the word \"accept\"."),
                          web_joining(dossier), prose_passage("If you would rather not, do nothing.")})),
         close_passages({small_print("Keep this receipt for the game's first entry:"),
                         exact_passage(receipt_text(notice.receipt)),
                         exact_passage("Reference: " + letter.reference)})});
    return letter;
}

Letter write_farewell(const Dossier& dossier) {
    const Notice& notice = dossier.notice;
    const Outlook& outlook = dossier.outlook;
    Letter letter = blank_without_question(dossier, "The computer has taken over");
    const Words seats = outlook.box->pack().names_of(outlook.founding.players.at(notice.player).seats);
    letter.body = passages(
        {prose_passage(fmt::format("{}, the computer now plays {}. {}", notice.name, listed(seats), notice.refusal)),
         prose_passage("You will get no more letters about this game, and your replies and links no longer work. To "
                       "have your seats back, ask the host.")});
    return letter;
}

Letter write_sign_in(const Dossier& dossier, const std::string& code) {
    Letter letter = blank_without_question(dossier, "Your link");
    const Passage link =
        dossier.base_url.empty()
            ? prose_passage("The host has not said where its pages are, so there is no link to give. Ask the host.")
            : passages({link_passage("Sign in", fmt::format("{}/games/{}/sign-in?code={}", dossier.base_url,
                                                            dossier.notice.game, code)),
                        prose_passage(fmt::format("The link works once, for {} hours. Whoever opens it plays as you, "
                                                  "so do not forward this letter.",
                                                  sign_in_hours))});
    letter.body = letter_body({report_passage(heading_text(dossier.outlook)), link});
    return letter;
}

}  // namespace estafette
