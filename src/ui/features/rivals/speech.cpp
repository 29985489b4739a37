#include "ui/features/rivals/speech.hpp"

namespace pong {
namespace {

constexpr Vec2 bubble_padding{16, 11};

/// Round the words, in no more than this width.
Vec2 bubble_size(const Canvas& canvas, std::string_view words, double width, const TextStyle& style) {
    double inside =
        std::clamp(canvas.width_of(words, style) + 1, 40.0, std::max(width - 2 * bubble_padding.x, 40.0));
    const double height = text_height(canvas, words, inside, style);
    // Narrowed while that adds no line, so that the last is not one lonely word.
    const double narrowest = 0.7 * inside;
    while (inside > narrowest && text_height(canvas, words, 0.95 * inside, style) == height) inside *= 0.95;
    return Vec2{inside, height} + bubble_padding * 2;
}

/// Its tail points at `mouth`, from the nearest place that is clear of its corners.
void draw_bubble(Canvas& canvas, const Box& box, Vec2 mouth, std::string_view words, const TextStyle& style) {
    constexpr double corner = 16;
    const Vec2 root = nearest_in(grown(box, -corner), mouth);
    const Vec2 half_root = mouth.y > box.high.y ? Vec2{corner, 0} : Vec2{0, corner};
    canvas.triangle(root - half_root, root + half_root, mouth, canvas.palette.bright);
    canvas.rect(box, canvas.palette.bright, corner);
    draw_text(canvas, words, grown(box, bubble_padding * -1), style);
}

}  // namespace

void draw_speaker(Canvas& canvas, Box box, const Character& character, std::string_view words) {
    const TextStyle style = styled(canvas, is_compact(canvas) ? Style::strong : Style::heading,
                                   canvas.palette.background, Align::centre);
    const double tail = is_compact(canvas) ? 16 : 28;
    Vec2 size = bubble_size(canvas, words, box.size().x, style);
    size.y = std::min(size.y, 0.45 * box.size().y);
    const Box sky = cut_top(box, words.empty() ? 0 : size.y + tail + spacing);
    const Box body = draw_rival(canvas, at_most(box, {0.46 * box.size().y + 40, box.size().y}), character,
                                {Mood::stern, is_upright(canvas) ? Vec2{-0.5, 0.7} : Vec2{-1, 0.1}});
    if (words.empty()) return;
    const Vec2 mouth{body.centre().x - 0.15 * std::min(size.x, body.size().x), body.low.y - spacing};
    draw_bubble(canvas, box_around({sky.centre().x, mouth.y - tail - size.y / 2}, size), mouth, words, style);
}

void show_remark(Column& column, const Character& character, Mood mood, std::string_view words) {
    Canvas& canvas = column.canvas;
    const Vec2 figure = is_compact(canvas) ? Vec2{46, 66} : Vec2{58, 84};
    const double tail = 12;
    const TextStyle style = styled(canvas, Style::strong, canvas.palette.background, Align::centre);
    const Vec2 size = bubble_size(canvas, words, column.width - figure.x - tail, style);
    const double height = std::max(size.y, figure.y);
    Box row = at_most(column.take(height), {figure.x + tail + size.x, height});
    const Box stand = at_most(cut_left(row, figure.x), figure);
    draw_rival(canvas, stand, character, {mood, mood == Mood::beaten ? Vec2{0.3, 0.8} : Vec2{1, 0}});
    cut_left(row, tail);
    draw_bubble(canvas, at_most(row, size), {stand.high.x, stand.centre().y + 6}, words, style);
}

}  // namespace pong
