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
    if (words.empty()) return;
    std::string line = one_line(words);
    const double width = width_of(line, style);
    if (style.align != Align::left) at.x -= style.align == Align::centre ? width / 2 : width;
    shapes.emplace_back(Text{std::move(line), at, style.size, width, style.colour, style.face});
}

double Canvas::width_of(std::string_view words, const TextStyle& style) const {
    double ems = 0;
    for (const std::string_view character : characters(words)) ems += font->advance(character, style.face);
    return ems * style.size;
}

}  // namespace pong
