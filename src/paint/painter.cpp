#include "paint/painter.hpp"

#include <utility>

#include "paint/pixels.hpp"

namespace pong {

using namespace pixel_maths;

namespace {

Box bounds(const Rect& rect) {
    return rect.box;
}
Box bounds(const Stroke& stroke) {
    return grown(box_between(stroke.from.at, stroke.to.at), std::max(stroke.from.width, stroke.to.width) / 2);
}
Box bounds(const Glow& glow) {
    return grown({glow.centre, glow.centre}, glow.radius);
}
Box bounds(const Ring& ring) {
    return grown({ring.centre, ring.centre}, ring.radius + ring.width / 2);
}
Box bounds(const Text& text) {
    return grown(text.box(), text.size * 0.4);  // for accents, tails and overhangs
}
Box bounds(const Gradient& gradient) {
    return gradient.rect.box;
}
Box bounds(const Outline& outline) {
    return outline.rect.box;
}
Box bounds(const Clip& clip) {
    return clip.box;
}

Box bounds(const Still& still) {
    return still.box;
}

Box bounds(const Ribbon& ribbon) {
    if (ribbon.edge.empty()) return {};
    Box box{ribbon.edge.front(), ribbon.edge.front()};
    for (const Vec2 point : ribbon.edge)
        box = including(including(box, point), point + Vec2{0, ribbon.depth});
    return box;
}

Box bounds(const Triangle& triangle) {
    const auto [a, b, c] = triangle.corners;
    return including(box_between(a, b), c);
}

}  // namespace

void find_areas(const Canvas& canvas, double scale, const PixelArea& window, std::vector<PixelArea>& areas) {
    areas.clear();
    PixelArea clip = window;
    for (const Shape& shape : canvas.shapes) {
        const auto [low, high] = std::visit([](const auto& each) { return bounds(each); }, shape);
        const bool is_clip = std::holds_alternative<Clip>(shape);
        const double shift = is_clip ? 0.5 : 0;  // a clip ends at the nearest pixel, as a square box does
        const int beyond = is_clip ? 0 : 1;
        const PixelArea area{whole(low.x * scale + shift), whole(low.y * scale + shift),
                             whole(high.x * scale + shift) + beyond, whole(high.y * scale + shift) + beyond};
        if (is_clip) clip = intersection(area, window);
        areas.push_back(is_clip ? PixelArea{} : intersection(area, clip));
    }
}

void Painter::begin(const Canvas& canvas, double scale, const PixelArea& area) {
    canvas_ = &canvas;
    scale_ = scale;
    area_ = area;
    pixels_.assign(static_cast<std::size_t>(area.width()) * static_cast<std::size_t>(area.height()),
                   packed(canvas.palette.background));
}

void Painter::paint_within(const Shape& shape, const PixelArea& reach) {
    const PixelArea area = intersection(reach, area_);
    if (!area.is_empty()) std::visit([&](const auto& each) { paint(each, area); }, shape);
}

void Painter::fill(int left, int right, int y, Colour colour) {
    if (left >= right) return;
    const std::span<std::uint32_t> row(&pixel(left, y), static_cast<std::size_t>(right - left));
    const std::uint32_t over = packed(colour);
    if (colour.alpha == 255) {
        std::ranges::fill(row, over);
    } else {
        for (std::uint32_t& each : row) each = blended(each, over, colour.alpha);
    }
}

void Painter::paint(const Rect& rect, const PixelArea& area) {
    const Box box{rect.box.low * scale_, rect.box.high * scale_};
    if (rect.corner == 0) {
        // Rounded to whole pixels, so that neighbours meet without a seam, but never to nothing.
        const auto snap = [](double low, double high) {
            return std::pair{std::min(whole(low + 0.5), whole(high + 0.5) - 1), whole(high + 0.5)};
        };
        const auto [left, right] = snap(box.low.x, box.high.x);
        const auto [top, bottom] = snap(box.low.y, box.high.y);
        const PixelArea part = intersection({left, top, right, bottom}, area);
        for (int y = part.top; y < part.bottom; ++y) fill(part.left, part.right, y, rect.colour);
        return;
    }

    const Vec2 straight = rect.box.size() - Vec2{rect.corner, rect.corner} * 2;
    const double radius = std::max(rect.corner * scale_, 0.5);
    if (dot(straight, straight) < 1e-12 && radius <= DiscStamps::largest_radius)
        return paint_disc(box.centre(), radius, rect.colour, area);

    const double corner = std::max(std::min({rect.corner * scale_, box.size().x / 2, box.size().y / 2}), 0.5);
    const Box core = grown(box, -corner);
    for (int y = area.top; y < area.bottom; ++y) {
        // Only the ends of a row need working out. Between the corners every pixel is covered alike.
        const double dy = std::max({core.low.y - (y + 0.5), y + 0.5 - core.high.y, 0.0});
        const double middle_cover = std::min(corner + 0.5 - dy, 1.0);
        const double solid = middle_cover < 1 ? 0 : std::sqrt((corner - 0.5) * (corner - 0.5) - dy * dy);
        const int left = std::clamp(whole(core.low.x - solid + 0.5), area.left, area.right);
        const int right = std::clamp(whole(core.high.x + solid + 0.5), left, area.right);
        fill(left, right, y, middle_cover < 1 ? faded(rect.colour, middle_cover) : rect.colour);

        const auto paint_edge = [&](int x, double dx) {
            const double cover = corner + 0.5 - std::sqrt(dx * dx + dy * dy);
            blend(pixel(x, y), rect.colour, cover);
            return cover > 0;
        };
        for (int x = left - 1; x >= area.left && paint_edge(x, core.low.x - (x + 0.5));) --x;
        for (int x = right; x < area.right && paint_edge(x, x + 0.5 - core.high.x);) ++x;
    }
}

void Painter::paint_disc(Vec2 centre, double radius, Colour colour, const PixelArea& area) {
    const int x = whole(centre.x);
    const int y = whole(centre.y);
    const DiscStamp& stamp = stamps_.get(centre - Vec2{1.0 * x, 1.0 * y}, radius);
    const int stamp_top = y - stamp.reach;
    const PixelArea part = intersection(area, {area.left, stamp_top, area.right, y + stamp.reach + 1});
    if (part.is_empty()) return;
    const auto index = [&](int row) { return static_cast<std::size_t>(row - stamp_top); };

    for (int row = part.top; row < part.bottom; ++row) {
        const auto [left, right] = stamp.rows[index(row)];
        fill(std::max(x + left, part.left), std::min(x + right, part.right), row, colour);
    }
    const std::uint32_t over = packed(colour);
    for (const DiscStamp::EdgePixel& edge :
         std::span(stamp.edge.begin() + stamp.edge_starts[index(part.top)],
                   stamp.edge.begin() + stamp.edge_starts[index(part.bottom)])) {
        if (x + edge.x < part.left || x + edge.x >= part.right) continue;
        std::uint32_t& under = pixel(x + edge.x, y + edge.y);
        under = blended(under, over, edge.cover * (colour.alpha + 1U) >> 8U);
    }
}

void Painter::paint(const Gradient& gradient, const PixelArea& area) {
    Rect row = gradient.rect;
    if (row.box.size().y <= 0) return;
    for (int y = area.top; y < area.bottom; ++y) {
        row.colour =
            mix(gradient.rect.colour, gradient.foot, ((y + 0.5) / scale_ - row.box.low.y) / row.box.size().y);
        paint(row, {area.left, y, area.right, y + 1});
    }
}

void Painter::paint(const Outline& outline, const PixelArea& area) {
    const double half_width = outline.width * scale_ / 2;
    const double corner = std::max(outline.rect.corner, outline.width) * scale_;
    const Box core = grown({outline.rect.box.low * scale_, outline.rect.box.high * scale_}, -corner);
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const Vec2 point = centre_of(x, y);
            const double distance = length(point - nearest_in(core, point));
            if (distance == 0) {
                x = std::max(x, whole(core.high.x) - 1);  // across the hole
            } else {
                blend(pixel(x, y), outline.rect.colour,
                      half_width + 0.5 - std::abs(distance - corner + half_width));
            }
        }
    }
}

void Painter::paint(const Stroke& stroke, const PixelArea& area) {
    const Vec2 from = stroke.from.at * scale_;
    const Vec2 span = stroke.to.at * scale_ - from;
    const Vec2 along = span / std::max(dot(span, span), 1e-9);
    const double reach = std::max(stroke.from.width, stroke.to.width) * scale_ / 2 + 1;
    for (int y = area.top; y < area.bottom; ++y) {
        // A slanting line crosses only a little of each row of its area.
        PixelArea row = area;
        if (std::abs(span.y) > 1) {
            const double crossing = from.x + (y + 0.5 - from.y) * span.x / span.y;
            const double half_width = reach * length(span) / std::abs(span.y);
            row = intersection(area,
                               {whole(crossing - half_width), y, whole(crossing + half_width) + 1, y + 1});
        }
        for (int x = row.left; x < row.right; ++x) {
            const Vec2 offset = centre_of(x, y) - from;
            const double share = std::clamp(dot(offset, along), 0.0, 1.0);
            const double radius =
                (stroke.from.width + (stroke.to.width - stroke.from.width) * share) * scale_ / 2;
            const double cover = radius + 0.5 - length(offset - span * share);
            if (cover <= 0) continue;
            const Colour colour = mix(stroke.from.colour, stroke.to.colour, share);
            // Over the joint it adds only as much as makes the two strokes look like one.
            const double done =
                stroke.joint > 0 ? std::clamp(stroke.joint * scale_ / 2 + 0.5 - length(offset), 0.0, 1.0) : 0;
            if (done < 1)
                blend(pixel(x, y), colour, (std::min(cover, 1.0) - done) / (1 - done * colour.alpha / 255));
        }
    }
}

void Painter::paint(const Triangle& triangle, const PixelArea& area) {
    std::array<Vec2, 3> inwards;  // from the side that starts at each corner
    for (std::size_t side = 0; side < 3; ++side) {
        const auto corner = [&](std::size_t step) { return triangle.corners[(side + step) % 3]; };
        const Vec2 edge = corner(1) - corner(0);
        const Vec2 normal = Vec2{-edge.y, edge.x} / std::max(length(edge), 1e-9);
        inwards[side] = dot(corner(2) - corner(0), normal) > 0 ? normal : normal * -1;
    }
    const auto depth_behind = [&](std::size_t side, Vec2 point) {
        return dot(point - triangle.corners[side] * scale_, inwards[side]);
    };
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const Vec2 point = centre_of(x, y);
            blend(pixel(x, y), triangle.colour,
                  0.5 + std::min({depth_behind(0, point), depth_behind(1, point), depth_behind(2, point)}));
        }
    }
}

void Painter::paint(const Glow& glow, const PixelArea& area) {
    const Vec2 centre = glow.centre * scale_;
    const double radius = glow.radius * scale_;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const double nearness = std::max(1 - length(centre_of(x, y) - centre) / radius, 0.0);
            blend(pixel(x, y), glow.colour, nearness * nearness);
        }
    }
}

void Painter::paint(const Ring& ring, const PixelArea& area) {
    const Vec2 centre = ring.centre * scale_;
    const double radius = ring.radius * scale_;
    const double reach = ring.width * scale_ / 2 + 0.5;
    for (int y = area.top; y < area.bottom; ++y) {
        // Each row crosses the line twice at most, and the hole between is skipped.
        const double dy = y + 0.5 - centre.y;
        const auto half_chord = [&](double r) { return r > std::abs(dy) ? std::sqrt(r * r - dy * dy) : 0; };
        const auto paint_run = [&](int left, int right) {
            for (int x = std::max(left, area.left); x < std::min(right, area.right); ++x)
                blend(pixel(x, y), ring.colour, reach - std::abs(length(centre_of(x, y) - centre) - radius));
        };
        const double outer = half_chord(radius + reach);
        const double inner = half_chord(radius - reach);
        paint_run(whole(centre.x - outer + 0.5), whole(centre.x - inner + 0.5));
        paint_run(whole(centre.x + inner + 0.5), whole(centre.x + outer + 0.5));
    }
}

void Painter::paint(const Text& text, const PixelArea& area) {
    constexpr double capital_height = 0.72;  // ems
    const double size = text.size * scale_;
    const int baseline = whole(text.at.y * scale_ + size * capital_height / 2 + 0.5);
    double next = text.at.x * scale_;
    for (const std::string_view character : characters(text.text)) {
        const double pen = std::exchange(next, next + size * canvas_->font->advance(character, text.face));
        if (pen - size >= area.right || next + size < area.left) continue;
        const Glyph& glyph = canvas_->font->glyph(character, text.face, size, pen - whole(pen));
        const int left = whole(pen) + glyph.left;
        const int top = baseline + glyph.top;
        const PixelArea part = intersection(area, {left, top, left + glyph.width, top + glyph.height});
        for (int y = part.top; y < part.bottom; ++y) {
            for (int x = part.left; x < part.right; ++x) {
                blend(pixel(x, y), text.colour,
                      glyph.cover[static_cast<std::size_t>((y - top) * glyph.width + x - left)] / 255.0);
            }
        }
    }
}

}  // namespace pong
