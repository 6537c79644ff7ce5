#include "dice/crypto.hpp"

#include <nettle/sha2.h>
#include <nettle/version.h>
#include <sodium.h>

#include <array>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "dice/cipher.hpp"

namespace estafette {
namespace {

template <std::size_t Size>
using Bytes = std::array<unsigned char, Size>;

void start_sodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) throw std::runtime_error("libsodium could not start");
}

const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

// libsodium's is slow enough to matter in a dice chain. Like it, this has no table or branch that goes by a secret.
void write_hex(std::span<const unsigned char> bytes, char* hex) {
    const auto digit = [](unsigned value) { return static_cast<char>('0' + value + ((9 - value) >> 8U & 39U)); };
    for (const unsigned byte : bytes) {
        *hex++ = digit(byte >> 4U);
        *hex++ = digit(byte & 15U);
    }
}

std::string to_hex(std::span<const unsigned char> bytes) {
    std::string hex(2 * bytes.size(), '\0');
    write_hex(bytes, hex.data());
    return hex;
}

// Nettle uses the processor's own instructions, which libsodium does not, and a dice chain is 32,768 of these.
Bytes<SHA256_DIGEST_SIZE> digest_of(std::string_view text) {
    sha256_ctx state{};
    Bytes<SHA256_DIGEST_SIZE> digest{};
    sha256_init(&state);
    if (!text.empty()) sha256_update(&state, text.size(), bytes_of(text));
#if NETTLE_VERSION_MAJOR < 4
    sha256_digest(&state, digest.size(), digest.data());
#else
    sha256_digest(&state, digest.data());
#endif
    return digest;
}

template <std::size_t Size>
std::optional<Bytes<Size>> from_hex(std::string_view hex) {
    Bytes<Size> bytes{};
    if (hex.size() != 2 * Size) return std::nullopt;
    if (sodium_hex2bin(bytes.data(), Size, hex.data(), hex.size(), nullptr, nullptr, nullptr) != 0) return std::nullopt;
    return bytes;
}

Bytes<crypto_secretbox_KEYBYTES> cipher_key(std::string_view secret) {
    return from_hex<crypto_secretbox_KEYBYTES>(keyed_hash(secret, "cipher"))
        .value_or(Bytes<crypto_secretbox_KEYBYTES>());
}

}  // namespace

std::string sha256(std::string_view text) {
    return to_hex(digest_of(text));
}

std::string sha256_over_again(std::string text, int times) {
    for (; times > 0; --times) {
        const Bytes<SHA256_DIGEST_SIZE> digest = digest_of(text);
        text.resize(2 * digest.size());
        write_hex(digest, text.data());
    }
    return text;
}

std::string keyed_hash(std::string_view secret, std::string_view text) {
    crypto_auth_hmacsha256_state state{};
    Bytes<crypto_auth_hmacsha256_BYTES> digest{};
    crypto_auth_hmacsha256_init(&state, bytes_of(secret), secret.size());
    crypto_auth_hmacsha256_update(&state, bytes_of(text), text.size());
    crypto_auth_hmacsha256_final(&state, digest.data());
    return to_hex(digest);
}

std::string random_hex(int bytes) {
    start_sodium();
    std::vector<unsigned char> random(bytes);
    randombytes_buf(random.data(), random.size());
    return to_hex(random);
}

bool same_secret(std::string_view one, std::string_view other) {
    return one.size() == other.size() && sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

// The nonce comes first.
std::string enciphered(std::string_view secret, std::string_view plain) {
    start_sodium();
    std::string sealed(crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES + plain.size(), '\0');
    auto* nonce = reinterpret_cast<unsigned char*>(sealed.data());
    randombytes_buf(nonce, crypto_secretbox_NONCEBYTES);
    crypto_secretbox_easy(nonce + crypto_secretbox_NONCEBYTES, bytes_of(plain), plain.size(), nonce,
                          cipher_key(secret).data());
    return sealed;
}

std::string deciphered(std::string_view secret, std::string_view sealed) {
    constexpr std::size_t overhead = crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES;
    std::string plain(std::max(sealed.size(), overhead) - overhead, '\0');
    if (sealed.size() < overhead || crypto_secretbox_open_easy(reinterpret_cast<unsigned char*>(plain.data()),
                                                               bytes_of(sealed) + crypto_secretbox_NONCEBYTES,
                                                               sealed.size() - crypto_secretbox_NONCEBYTES,
                                                               bytes_of(sealed), cipher_key(secret).data()) != 0) {
        throw std::runtime_error("Something that was stored enciphered is damaged.");
    }
    return plain;
}

Signer::Signer(std::string_view seed) {
    start_sodium();
    const auto bytes = from_hex<crypto_sign_SEEDBYTES>(seed);
    if (!bytes) throw std::invalid_argument("a signing seed is 64 hex digits");
    Bytes<crypto_sign_PUBLICKEYBYTES> public_key{};
    Bytes<crypto_sign_SECRETKEYBYTES> secret_key{};
    crypto_sign_seed_keypair(public_key.data(), secret_key.data(), bytes->data());
    public_key_ = to_hex(public_key);
    secret_key_.assign(secret_key.begin(), secret_key.end());
}

std::string Signer::sign(std::string_view text) const {
    Bytes<crypto_sign_BYTES> signature{};
    crypto_sign_detached(signature.data(), nullptr, bytes_of(text), text.size(), bytes_of(secret_key_));
    return to_hex(signature);
}

bool signature_holds(std::string_view public_key, std::string_view text, std::string_view signature) {
    start_sodium();
    const auto key = from_hex<crypto_sign_PUBLICKEYBYTES>(public_key);
    const auto signed_bytes = from_hex<crypto_sign_BYTES>(signature);
    return key && signed_bytes &&
           crypto_sign_verify_detached(signed_bytes->data(), bytes_of(text), text.size(), key->data()) == 0;
}

}  // namespace estafette
