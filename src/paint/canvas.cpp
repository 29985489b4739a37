#include "paint/canvas.hpp"

namespace pong {

Colour mix(Colour a, Colour b, double share) {
    const auto part = [t = std::clamp(share, 0.0, 1.0)](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * t);
    };
    return {part(a.red, b.red), part(a.green, b.green), part(a.blue, b.blue), part(a.alpha, b.alpha)};
}

Colour faded(Colour colour, double opacity) {
    return mix({colour.red, colour.green, colour.blue, 0}, colour, opacity);
}

void Canvas::arrow(Vec2 from, Vec2 to, Colour colour) {
    const double span = length(to - from);
    if (span < 2) return;
    const Vec2 head = (to - from) * (std::min(16.0, span) / span);
    const Vec2 wing = Vec2{-head.y, head.x} * 0.4;
    line(from, to - head, 3, colour);
    shapes.emplace_back(Triangle{{to, to - head + wing, to - head - wing}, colour});
}

void Canvas::text(std::string_view words, Vec2 at, const TextStyle& style) {
    if (style.align != Align::left)
        at.x -= text_width(words, style.size) / (style.align == Align::centre ? 2 : 1);
    shapes.emplace_back(Text{one_line(words), at, style.size, style.colour, style.weight});
}

double Canvas::paragraph(std::string_view words, Vec2 at, double width, const TextStyle& style,
                         std::size_t most_lines) {
    const auto columns = static_cast<std::size_t>(width / (style.size * character_width));
    for (std::size_t row = 1; !words.empty() && row <= most_lines; ++row) {
        // No character is over four bytes, so this holds more than a line, however long the text.
        const std::string_view start = words.substr(0, 4 * (columns + 1));
        const std::vector<std::string_view> letters = characters(start);
        std::size_t end = words.size();
        if (letters.size() > columns) {
            const auto full = static_cast<std::size_t>(letters[columns].data() - words.data());
            end = std::min(words.rfind(' ', full), full);
        }
        text(row == most_lines ? shortened(start, columns) : words.substr(0, end), at, style);
        words.remove_prefix(std::min(words.find_first_not_of(' ', end), words.size()));
        at.y += style.size * 1.45;
    }
    return at.y;
}

double text_width(std::string_view text, double size) {
    return static_cast<double>(characters(text).size()) * size * character_width;
}

}  // namespace pong
