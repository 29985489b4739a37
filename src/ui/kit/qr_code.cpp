#include "ui/kit/qr_code.hpp"

#include <qrcodegen/qrcodegen.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace pong {
namespace {

using QrBuffer = std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX>;

/// Each row's runs of dark cells, in cells from the code's middle.
std::vector<Box> dark_runs(const QrBuffer& code) {
    const int size = qrcodegen_getSize(code.data());
    const double half = size / 2.0;
    std::vector<Box> runs;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            if (!qrcodegen_getModule(code.data(), x, y)) continue;
            const Vec2 corner{x - half, y - half};
            if (!qrcodegen_getModule(code.data(), x - 1, y)) runs.push_back({corner, corner});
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
    QrBuffer bytes{};
    QrBuffer code{};
    std::ranges::copy(text, bytes.begin());
    qrcodegen_encodeBinary(bytes.data(), text.size(), code.data(), qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
                           qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true);
    return [runs = dark_runs(code), cells = qrcodegen_getSize(code.data()) + 2 * quiet_cells](
               Canvas& canvas, const Box& box) {
        const double side = std::min(box.size().x, box.size().y);
        const double cell = side / cells;
        const Vec2 middle = box.centre();
        canvas.rect(box_around(middle, {side, side}), canvas.palette.bright, 1.5 * cell);
        for (const Box& run : runs)
            canvas.rect({middle + run.low * cell, middle + run.high * cell}, canvas.palette.background);
    };
}

}  // namespace pong
