#pragma once

#include <string>

#include "mail/door.hpp"
#include "mail/letter.hpp"

namespace estafette {

// Makes letters into MIME messages from one address.
class Envelopes {
public:
    // Throws a Refusal unless the postmark is from one address, with or without a name.
    explicit Envelopes(const Postmark& postmark);

    [[nodiscard]] std::string address() const;
    [[nodiscard]] std::string reply_address(const std::string& key) const;
    [[nodiscard]] std::string seal(const Notice& notice, const Letter& letter) const;

private:
    std::string name_;
    std::string local_part_;
    std::string domain_;
    bool plus_addressing_;
    bool seven_bit_;
};

}  // namespace estafette
