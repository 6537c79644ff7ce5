// Authentication-Results, as in RFC 8601.
#include "mail/forgery.hpp"

#include <sstream>

#include "mail/wording.hpp"

namespace estafette {
namespace {

// Comments and quoted strings repeat what the sender chose, which might look like a result.
std::string without_asides(std::string_view header) {
    std::string bare;
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < header.size(); ++i) {
        const char letter = header[i];
        if (letter == '\\') {
            ++i;
        } else if (letter == '"' && depth == 0) {
            quoted = !quoted;
        } else if (!quoted && letter == '(') {
            ++depth;
        } else if (!quoted && letter == ')' && depth > 0) {
            --depth;
            bare += ' ';
        } else if (!quoted && depth == 0) {
            bare += letter;
        }
    }
    return in_lower_case(bare);
}

// Its words, with no space left around an "=".
Words terms_of(const std::string& clause) {
    Words terms;
    std::istringstream stream(clause);
    for (std::string term; stream >> term;) {
        if (!terms.empty() && (term.starts_with('=') || terms.back().ends_with('='))) {
            terms.back() += term;
        } else {
            terms.push_back(term);
        }
    }
    return terms;
}

struct Checks {
    std::string server;
    std::vector<Words> results;  // Such as {"dkim=pass", "header.d=example.org"}.
};

std::vector<Checks> checks_on(const MailMessage& message) {
    std::vector<Checks> all;
    for (const std::string& header : lines_of(message.header("authentication-results"))) {
        Checks& checks = all.emplace_back();
        std::istringstream stream(without_asides(header));
        bool first = true;
        for (std::string clause; std::getline(stream, clause, ';'); first = false) {
            Words terms = terms_of(clause);
            if (terms.empty()) continue;
            // Microsoft leaves out the server's name.
            if (holds(terms.front(), "=")) {
                checks.results.push_back(std::move(terms));
            } else if (first) {
                checks.server = terms.front();
            }
        }
    }
    return all;
}

bool is_within(std::string_view host, const std::string& domain) {
    return !domain.empty() && (host == domain || host.ends_with("." + domain));
}

// Anyone can sign with a domain of their own.
bool is_signed_by(const Words& result, const std::string& domain) {
    return result.front() == "dkim=pass" && std::ranges::any_of(result, [&](const std::string& term) {
               if (!term.starts_with("header.d=") && !term.starts_with("header.i=")) return false;
               const std::string signer = term.substr(term.find_last_of("=@") + 1);
               return is_within(signer, domain) || is_within(domain, signer);
           });
}

}  // namespace

std::string checking_server(const MailMessage& message) {
    const std::vector<Checks> all = checks_on(message);
    return all.empty() ? "" : all.front().server;
}

bool is_forged(const MailMessage& message, const std::string& trusted_server) {
    const std::vector<Checks> all = checks_on(message);
    const std::string domain = in_lower_case(message.sender.substr(message.sender.rfind('@') + 1));
    bool wrong_server = false;
    bool vouched_for = false;
    for (const Checks& checks : all) {
        const bool trusted = trusted_server.empty() ? checks.server == all.front().server
                                                    : is_within(checks.server, in_lower_case(trusted_server));
        // The provider's headers stand above any that the sender wrote, so nothing below a failure can make it good.
        if (!trusted || (wrong_server && !vouched_for)) continue;
        for (const Words& result : checks.results) {
            if (result.front() == "dmarc=fail" || result.front() == "compauth=fail") return true;
            wrong_server = wrong_server || result.front() == "spf=fail";
            vouched_for = vouched_for || result.front() == "dmarc=pass" || is_signed_by(result, domain);
        }
    }
    // Forwarding fails SPF, but leaves a signature whole.
    return wrong_server && !vouched_for;
}

}  // namespace estafette
