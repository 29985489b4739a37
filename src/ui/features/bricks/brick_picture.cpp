#include "ui/features/bricks/brick_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "game/bricks/bricks.hpp"
#include "physics/pieces/piece.hpp"
#include "ui/kit/page.hpp"

namespace pong {
namespace {

constexpr int most_cracks = 3;
constexpr int most_pips = 4;

/// A plus, a bar with two heads, or two chevrons. `reach` is half its width.
void draw_prize_sign(Canvas& canvas, Prize prize, Vec2 centre, double reach, Colour ink) {
    const auto line = [&](Vec2 from, Vec2 to) {
        canvas.line(centre + from * reach, centre + to * reach, std::max(reach * 0.3, 1.0), ink);
    };
    const auto chevron = [&](Vec2 tip, Vec2 back, Vec2 aside) {
        line(tip, tip + back + aside);
        line(tip, tip + back - aside);
    };
    switch (prize) {
        case Prize::ball:
            canvas.ring(centre, reach, std::max(reach * 0.25, 1.0), ink);
            line({-0.45, 0}, {0.45, 0});
            line({0, -0.45}, {0, 0.45});
            break;
        case Prize::long_paddle:
            line({0, -1}, {0, 1});
            chevron({0, -1.1}, {0, 0.55}, {0.55, 0});
            chevron({0, 1.1}, {0, -0.55}, {0.55, 0});
            break;
        case Prize::fast_shot:
            chevron({-0.05, 0}, {-0.7, 0}, {0, 0.8});
            chevron({0.85, 0}, {-0.7, 0}, {0, 0.8});
            break;
    }
}

/// Each runs across the brick's short way, with a kink. The first hit always shows.
void draw_cracks(Canvas& canvas, const Slab& slab, int count, std::optional<Place> material) {
    // Shares of its length, from its middle.
    constexpr std::array<double, most_cracks> places{-0.28, 0.3, -0.14};
    const double width = std::clamp(slab.breadth / 10, 1.0, 2.5);
    const Colour colour = material ? material_of(*material).crack : canvas.palette.background;
    const double kink =
        std::min(slab.length * 0.08, slab.breadth * 0.25) * (material ? material_of(*material).kink : 1);
    const double across = slab.breadth - width;
    for (const double place : std::span(places).first(static_cast<std::size_t>(count))) {
        const double middle = place * slab.length;
        for (const double end : {-0.5, 0.5})
            canvas.line(slab.at(middle + kink, -0.1 * across), slab.at(middle - kink, end * across), width,
                        colour);
    }
}

/// As pips, or as a number if they are many. A plate behind them, if there is one, hides the brick's grain.
void draw_hits_left(Canvas& canvas, const Slab& slab, int hits, std::optional<Colour> plate) {
    const Colour ink = canvas.palette.background;
    if (hits > most_pips) {
        TextStyle style = styled(canvas, Style::strong, ink, Align::centre);
        style.size = styled(canvas, Style::small).size;
        const std::string count = std::to_string(hits);
        const Vec2 size{canvas.width_of(count, style), style.size};
        const Vec2 room{slab.along.y == 0 ? slab.length : slab.breadth,
                        slab.along.x == 0 ? slab.length : slab.breadth};
        if (room.x < size.x || room.y < size.y) return;
        if (plate) canvas.rect(at_most(box_around(slab.centre, room), size + Vec2{10, 4}), *plate, 6);
        return canvas.text(count, slab.centre, style);
    }
    const double pitch = std::min({10.0, slab.breadth * 0.6, slab.length / (most_pips + 1)});
    const double reach = (hits - 1) * pitch / 2;
    if (plate) canvas.line(slab.at(-reach), slab.at(reach), 1.3 * pitch, *plate);
    for (int pip = 0; pip < hits; ++pip) canvas.disc(slab.at(pip * pitch - reach), pitch * 0.32, ink);
}

void draw_prize_timer(Canvas& canvas, Prize prize, int ticks, double pace, const Box& box, Colour colour) {
    const Blank seconds{"seconds", std::lround(std::ceil(ticks * tick_seconds / pace))};
    const double left = box.low.x + 34;
    draw_prize_badge(canvas, prize, {box.low.x + 13, box.centre().y});
    const TextStyle style = styled(canvas, Style::small, colour);
    const std::string words = tr("{prize} {seconds} s", {{"prize", tr(prize_labels[prize])}, seconds});
    const bool has_room = canvas.width_of(words, style) <= box.high.x - left;
    canvas.text(has_room ? words : tr("{seconds} s", {seconds}), {left, box.low.y + 9}, style);
    canvas.rect({{left, box.high.y - 5}, box.high}, canvas.palette.lines);
    canvas.rect({{left, box.high.y - 5}, {left + (box.high.x - left) * ticks / prize_ticks, box.high.y}},
                colour);
}

}  // namespace

Slab slab_of(const Box& box) {
    const Axis along = box.size().x > box.size().y ? Axis::x : Axis::y;
    return {box.centre(), on_axis(along, 1), box.size()[along], box.size()[other(along)]};
}

Colour brick_colour(const Palette& palette, const Barrier& brick, const BarrierStyle& style) {
    if (style.look == Look::arcade) return brick.gives ? Colour{255, 255, 255} : Colour{160, 160, 160};
    if (style.colour) return *style.colour;
    if (brick.gives) return prize_colour;
    if (style.material)
        return brick.hits > 1 ? material_of(*style.material).tough : material_of(*style.material).colour;
    return brick.hits > 1 ? mix(palette.good, palette.bright, 0.5)
                          : mix(palette.good, palette.background, 0.15);
}

Colour worn(const Palette& palette, Colour whole, const Barrier& brick, int damage) {
    return mix(whole, palette.background, 0.45 * damage / std::max(brick.hits, 1));
}

Colour ground_colour(Colour colour, const Slab& slab, const Barrier& brick, const BarrierStyle& style) {
    const bool is_crate = style.material == Place::orchard && !brick.gives &&
                          std::min(slab.breadth, slab.length) >= least_grained_breadth;
    return is_crate ? crate_colour : colour;
}

/// A prize's brick is plain, so that its sign can be read.
void draw_brick_grain(Canvas& canvas, const Slab& slab, Colour colour, const Barrier& brick,
                      const BarrierStyle& style) {
    if (style.material && !brick.gives) draw_grain(canvas, *style.material, slab, colour);
}

void draw_brick_marks(Canvas& canvas, const Slab& slab, const Barrier& brick, const BarrierStyle& style) {
    const double wear = std::min(static_cast<double>(style.damage) / brick.hits, 1.0);
    draw_cracks(canvas, slab, static_cast<int>(std::ceil(wear * most_cracks)), style.material);

    // A prize's sign and a count take half of the brick each.
    const bool has_both = brick.gives && brick.hits > 1;
    const auto part = [&](double way) {
        return has_both ? Slab{slab.at(way * 0.21 * slab.length), slab.along, slab.length / 2, slab.breadth}
                        : slab;
    };
    const Palette& palette = canvas.palette;
    if (brick.gives) {
        const Slab room = part(-1);
        draw_prize_sign(canvas, *brick.gives, room.centre,
                        std::min(std::min(room.breadth, room.length) * 0.33, 13.0), palette.background);
    }
    if (brick.hits > 1) {
        const Colour face = worn(palette, brick_colour(palette, brick, style), brick, style.damage);
        draw_hits_left(canvas, part(1), brick.hits - style.damage,
                       style.material ? std::optional(face) : std::nullopt);
    }
}

void draw_brick(Canvas& canvas, const CourtView& view, const Barrier& brick, const BarrierStyle& style) {
    const Palette& palette = canvas.palette;
    const Piece shape = shape_of(brick);
    Box box = within(view.box(box_between(shape.from + style.offset, shape.to + style.offset)), view.frame);
    const double breadth = slab_of(box).breadth;
    if (breadth <= 0) return;
    if (breadth > 6) box = grown(box, -0.5);  // so that bricks which touch can be told apart
    const Slab slab = slab_of(box);
    const Colour colour = worn(palette, brick_colour(palette, brick, style), brick, style.damage);
    canvas.rect(box, ground_colour(colour, slab, brick, style),
                style.look == Look::arcade ? 0 : std::min(3.0, breadth / 4));
    draw_brick_grain(canvas, slab, colour, brick, style);
    draw_brick_marks(canvas, slab, brick, style);
}

void draw_prize_badge(Canvas& canvas, Prize prize, Vec2 centre) {
    canvas.rect(box_around(centre, {26, 26}), prize_colour, 4);
    draw_prize_sign(canvas, prize, centre, 8, canvas.palette.background);
}

void draw_prize_timers(Canvas& canvas, const Court& court, const Match& match, const CourtView& view) {
    const Vec2 size{std::min(200.0, 0.3 * std::max(view.frame.size().x, view.frame.size().y)), 26};
    for (const Player player : both_players) {
        const Prizes& prizes = match.prizes[player];
        const Vec2 outward = view.way({player == left_player(match.world) ? -1.0 : 1.0, 0});
        const Vec2 half = view.frame.size() / 2;
        Vec2 centre = view.frame.centre() +
                      (view.is_turned() ? Vec2{half.x - size.x / 2 - 8, 0.25 * outward.y * half.y - size.y}
                                        : Vec2{0.65 * outward.x * half.x, 26 - half.y});
        for (const auto& [prize, ticks] : {std::pair{Prize::long_paddle, prizes.long_ticks},
                                           std::pair{Prize::fast_shot, prizes.fast_ticks}}) {
            if (ticks == 0) continue;
            draw_prize_timer(canvas, prize, ticks, court.pace, box_around(centre, size),
                             canvas.palette.players[player]);
            centre.y += size.y + 10;
        }
    }
}

}  // namespace pong
