#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pong {

/// Some editors start a UTF-8 file with it.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

constexpr bool is_ascii_letter_or_digit(char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Nothing, unless all of the text is one number that fits the type.
template <class Number>
std::optional<Number> whole_number_in(std::string_view text, int base = 10) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// In any alphabet. Bytes that are not UTF-8 become U+FFFD.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

/// For the words of a file format and for stored keys, which must not change with Unicode's tables.
std::string ascii_lower_case(std::string_view text);

/// How many bytes at the start of the text are valid UTF-8.
std::size_t valid_utf8_length(std::string_view text);

/// With each byte that is not part of a UTF-8 character turned into U+FFFD, the replacement character.
std::string valid_utf8(std::string_view text);

/// As valid UTF-8 that cannot break a line, drive a terminal or turn the text round it backward. Control
/// characters and line ends become spaces, and format characters other than the two joiners are dropped. A
/// letter and its accent are joined, and a pile of accents is cut down. Make no stored key from it.
std::string one_line(std::string_view text);

/// Whether it is empty, or only spaces, fillers and marks with no letter under them.
bool is_invisible(std::string_view text);

/// The bytes of the character that starts some text, which must not be empty.
std::string_view first_character(std::string_view text);

/// UTF-8 text, character by character.
std::vector<std::string_view> characters(std::string_view text);

/// The number that Unicode gives the first character, or U+FFFD if there is no valid one.
char32_t code_point(std::string_view character);

/// At most this many characters, the last an ellipsis if any were cut.
std::string shortened(std::string_view text, std::size_t most);

/// "a, b or c".
std::string one_of(std::span<const std::string_view> words);

/// ` Did you mean "gravity"?` if one of the words is close to what was typed, and otherwise nothing.
std::string suggestion(std::string_view typed, std::span<const std::string_view> words);

}  // namespace pong
