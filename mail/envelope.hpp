#pragma once

#include <string>

#include "mail/letter.hpp"

namespace estafette {

// Makes letters into MIME messages from one address.
class Envelopes {
public:
    // Throws a Refusal unless `from` is one address, with or without a name.
    explicit Envelopes(const std::string& from);

    [[nodiscard]] std::string seal(const Notice& notice, const Letter& letter) const;

private:
    std::string name_;
    std::string local_part_;
    std::string domain_;
};

}  // namespace estafette
