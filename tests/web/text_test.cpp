#include <gmock/gmock.h>

#include <array>

#include "web/draft.hpp"
#include "web/recent.hpp"
#include "web/router.hpp"

namespace estafette::web {
namespace {

TEST(Forms, AreDecodedAndABrokenEscapeStaysAsTyped) {
    const Fields fields = read_fields("a=C%C3%A1diz+%26+co&b=100%&c=%zz%4&d&a=second&e=%E9");
    EXPECT_EQ(fields, (Fields{{"a", "Cádiz & co"}, {"b", "100%"}, {"c", "%zz%4"}, {"d", ""}, {"e", "é"}}));
    EXPECT_EQ(url_encoded("á /\r\n"), "%C3%A1%20%2F%0D%0A");
}

TEST(Routes, MatchWholePartsOnly) {
    const std::array routes{Route{"GET", "/"}, Route{"GET", "/a/:x"}, Route{"POST", "/a/:x/b"}};
    EXPECT_EQ(find_route(routes, "HEAD", "/").route, routes.data());
    EXPECT_EQ(find_route(routes, "GET", "/a/one%2Ftwo").parts.get("x"), "one/two");
    EXPECT_EQ(find_route(routes, "GET", "/a/1/b").allowed, "POST");
    for (const char* path : {"", "a/1", "/a", "/a/", "/a/1/", "/ab/1", "//", "/a/1/b/c"}) {
        EXPECT_EQ(find_route(routes, "GET", path).route, nullptr) << path;
    }
}

TEST(Drafts, KeepOnlyTheOrdersOfALineThatDidNotRun) {
    const Outcome outcome{.done = {"one"}, .refused = {{1, "two"}, {2, "three"}}};
    EXPECT_EQ(left_over("one; two\nthree", outcome), "two\nthree");
}

TEST(Drafts, KeepALineThatCameBackCutShort) {
    const Outcome outcome{.done = {"one"}, .refused = {{2, "a very..."}}};
    EXPECT_EQ(left_over("one\na very long line", outcome), "a very long line");
}

TEST(Drafts, AreMendedAtTheRefusedLineOrElseAtTheEnd) {
    EXPECT_EQ(mended("go\ngo\ngo", {2, "go"}, "stop"), "go\nstop\ngo");
    EXPECT_EQ(mended("edited", {2, "go"}, "stop"), "edited\nstop");
}

TEST(Memories, ForgetTheOldestWhenFull) {
    Recent<std::size_t> recent(256);
    for (std::size_t i = 0; i <= 256; ++i) recent.put(std::to_string(i), i);
    EXPECT_EQ(recent.find("0"), std::nullopt);
    EXPECT_EQ(recent.take("1"), 1);
    EXPECT_EQ(recent.find("1"), std::nullopt);
}

}  // namespace
}  // namespace estafette::web
