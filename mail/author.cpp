#include "mail/author.hpp"

#include "mail/wording.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

// Many machines set no header to say what they are, and give themselves away only by sender or subject.
constexpr Phrases bouncing_senders("|mailer daemon|mailerdaemon|mail daemon|postmaster|post master|");
constexpr Phrases bounce_subjects(
    "|undeliverable|undelivered mail|returned mail|failure notice|delivery status notification|delivery failure|"
    "delivery has failed|delivery notification|mail delivery failed|mail delivery failure|mail system error|"
    "non delivery|message not delivered|warning could not send|unzustellbar|non remis|no se puede entregar|"
    "non recapitabile|onbestelbaar|");
constexpr Phrases unattended_senders("|noreply|no reply|donotreply|do not reply|");
constexpr Phrases absence_subjects(
    "|auto|autoreply|autoresponse|automatic reply|automated reply|automatic response|automated response|"
    "out of office|out of the office|away from the office|vacation reply|automatische antwort|abwesend|"
    "abwesenheitsnotiz|reponse automatique|absence du bureau|respuesta automatica|fuera de la oficina|"
    "risposta automatica|fuori sede|resposta automatica|automatisch antwoord|afwezig|automatiskt svar|autosvar|"
    "automatisk svar|odpowiedz automatyczna|автоответ|автоматическии ответ|自動応答|自动回复|");

Words header_words(const MailMessage& message, std::string_view name) {
    return plain_words(message.header(name).substr(0, 200));
}

Words sender_words(const MailMessage& message) {
    // A daemon's address often has no domain, and so is not a mailbox.
    const std::string sender = message.sender.empty() ? message.header("from") : message.sender;
    return plain_words(sender.substr(0, std::min<std::size_t>(sender.find('@'), 200)));
}

bool is_bounce(const MailMessage& message) {
    return holds(in_lower_case(message.header("content-type")), "delivery-status") ||
           message.headers.contains("x-failed-recipients") || bouncing_senders.opening(sender_words(message)) > 0 ||
           bounce_subjects.opening(header_words(message, "subject")) > 0;
}

bool is_automatic(const MailMessage& message) {
    const Words submitted = header_words(message, "auto-submitted");
    const auto has = [&](std::string_view name) { return message.headers.contains(name); };
    return (!submitted.empty() && submitted.front() != "no") || has("x-autoreply") || has("x-autorespond") ||
           has("x-autoresponder") || joined(header_words(message, "precedence")) == "auto reply" ||
           in_lower_case(message.header("content-type")).starts_with("multipart/report") ||
           unattended_senders.opening(sender_words(message)) > 0 ||
           absence_subjects.opening(header_words(message, "subject")) > 0;
}

bool is_from_list(const MailMessage& message) {
    const auto has = [&](std::string_view name) { return message.headers.contains(name); };
    return has("list-id") || has("list-post") || has("list-unsubscribe") || has("mailing-list") ||
           Phrases("|bulk|list|junk|").opening(header_words(message, "precedence")) > 0;
}

}  // namespace

Author author_of(const MailMessage& message) {
    if (is_bounce(message)) return Author::Bounce;
    if (is_automatic(message)) return Author::AutoReply;
    if (message.header("return-path") == "<>") return Author::Bounce;
    return is_from_list(message) ? Author::List : Author::Human;
}

bool is_final_bounce(const MailMessage& message, std::string_view bytes) {
    // Some programs send their absence notices with no return path.
    if (!is_bounce(message)) return false;
    const std::string lower = in_lower_case(bytes);
    if (holds(lower, "\naction: ")) return holds(lower, "\naction: failed");
    return !Phrases("|delay|delayed|warning|").anywhere_in(header_words(message, "subject"));
}

}  // namespace estafette
