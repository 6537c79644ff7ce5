// What our letters say.
#include "mail/letter.hpp"

#include <fmt/core.h>

#include "mail/new_text.hpp"
#include "mail/reference.hpp"
#include "replay/report.hpp"

namespace estafette {
namespace {

constexpr std::size_t stamp_digits = 16;

bool owes_phrase(const Outlook& outlook) {
    return outlook.status == Status::Joining && outlook.player && !outlook.joined.at(*outlook.player);
}

std::string letter_section(std::string_view heading, const std::string& text) {
    return text.empty() ? "" : fmt::format("{}\n{}\n{}", heading, std::string(heading.size(), '-'), text);
}

// A subject names seats and never players, so nothing that a player typed is in it.
std::string whose_move(const Outlook& outlook) {
    if (outlook.status == Status::Finished) return "Game over";
    if (outlook.status == Status::Joining) return owes_phrase(outlook) ? "Your phrase, please" : "Waiting for players";
    const Pack& pack = outlook.box->pack();
    Words seats;
    for (const OpenQuestion& question : outlook.questions) seats.push_back(pack[question.seat].name);
    if (!seats.empty()) {
        const bool has_move = outlook.questions.front().kind == Asking::Turn;
        return fmt::format("Your {} as {}", has_move ? "move" : "answer", listed(seats));
    }
    seats = pack.names_of(outlook.on_move);
    return "Waiting for " + (seats.empty() ? "responses" : listed(seats));
}

std::string fate_of_message(const Notice& notice) {
    if (notice.kind != Notice::Kind::Answer) return {};
    if (!notice.outcome || !notice.outcome->taken()) return "Nothing done. ";
    return notice.outcome->refused.empty() ? "" : "Partly done. ";
}

std::string answer_section(const Notice& notice) {
    if (notice.kind != Notice::Kind::Answer) return {};
    const std::string result =
        notice.outcome ? outcome_text(*notice.outcome) : folded("Nothing was done. " + notice.refusal);
    return letter_section("YOUR MESSAGE", paragraphs({result, order_list("Not read as orders:", notice.unread)}));
}

std::string phrase_request() {
    return folded(
        "Reply with one line: the word \"phrase\", then any words that nobody could guess. Every player's phrase goes "
        "into the dice, so that not even the host can choose them. The phrases are public.");
}

std::string letter_foot(const Receipt& receipt, const std::string& reference) {
    return paragraphs({folded("Keep this receipt. With it, \"estafette audit\" can show that the game's record has not "
                              "been changed since:") +
                           receipt_text(receipt) + '\n',
                       folded("Do not forward this letter or copy your reply to others. It holds the key to your "
                              "seat.") +
                           fmt::format("Reference: {}\n", reference)});
}

Letter blank_letter(const Notice& notice, const Outlook& outlook, std::string_view headline) {
    return {.subject = fmt::format("{} - {}, game {} [{}]", headline, title_of(outlook), notice.game, notice.reply_key),
            .body = fmt::format("{}\n\n", reply_line),
            .reference = reference_text(notice.reply_key, moment_of(outlook), notice.stamp.substr(0, stamp_digits))};
}

}  // namespace

bool needs_letter(const Outlook& outlook) {
    return !outlook.questions.empty() || !outlook.handed_back.empty() || outlook.status == Status::Finished ||
           owes_phrase(outlook);
}

Letter write_report(const Notice& notice, const Outlook& outlook, const Transcript& news, const std::string& base_url) {
    Letter letter = blank_letter(notice, outlook, fate_of_message(notice) + whose_move(outlook));
    // Lines that wait are listed once, with the message that they came in.
    Outlook shown = outlook;
    if (notice.outcome && notice.outcome->queued == outlook.queued) shown.queued.clear();
    const std::string asked = owes_phrase(outlook) ? phrase_request() : questions_text(shown);
    const std::string link =
        base_url.empty() ? "" : fmt::format("The map, the replay and the dice:\n{}/games/{}\n", base_url, notice.game);
    const bool begun = outlook.status != Status::Joining;
    letter.body +=
        paragraphs({heading_text(outlook) + status_text(outlook), answer_section(notice),
                    letter_section("WHAT HAPPENED", paragraphs({story_text(story_of(news)), deeds_text(outlook)})),
                    letter_section(needs_letter(outlook) ? "OVER TO YOU" : "MEANWHILE", asked),
                    letter_section("YOUR CARDS", hands_text(outlook)),
                    letter_section("STANDING ORDERS", begun ? standing_text(outlook) : ""),
                    letter_section("THE POSITION", begun ? position_text(outlook) : ""), link,
                    letter_foot(news.receipt, letter.reference)});
    return letter;
}

Letter write_invitation(const Notice& notice, const Outlook& outlook, const std::string& base_url) {
    // However late it is sent, it shows no question, so no reply to it may answer one.
    Outlook at_start = outlook;
    at_start.seq = 0;
    at_start.questions.clear();
    Letter letter = blank_letter(notice, at_start, "Invitation");
    const std::string other_way =
        base_url.empty()
            ? fmt::format("Or join with this invitation code, which works once: {}\n", notice.code)
            : fmt::format("Or join on the web:\n{}/games/{}/join?code={}\n", base_url, notice.game, notice.code);
    const std::string how = owes_phrase(outlook)
                                ? paragraphs({phrase_request(), other_way})
                                : folded(
                                      "This invitation has been taken up. If that was not by you, somebody else "
                                      "has your seat: tell the other players.");
    letter.body +=
        paragraphs({folded(fmt::format("{}, you are invited to a game by e-mail.", notice.name)),
                    heading_text(at_start), folded(outlook.box->pack().scenario(outlook.founding.scenario).summary),
                    letter_section("TO JOIN", how), letter_foot(notice.receipt, letter.reference)});
    return letter;
}

}  // namespace estafette
