#include "ui/input/typed_number.hpp"

#include <locale>
#include <sstream>
#include <string_view>

namespace pong {

std::optional<char> number_character(Key key, const KeyLabels& labels) {
    constexpr std::string_view digits = "1234567890";  // as both rows are numbered
    for (const Key one : {Key::one, Key::keypad_one}) {
        const int place = static_cast<int>(key) - static_cast<int>(one);
        if (place >= 0 && place < std::ssize(digits)) return digits[static_cast<std::size_t>(place)];
    }
    // Layouts move these about, so what is printed on the key comes first.
    if (labels[key] == "-") return '-';
    if (labels[key] == "." || labels[key] == ",") return '.';
    if (key == Key::minus || key == Key::keypad_minus) return '-';
    if (key == Key::period || key == Key::comma || key == Key::keypad_period) return '.';
    return std::nullopt;
}

std::optional<double> typed_number(const std::string& text) {
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && stream.eof() ? std::optional(number + 0.0) : std::nullopt;
}

}  // namespace pong
