#include "ui/widgets/block_text.hpp"

namespace pong {

void draw_block_text(Canvas& canvas, std::string_view text, Vec2 top, double cell, Colour colour,
                     Align align) {
    // In octal each digit is a row, from the top, and its three bits are the cells.
    constexpr std::string_view letters = "0123456789PONG";
    constexpr std::array glyphs{075557U, 026227U, 071747U, 071717U, 055711U, 074717U, 074757U,
                                071111U, 075757U, 075717U, 075744U, 075557U, 075555U, 074557U};
    const double width = (4 * static_cast<double>(text.size()) - 1) * cell;
    if (align != Align::left) top.x -= align == Align::centre ? width / 2 : width;
    for (const char letter : text) {
        unsigned bit = 15;
        for (int row = 0; row < 5; ++row) {
            for (int column = 0; column < 3; ++column) {
                if ((glyphs.at(letters.find(letter)) >> --bit & 1U) == 0) continue;
                canvas.rect({top + Vec2{column * cell, row * cell},
                             top + Vec2{(column + 1) * cell, (row + 1) * cell}},
                            colour);
            }
        }
        top.x += 4 * cell;
    }
}

std::vector<Box> seven_segments(int digit, const Box& box, Vec2 stroke) {
    const auto [left, bottom] = box.low;
    const auto [right, top] = box.high;
    const double middle = box.centre().y;
    const std::array<Box, 7> bars{{
        {{left, top - stroke.y}, {right, top}},         // a
        {{right - stroke.x, middle}, {right, top}},     // b
        {{right - stroke.x, bottom}, {right, middle}},  // c
        {{left, bottom}, {right, bottom + stroke.y}},   // d
        {{left, bottom}, {left + stroke.x, middle}},    // e
        {{left, middle}, {left + stroke.x, top}},       // f
        {{left, middle}, {right, middle + stroke.y}},   // g
    }};
    constexpr std::array<std::string_view, 10> lit{"abcdef", "bc",    "abdeg", "abcdg",   "bcfg",
                                                   "acdfg",  "cdefg", "abc",   "abcdefg", "abcfg"};
    std::vector<Box> boxes;
    for (const char bar : lit.at(static_cast<std::size_t>(digit)))
        boxes.push_back(bars.at(static_cast<std::size_t>(bar - 'a')));
    return boxes;
}

}  // namespace pong
