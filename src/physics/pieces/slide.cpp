#include "physics/pieces/slide.hpp"

#include "physics/pieces/meeting.hpp"
#include "physics/pieces/piece.hpp"
#include "physics/pieces/wedge.hpp"

namespace pong {
namespace {

/// The normal of the surface that the ball has been lying on.
std::optional<Vec2> support_of(const Flight& flight) {
    if (flight.slide) return flight.slide->normal;
    return flight.held[Axis::y] && !flight.is_in_heap ? std::optional(Vec2{0, 1}) : std::nullopt;
}

/// Seconds until a path along a flat side passes either end of it.
double seconds_on_side(const Piece& shape, Vec2 way, const Path& path) {
    const auto towards = [&](Vec2 end) {
        const double left =
            std::max(dot(shape.from - path.position, end), dot(shape.to - path.position, end));
        return closing_time(left, -dot(path.velocity, end), -dot(path.acceleration, end));
    };
    return std::min(towards(way), towards(way * -1));
}

/// A slide lasts to the end of a flat side. A curve is followed as a chain of short tangents.
double slide_seconds(const World& world, const Hit& hit, const Flight& flight, Vec2 acceleration) {
    constexpr double tangent_turn = 1.0 / 4096;  // radians
    if (!hit.is_round) return tick_seconds;
    const Motion motion = motion_of(world, *hit.barrier, flight.time);
    const Path seen{flight.ball.position - motion.offset, flight.ball.velocity - motion.velocity,
                    acceleration};
    const Piece shape = shape_of(*hit.barrier);
    const bool is_on_side = nearness(*hit.barrier, seen.position).is_flat;
    const double on_side = is_on_side ? seconds_on_side(shape, turned_left(hit.normal), seen) : 0;
    const double tangent = tangent_turn * (shape.radius + radius_of(world, flight.ball));
    const double on_tangent =
        std::clamp(tangent / (length(seen.velocity) + 1e-9), tick_seconds / 64, tick_seconds / 4);
    return std::min(on_side > 1e-9 ? on_side : on_tangent, motion.lasts);
}

/// Adds what `rub` comes to over many small bounces. While the ball's lowest point slips, friction is μ times
/// the pull into the surface, and that slide ends when the slip does. Then the ball rolls, with whatever
/// friction that needs, up to the same limit.
Slide with_friction(const World& world, const Flight& flight, Slide slide, Vec2 pull, double friction) {
    const Ball& ball = flight.ball;
    const double radius = radius_of(world, ball);
    const double turning = world.bounces_stop_spin ? 0 : 1.5;  // rim speed gained for each unit of speed lost
    const double grip = -friction * dot(pull, slide.normal);
    const double downhill = dot(pull, slide.way);
    const double slip = dot(ball.velocity - slide.carried, slide.way) - radius * ball.spin;
    const double rounding = 1e-12 * (length(ball.velocity) + length(slide.carried) + length(pull));
    if (std::abs(slip) > rounding) {
        slide.friction = slip > 0 ? -grip : grip;
        const double growth = downhill + (1 + turning) * slide.friction;
        if (slip * growth < 0) slide.until = std::min(slide.until, flight.time - slip / growth);
    } else {
        slide.friction = std::clamp(-downhill / (1 + turning), -grip, grip);
    }
    slide.spin_up = -turning * slide.friction / radius;
    return slide;
}

}  // namespace

bool may_slide(const World& world, const Hit& hit, const Flight& flight) {
    if (hit.is_round || flight.slide) return true;
    // An elastic ramp can send a ball skimming along the floor, and it must keep its energy there too.
    const double rebound = flight.ball.velocity.y;
    return hit.normal == Vec2{0, 1} && rebound > 0 && rebound < resting_speed(world) &&
           world.restitution == 1 && has_pieces(world);
}

void settle(const World& world, const Hit& hit, Flight& flight, Contact& contact) {
    const std::optional<Vec2> support = support_of(flight);
    const bool is_borne = flight.is_in_heap && flight.held[Axis::y];
    flight.slide.reset();
    flight.held = {};

    Vec2& velocity = flight.ball.velocity;
    const Vec2 normal = hit.normal / length(hit.normal);
    const Vec2 pull = path_of(world, flight, flight.time + tick_seconds).acceleration;
    const double rounding = 1e-12 * (length(velocity) + length(hit.surface_velocity));
    const double faint = length(pull) * tick_seconds / 2 + rounding;
    const double approach = -dot(contact.before.velocity - hit.surface_velocity, normal);
    if (approach > faint) velocity = velocity_in_wedge(world, hit, flight).value_or(velocity);
    const Vec2 relative = velocity - hit.surface_velocity;
    const double rebound = dot(relative, normal);
    if (rebound > faint) return;

    // An elastic ball keeps the speed of its tiny hop, and so its energy, though it does not make the hop.
    // One that is lower than the slack comes of rounding alone.
    const bool is_elastic =
        rebound >= approach - rounding && rebound * rebound > 2 * length(pull) * piece_slack(world);
    const Vec2 way = turned_left(normal);
    const Vec2 sliding = way * dot(relative + pull * (tick_seconds / 2), way);
    if (support && dot(sliding, *support) < -1e-9 * length(sliding)) {
        flight.slide = {normal, {}, hit.surface_velocity, flight.time + tick_seconds};  // wedged
        if (!is_elastic) velocity = hit.surface_velocity;
    } else if (is_borne) {
        flight.held[Axis::y] = velocity.y;
    } else if (dot(pull, normal) <= 0) {
        // On a curve each tangent would add to an elastic hop, so one that outlasts the tangent is really
        // made.
        const double seconds = slide_seconds(world, hit, flight, pull);
        if (!is_elastic || 2 * rebound < length(pull) * seconds) {
            Slide& slide =
                flight.slide.emplace(Slide{normal, way, hit.surface_velocity, flight.time + seconds});
            if (hit.barrier != nullptr && hit.barrier->piece && hit.barrier->friction > 0)
                slide = with_friction(world, flight, slide, pull, hit.barrier->friction);
        }
        if (!is_elastic) velocity = velocity - normal * rebound;
    }

    if (approach <= faint) {
        contact.after = contact.before;
    } else if (velocity != contact.after.velocity) {
        contact.settled = velocity;
    }
}

Path along_slide(const Slide& slide, const Path& free) {
    return {free.position, slide.carried + slide.way * dot(free.velocity - slide.carried, slide.way),
            slide.way * (dot(free.acceleration, slide.way) + slide.friction)};
}

Contact finish_slide(const World& world, Flight& flight, Paddles paddles) {
    const Slide slide = flight.slide.value();
    if (const std::optional<Contact> contact = fly(world, flight, slide.until, paddles)) return *contact;
    flight.slide.reset();
    return {Touch::bounce, Surface::ramp, flight.time, slide.normal, flight.ball, flight.ball};
}

}  // namespace pong
