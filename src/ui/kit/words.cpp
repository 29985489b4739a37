#include "ui/kit/words.hpp"

#include <locale>
#include <sstream>

#include "storage/text.hpp"

namespace pong {

std::string listed(const std::vector<std::string>& phrases) {
    std::string line;
    for (const std::string& phrase : phrases) {
        if (!phrase.empty()) line += line.empty() ? phrase : " · " + phrase;
    }
    return line;
}

std::optional<double> typed_number(std::string_view text) {
    std::string plain;
    for (const std::string_view each : characters(text))
        plain += each == "," ? "." : each == "−" ? "-" : each;
    std::istringstream stream(plain);
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && stream.eof() ? std::optional(number + 0.0) : std::nullopt;  // -0 becomes 0
}

}  // namespace pong
