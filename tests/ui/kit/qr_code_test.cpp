#include "ui/kit/qr_code.hpp"

#include "testing.hpp"

namespace pong {
namespace {

// The figures are those of ISO/IEC 18004.

TEST_CASE("A QR code has its three finder patterns, inside a quiet zone of four cells") {
    constexpr int cells = 21 + 2 * 4;  // the smallest code, which holds 17 bytes
    Canvas canvas;
    qr_picture(std::string(17, 'a'))(canvas, {{0, 0}, {cells, cells}});
    const auto is_dark = [&](int x, int y) {
        const Box spot = box_around({x + 0.5, y + 0.5}, {0.1, 0.1});
        return std::ranges::any_of(canvas.shapes, [&](const Shape& shape) {
            const Rect& rect = std::get<Rect>(shape);
            return rect.colour == canvas.palette.background && overlaps(rect.box, spot);
        });
    };
    for (int x = 0; x < cells; ++x) {
        for (int y = 0; y < cells; ++y) {
            if (std::min(x, y) < 4 || std::max(x, y) >= cells - 4) CHECK(!is_dark(x, y));
            for (const auto& [middle_x, middle_y] : {std::pair{7, 7}, {21, 7}, {7, 21}}) {
                const int ring = std::max(std::abs(x - middle_x), std::abs(y - middle_y));
                if (ring <= 4) CHECK(is_dark(x, y) == (ring != 2 && ring != 4));
            }
        }
    }
}

TEST_CASE("A text that no QR code can hold gives no picture") {
    CHECK(qr_picture(std::string(2953, 'a')));
    CHECK(!qr_picture(std::string(2954, 'a')));
}

}  // namespace
}  // namespace pong
