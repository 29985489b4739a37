#include "ui/features/bricks/brick_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "game/bricks/bricks.hpp"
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
void draw_cracks(Canvas& canvas, const Box& box, int count) {
    constexpr std::array<double, most_cracks> places{-0.28, 0.3,
                                                     -0.14};  // shares of its length, from its middle
    const Axis along = box.size().x > box.size().y ? Axis::x : Axis::y;
    const double width = std::clamp(box.size()[other(along)] / 10, 1.0, 2.5);
    const double kink = std::min(box.size()[along] * 0.08, box.size()[other(along)] * 0.25);
    const Vec2 across = on_axis(other(along), box.size()[other(along)] - width);
    for (const double place : std::span(places).first(static_cast<std::size_t>(count))) {
        const Vec2 middle = box.centre() + on_axis(along, place * box.size()[along]);
        const Vec2 bend = middle + on_axis(along, kink) - across * 0.1;
        for (const double end : {-0.5, 0.5})
            canvas.line(bend, middle - on_axis(along, kink) + across * end, width, canvas.palette.background);
    }
}

/// As pips, or as a number if they are many.
void draw_hits_left(Canvas& canvas, const Box& box, int hits) {
    const Axis along = box.size().x > box.size().y ? Axis::x : Axis::y;
    const double breadth = box.size()[other(along)];
    if (hits > most_pips) {
        const TextStyle style = styled(canvas, Style::small, canvas.palette.background, Align::centre);
        const std::string count = std::to_string(hits);
        if (box.size().y >= style.size && box.size().x >= canvas.width_of(count, style))
            canvas.text(count, box.centre(), style);
        return;
    }
    const double pitch = std::min({10.0, breadth * 0.6, box.size()[along] / (most_pips + 1)});
    for (int pip = 0; pip < hits; ++pip)
        canvas.disc(box.centre() + on_axis(along, (pip - (hits - 1) / 2.0) * pitch), pitch * 0.32,
                    canvas.palette.background);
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

Colour brick_colour(const Palette& palette, const Barrier& brick, Look look) {
    if (look == Look::arcade) return brick.gives ? Colour{255, 255, 255} : Colour{160, 160, 160};
    if (brick.gives) return prize_colour;
    return brick.hits > 1 ? mix(palette.good, palette.bright, 0.5)
                          : mix(palette.good, palette.background, 0.15);
}

void draw_bricks(Canvas& canvas, const World& world, const CourtView& view, Look look) {
    for (std::size_t index = 0; index < world.barriers.size(); ++index) {
        const Barrier& brick = world.barriers[index];
        if (brick.hits == 0 || !is_standing(world, index)) continue;
        const Box whole = view.box(brick.box);
        Box box = within(whole, view.frame);
        const double breadth = std::min(box.size().x, box.size().y);
        if (breadth <= 0) continue;
        if (breadth > 6) box = grown(box, -0.5);  // so that bricks which touch can be told apart

        const int damage = damage_of(world, index);
        const double wear = static_cast<double>(damage) / brick.hits;
        canvas.rect(box,
                    mix(brick_colour(canvas.palette, brick, look), canvas.palette.background, 0.45 * wear),
                    look == Look::arcade ? 0 : std::min(3.0, breadth / 4));
        draw_cracks(canvas, box, static_cast<int>(std::ceil(wear * most_cracks)));
        if (brick.gives) {
            draw_prize_sign(canvas, *brick.gives, box.centre(), std::min(breadth * 0.33, 13.0),
                            canvas.palette.background);
        } else if (brick.hits > 1) {
            draw_hits_left(canvas, box, brick.hits - damage);
        }
    }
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
