#include "mail/transport/connection.hpp"

#include "mail/wording.hpp"

namespace estafette {
namespace {

constexpr long seconds_to_connect = 20;
constexpr long seconds_of_silence = 60;
constexpr long seconds_in_all = 600;
constexpr std::size_t longest_refusal = 300;

CURL* new_curl_handle() {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    CURL* handle = started == CURLE_OK ? curl_easy_init() : nullptr;
    if (handle == nullptr) refuse("libcurl could not be started.");
    return handle;
}

std::string as_one_line(std::string_view bytes) {
    std::string text = as_utf8(bytes.substr(0, longest_refusal));
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' '; }, ' ');
    return with_keys_blanked(trimmed(text));
}

}  // namespace

MailConnection::MailConnection(std::string protocol, MailServer server, std::stop_token stop)
    : protocol_(std::move(protocol)),
      server_(std::move(server)),
      stop_(std::move(stop)),
      error_(CURL_ERROR_SIZE, '\0'),
      handle_(new_curl_handle(), curl_easy_cleanup) {
    set(CURLOPT_PROTOCOLS_STR, "smtp,smtps,imap,imaps");
    // A proxy for the web, named in the environment, is no way to a mail server.
    set(CURLOPT_PROXY, "");
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, seconds_to_connect);
    set(CURLOPT_SERVER_RESPONSE_TIMEOUT, seconds_of_silence);
    set(CURLOPT_TIMEOUT, seconds_in_all);
    set(CURLOPT_ERRORBUFFER, error_.data());
    if (server_.security != Security::None) set(CURLOPT_USE_SSL, static_cast<long>(CURLUSESSL_ALL));
    if (!server_.ca_file.empty()) {
        set(CURLOPT_CAINFO, server_.ca_file.c_str());
        set(CURLOPT_CAPATH, nullptr);
    }
    if (!server_.user.empty()) {
        set(CURLOPT_USERNAME, server_.user.c_str());
        set(CURLOPT_PASSWORD, server_.password.c_str());
    }

    set(CURLOPT_WRITEDATA, &received_);
    set<curl_write_callback>(CURLOPT_WRITEFUNCTION, [](char* bytes, std::size_t, std::size_t size, void* kept) {
        std::string& all = *static_cast<std::string*>(kept);
        all.append(bytes, std::min(size, largest_mail + 1 - all.size()));
        return size;
    });
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_XFERINFODATA, &stop_);
    set<curl_xferinfo_callback>(CURLOPT_XFERINFOFUNCTION,
                                [](void* token, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
                                    return static_cast<std::stop_token*>(token)->stop_requested() ? 1 : 0;
                                });
    // libcurl has no other way to give the words with which a server refused.
    set(CURLOPT_VERBOSE, 1L);
    set(CURLOPT_DEBUGDATA, this);
    set<curl_debug_callback>(CURLOPT_DEBUGFUNCTION,
                             [](CURL*, curl_infotype type, char* bytes, std::size_t size, void* self) {
                                 static_cast<MailConnection*>(self)->overhear(type, {bytes, size});
                                 return 0;
                             });
}

void MailConnection::overhear(curl_infotype type, std::string_view line) {
    if (type == CURLINFO_HEADER_OUT) last_verb_ = line.substr(0, 4);
    if (type != CURLINFO_HEADER_IN || !refusal_.empty()) return;
    const std::string_view after_tag = line.substr(std::min(line.find(' '), line.size()));
    const bool refuses = protocol_ == "smtp" ? line.starts_with('4') || line.starts_with('5')
                                             : after_tag.starts_with(" NO") || after_tag.starts_with(" BAD");
    if (!refuses) return;
    refusal_ = as_one_line(protocol_ == "smtp" ? line : after_tag);
    refused_verb_ = last_verb_;
}

CURLcode MailConnection::perform(const std::string& path, const std::string& command) {
    for (std::string* kept : {&received_, &last_verb_, &refusal_, &refused_verb_}) kept->clear();
    const std::string host = holds(server_.host, ":") ? "[" + server_.host + "]" : server_.host;
    const std::string url = fmt::format("{}{}://{}:{}/{}", protocol_, server_.security == Security::Tls ? "s" : "",
                                        host, server_.port, path);
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_CUSTOMREQUEST, command.empty() ? nullptr : command.c_str());
    return curl_easy_perform(handle_.get());
}

std::string MailConnection::advice(CURLcode code) const {
    switch (code) {
        case CURLE_COULDNT_RESOLVE_HOST:
            return "has a name that cannot be found. Check \"host\"";
        case CURLE_COULDNT_CONNECT:
            return "cannot be reached. Check \"host\" and \"port\", and that it is running";
        case CURLE_OPERATION_TIMEDOUT:
            return "did not answer in time. Check \"port\" and \"security\", and that no firewall is in the way";
        case CURLE_SSL_CONNECT_ERROR:
            return "did not begin TLS. Check \"security\": this port may want \"starttls\"";
        case CURLE_USE_SSL_FAILED:
            return "does not offer STARTTLS. Check \"port\" and \"security\"";
        case CURLE_PEER_FAILED_VERIFICATION:
            return "has a certificate that cannot be trusted. Check \"host\"; for a private authority, set \"ca_file\"";
        case CURLE_SSL_CACERT_BADFILE:
            return "cannot be checked, because \"ca_file\" cannot be read as PEM certificates";
        case CURLE_LOGIN_DENIED:
            return server_.password.empty()
                       ? "wants a password, and none is set"
                       : "refused the user or the password. Many providers want an app password, not the usual one";
        case CURLE_ABORTED_BY_CALLBACK:
            return "was left, since Estafette is stopping";
        default:
            return refusal_.empty() ? "failed" : "refused";
    }
}

std::string MailConnection::trouble(CURLcode code) const {
    const std::string detail = as_one_line(error_.front() == '\0' ? curl_easy_strerror(code) : error_.c_str());
    return fmt::format("The {} server at {}:{} {}. ({})", protocol_ == "smtp" ? "SMTP" : "IMAP", server_.host,
                       server_.port, advice(code), refusal_.empty() ? detail : "It said: " + refusal_);
}

std::string MailConnection::escaped(const std::string& text) const {
    const std::unique_ptr<char, decltype(&curl_free)> bytes(
        curl_easy_escape(handle_.get(), text.data(), static_cast<int>(text.size())), curl_free);
    return bytes.get();
}

}  // namespace estafette
