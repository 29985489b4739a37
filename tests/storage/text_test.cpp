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
