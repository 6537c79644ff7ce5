#include "mail/message.hpp"

#include <algorithm>

#include "mail/body_text.hpp"
#include "mail/door.hpp"
#include "mail/gmime.hpp"
#include "mail/wording.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

constexpr std::size_t largest_headers = std::size_t{256} * 1024;
constexpr std::size_t largest_address_header = std::size_t{16} * 1024;
constexpr std::size_t most_listed_in_headers = std::size_t{512} * 1024;  // In all of its parts together.
constexpr std::size_t largest_text = std::size_t{2} * 1024 * 1024;
constexpr int deepest_part = 32;
constexpr int most_message_lines = 200'000;  // The largest attachment has fewer.
constexpr int most_dividing_lines = 2'000;
constexpr int most_text_lines = 50'000;

// Undoes what an editor or an mbox does to a message that is saved as a file.
std::string as_delivered(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    const bool wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    std::string message = wide ? as_utf8(bytes) : std::string(bytes);
    if (!holds(message, "\n")) std::ranges::replace(message, '\r', '\n');
    message.erase(0, message.find_first_not_of(" \t\r\n"));
    if (message.starts_with("From ")) message.erase(0, message.find('\n') + 1);
    if (!message.ends_with('\n')) message += '\n';
    return message;
}

// GMime has no limits of its own: nested address groups overflow its stack, in an enclosed message too.
void check_header_sizes(std::string_view message) {
    if (std::min({message.find("\n\n"), message.find("\n\r\n"), message.size()}) > largest_headers) {
        refuse("The message's headers are larger than {} KB.", largest_headers / 1024);
    }
    std::size_t listed_bytes = 0;
    for (std::size_t start = 0, end = 0; start < message.size(); start = end + 1) {
        end = message.find('\n', start);
        while (end + 1 < message.size() && holds(" \t", message.substr(end + 1, 1))) end = message.find('\n', end + 1);
        const std::string_view opening = message.substr(start, 20);
        const std::string name = in_lower_case(opening.substr(0, opening.find_first_of(": \t")));
        const bool has_addresses = Phrases("|from|sender|reply-to|to|cc|bcc|").has(name);
        if (!has_addresses && !name.starts_with("content-")) continue;
        if (!holds(message.substr(start, end - start), ":")) continue;
        if (has_addresses && end - start > largest_address_header)
            refuse("The message has a list of addresses larger than {} KB.", largest_address_header / 1024);
        listed_bytes += end - start;
        if (listed_bytes > most_listed_in_headers)
            refuse("The headers of the message's parts are larger than {} KB.", most_listed_in_headers / 1024);
    }
}

// GMime makes an object of every part and header, and tries each line that may divide parts against every boundary.
void check_line_counts(std::string_view message) {
    int lines = 0;
    int dividing = 0;
    for (std::size_t at = message.find('\n'); at != std::string_view::npos; at = message.find('\n', at + 1)) {
        if (++lines > most_message_lines) refuse("The message has more than {} lines.", most_message_lines);
        if (message.substr(at + 1).starts_with("--") && ++dividing > most_dividing_lines)
            refuse("The message has more than {} parts, or lines that begin with \"--\".", most_dividing_lines);
    }
}

// Null if it has no headers.
Owned<GMimeMessage> parse_mime(const std::string& message) {
    start_gmime();
    check_header_sizes(message);
    const Owned<GMimeStream> stream = stream_of(message);
    const Owned<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
    return Owned<GMimeMessage>(g_mime_parser_construct_message(parser.get(), nullptr));
}

std::string printable(std::string_view bytes) {
    std::string text = as_utf8(bytes);
    std::erase_if(text, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' ') || byte == 0x7F; });
    return text;
}

void add_headers(GMimeObject* object, MailMessage& message) {
    GMimeHeaderList* list = g_mime_object_get_header_list(object);
    for (int i = 0; i < g_mime_header_list_get_count(list); ++i) {
        GMimeHeader* header = g_mime_header_list_get_header_at(list, i);
        message.headers.emplace(in_lower_case(printable(or_empty(g_mime_header_get_name(header)))),
                                trimmed(joined(lines_of(printable(or_empty(g_mime_header_get_value(header)))))));
    }
}

MailMessage headers_of(GMimeMessage* mime) {
    MailMessage message;
    add_headers(GMIME_OBJECT(mime), message);
    // GMime keeps the Content- headers with the body.
    if (GMimeObject* body = g_mime_message_get_mime_part(mime)) add_headers(body, message);
    message.sender = printable(address_of(sole_mailbox(g_mime_message_get_from(mime))));
    return message;
}

std::string content_parameter(GMimeObject* part, const char* name) {
    return in_lower_case(or_empty(g_mime_object_get_content_type_parameter(part, name)));
}

bool is_of_type(GMimeObject* part, const char* type, const char* subtype) {
    return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype) != 0;
}

void check_text_size(std::string_view text) {
    if (text.size() > largest_text) refuse("It has more than {} MB of text.", largest_text / 1024 / 1024);
    if (std::ranges::count(text, '\n') > most_text_lines) refuse("It has more than {} lines of text.", most_text_lines);
}

std::string decoded_content(GMimeObject* part) {
    GMimeDataWrapper* content = g_mime_part_get_content(GMIME_PART(part));
    if (content == nullptr) return {};
    const Owned<GMimeStream> memory(g_mime_stream_mem_new());
    const Owned<GMimeStream> filtered(g_mime_stream_filter_new(memory.get()));
    // Mail programs put these labels on UTF-8 and Windows-1252 alike, which as_utf8 tells apart.
    constexpr Phrases untrustworthy("||us-ascii|ascii|utf-8|utf8|iso-8859-1|latin1|windows-1252|");
    if (const std::string charset = content_parameter(part, "charset"); !untrustworthy.has(charset)) {
        const Owned<GMimeFilter> filter(g_mime_filter_charset_new(charset.c_str(), "UTF-8"));
        if (filter) g_mime_stream_filter_add(GMIME_STREAM_FILTER(filtered.get()), filter.get());
    }
    g_mime_data_wrapper_write_to_stream(content, filtered.get());
    g_mime_stream_flush(filtered.get());
    const std::string bytes = bytes_in(memory.get());
    check_text_size(bytes);
    return printable(bytes);
}

std::string text_of_part(GMimeObject* part, int depth, const ReadingTime& time);

std::string text_of_multipart(GMimeObject* whole, int depth, const ReadingTime& time) {
    if (depth > deepest_part) refuse("Its parts are nested more than {} deep.", deepest_part);
    const bool one_body = is_of_type(whole, "multipart", "alternative") || is_of_type(whole, "multipart", "related");
    std::vector<GMimeObject*> parts(g_mime_multipart_get_count(GMIME_MULTIPART(whole)));
    if (parts.empty()) refuse("It says that it has several parts, but none can be found.");
    for (int i = 0; i < std::ssize(parts); ++i) parts[i] = g_mime_multipart_get_part(GMIME_MULTIPART(whole), i);
    if (is_of_type(whole, "multipart", "alternative")) {
        std::ranges::stable_partition(parts, [](GMimeObject* part) { return is_of_type(part, "text", "plain"); });
    }
    std::string text;
    for (GMimeObject* part : parts) {
        const std::string piece = text_of_part(part, depth + 1, time);
        if (trimmed(piece).empty()) continue;
        text += piece.ends_with('\n') ? piece : piece + '\n';
        check_text_size(text);
        if (one_body) break;
    }
    return text;
}

// Attachments and enclosed messages are not the sender's words to us.
std::string text_of_part(GMimeObject* part, int depth, const ReadingTime& time) {
    if (GMIME_IS_MULTIPART(part)) return text_of_multipart(part, depth, time);
    if (!GMIME_IS_PART(part) || (depth > 0 && g_mime_part_is_attachment(GMIME_PART(part)) != 0)) return {};
    if (is_of_type(part, "text", "html")) return html_as_text(decoded_content(part), time);
    if (!is_of_type(part, "text", "plain")) return {};
    std::string text = decoded_content(part);
    if (content_parameter(part, "format") != "flowed") return text;
    return unflowed(text, content_parameter(part, "delsp") == "yes");
}

}  // namespace

std::string MailMessage::header(std::string_view name) const {
    Words values;
    for (auto [each, end] = headers.equal_range(name); each != end; ++each) values.push_back(each->second);
    return joined(values, "\n");
}

MailMessage parse_message(std::string_view bytes) {
    if (bytes.size() > largest_mail) refuse("The message is larger than {} MB.", largest_mail / 1024 / 1024);
    const std::string delivered = as_delivered(bytes);
    check_line_counts(delivered);
    const Owned<GMimeMessage> mime = parse_mime(delivered);
    if (!mime) refuse("That is not an e-mail message: it does not begin with headers such as From and Subject.");
    MailMessage message = headers_of(mime.get());
    if (!message.headers.contains("from") && !message.headers.contains("return-path")) {
        refuse("That is not an e-mail message: it has no From header.");
    }
    try {
        if (GMimeObject* body = g_mime_message_get_mime_part(mime.get())) message.text = text_of_part(body, 0, {});
    } catch (const Refusal& refusal) {
        refuse("The message cannot be read. {}", refusal.what());
    }
    return message;
}

MailMessage parse_headers(std::string_view bytes) {
    try {
        const Owned<GMimeMessage> mime = parse_mime(as_delivered(bytes.substr(0, largest_headers)));
        return mime ? headers_of(mime.get()) : MailMessage();
    } catch (const Refusal&) {
        return {};
    }
}

}  // namespace estafette
