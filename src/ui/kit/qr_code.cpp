#include "ui/kit/qr_code.hpp"

#include <cstdint>
#include <qrcodegen/qrcodegen.hpp>
#include <vector>

namespace pong {
namespace {

/// Each row's runs of dark cells, in cells from the code's middle.
std::vector<Box> dark_runs(const qrcodegen::QrCode& code) {
    const double half = code.getSize() / 2.0;
    std::vector<Box> runs;
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            if (!code.getModule(x, y)) continue;
            const Vec2 corner{x - half, y - half};
            if (!code.getModule(x - 1, y)) runs.push_back({corner, corner});
            runs.back().high = corner + Vec2{1, 1};
        }
    }
    return runs;
}

}  // namespace

Picture qr_picture(std::string_view text) {
    constexpr std::size_t most_bytes = 2953;
    constexpr int quiet_cells = 4;  // on each side, as the standard asks
    if (text.size() > most_bytes) return {};
    const auto code = qrcodegen::QrCode::encodeBinary(std::vector<std::uint8_t>(text.begin(), text.end()),
                                                      qrcodegen::QrCode::Ecc::LOW);
    return
        [runs = dark_runs(code), cells = code.getSize() + 2 * quiet_cells](Canvas& canvas, const Box& box) {
            const double side = std::min(box.size().x, box.size().y);
            const double cell = side / cells;
            const Vec2 middle = box.centre();
            canvas.rect(box_around(middle, {side, side}), canvas.palette.bright, 1.5 * cell);
            for (const Box& run : runs)
                canvas.rect({middle + run.low * cell, middle + run.high * cell}, canvas.palette.background);
        };
}

}  // namespace pong
