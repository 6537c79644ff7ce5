#pragma once

#include "store/players.hpp"

// What is kept about e-mail addresses. They are given in lower case.
namespace estafette::store {

std::vector<std::string> other_addresses_of(const Reading& reading, const Who& who);
void set_other_addresses(Writing& writing, const Who& who, const std::vector<std::string>& addresses);

// What holds for an address in all its games.
struct Address {
    std::string address;
    bool stopped = false;
    int fruitless = 0;  // Messages in a row that changed nothing.
    std::int64_t fruitless_since = 0;
};

Address address_called(const Reading& reading, const std::string& address);
void update_address(Writing& writing, const Address& address);

}  // namespace estafette::store
