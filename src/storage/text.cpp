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

std::string mapped(std::string_view text, utf8proc_int32_t (*change)(utf8proc_int32_t)) {
    std::string result;
    while (!text.empty()) {
        const Decoded character = first_of(text);
        std::array<utf8proc_uint8_t, 4> bytes{};
        const utf8proc_ssize_t count = utf8proc_encode_char(change(character.code), bytes.data());
        result.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(count));
        text.remove_prefix(character.bytes);
    }
    return result;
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
    const std::string line = mapped(text, [](utf8proc_int32_t code) -> utf8proc_int32_t {
        return utf8proc_category(code) == UTF8PROC_CATEGORY_CC ? ' ' : code;
    });
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> joined(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(line.c_str())), std::free);
    return joined ? reinterpret_cast<const char*>(joined.get()) : line;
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
