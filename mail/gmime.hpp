#pragma once

#include <gmime/gmime.h>

#include <memory>
#include <string>
#include <string_view>

// Ownership of GMime's objects. Only the files that read and write MIME include this.
namespace estafette {

struct Unref {
    void operator()(gpointer object) const { g_object_unref(object); }
};

template <class Object>
using Owned = std::unique_ptr<Object, Unref>;

inline void start_gmime() {
    [[maybe_unused]] static const bool started = (g_mime_init(), true);
}

// GMime gives null for whatever is absent.
inline std::string or_empty(const char* text) {
    return text == nullptr ? "" : text;
}

inline Owned<GMimeStream> stream_of(std::string_view bytes) {
    return Owned<GMimeStream>(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()));
}

// What has been written to a stream in memory.
inline std::string bytes_in(GMimeStream* memory) {
    const GByteArray* bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(memory));
    return {bytes->data, bytes->data + bytes->len};
}

// Null unless the list is exactly one mailbox.
inline InternetAddress* sole_mailbox(InternetAddressList* list) {
    if (list == nullptr || internet_address_list_length(list) != 1) return nullptr;
    InternetAddress* address = internet_address_list_get_address(list, 0);
    return INTERNET_ADDRESS_IS_MAILBOX(address) ? address : nullptr;
}

inline std::string address_of(InternetAddress* mailbox) {
    return mailbox == nullptr ? "" : or_empty(internet_address_mailbox_get_addr(INTERNET_ADDRESS_MAILBOX(mailbox)));
}

}  // namespace estafette
