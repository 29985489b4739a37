#include "storage/courts/disc_file.hpp"

#include <fmt/format.h>

#include "game/table_tennis/table.hpp"
#include "physics/discs/collision.hpp"
#include "storage/courts/piece_checks.hpp"
#include "storage/courts/world_file.hpp"

namespace pong {
namespace {

/// Decimals such as 0.1 + 0.2 leave discs that are meant to touch a rounding error inside each other.
double rounding_in(const World& world) {
    return 1e-13 * length(world.size);
}

bool do_overlap(const World& world, const Ball& first, const Ball& second) {
    return approach_of(world, first, second).gap < -rounding_in(world);
}

Ball read_disc(const Field& field, const Court& court) {
    field.allow({"position", "velocity", "radius", "mass"});
    const World& world = court.world;
    const Ball disc{.position = field["position"].pair(signed_range),
                    .velocity = field["velocity"].pair(signed_range, Vec2{}),
                    .radius = field["radius"].number({1e-6, 0.49 * std::min(world.size.x, world.size.y)}),
                    .mass = field["mass"].number(mass_range, 1)};
    const double radius = disc.radius - rounding_in(world);
    if (!contains(grown({{}, world.size}, -radius), disc.position)) {
        field["position"].fail(fmt::format(
            "puts the disc outside the court; x must be from {0:g} to {1:g} and y from {0:g} to {2:g}",
            disc.radius, world.size.x - disc.radius, world.size.y - disc.radius));
    }
    if (!is_clear(world, disc.position, radius))
        field["position"].fail("makes the disc overlap " + obstacle_at(world, disc.position, radius));
    for (const Ball& earlier : court.discs) {
        if (do_overlap(world, disc, earlier))
            field["position"].fail(
                fmt::format("makes this disc overlap the one at [{}, {}]; discs may touch, but not overlap",
                            earlier.position.x, earlier.position.y));
    }
    const auto is_covered = [&](const Ball& ball) { return do_overlap(world, disc, ball); };
    if (court.serve.count > 0 &&
        (is_covered({court.serve.position}) || std::ranges::any_of(world.balls, is_covered)))
        field["position"].fail(
            "makes the disc overlap the ball; move one, with ball.position or rules.serve_from");
    return disc;
}

}  // namespace

Box room_among_discs(const Court& court, Player player, Box room) {
    const Paddle& paddle = court.world.paddles[player].value();
    if (court.discs.empty() || !meets_paddles(court.world, court.discs.front()) || is_racket(paddle))
        return room;
    World widest = court.world;
    widest.ball_radius = std::ranges::max(court.discs, {}, &Ball::radius).radius;
    const Box for_discs = room_for(widest, player);
    const Axis along = slide_axis(paddle.side);
    room.low[along] = std::max(room.low[along], for_discs.low[along]);
    room.high[along] = std::min(room.high[along], for_discs.high[along]);
    return room;
}

void read_discs(const Field& file, Court& court) {
    const Field table = file["collisions"];
    table.allow({"restitution", "elasticity", "paddles"});
    const Collisions collisions{restitution_in(table).number(share_range, 1),
                                file["ball"]["mass"].number(mass_range, 1),
                                !table["paddles"] || table["paddles"].is_on()};
    const std::vector<Field> discs = file["disc"].items(most_discs);
    if (discs.empty()) return;

    if (table_of(court.world) && scoring(court) != Scoring::nothing)
        file["disc"].fail("cannot go with a [table], unless rules.kind is free");
    for (const char* key : {"count", "limit"}) file["ball"][key].integer(0, most_discs, 0);
    court.world.collisions = collisions;
    if (!file["ball"]) court.serve.count = 0;
    for (const Field& field : discs) court.discs.push_back(read_disc(field, court));
    for (const Player player : both_players) {
        if (auto& paddle = court.world.paddles[player])
            paddle->room = room_among_discs(court, player, paddle->room);
    }
}

}  // namespace pong
