#include "table/json_text.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

namespace estafette {
namespace {

TEST(JsonText, ItHoldsEachKindOfValueAndLeavesOutAnEmptyList) {
    EXPECT_EQ(ObjectText().written(), "{}");
    ListText items;
    items.add(ObjectText().number("n", -7));
    items.add_text("two");
    ObjectText object;
    object.list("none", {}).text("a", "").flag("b").numbers("c", {}).numbers("d", {1, 20}).list("e", items);
    object.fields_of({{"f", {{"g", nullptr}}}, {"h", 1}});
    EXPECT_EQ(object.written(), R"({"a":"","b":true,"c":[],"d":[1,20],"e":[{"n":-7},"two"],"f":{"g":null},"h":1})");
}

TEST(JsonText, EveryByteOfAPlayersTextIsWrittenAsTheLibraryWritesIt) {
    for (int byte = 0; byte < 256; ++byte) {
        for (const std::string start : {"", "say ", "Casta\xC3"}) {
            const std::string text = start + static_cast<char>(byte) + "}";
            EXPECT_EQ(ObjectText().text("key", text).written(), dump_json({{"key", text}})) << byte;
        }
    }
}

}  // namespace
}  // namespace estafette
