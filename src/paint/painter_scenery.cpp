// The painter's shapes for scenery: ribbons, and the stills that it keeps.

#include "paint/painter.hpp"
#include "paint/pixels.hpp"

namespace pong {

using namespace pixel_maths;

namespace {

/// A still's size is rounded apart from its place, so that scrolling never changes it.
PixelArea own_area(const Still& still, double scale) {
    return {0, 0, whole(still.box.size().x * scale + 0.5), whole(still.box.size().y * scale + 0.5)};
}

}  // namespace

void Painter::paint(const Ribbon& ribbon, const PixelArea& area) {
    const double depth = ribbon.depth * scale_;
    const double way = depth < 0 ? -1 : 1;
    for (std::size_t i = 1; i < ribbon.edge.size(); ++i) {
        const Vec2 from = ribbon.edge[i - 1] * scale_;
        const Vec2 to = ribbon.edge[i] * scale_;
        const Box box =
            including(including(box_between(from, to), from + Vec2{0, depth}), to + Vec2{0, depth});
        const PixelArea part = intersection(
            area, {whole(from.x + 0.5), whole(box.low.y), whole(to.x + 0.5), whole(box.high.y) + 1});
        if (part.is_empty()) continue;
        const double slope = (to.y - from.y) / (to.x - from.x);
        const double cosine = (to.x - from.x) / length(to - from);
        for (int y = part.top; y < part.bottom; ++y) {
            for (int x = part.left; x < part.right; ++x) {
                const double inside = way * (y + 0.5 - from.y - slope * (x + 0.5 - from.x));
                const double to_go = way * depth - inside;
                const double strength = ribbon.fades ? to_go * to_go / (depth * depth) : 1;
                blend(pixel(x, y), ribbon.colour,
                      std::min(0.5 + cosine * std::min(inside, to_go), 1.0) * strength);
            }
        }
    }
}

bool Painter::PaintedStill::shows(const Still& still, double scale) const {
    const PixelArea wanted = own_area(still, scale);
    return draw == still.draw && area.right == wanted.right && area.bottom == wanted.bottom;
}

/// Before a new one is painted, those that have left the canvas are let go.
const Painter::PaintedStill& Painter::painted_once(const Still& still) {
    for (const PaintedStill& kept : stills_) {
        if (kept.shows(still, scale_)) return kept;
    }
    std::erase_if(stills_, [&](const PaintedStill& kept) {
        return std::ranges::none_of(canvas_->shapes, [&](const Shape& shape) {
            const auto* other = std::get_if<Still>(&shape);
            return other != nullptr && kept.shows(*other, scale_);
        });
    });

    const PixelArea area = own_area(still, scale_);
    Canvas sheet{.size = {1.0 * area.right, 1.0 * area.bottom}, .font = canvas_->font};
    still.draw(sheet);
    std::vector<PixelArea> reaches;
    find_areas(sheet, 1, area, reaches);
    Painter painter;
    painter.begin(sheet, 1, area);
    for (std::size_t i = 0; i < reaches.size(); ++i) painter.paint_within(sheet.shapes[i], reaches[i]);
    stills_.push_back({still.draw, area, std::move(painter.pixels_)});
    return stills_.back();
}

void Painter::paint(const Still& still, const PixelArea& area) {
    const PixelArea own = own_area(still, scale_);
    const int left = whole(still.box.low.x * scale_ + 0.5);
    const int top = whole(still.box.low.y * scale_ + 0.5);
    const PixelArea part = intersection(area, {left, top, left + own.right, top + own.bottom});
    if (part.is_empty()) return;
    const std::vector<std::uint32_t>& picture = painted_once(still).pixels;
    const double corner = std::min({still.corner * scale_, own.right / 2.0, own.bottom / 2.0});
    const Box core = grown({{}, {1.0 * own.right, 1.0 * own.bottom}}, -corner);
    for (int y = part.top; y < part.bottom; ++y) {
        const std::uint32_t* row = picture.data() + std::ptrdiff_t{y - top} * own.right;
        if (y - top >= core.low.y && y - top + 1 <= core.high.y) {
            std::copy_n(row + (part.left - left), part.width(), &pixel(part.left, y));
            continue;
        }
        for (int x = part.left; x < part.right; ++x) {
            const Vec2 point = centre_of(x - left, y - top);
            const double cover = std::clamp(corner + 0.5 - length(point - nearest_in(core, point)), 0.0, 1.0);
            pixel(x, y) = blended(pixel(x, y), row[x - left], static_cast<std::uint32_t>(256 * cover));
        }
    }
}

}  // namespace pong
