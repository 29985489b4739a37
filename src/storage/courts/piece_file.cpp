#include "storage/courts/piece_file.hpp"

#include <fmt/format.h>

#include "physics/pieces/piece.hpp"
#include "storage/courts/brick_file.hpp"
#include "storage/courts/world_file.hpp"

namespace pong {
namespace {

/// What ramps and bumpers share with barriers.
Barrier read_solid_piece(const Field& table, const World& world, Surface surface, const Piece& piece) {
    Barrier barrier = as_barrier(surface, piece);
    if (const Field own = restitution_in(table)) barrier.restitution = own.number(share_range);
    read_brick(table, barrier);
    read_track(table, world, barrier);
    return barrier;
}

}  // namespace

void read_track(const Field& table, const World& world, Barrier& barrier) {
    if (!table["moves_to"]) {
        if (table["period"]) table["period"].fail("needs moves_to, the far end of the track");
        return;
    }
    Piece piece = shape_of(barrier);
    piece.travel = read_place(table["moves_to"], world) - middle_of(world, barrier);
    piece.period = table["period"].number({0.1, 3600});
    if (2 * length(piece.travel) / piece.period > largest_quantity)
        table["period"].fail(fmt::format("is too short; a piece may move at up to {}", largest_quantity));
    barrier.box = as_barrier(barrier.surface, piece).box;
    barrier.piece = piece;
}

Barrier read_ramp(const Field& table, const World& world) {
    table.allow({"from", "to", "thickness", "restitution", "elasticity", "hits", "gives", "moves_to",
                 "period", "colour"});
    const Piece piece{read_place(table["from"], world), read_place(table["to"], world),
                      table["thickness"].number(length_range, usual_ramp_thickness(world.size)) / 2};
    if (length(piece.to - piece.from) < length_range.low)
        table["to"].fail("must be apart from the ramp's other end; for a round piece use [[bumper]]");
    return read_solid_piece(table, world, Surface::ramp, piece);
}

Barrier read_bumper(const Field& table, const World& world) {
    table.allow({"position", "radius", "kick", "restitution", "elasticity", "hits", "gives", "moves_to",
                 "period", "colour"});
    const Vec2 centre = read_place(table["position"], world);
    return read_solid_piece(
        table, world, Surface::bumper,
        {centre, centre, table["radius"].number(length_range), table["kick"].number(size_or_zero_range, 0)});
}

std::array<Barrier, 2> read_portal(const Field& table, const World& world) {
    table.allow({"position", "exit", "size", "colour"});
    const Vec2 here = read_place(table["position"], world);
    const Vec2 there = read_place(table["exit"], world);
    const Vec2 half = table["size"].pair(length_range) / 2;
    const auto box_at = [&](Vec2 centre, Vec2 twin) {
        return as_barrier(Surface::portal,
                          {.from = centre - half, .to = centre + half, .travel = twin - centre});
    };
    return {box_at(here, there), box_at(there, here)};
}

}  // namespace pong
