#pragma once

#include <string>
#include <string_view>

// Hashes, secrets and signatures, all as lower-case hex text, from libsodium.
namespace estafette {

// SHA-256: the H of the record.
std::string sha256(std::string_view text);
// The hash of the hash, and so on. With no `times` it is the text.
std::string sha256_over_again(std::string text, int times);

// HMAC-SHA-256, for deriving one secret from another.
std::string keyed_hash(std::string_view secret, std::string_view text);

// Unguessable text of twice as many hex digits as `bytes`.
std::string random_hex(int bytes = 32);

// Compares in a time that does not depend on where the two differ.
bool same_secret(std::string_view one, std::string_view other);

// An Ed25519 key pair, made from a secret of 64 hex digits.
class Signer {
public:
    explicit Signer(std::string_view seed);

    [[nodiscard]] const std::string& public_key() const { return public_key_; }
    [[nodiscard]] std::string sign(std::string_view text) const;

private:
    std::string public_key_;
    std::string secret_key_;
};

bool signature_holds(std::string_view public_key, std::string_view text, std::string_view signature);

}  // namespace estafette
