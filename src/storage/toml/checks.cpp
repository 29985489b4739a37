#include "storage/toml/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "storage/files.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

constexpr int most_levels = 16;

// Roughly the bytes that toml++ needs for each thing. A long replay is parsed in pieces, each far below this.
constexpr std::size_t value_cost = 80;
constexpr std::size_t list_cost = 160;
constexpr std::size_t key_cost = 400;
constexpr std::size_t most_cost = 240'000'000;

[[noreturn]] void refuse_at(std::string_view text, std::size_t at, std::string_view origin,
                            std::string_view problem) {
    const auto line = 1 + std::ranges::count(text.substr(0, at), '\n');
    throw BadInput(one_line(fmt::format("{}:{}: {}", origin, line, problem)));
}

/// The place of the last quote of the string that opens at `start`, or the end of the text.
std::size_t end_of_string(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string triple(3, quote);
    const bool is_long = text.substr(start).starts_with(triple);
    for (std::size_t at = start + (is_long ? 3 : 1); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"') {
            ++at;
        } else if (!is_long && (text[at] == quote || text[at] == '\n')) {
            return at;
        } else if (is_long && text.substr(at).starts_with(triple)) {
            // The string may itself end in quotes.
            return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
        }
    }
    return text.size();
}

}  // namespace

void check_text(std::string_view text, std::string_view origin) {
    const std::size_t zero = text.find('\0');
    const bool has_wide_mark = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
    const bool has_wide_letters =
        zero < 2 && text.size() > 3 && text[zero + 2] == '\0' && text[1 - zero] != '\0';
    if (has_wide_mark || has_wide_letters) {
        const std::string_view encoding =
            text.substr(2).starts_with(std::string(2, '\0')) ? "UTF-32" : "UTF-16";
        refuse_at(text, 0, origin, fmt::format("the file is saved as {}; save it as UTF-8", encoding));
    }
    if (zero != std::string_view::npos) refuse_at(text, zero, origin, "this is binary data, not text");
    if (const std::size_t length = valid_utf8_length(text); length < text.size())
        refuse_at(text, length, origin,
                  "this line has a character that is not UTF-8; save the file as UTF-8");
}

void check_limits(std::string_view text, std::string_view origin) {
    int brackets = 0;
    int dots = 0;  // in this key or number
    std::size_t cost = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        switch (text[at]) {
            case '#': at = std::min(text.find('\n', at), text.size()) - 1; break;
            case '"':
            case '\'':
                at = end_of_string(text, at);
                cost += value_cost;
                break;
            case '[':
            case '{':
                cost += ++brackets == 1 ? key_cost : list_cost;
                break;  // the outermost may be a heading
            case ']':
            case '}': brackets = std::max(brackets - 1, 0); break;
            case '.':
                cost += ++dots == 1 ? value_cost : key_cost;  // the first may be a number's
                break;
            case '=':
            case ',':
                dots = 0;
                cost += text[at] == '=' ? key_cost : value_cost;
                break;
            case '\n': dots = 0; break;
            default: break;
        }
        if (dots >= most_levels)
            refuse_at(text, at, origin,
                      fmt::format("a key may have at most {} parts; ball.speed has 2", most_levels));
        if (brackets > most_levels)
            refuse_at(text, at, origin, fmt::format("at most {} brackets may be open at once", most_levels));
        if (cost > most_cost)
            refuse_at(text, at, origin, "the file holds more values than any court or replay can");
    }
}

}  // namespace pong
