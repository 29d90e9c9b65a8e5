#include "engine/core/error.hpp"
#include "engine/data/document.hpp"
#include "engine/data/plain_text.hpp"
#include "engine/data/toml_revision.hpp"

#include <gmock/gmock.h>

namespace engine {
namespace {

TEST(PastedToml, ReadsAsItWasWritten) {
    for (const char* text :
         {"a\u00a0=\u00a0[1,\u202f-2]\n\u00a0\n[t]\n\u3000b = 'x'\u200b",
          "a ＝ ［１，\u22122］\n[t]\nb = 'x' ＃ it's a note", "```toml\r\na = [1, -2]\r\n[t]\r\nb = 'x'\r\n```\r\n",
          "[12:30] Ann: here's mine\n~~~\na = [1, -2]\n[t]\nb = 'x'\n~~~\n快来玩", "a = [1, -2]\r[t]\rb = 'x'\r",
          "```a = [1, -2]\n[t]\nb = 'x'```", "```\na = [1, -2]\n[t]\nb = 'x'",
          "```\na = [1, -2]\n```\nand the rest:\n```\n[t]\n```\nb = 'x'",
          "\u200e> > a = [1, -2]\n>\u00a0> [t]\n>\ufeff>b = 'x'", "> a = [1, -2]\n>\n> [t]\n> b = '''\n> x'''"}) {
        const Value file = Value::parse(text, "f");
        EXPECT_EQ(file.at("a").pair({-9, 9}), (Vec2{1, -2})) << text;
        EXPECT_EQ(file.at("t").at("b").text(), "x") << text;
    }
}

TEST(PastedToml, KeepsItsLineNumbers) {
    EXPECT_THAT([] { Value::parse("Try it\n```\na\u00a0= 1\nkind\u00a0=\u00a0ice\n```", "f"); },
                ::testing::ThrowsMessage<BadInput>("f:4: Put ice in quotes: \"ice\""));
}

TEST(PastedToml, CanHaveAValueChanged) {
    EXPECT_EQ(with_value("```\na\u200b\u00a0= 1\n```\n", "f", "a", 2), "# \na = 2\n# \n");
}

TEST(ValidToml, IsNeverTidied) {
    for (const char* text : {"\xef\xbb\xbf"
                             "a = \"１\u00a0\\\"，\u200b\" # \u00a0```",
                             "a = \"\"\"\n```\n> １\"\"\"\"\nb = '\u00a0'", "a = '''\n~~~\\'''\n'１' = ['', '，']"}) {
        EXPECT_NO_THROW(Value::parse(text, "f")) << text;
        EXPECT_EQ(tidied_toml(text), std::nullopt) << text;
    }
}

} // namespace
} // namespace engine
