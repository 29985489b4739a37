#include "storage/courts/piece_checks.hpp"

#include <fmt/format.h>

#include "physics/pieces/outline.hpp"
#include "physics/pieces/piece.hpp"
#include "storage/courts/world_file.hpp"

namespace pong {
namespace {

std::string barrier_in_words(const Barrier& barrier) {
    std::string_view kind = barrier.hits > 0 ? "brick" : "barrier";
    if (barrier.surface == Surface::ramp) kind = "ramp";
    if (barrier.surface == Surface::bumper) kind = "bumper";
    if (barrier.surface == Surface::portal) kind = "portal";
    const Vec2 middle = middle_of({}, barrier);
    return fmt::format("the {}{} at [{:g}, {:g}]", is_mover(barrier) ? "path of the moving " : "", kind,
                       middle.x, middle.y);
}

/// One piece, and the radius of the largest body that must be able to get past it.
struct PieceCheck {
    const World& world;
    const Barrier& piece;
    const Field& table;
    double radius = 0;

    /// Where the centre of that body can be.
    Box centres() const {
        Box box{{-never, -never}, {never, never}};
        for (const Side side : all_sides) {
            const Axis axis = normal_axis(side);
            if (world.edges[side] != Edge::wall) continue;
            if (inward(side)[axis] > 0) box.low[axis] = radius;
            if (inward(side)[axis] < 0) box.high[axis] = world.size[axis] - radius;
        }
        return box;
    }

    /// To a box, a ball is a square, and needs more room off the corners.
    bool could_pinch_against(const Barrier& other) const {
        if (!overlaps(grown(piece.box, 3 * radius), other.box)) return false;
        const Outline blocked = other.piece ? outline_of(other) : outline_of(grown(other.box, radius));
        return gap_between(outline_of(piece), blocked) < (other.piece ? 2.01 : 1.01) * radius;
    }

    void keep_clear_of_paddles() const {
        for (const std::optional<Paddle>& paddle : world.paddles) {
            if (!paddle) continue;
            if (is_racket(*paddle))
                table.fail(
                    "a ramp, bumper, portal or mover cannot go with a racket, which roams its whole half");
            if (could_pinch_against(
                    {including(including(paddle->room, paddle->box().low), paddle->box().high)}))
                table.fail(fmt::format(
                    "is in a paddle's way; leave over {:g} between it and all of that paddle's travel",
                    2.01 * radius));
        }
    }

    void keep_from_pinching() const {
        const auto refuse = [&](std::string_view what) {
            table["moves_to"].fail(fmt::format(
                "could pinch a ball against {}; keep the whole path over {:g} from it", what, 2.01 * radius));
        };
        const Box pushed = grown(piece.box, 1.01 * radius);
        if (!contains(centres(), pushed.low) || !contains(centres(), pushed.high)) refuse("a wall");
        for (const Barrier& other : world.barriers) {
            if (&other != &piece && other.surface != Surface::portal && could_pinch_against(other))
                refuse(barrier_in_words(other));
        }
    }

    /// Each box of a portal is the exit of the other.
    void keep_exit_open(const Field& key) const {
        const Vec2 travel = shape_of(piece).travel;
        const Box open = grown(centres(), 1e-12 * length(world.size));
        for (const Vec2 corner : {piece.box.low, piece.box.high}) {
            if (!contains(open, nearest_in(centres(), corner + travel) - travel))
                key.fail(
                    fmt::format("is blocked by a wall; keep this end of the portal {:g} from it", radius));
        }
        const Box arrivals = grown(piece.box, radius);
        for (const Barrier& other : world.barriers) {
            if (&other != &piece && overlaps(arrivals, other.box) &&
                gap_between(outline_of(arrivals), outline_of(other)) < 0)
                key.fail(fmt::format("is blocked by {}; keep this end of the portal {:g} from it",
                                     barrier_in_words(other), radius));
        }
    }
};

}  // namespace

void check_pieces(const Court& court, std::span<const Field> tables) {
    const World& world = court.world;
    double radius = court.serve.count > 0 ? world.ball_radius : 0;
    for (const Ball& disc : court.discs) radius = std::max(radius, disc.radius);
    if (court.serve.limit > 0 || std::ranges::count(world.barriers, Prize::ball, &Barrier::gives) > 0)
        radius = std::max(radius, world.ball_radius);

    bool is_exit = false;
    for (std::size_t index = 0; index < world.barriers.size(); ++index) {
        const PieceCheck check{world, world.barriers[index], tables[index], radius};
        if (!check.piece.piece) continue;
        check.keep_clear_of_paddles();
        if (is_mover(check.piece)) check.keep_from_pinching();
        if (check.piece.surface != Surface::portal) continue;
        check.keep_exit_open(check.table[is_exit ? "exit" : "position"]);
        is_exit = !is_exit;
    }
}

std::string obstacle_at(const World& world, Vec2 position, double radius) {
    for (const Barrier& barrier : world.barriers) {
        if (barrier.piece && gap_between(outline_of(barrier), {{position}, radius}) < 0)
            return barrier_in_words(barrier);
    }
    return "a barrier or a paddle";
}

}  // namespace pong
