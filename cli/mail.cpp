#include <fmt/core.h>

#include <iostream>
#include <limits>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/computer.hpp"
#include "cli/console.hpp"
#include "host/post.hpp"
#include "mail/transport/check.hpp"
#include "table/text.hpp"

namespace estafette::cli {
namespace {

// A longer time between two runs of `mail poll` counts as the host's downtime.
constexpr std::chrono::minutes longest_gap_between_polls{75};
constexpr int most_listed_messages = 50;

void log_line(const std::string& line) {
    remark(line);
}

Exit send_and_tell(Host& host, const Settings& settings, const Postbox& postbox) {
    computer_for(host).play_waiting_games();
    const Posting posting = send_queued(host, settings, postbox, true);
    for (const std::string& trouble : posting.troubles) remark(trouble);
    remark(fmt::format("{} sent.", counted(posting.letters, "letter")));
    return posting.troubles.empty() ? Exit::Success : Exit::Refused;
}

}  // namespace

Settings settings_of(const Arguments& arguments) {
    Settings settings = read_settings(arguments.database, arguments.settings);
    if (!arguments.from.empty()) settings.postmark.from = arguments.from;
    if (!arguments.public_url.empty()) settings.postmark.base_url = arguments.public_url;
    if (!arguments.maildir.empty()) {
        settings.maildir = arguments.maildir;
        settings.smtp.reset();
    }
    return settings;
}

Exit mail_receive(const Arguments& arguments) {
    try {
        const std::string message = read_start_of("-", largest_mail);
        // A mail server takes a pipe that closes early for a failure.
        if (message.size() > largest_mail) std::cin.ignore(std::numeric_limits<std::streamsize>::max());
        Host host = existing_host(arguments.database);
        const Reception reception = receive_mail(host, message, settings_of(arguments).trusted_server);
        if (!reception.reason.empty()) remark(reception.reason);
        if (reception.result == Reception::Result::Answered) computer_for(host).play_waiting_games();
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
    const Settings settings = settings_of(arguments);
    check_postmark(settings.postmark);
    return send_and_tell(host, settings, arguments.maildir == "-" ? stream_postbox(std::cout) : postbox_for(settings));
}

Exit mail_poll(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    const Settings settings = settings_of(arguments);
    bool well = true;
    try {
        collect_mail(host, settings, log_line);
    } catch (const Refusal& refusal) {
        remark(refusal.what());
        well = false;
    }
    well = act_on_mail(host, settings, log_line) && well;
    for (const std::string& trouble : well ? host.keep_time(longest_gap_between_polls) : Words{}) {
        remark(trouble);
        well = false;
    }
    return send_and_tell(host, settings, postbox_for(settings)) == Exit::Success && well ? Exit::Success
                                                                                         : Exit::Refused;
}

Exit mail_check(const Arguments& arguments) {
    const bool well = check_mail(settings_of(arguments), std::chrono::seconds(arguments.wait_seconds),
                                 [](const std::string& line) { print(line + '\n'); });
    return well ? Exit::Success : Exit::Refused;
}

Exit mail_aside(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    const Words lines = Post(host).lately_set_aside(most_listed_messages);
    print(lines.empty() ? "No message has been set aside.\n" : joined(lines, "\n") + '\n');
    return Exit::Success;
}

}  // namespace estafette::cli
