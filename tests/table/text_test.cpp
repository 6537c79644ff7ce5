#include "table/text.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "table/json.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Text, WordsHaveNoCaseAccentsOrPunctuation) {
    EXPECT_THAT(words_of("  • “Move”\u00A0De ESPAÑA to Fuentes d’Oñoro. "),
                ElementsAre("move", "de", "espana", "to", "fuentes", "d", "onoro"));
    EXPECT_THAT(words_of("Ca\u0301diz, Loot&Pillage: ＃１７"),
                ElementsAre("cadiz", ",", "loot", "and", "pillage", ":", "17"));
    EXPECT_THAT(words_of("Sala\u00ADman\u200Bca"), ElementsAre("salamanca"));
}

TEST(Text, EveryKindOfLineEndSplitsLines) {
    EXPECT_THAT(lines_of("a\r\nb\rc\n\nd\u2028e\n"), ElementsAre("a", "b", "c", "", "d", "e"));
}

TEST(Text, WindowsEncodingsAreReadAsWhatTheyMean) {
    EXPECT_EQ(as_utf8("\xEF\xBB\xBF"
                      "Cádiz"),
              "Cádiz");
    EXPECT_EQ(as_utf8("Le\xF3n \x93x\x94"), "León “x”");
    EXPECT_EQ(as_utf8("\xFF\xFEL\0\xF3\0\x3C\xD8\xB2\xDF"s), "Ló🎲");
    EXPECT_EQ(as_utf8("\xFE\xFF\0L\0\xF3"s), "Ló");
}

TEST(Text, OneLineHasNoControlCharactersOrBadBytes) {
    EXPECT_TRUE(is_one_line("Cáceres <b>"));
    for (const std::string& text : {"a\nb"s, "a\u2028b"s, "a\0b"s, "a\xFF"s, "\x1B[0m"s})
        EXPECT_FALSE(is_one_line(text));
}

TEST(JsonInput, IsRefusedWithItsCause) {
    EXPECT_THAT([] { parse_json("{\"a\":", "It"); }, ThrowsMessage<Refusal>(HasSubstr("not valid JSON")));
    EXPECT_THAT([] { parse_json(std::string(100, '['), "It"); }, ThrowsMessage<Refusal>(HasSubstr("nested")));
    EXPECT_THAT([] { parse_json("1e999", "It"); }, ThrowsMessage<Refusal>(HasSubstr("too large")));
    const Json json = parse_json(R"({"n": 99999999999, "t": 1, "s": "[[[\"[["})", "It");
    EXPECT_THAT([&] { number_field(json, "n"); }, ThrowsMessage<Refusal>(HasSubstr("whole number")));
    EXPECT_THAT([&] { text_field(json, "t"); }, ThrowsMessage<Refusal>(HasSubstr("must be text")));
    EXPECT_THAT([&] { text_field(json, "u"); }, ThrowsMessage<Refusal>(HasSubstr("missing")));
    EXPECT_EQ(text_field(json, "s"), "[[[\"[[");
}

}  // namespace
}  // namespace estafette
