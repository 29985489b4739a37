#include "ui/lab/lab_dials.hpp"

#include <fmt/format.h>

#include "game/table_tennis/table.hpp"
#include "ui/lab/lab_picture.hpp"

namespace pong {
namespace {

/// Enough to turn a serve back well within the court's height, or twice the court's own.
double most_gravity(const Court& court) {
    const double gravity = court.world.gravity;
    return std::min(
        gravity > 0 ? 2 * gravity : 4 * court.serve.speed * court.serve.speed / court.world.size.y,
        largest_quantity);
}

double most_speed(const Court& court) {
    return std::min(4 * court.serve.speed, largest_quantity);
}

}  // namespace

Slider LabDials::slider(Dial dial, const RecordedGame& game, const Ball* ball) const {
    const double top = 438 + 44 * static_cast<int>(dial);
    const Box box{{lab_panel.low.x + 24, top}, {lab_panel.high.x - 24, top + 42}};
    const World& world = game.match().world;
    const double speed = ball != nullptr ? length(ball->velocity) : 0;
    switch (dial) {
        case Dial::gravity:
            return {box, "gravity", fmt::format("{:.5g}", world.gravity),
                    world.gravity / most_gravity(game.court())};
        case Dial::elasticity:
            // A table and its net have their own, which leaves only the floor.
            return {box, table_of(world) ? "floor elasticity" : "wall elasticity",
                    fmt::format("{:.2f}", world.restitution), world.restitution};
        case Dial::speed:
            return {box, "ball speed", fmt::format("{:.4g}", speed), speed / most_speed(game.court())};
        case Dial::slow_motion:
            return {box, "slow motion", halvings_ == 0 ? "×1" : fmt::format("×1/{}", 1 << halvings_),
                    1 - halvings_ / double{most_halvings}};
        default: break;
    }
    return {box, "freeze at bounces", freezes_ ? "on" : "off", freezes_ ? 1.0 : 0.0};
}

void LabDials::turn(Dial dial, double share, int notches, RecordedGame& game, const Ball* ball) {
    const double count = dial == Dial::freeze ? 1 : dial == Dial::slow_motion ? most_halvings : 20;
    share = std::clamp(std::round(share * count) + notches, 0.0, count) / count;
    if (dial == Dial::freeze) freezes_ = share > 0;
    if (dial == Dial::slow_motion) halvings_ = static_cast<int>(std::round((1 - share) * most_halvings));
    if (!changes_world(dial)) return;

    World world = game.match().world;
    if (dial == Dial::gravity) world.gravity = share * most_gravity(game.court());
    if (dial == Dial::elasticity) world.restitution = share;
    if (dial == Dial::speed && ball != nullptr) {
        const Vec2 heading =
            length(ball->velocity) > 0 ? ball->velocity / length(ball->velocity) : direction(45);
        Ball changed = *ball;
        changed.velocity = heading * (share * most_speed(game.court()));
        world = with_ball(world, changed);
    }
    game.edit(world);
}

World with_ball(const World& world, const Ball& ball) {
    World changed = world;
    std::ranges::replace_if(
        changed.balls, [&](const Ball& each) { return each.id == ball.id; }, ball);
    return changed;
}

}  // namespace pong
