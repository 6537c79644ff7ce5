#include "mail/envelope.hpp"

#include "host/address.hpp"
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

Owned<GMimePart> part_of(const std::string& type, const std::string& bytes, bool seven_bit) {
    const std::size_t slash = type.find('/');
    Owned<GMimePart> part(g_mime_part_new_with_type(type.substr(0, slash).c_str(), type.substr(slash + 1).c_str()));
    const Owned<GMimeDataWrapper> content(
        g_mime_data_wrapper_new_with_stream(stream_of(bytes).get(), GMIME_CONTENT_ENCODING_DEFAULT));
    g_mime_part_set_content(part.get(), content.get());
    GMimeContentEncoding encoding = GMIME_CONTENT_ENCODING_BASE64;
    if (type.starts_with("text/")) {
        g_mime_object_set_content_type_parameter(GMIME_OBJECT(part.get()), "charset", "utf-8");
        // Mail allows lines of 998 bytes.
        const bool fits =
            std::ranges::all_of(lines_of(bytes), [](const std::string& line) { return line.size() <= 998; });
        encoding = fits && !seven_bit ? GMIME_CONTENT_ENCODING_8BIT : GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE;
    }
    g_mime_part_set_content_encoding(part.get(), encoding);
    return part;
}

Owned<GMimeMultipart> multipart_of(const char* subtype, std::initializer_list<gpointer> parts) {
    Owned<GMimeMultipart> whole(g_mime_multipart_new_with_subtype(subtype));
    for (gpointer part : parts) g_mime_multipart_add(whole.get(), GMIME_OBJECT(part));
    return whole;
}

// The picture stands beside both forms of the letter, so that a reader of the plain one has it as an attachment.
void set_body(GMimeMessage* message, const Letter& letter, bool seven_bit) {
    Owned<GMimeMultipart> body =
        multipart_of("alternative", {part_of("text/plain", letter.body.text, seven_bit).get(),
                                     part_of("text/html", html_letter(letter.body), seven_bit).get()});
    if (!letter.picture.empty()) {
        const Owned<GMimePart> picture = part_of("image/png", letter.picture, seven_bit);
        g_mime_object_set_disposition(GMIME_OBJECT(picture.get()), GMIME_DISPOSITION_INLINE);
        g_mime_part_set_filename(picture.get(), "map.png");
        g_mime_part_set_content_id(picture.get(), picture_id(letter.picture).c_str());
        body = multipart_of("related", {body.get(), picture.get()});
        g_mime_object_set_content_type_parameter(GMIME_OBJECT(body.get()), "type", "multipart/alternative");
    }
    if (!letter.attachments.empty()) body = multipart_of("mixed", {body.get()});
    for (const Attachment& attachment : letter.attachments) {
        const Owned<GMimePart> part = part_of(attachment.type, attachment.bytes, seven_bit);
        g_mime_object_set_disposition(GMIME_OBJECT(part.get()), GMIME_DISPOSITION_ATTACHMENT);
        g_mime_part_set_filename(part.get(), attachment.name.c_str());
        g_mime_multipart_add(body.get(), GMIME_OBJECT(part.get()));
    }
    g_mime_message_set_mime_part(message, GMIME_OBJECT(body.get()));
}

}  // namespace

Envelopes::Envelopes(const Postmark& postmark)
    : plus_addressing_(postmark.plus_addressing), seven_bit_(postmark.seven_bit) {
    const std::string& from = postmark.from;
    start_gmime();
    const Owned<InternetAddressList> list(internet_address_list_parse(nullptr, from.c_str()));
    InternetAddress* mailbox = sole_mailbox(list.get());
    const std::string bare = address_of(mailbox);
    const std::size_t at = bare.rfind('@');
    if (!is_one_line(from) || !is_address(bare)) {
        refuse("Letters must be from one address, such as games@example.org or \"Estafette <games@example.org>\".");
    }
    name_ = or_empty(internet_address_get_name(mailbox));
    if (name_.empty()) name_ = "Estafette";
    local_part_ = bare.substr(0, at);
    domain_ = bare.substr(at + 1);
}

std::string Envelopes::address() const {
    return fmt::format("{}@{}", local_part_, domain_);
}

std::string Envelopes::reply_address(const std::string& key) const {
    return plus_addressing_ ? fmt::format("{}+{}@{}", local_part_, key, domain_) : address();
}

std::string Envelopes::seal(const Notice& notice, const Letter& letter) const {
    const Owned<GMimeMessage> message(g_mime_message_new(TRUE));
    const auto add_mailbox = [&](GMimeAddressType type, const std::string& name, const std::string& bare) {
        g_mime_message_add_mailbox(message.get(), type, name.c_str(), bare.c_str());
    };
    const auto set_header = [&](const char* name, const std::string& value) {
        g_mime_object_set_header(GMIME_OBJECT(message.get()), name, value.c_str(), "utf-8");
    };
    add_mailbox(GMIME_ADDRESS_TYPE_FROM, name_, address());
    add_mailbox(GMIME_ADDRESS_TYPE_REPLY_TO, name_, reply_address(notice.reply_key));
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
    set_body(message.get(), letter, seven_bit_);

    const Owned<GMimeStream> memory(g_mime_stream_mem_new());
    g_mime_object_write_to_stream(GMIME_OBJECT(message.get()), nullptr, memory.get());
    return bytes_in(memory.get());
}

}  // namespace estafette
