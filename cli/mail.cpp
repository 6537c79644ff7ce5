#include <fmt/core.h>

#include <iostream>
#include <limits>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "mail/door.hpp"
#include "table/text.hpp"

namespace estafette::cli {

Exit mail_receive(const Arguments& arguments) {
    try {
        const std::string message = read_start_of("-", largest_mail);
        // A mail server takes a pipe that closes early for a failure.
        if (message.size() > largest_mail) std::cin.ignore(std::numeric_limits<std::streamsize>::max());
        Host host = existing_host(arguments.database);
        const Reception reception = receive_mail(host, message);
        if (!reception.reason.empty()) remark(reception.reason);
        return reception.result == Reception::Result::TryLater ? Exit::TryLater : Exit::Success;
    } catch (const std::exception& failure) {
        // Any other code would bounce a player's orders for a fault of the host's.
        remark(failure.what());
        return Exit::TryLater;
    }
}

Exit mail_read(const Arguments& arguments) {
    print_json(read_mail(read_start_of(arguments.file, largest_mail)));
    return Exit::Success;
}

Exit mail_send(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    const Postbox postbox = arguments.maildir.empty() ? stream_postbox(std::cout) : maildir_postbox(arguments.maildir);
    const int letters = send_mail(host, {arguments.from, arguments.public_url}, postbox);
    remark(fmt::format("{} written.", counted(letters, "letter")));
    return Exit::Success;
}

}  // namespace estafette::cli
