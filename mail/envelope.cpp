#include "mail/envelope.hpp"

#include "mail/gmime.hpp"
#include "mail/wording.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::size_t longest_message_id = 250;

// The player's mail program chose it, so it is repeated only if it can be nothing but an id.
bool is_plain_message_id(std::string_view id) {
    const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~' && letter != '<' && letter != '>'; };
    return id.size() > 2 && id.size() <= longest_message_id && id.starts_with('<') && id.ends_with('>') &&
           !holds(id, "=?") && std::ranges::all_of(id.substr(1, id.size() - 2), is_plain);
}

void set_date(GMimeMessage* message, const std::string& at) {
    GDateTime* queued = g_date_time_new_from_iso8601(at.c_str(), nullptr);
    const std::unique_ptr<GDateTime, decltype(&g_date_time_unref)> date(
        queued == nullptr ? g_date_time_new_now_utc() : queued, g_date_time_unref);
    g_mime_message_set_date(message, date.get());
}

void set_body(GMimeMessage* message, const std::string& text) {
    const Owned<GMimeTextPart> part(g_mime_text_part_new_with_subtype("plain"));
    const Owned<GMimeDataWrapper> content(
        g_mime_data_wrapper_new_with_stream(stream_of(text).get(), GMIME_CONTENT_ENCODING_DEFAULT));
    g_mime_text_part_set_charset(part.get(), "utf-8");
    g_mime_part_set_content(GMIME_PART(part.get()), content.get());
    // Eight bits keep a letter in a Maildir readable as it lies. SMTP allows them lines of 998 bytes.
    const bool fits = std::ranges::all_of(lines_of(text), [](const std::string& line) { return line.size() <= 998; });
    g_mime_part_set_content_encoding(GMIME_PART(part.get()),
                                     fits ? GMIME_CONTENT_ENCODING_8BIT : GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
    g_mime_message_set_mime_part(message, GMIME_OBJECT(part.get()));
}

}  // namespace

Envelopes::Envelopes(const std::string& from) {
    start_gmime();
    const Owned<InternetAddressList> list(internet_address_list_parse(nullptr, from.c_str()));
    InternetAddress* mailbox = sole_mailbox(list.get());
    const std::string address = address_of(mailbox);
    const std::size_t at = address.rfind('@');
    if (!is_one_line(from) || at == std::string::npos || at == 0 || at + 1 == address.size()) {
        refuse("Letters must be from one address, such as games@example.org or \"Estafette <games@example.org>\".");
    }
    name_ = or_empty(internet_address_get_name(mailbox));
    if (name_.empty()) name_ = "Estafette";
    local_part_ = address.substr(0, at);
    domain_ = address.substr(at + 1);
}

std::string Envelopes::seal(const Notice& notice, const Letter& letter) const {
    const Owned<GMimeMessage> message(g_mime_message_new(TRUE));
    const auto add_mailbox = [&](GMimeAddressType type, const std::string& name, const std::string& address) {
        g_mime_message_add_mailbox(message.get(), type, name.c_str(), address.c_str());
    };
    const auto set_header = [&](const char* name, const std::string& value) {
        g_mime_object_set_header(GMIME_OBJECT(message.get()), name, value.c_str(), "utf-8");
    };
    add_mailbox(GMIME_ADDRESS_TYPE_FROM, name_, fmt::format("{}@{}", local_part_, domain_));
    add_mailbox(GMIME_ADDRESS_TYPE_REPLY_TO, name_, fmt::format("{}+{}@{}", local_part_, notice.reply_key, domain_));
    // A name that looks like an encoded word would be decoded by its reader, into anything at all.
    add_mailbox(GMIME_ADDRESS_TYPE_TO, holds(notice.name, "=?") ? "" : notice.name, notice.address);
    g_mime_message_set_subject(message.get(), letter.subject.c_str(), "utf-8");
    set_date(message.get(), notice.at);
    set_header("Message-ID", fmt::format("<{}@{}>", letter.reference, domain_));

    const std::string thread = fmt::format("<game.{}@{}>", notice.game, domain_);
    const bool replies = is_plain_message_id(notice.in_reply_to);
    set_header("In-Reply-To", replies ? notice.in_reply_to : thread);
    set_header("References", replies ? thread + " " + notice.in_reply_to : thread);
    set_header("Auto-Submitted", notice.kind == Notice::Kind::Answer ? "auto-replied" : "auto-generated");
    set_header("X-Auto-Response-Suppress", "All");
    set_body(message.get(), letter.body);

    const Owned<GMimeStream> memory(g_mime_stream_mem_new());
    g_mime_object_write_to_stream(GMIME_OBJECT(message.get()), nullptr, memory.get());
    return bytes_in(memory.get());
}

}  // namespace estafette
