#include "store/addresses.hpp"

#include "store/connection.hpp"

namespace estafette::store {

std::vector<std::string> other_addresses_of(const Reading& reading, const Who& who) {
    Rows rows = reading.connection().query("SELECT address FROM other_addresses WHERE game = ? AND player = ?",
                                           who.game, who.player);
    std::vector<std::string> addresses;
    while (rows.next()) addresses.push_back(rows.text(0));
    return addresses;
}

void set_other_addresses(Writing& writing, const Who& who, const std::vector<std::string>& addresses) {
    writing.connection().run("DELETE FROM other_addresses WHERE game = ? AND player = ?", who.game, who.player);
    for (const std::string& address : addresses) {
        writing.connection().run("REPLACE INTO other_addresses (game, player, address) VALUES (?, ?, ?)", who.game,
                                 who.player, address);
    }
}

Address address_called(const Reading& reading, const std::string& address) {
    Rows rows = reading.connection().query(
        "SELECT stopped, fruitless, fruitless_since FROM addresses WHERE address = ?", address);
    return rows.next() ? Address{address, rows.number(0) != 0, rows.number(1), rows.large_number(2)} : Address{address};
}

void update_address(Writing& writing, const Address& address) {
    writing.connection().run(
        "REPLACE INTO addresses (address, stopped, fruitless, fruitless_since) VALUES (?, ?, ?, ?)", address.address,
        address.stopped, address.fruitless, address.fruitless_since);
}

}  // namespace estafette::store
