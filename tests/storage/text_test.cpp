#include "storage/text.hpp"
#include "testing.hpp"

namespace pong {
namespace {

TEST_CASE("Letter case changes in any alphabet") {
    CHECK(upper_case("José") == "JOSÉ");
    CHECK(lower_case("JOSÉ") == "josé");
    CHECK(upper_case("Jose\u0301") == "JOSE\u0301");
    CHECK(upper_case("Ωμέγας") == "ΩΜΈΓΑΣ");
    CHECK(lower_case("ΑΘΉΝΑ") == "αθήνα");
    CHECK(ascii_lower_case("JOSÉ") == "josÉ");
}

TEST_CASE("A line joins an accent to its letter, and has no control characters") {
    CHECK(one_line("Jose\u0301") == "Jos\u00E9");
    CHECK(one_line("\u03B1\u0301") == "\u03AC");
    CHECK(one_line("a\nb\x1B[0m\u0085c") == "a b [0m c");
    CHECK(one_line(std::string_view("a\0b", 3)) == "a b");
}

TEST_CASE("A line cannot turn the direction of writing, break, or pile up accents") {
    // Every Bidi_Control of Unicode 15, and other characters that cannot be seen.
    for (const char* unseen :
         {"\u061C", "\u200E", "\u200F", "\u202A", "\u202B", "\u202C", "\u202D", "\u202E", "\u2066", "\u2067",
          "\u2068", "\u2069", "\u00AD", "\u200B", "\u2060", "\uFEFF", "\uFFF9", "\U000E0041"})
        CHECK(one_line(std::string("a") + unseen + "b") == "ab");
    CHECK(one_line("a\u2028b\u2029c") == "a b c");

    std::string pile = "x";
    for (int count = 0; count < 100; ++count) pile += "\u0301\u200B\u20DD\u200D";
    CHECK(characters(one_line(pile + "y")).size() == 6);
}

TEST_CASE("A line keeps the joiners and marks that a name needs") {
    for (const char* name :
         {"علی\u200Cرضا", "ශ්\u200Dරී", "👩\u200D🚀", "❤\uFE0F\u200D🔥", "Nguyễn", "น้ำ", "བསྒྲུབས"})
        CHECK(one_line(name) == name);
}

TEST_CASE("Text with nothing to see is known as such") {
    for (const char* text :
         {"", " \t", "\u00A0\u3000", "\u200D\u202E", "\u3164\u115F\uFFA0", "\u2800", "\u0301"})
        CHECK(is_invisible(text));
    for (const char* text : {".", " é ", "李", "😀"}) CHECK(!is_invisible(text));
}

TEST_CASE("Text is counted and cut in characters, not in bytes") {
    CHECK(characters("éΩ€😀") == std::vector<std::string_view>{"é", "Ω", "€", "😀"});
    CHECK(code_point("😀") == 0x1F600);
    CHECK(shortened("ééééé", 3) == "éé…");
    CHECK(shortened("ééé", 3) == "ééé");
}

TEST_CASE("Bytes that are not UTF-8 are replaced, and the rest is kept") {
    // A stray byte, an overlong slash, a surrogate, a character beyond U+10FFFF and one that is cut short.
    const std::string bad = GENERATE("\xFF", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82");
    std::string replaced;
    for (std::size_t byte = 0; byte < bad.size(); ++byte) replaced += "\uFFFD";
    CHECK(valid_utf8("é" + bad + "z") == "é" + replaced + "z");
    CHECK(valid_utf8_length("é" + bad + "z") == 2);
}

}  // namespace
}  // namespace pong
