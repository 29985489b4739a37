#include "ui/kit/theme.hpp"

#include "game/enum_table.hpp"

namespace pong {

TextStyle styled(const Canvas& canvas, Style style, Colour colour, Align align) {
    struct Lettering {
        double compact_size;
        double size;
        Face face;
    };
    constexpr EnumTable<Style, Lettering> letterings{{{14, 16, Face::regular},
                                                      {17, 20, Face::regular},
                                                      {17, 20, Face::bold},
                                                      {22, 28, Face::bold},
                                                      {32, 48, Face::bold},
                                                      {14, 18, Face::fixed}}};
    const Lettering& lettering = letterings[style];
    return {is_compact(canvas) ? lettering.compact_size : lettering.size, colour, align, lettering.face};
}

TextStyle styled(const Canvas& canvas, Style style, Align align) {
    return styled(canvas, style, style == Style::small ? canvas.palette.quiet : canvas.palette.bright, align);
}

void draw_backdrop(Canvas& canvas, double opacity) {
    canvas.gradient(canvas.whole(), faded(canvas.palette.background, opacity),
                    faded(canvas.palette.dusk, opacity));
}

void draw_panel(Canvas& canvas, const Box& box) {
    canvas.rect(box, canvas.palette.lines, rounding + 3);
    canvas.rect(grown(box, -1), canvas.palette.panel, rounding + 2);
}

}  // namespace pong
