#include "mail/new_text.hpp"

#include "mail/wording.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

// Nothing that a mail program adds is longer, and the tests for it need not read a line of megabytes.
constexpr std::size_t longest_furniture = 300;
constexpr std::size_t longest_footer = 15;  // In words.
constexpr std::size_t most_attribution_lines = 4;
constexpr int most_unquoted_lines = 1'000;

constexpr Phrases wrote_words(
    "|wrote|writes|ecrit|schrieb|escribio|escreveu|scritto|schreef|geschreven|skrev|kirjoitti|napisał|napisała|pisze|"
    "napsal|irta|scris|escriure|yazdı|написал|написала|пишет|εγραψε|写道|寫道|");
constexpr Phrases attribution_openers("|on|le|am|el|il|em|op|den|pa|dne|dnia|w dniu|in data|a les|");
constexpr Phrases from_labels("|from|von|de|da|van|fran|fra|od|lahettaja|от|от кого|发件人|寄件者|差出人|");
constexpr Phrases other_labels(
    "|sent|date|to|cc|subject|reply to|gesendet|datum|an|betreff|envoye|a|objet|enviado|enviado el|enviada em|fecha|"
    "para|asunto|assunto|data|inviato|oggetto|verzonden|aan|onderwerp|skickat|sendt|till|til|amne|emne|wysłano|do|"
    "temat|отправлено|дата|кому|тема|发送时间|收件人|主题|送信日時|宛先|件名|");
constexpr Phrases original_banners(
    "|original message|original|reply message|forwarded message|begin forwarded message|ursprungliche nachricht|"
    "original nachricht|originalnachricht|weitergeleitete nachricht|message d origine|message original|"
    "message transfere|mail original|mensaje original|mensaje reenviado|messaggio originale|mensagem original|"
    "oorspronkelijk bericht|ursprungligt meddelande|oprindelig meddelelse|исходное сообщение|原始邮件|");
constexpr Phrases footer_openers("|sent from|sent via|sent with|sent by|sent using|get outlook|");
constexpr Phrases footer_verbs(
    "|sent|envoye|gesendet|enviado|enviada|inviato|verzonden|verstuurd|skickat|sendt|wysłane|отправлено|"
    "obtenir|telecharger|obtener|傳送|從我的|");
constexpr Phrases footer_devices(
    "|iphone|ipad|android|blackberry|galaxy|samsung|huawei|mobile|mobil|movil|mobilgerat|mobiltelefon|phone|"
    "smartphone|tablet|outlook|yahoo|");

bool is_quoted(std::string_view line) {
    // Programs for right-to-left scripts put an invisible mark before the sign.
    // In UTF-8, U+200B to U+200F and U+202A to U+202E differ only in their last byte.
    while (line.size() > 3 && line.starts_with("\xE2\x80") &&
           holds("\x8B\x8C\x8D\x8E\x8F\xAA\xAB\xAC\xAD\xAE", line.substr(2, 1))) {
        line.remove_prefix(3);
    }
    return line.starts_with('>') || line.starts_with('|') || line.starts_with("»");
}

// It may have been folded, so only its start is looked for.
bool is_reply_line(std::string_view line) {
    return holds(line, reply_line.substr(0, reply_line.find(',')));
}

bool is_rule(std::string_view line) {
    return line.size() > 2 && line.find_first_not_of("-_=*") == std::string_view::npos;
}

bool is_banner(std::string_view line) {
    return (line.starts_with("--") || line.starts_with("__") || line.ends_with(':')) &&
           original_banners.has(joined(plain_words(line)));
}

bool is_footer(std::string_view line) {
    const Words words = plain_words(line);
    if (footer_openers.opening(words) > 0) return true;
    if (words.size() < 2 || words.size() > longest_footer || !footer_devices.anywhere_in(words)) return false;
    // "From my phone" and "Ann from mobile" are footers. Later in a sentence, the word is the sender's own.
    return footer_verbs.anywhere_in(words) || words[0] == "from" || words[1] == "from";
}

// The words before the colon of a line like "*From:* Ann".
std::string label_of(std::string_view line) {
    const Words words = words_of(line);
    const auto colon = std::ranges::find(words, ":");
    return colon == words.end() ? "" : joined({words.begin(), colon});
}

// In a shape, "9" stands for any digit.
bool has_shape(std::string_view text, std::string_view shape) {
    const auto fits = [](char letter, char wanted) { return wanted == '9' ? is_digit(letter) : letter == wanted; };
    return !std::ranges::search(text, shape, fits).empty();
}

bool opens_attribution(std::string_view text) {
    return attribution_openers.opening(plain_words(text)) > 0 && has_shape(text, "9");
}

// A bare year is not enough: it may be a hex in an order on the line above.
bool has_date(std::string_view text) {
    const auto has = [&](std::string_view shape) { return has_shape(text, shape); };
    return has("9:99") || has("9.99.99") || has("9/99/99") || has("9/9/99") || has("9999-99-99") ||
           (has("9999") && opens_attribution(text));
}

bool ends_attribution(std::string_view line) {
    const Words words = words_of(line);
    return line.ends_with(':') || (!words.empty() && (words.back() == ":" || wrote_words.has(words.back())));
}

class QuoteFinder {
public:
    explicit QuoteFinder(std::string_view body) : lines_(lines_of(body)) {
        for (std::string& line : lines_) {
            line = trimmed(line);
            starts_.push_back(line.substr(0, longest_furniture));
        }
    }

    NewText read() {
        int unquoted = 0;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            const std::string& line = starts_[at];
            if (is_quoted(line)) {
                end_passage();
            } else if (line.empty()) {
                keep(line);
            } else if (is_reply_line(line)) {
                break;
            } else if (++unquoted > most_unquoted_lines) {
                refuse("The message has more than {} lines that are not quoted.", most_unquoted_lines);
            } else if (is_banner(line) || opens_header_block(at)) {
                while (at + 1 < lines_.size() && !starts_[at + 1].empty() && !is_quoted(starts_[at + 1])) ++at;
                if (!is_quoted(next_written(at))) break;
                end_passage();
            } else if (const std::size_t length = attribution_ending_at(at); length > 0) {
                Words& kept = in_signature_ ? found_.signature : passage_;
                kept.resize(kept.size() - std::min(kept.size(), length - 1));
                if (!is_quoted(next_written(at))) break;
            } else if (line == "--") {
                in_signature_ = true;
            } else {
                keep(lines_[at]);
            }
        }
        end_passage();
        return std::move(found_);
    }

private:
    void keep(const std::string& line) {
        if (in_signature_) {
            found_.signature.push_back(line);
        } else if (!line.empty() || !passage_.empty()) {
            passage_.push_back(line);
        }
    }

    // A passage is what stands between two quotations.
    void end_passage() {
        const auto is_trailer = [](const std::string& line) {
            return line.empty() || is_rule(line) || (line.size() < longest_furniture && is_footer(line));
        };
        while (!passage_.empty() && is_trailer(passage_.back())) passage_.pop_back();
        found_.lines.insert(found_.lines.end(), passage_.begin(), passage_.end());
        passage_.clear();
        in_signature_ = false;
    }

    [[nodiscard]] std::string_view next_written(std::size_t at) const {
        while (++at < starts_.size()) {
            if (!starts_[at].empty()) return starts_[at];
        }
        return {};
    }

    // "From:", "Sent:", "To:" and "Subject:", as Outlook puts above the old message.
    [[nodiscard]] bool opens_header_block(std::size_t at) const {
        const std::string first = label_of(starts_[at]);
        if (!from_labels.has(first) && !other_labels.has(first)) return false;
        bool from = false;
        int others = 0;
        for (std::size_t i = at; i < std::min(at + 6, starts_.size()) && !is_quoted(starts_[i]); ++i) {
            const std::string label = label_of(starts_[i]);
            // "a: pass" is an item of a list. It must not be taken for the start of a block that comes after it.
            if (!from && !from_labels.has(label) && (label.size() < 2 || !other_labels.has(label))) return false;
            from = from || from_labels.has(label);
            others += other_labels.has(label) ? 1 : 0;
        }
        return from && others > 0;
    }

    // How many lines "On Friday at 9:00, Ann wrote:" takes up, if it ends on this one. It errs on the short side,
    // since the line above may be an order.
    [[nodiscard]] std::size_t attribution_ending_at(std::size_t at) const {
        if (!ends_attribution(starts_[at])) return 0;
        const bool before_quote = is_quoted(next_written(at)) || is_reply_line(next_written(at));
        const auto names_writer = [&](const std::string& text) {
            return wrote_words.anywhere_in(plain_words(text)) || (before_quote && holds(text, "@"));
        };
        const auto can_reach = [&](std::size_t length) {
            return length <= std::min(most_attribution_lines, at + 1) && !starts_[at + 1 - length].empty() &&
                   !is_quoted(starts_[at + 1 - length]);
        };
        std::string text;
        for (std::size_t length = 1; can_reach(length); ++length) {
            text.insert(0, starts_[at + 1 - length] + " ");
            if (!has_date(text) || !names_writer(text)) continue;
            const bool began_above =
                !opens_attribution(text) && can_reach(length + 1) && opens_attribution(starts_[at - length]);
            return began_above ? length + 1 : length;
        }
        const std::string& line = starts_[at];
        return before_quote && (names_writer(line) || has_date(line)) ? 1 : 0;
    }

    Words lines_;
    Words starts_;  // Of each line, enough to tell what it is.
    Words passage_;
    bool in_signature_ = false;
    NewText found_;
};

}  // namespace

NewText new_text_of(std::string_view body) {
    return QuoteFinder(body).read();
}

}  // namespace estafette
