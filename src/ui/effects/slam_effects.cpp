#include "ui/effects/slam_effects.hpp"

#include <fmt/format.h>

#include "ui/effects/sparks.hpp"

namespace pong {
namespace {

constexpr double shock_seconds = 0.45;
constexpr double caption_seconds = 0.8;
constexpr double follow_through_seconds = 0.18;
constexpr double ticks_to_lunge = 3;

}  // namespace

void SlamEffects::observe(const Events& events, double seconds) {
    for (std::optional<Shock>& shock : shocks_) {
        if (shock) shock->age += seconds;
        if (shock && shock->age > caption_seconds) shock.reset();
    }
    for (const Slam& slam : events.slams) shocks_[slam.player] = Shock{slam.ball};
}

double SlamEffects::lunge(const Match& match, Player player) const {
    const std::optional<Shock>& shock = shocks_[player];
    // The wind-up is kept short, or the paddle would be drawn over a ball that has yet to reach it.
    const double wind_up = 0.35 * std::min(match.lunges[player].ticks / ticks_to_lunge, 1.0);
    return std::max(wind_up, shock ? fade_out(shock->age, follow_through_seconds) : 0);
}

void SlamEffects::draw_shocks(Canvas& canvas, const World& world, const CourtView& view) const {
    for (const Player player : both_players) {
        const std::optional<Shock>& shock = shocks_[player];
        if (!shock) continue;
        const Vec2 at = view.point(shock->ball.position);
        const Colour colour = canvas.palette.players[player];
        const double life = fade_out(shock->age, shock_seconds);
        const double range = 100 + 12 * shock->ball.slams;
        draw_shock_ring(canvas, at, range, faded(colour, 0.5), life);
        draw_shock_ring(canvas, at, 0.7 * range, colour, life);
        draw_shock_ring(canvas, at, 0.4 * range, mix(colour, canvas.palette.bright, 0.6), life);
        draw_sparks(canvas,
                    {at, flipped(inward(world.paddles[player].value().side)), 20, 1.4 * range,
                     mix(colour, canvas.palette.bright, 0.4)},
                    Random{scramble(static_cast<std::uint64_t>(std::abs(at.x + at.y)))}, life);
    }
}

void SlamEffects::draw_captions(Canvas& canvas, const World& world, const CourtView& view) const {
    for (const Player player : both_players) {
        const std::optional<Shock>& shock = shocks_[player];
        if (!shock) continue;
        // It stands on the side that the ball is not leaving by.
        const Side side = world.paddles[player].value().side;
        const Axis along = slide_axis(side);
        const Vec2 aside = on_axis(along, shock->ball.velocity[along] > 0 ? -70 : 70);
        const Vec2 at = nearest_in(grown(view.frame, {0, -std::min(20.0, view.frame.size().y / 2)}),
                                   view.point(shock->ball.position) + flipped(inward(side) * 130 + aside));
        const int slams = shock->ball.slams;
        canvas.text(
            slams > 1 ? fmt::format("SLAM ×{}", slams) : "SLAM", nearest_in(grown(play_area, {-90, -30}), at),
            {28.0 + 2 * slams, faded(canvas.palette.bright, 3 * fade_out(shock->age, caption_seconds)),
             Align::centre, Weight::bold});
    }
}

void draw_recovering_paddle(Canvas& canvas, const Box& on_canvas, Side side, Colour colour,
                            double recovered) {
    canvas.rect(grown(on_canvas, 2), canvas.palette.bad, 7);
    canvas.rect(on_canvas, canvas.palette.background, 5);
    Vec2 filled = on_canvas.size();
    filled[slide_axis(side)] *= recovered;
    if (recovered > 0) canvas.rect(box_around(on_canvas.centre(), filled), faded(colour, 0.7), 5);
    canvas.text("MISTIMED", on_canvas.centre() + flipped(inward(side)) * 66,
                {17, canvas.palette.bad, Align::centre, Weight::bold});
}

}  // namespace pong
