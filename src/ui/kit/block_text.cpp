#include "ui/kit/block_text.hpp"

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

}  // namespace pong
