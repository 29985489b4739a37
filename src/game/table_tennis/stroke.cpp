#include "game/table_tennis/racket.hpp"
#include "game/table_tennis/table.hpp"
#include "pong/physics/bounce.hpp"

namespace pong {
namespace {

// All in degrees.
constexpr double most_closed = -48;
constexpr double most_open = 54;
constexpr double coarse_step = 3;
constexpr double twist_at_rim = 6;

constexpr double miss = 10;  // added to the fault of a shot that does not land

/// Where a shot should land.
struct Aim {
    Side half = Side::left;
    double depth = 0;         // of the way from the net to the end of the table
    double seconds = 0;       // of flight; the longer, the higher the arc
    bool needs_wall = false;  // with no rival, the shot must come back off the far wall
};

/// How poor a shot is. Any that lands is better than any that does not.
double fault_of(const World& world, const Table& table, const Aim& aim, const Ball& shot) {
    const double target = table.spot(aim.half, aim.depth).x;
    bool needs_wall = aim.needs_wall;
    Flight flight{shot};
    const auto distance_from_aim = [&] {
        return std::abs(flight.ball.position.x - target) / table.top.size().x +
               0.3 * std::abs(flight.time - aim.seconds);
    };
    for (int bounce = 0; bounce < 4; ++bounce) {
        const std::optional<Contact> contact = next_contact(world, flight, 3);
        if (!contact || contact->touch == Touch::out) break;
        const bool is_on_target =
            is_on_table(*contact) && table.half_at(contact->before.position.x) == aim.half;
        if (is_on_target && !needs_wall) return distance_from_aim();
        // Only a shot on its way to the wall may touch anything else: the far half, or the wall itself.
        const bool is_wall = contact->surface == Surface::barrier;
        const bool is_far_half = is_on_table(*contact) && !is_on_target;
        if (!needs_wall || !(is_wall || is_far_half)) break;
        needs_wall = !is_wall;
    }
    return miss + distance_from_aim();
}

double best_tilt(const World& world, const Table& table, const Aim& aim, Paddle racket, const Ball& ball) {
    double best = 0;
    double least_fault = never;
    const auto fault_at = [&](double tilt) {
        racket.tilt = tilt;
        return fault_of(world, table, aim, strike(racket, ball, world.ball_radius));
    };
    const auto consider = [&](double tilt) {
        const double fault = fault_at(tilt);
        if (fault < least_fault) best = tilt;
        least_fault = std::min(least_fault, fault);
    };
    for (int notch = 0; most_closed + notch * coarse_step <= most_open; ++notch)
        consider(most_closed + notch * coarse_step);
    for (const double step : {coarse_step / 2, coarse_step / 4, coarse_step / 8}) {
        const double centre = best;
        consider(centre - step);
        consider(centre + step);
    }
    // Leave some room for a twist, on whichever side the shot is close to failing.
    const auto lands_at = [&](double tilt) { return fault_at(tilt) < miss; };
    for (const double margin : {2.0, 1.0}) {
        if (lands_at(best - margin) != lands_at(best + margin))
            best += lands_at(best + margin) ? margin / 2 : -margin / 2;
    }
    return best;
}

/// The strike that this tick will bring, if any.
std::optional<Contact> coming_strike(const World& world, Player player) {
    for (const Ball& ball : world.balls) {
        Flight flight{ball};
        for (int bounce = 0; bounce < 3; ++bounce) {
            const std::optional<Contact> contact = fly(world, flight, tick_seconds, Paddles::solid);
            if (!contact) break;
            if (contact->surface == surface_of(player)) return contact;
        }
    }
    return std::nullopt;
}

/// Degrees by which a stroke strays from its angle: the faster the racket drives or brushes, the more.
double stray(const Paddle& racket, Random& random) {
    const double scatter = std::get<Racket>(racket.response).scatter;
    if (scatter == 0 || racket.top_speed == 0) return 0;  // with no draw, which would change older replays
    const double drive = std::max(dot(racket.velocity, inward(racket.side)), 0.0) / racket.top_speed;
    const double brush = racket.velocity.y / racket.top_speed;
    return scatter * (drive * drive + brush * brush) * random.bell();
}

}  // namespace

void tilt_racket(World& world, Player player, Random& random) {
    Paddle& racket = world.paddles[player].value();
    racket.tilt = std::abs(racket.tilt) < 0.1 ? 0 : racket.tilt * 0.96;  // it drifts back upright
    racket.velocity = (destination(racket) - racket.position) * ticks_per_second;
    const std::optional<Contact> contact = coming_strike(world, player);
    const std::optional<Table> table = contact ? table_of(world) : std::nullopt;
    if (!contact || !table) return;

    const double centre = racket.position.y + racket.velocity.y * contact->time;
    const double off_centre =
        (contact->before.position.y - centre) / (racket.length() * (0.5 + racket.grace) + world.ball_radius);
    // Shots vary in depth and height, so that the rival has to move.
    const bool is_alone = !world.paddles[other(player)];
    const double depth = random.between(is_alone ? 0.65 : 0.42, 0.82);
    const double seconds = random.between(0.25, is_alone ? 1.2 : 0.8);
    const Aim aim{is_alone ? racket.side : opposite(racket.side), depth, seconds, is_alone};
    racket.tilt = best_tilt(world, *table, aim, racket, contact->before) +
                  twist_at_rim * off_centre * std::abs(off_centre);
    racket.tilt += stray(racket, random);
}

}  // namespace pong
