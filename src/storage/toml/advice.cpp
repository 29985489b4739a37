#include "storage/toml/advice.hpp"

#include <array>
#include <regex>
#include <span>

#include "storage/text.hpp"

namespace pong {
namespace {

struct Slip {
    const char* pattern;
    const char* advice;  // $1 is what the pattern's first brackets matched
};

constexpr auto number_slips = std::to_array<Slip>({
    {R"(^(-?\d+),(\d{3})\s*(#|$))", "a number has no commas: write $1$2 or $1.$2, or [$1, $2] for a pair"},
    {R"(^(-?\d+),(\d+)\s*(#|$))", "decimals take a point: write $1.$2, or [$1, $2] for a pair"},
    {R"(^[\[(]?\s*(-?[\d.]+)(?:\s*(?:[xX*;,]|×)\s*|\s+)(-?[\d.]+)\s*[\])]?\s*(#|$))",
     "a pair is written [$1, $2]"},
    {R"((^|[\s\[,-])\.(\d+))", "a point needs a digit before it: write 0.$2"},
    {R"(^(-?\d+)\.\s*(#|$))", "a point needs a digit after it: write $1"},
    {R"(^(-?\d+(?:\.\d+)?)\s*(?:[a-zA-Z%]|°)(?![-+]?\d))", "a number has no unit: write $1"},
    {"^(−|–)", "a minus sign is a plain hyphen, -"},
});

constexpr auto line_slips = std::to_array<Slip>({
    {R"(^[^"'#]*(“|”|„|‘|’|«))", R"(curly quotes must be straight ones, ")"},
    {R"(^[^"#]*"[^"]*(“|”)[^"]*$)", R"(curly quotes must be straight ones, ")"},
    {"^[^\"'#]*\xC2\xA0", "it has a no-break space; type a plain one"},
    {R"(^[^"'#]*(^\s*;|//))", "a comment starts with #"},
    {R"(^\s*([\w.]+)\s*:)", "a key takes an equals sign: write $1 = ..."},
    {R"(^[^"'#]*=\s*(#|$))", "the value is missing"},
    {R"(^[^"'#]*=\s*(?!true\b|false\b)([a-zA-Z][^"#=]*?)\s*(#|$))", R"(words need quotes: write "$1")"},
});

std::string first_advice(std::span<const Slip> slips, std::string_view text) {
    const std::string start = shortened(text, 200);  // std::regex recurses on each character
    for (const Slip& slip : slips) {
        std::smatch found;
        if (std::regex_search(start, found, std::regex(slip.pattern))) return found.format(slip.advice);
    }
    return "";
}

}  // namespace

std::string advice_for_numbers(std::string_view value) {
    return first_advice(number_slips, value);
}

std::string advice_for_line(std::string_view line) {
    std::string advice = first_advice(line_slips, line);
    const std::size_t equals = line.find('=');
    const std::size_t value =
        equals == std::string_view::npos ? equals : line.find_first_not_of(" \t", equals + 1);
    if (!advice.empty() || value == std::string_view::npos) return advice;
    return advice_for_numbers(line.substr(value));
}

}  // namespace pong
