#include "mail/forgery.hpp"

#include <gtest/gtest.h>

#include "table/text.hpp"

namespace estafette {
namespace {

bool is_called_forged(const Words& results, const std::string& trusted_server = {}) {
    std::string message;
    for (const std::string& result : results) message += "Authentication-Results: " + result + "\n";
    return is_forged(parse_message(message + "From: ann@example.org\n\nend\n"), trusted_server);
}

TEST(MailForgery, AFailureFromTheProviderIsBelieved) {
    for (const std::string result :
         {"mx.test; dmarc=fail (p=NONE) header.from=example.org", "mx.test 1;\n\tDMARC = Fail",
          "mx.test; spf=fail smtp.mailfrom=example.org; dkim=none", "spf=none (sender IP); compauth=fail reason=001",
          "mx.test; dkim=pass header.d=eve.test; spf=fail", "mx.test; spf=fail; dkim=pass header.i=@notexample.org",
          "mx.test; spf=fail (x; dmarc=pass ) smtp.mailfrom=\"; dmarc=pass \"@eve.test"}) {
        EXPECT_TRUE(is_called_forged({result})) << result;
    }
}

TEST(MailForgery, SilenceDoubtAndSignedForwardingAreNotForgery) {
    EXPECT_FALSE(is_called_forged({}));
    for (const std::string result :
         {"mx.test; none", "mx.test; spf=softfail; dkim=fail; dmarc=none", "mx.test; dmarc=temperror", "", "(",
          "mx.test; spf=fail; dkim=pass header.i=@example.org", "mx.test; spf=fail; dmarc=pass",
          "mx.test; spf=pass (not dmarc=fail); arc=pass (i=1; dmarc=fail)"}) {
        EXPECT_FALSE(is_called_forged({result})) << result;
    }
}

TEST(MailForgery, OnlyTheProvidersOwnHeadersCountAndNoneBelowUndoesAFailure) {
    EXPECT_FALSE(is_called_forged({"mx.test; dmarc=pass", "relay.other; dmarc=fail"}));
    EXPECT_TRUE(is_called_forged({"mx.test; dkim=none", "mx.test; dmarc=fail"}));
    EXPECT_TRUE(is_called_forged({"mx.test; spf=fail", "mx.test; dmarc=pass"}));
    EXPECT_TRUE(is_called_forged({"filter.test; none", "dmarc.mx.test; dmarc=fail"}, "MX.test"));
    EXPECT_FALSE(is_called_forged({"evilmx.test; dmarc=fail"}, "mx.test"));
}

}  // namespace
}  // namespace estafette
