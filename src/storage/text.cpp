#include "storage/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

namespace pong {
namespace {

/// The fewest insertions, deletions and replacements that turn one word into the other.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

constexpr utf8proc_int32_t replacement = 0xFFFD;
constexpr utf8proc_int32_t left_out = -1;  // what a mapping gives to drop a character

/// The character that starts some text. A byte that is not UTF-8 is one by itself.
struct Decoded {
    utf8proc_int32_t code = replacement;
    std::size_t bytes = 1;
    bool is_valid = false;
};

Decoded first_of(std::string_view text) {
    if (!text.empty() && static_cast<unsigned char>(text.front()) < 0x80) return {text.front(), 1, true};
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t bytes =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    return bytes > 0 ? Decoded{code, static_cast<std::size_t>(bytes), true} : Decoded{};
}

template <class Change>
std::string mapped(std::string_view text, const Change& change) {
    std::string result;
    while (!text.empty()) {
        const Decoded character = first_of(text);
        const utf8proc_int32_t code = change(character.code);
        std::array<utf8proc_uint8_t, 4> bytes{};
        const utf8proc_ssize_t count = code == left_out ? 0 : utf8proc_encode_char(code, bytes.data());
        result.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(count));
        text.remove_prefix(character.bytes);
    }
    return result;
}

/// What a character does in a line of text.
enum class TextRole {
    letter,
    gap,
    rider,    ///< an accent or a joiner, which takes no room of its own
    command,  ///< unseen, but may turn the direction of writing or hide a difference
};

TextRole role_of(utf8proc_int32_t code) {
    // Persian and Indian names need these two, as do emoji.
    constexpr utf8proc_int32_t non_joiner = 0x200C;
    constexpr utf8proc_int32_t joiner = 0x200D;
    switch (utf8proc_category(code)) {
        case UTF8PROC_CATEGORY_CC:
        case UTF8PROC_CATEGORY_ZL:
        case UTF8PROC_CATEGORY_ZP: return TextRole::gap;
        case UTF8PROC_CATEGORY_MN:
        case UTF8PROC_CATEGORY_ME: return TextRole::rider;
        case UTF8PROC_CATEGORY_CF:
            return code == non_joiner || code == joiner ? TextRole::rider : TextRole::command;
        default: return TextRole::letter;
    }
}

bool leaves_ink(std::string_view character) {
    constexpr utf8proc_int32_t blank_braille = 0x2800;
    const utf8proc_int32_t code = first_of(character).code;
    return role_of(code) == TextRole::letter && utf8proc_category(code) != UTF8PROC_CATEGORY_ZS &&
           utf8proc_get_property(code)->ignorable == 0 && code != blank_braille;
}

}  // namespace

std::string lower_case(std::string_view text) {
    return mapped(text, utf8proc_tolower);
}

std::string upper_case(std::string_view text) {
    return mapped(text, utf8proc_toupper);
}

std::string ascii_lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return result;
}

std::size_t valid_utf8_length(std::string_view text) {
    std::size_t length = 0;
    for (Decoded next = first_of(text); next.is_valid; next = first_of(text.substr(length)))
        length += next.bytes;
    return length;
}

std::string valid_utf8(std::string_view text) {
    return mapped(text, [](utf8proc_int32_t code) { return code; });
}

std::string one_line(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
    constexpr std::size_t most_riders = 4;  // on one letter, as Tibetan and Burmese may need
    std::size_t riders = 0;
    const std::string line = mapped(text, [&riders](utf8proc_int32_t code) -> utf8proc_int32_t {
        const TextRole role = role_of(code);
        if (role == TextRole::command) return left_out;
        riders = role == TextRole::rider ? riders + 1 : 0;
        if (riders > most_riders) return left_out;
        return role == TextRole::gap ? ' ' : code;
    });
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> joined(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(line.c_str())), std::free);
    return joined ? reinterpret_cast<const char*>(joined.get()) : line;
}

bool is_invisible(std::string_view text) {
    return std::ranges::none_of(characters(text), leaves_ink);
}

std::string_view first_character(std::string_view text) {
    return {text.data(), first_of(text).bytes};
}

std::vector<std::string_view> characters(std::string_view text) {
    std::vector<std::string_view> letters;
    letters.reserve(text.size());
    for (; !text.empty(); text.remove_prefix(letters.back().size())) letters.push_back(first_character(text));
    return letters;
}

char32_t code_point(std::string_view character) {
    return static_cast<char32_t>(first_of(character).code);
}

std::string shortened(std::string_view text, std::size_t most) {
    const std::vector<std::string_view> letters = characters(text.substr(0, 4 * (most + 1)));
    if (letters.size() <= most) return std::string(text);
    return std::string(text.data(), letters[most - 1].data()) + "…";
}

std::string one_of(std::span<const std::string_view> words) {
    if (words.size() < 2) return fmt::format("{}", fmt::join(words, ""));
    return fmt::format("{} or {}", fmt::join(words.first(words.size() - 1), ", "), words.back());
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> words) {
    const std::string start = lower_case(typed.substr(0, 64));
    const auto distance = [&](std::string_view word) { return edit_distance(start, word); };
    const auto nearest = std::ranges::min_element(words, {}, distance);
    if (nearest == words.end() || 2 * distance(*nearest) > std::max(start.size(), nearest->size())) return "";
    return fmt::format(" Did you mean \"{}\"?", *nearest);
}

}  // namespace pong
