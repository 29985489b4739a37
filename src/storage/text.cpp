#include "storage/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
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

/// The bytes in the character that starts the text, or 0 if no valid one does.
std::size_t character_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes == 0) return 1;
    if (bytes == 1 || bytes > 4 || bytes > text.size()) return 0;
    std::uint32_t code = lead & (0x7FU >> bytes);
    for (const char each : text.substr(1, bytes - 1)) {
        const auto byte = static_cast<unsigned char>(each);
        if ((byte & 0xC0U) != 0x80U) return 0;
        code = code << 6U | (byte & 0x3FU);
    }
    constexpr std::array<std::uint32_t, 3> least_code{0x80, 0x800, 0x10000};  // that needs 2, 3 and 4 bytes
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least_code.at(bytes - 2) && code <= 0x10FFFF && !is_surrogate ? bytes : 0;
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return result;
}

std::string upper_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return result;
}

std::size_t valid_utf8_length(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size()) {
        const std::size_t bytes = character_length(text.substr(length));
        if (bytes == 0) break;
        length += bytes;
    }
    return length;
}

std::string valid_utf8(std::string_view text) {
    std::string result;
    while (true) {
        const std::size_t length = valid_utf8_length(text);
        result += text.substr(0, length);
        if (length == text.size()) return result;
        result += "\xEF\xBF\xBD";
        text.remove_prefix(length + 1);
    }
}

std::string one_line(std::string_view text) {
    const std::string valid = valid_utf8(text);
    std::string result;
    for (const std::string_view letter : characters(valid)) {
        const bool is_control = letter < " " || (letter >= "\x7F" && letter <= "\xC2\x9F");
        result += is_control ? " " : letter;
    }
    return result;
}

std::vector<std::string_view> characters(std::string_view text) {
    std::vector<std::string_view> letters;
    while (!text.empty()) {
        std::size_t bytes = 1;
        while (bytes < std::min<std::size_t>(text.size(), 4) &&
               (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U)
            ++bytes;
        letters.push_back(text.substr(0, bytes));
        text.remove_prefix(bytes);
    }
    return letters;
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
