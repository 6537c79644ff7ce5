#include "replay/markup.hpp"

#include <gtest/gtest.h>

namespace estafette {
namespace {

TEST(Markup, AnyBytesBecomeOneSafeLine) {
    EXPECT_EQ(xml_escaped("<a b=\"c\">&\nd\x01"), "&lt;a b=&quot;c&quot;&gt;&amp;&#10;d ");
    EXPECT_EQ(xml_escaped("Cádiz, C\xE1"
                          "diz"),
              "Cádiz, Cádiz");
}

}  // namespace
}  // namespace estafette
