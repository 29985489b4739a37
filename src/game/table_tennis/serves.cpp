// Serves come by themselves. Random ones are tried against the physics until one is good.

#include "game/forecast.hpp"
#include "game/rules/serve.hpp"
#include "game/table_tennis/laws.hpp"
#include "game/table_tennis/table.hpp"

namespace pong {
namespace {

constexpr int most_tries = 200;  // if none is good the last is served, and is a fault
constexpr Tick held_for = ticks_per_second / 2;

/// Whether the ball's next contacts are bounces on these halves, and the last is deep enough to carry it
/// past the end. The forecast takes longer steps than the game, so now and then a serve clips the net.
bool lands_on(const World& world, const Table& table, const Ball& ball, std::initializer_list<Side> halves) {
    Flight flight{ball};
    for (const Side half : halves) {
        const std::optional<Contact> contact = next_contact(world, flight, 3);
        if (!contact || !is_on_table(*contact) || table.half_at(contact->before.position.x) != half)
            return false;
    }
    const double depth = std::abs(flight.ball.position.x - table.top.centre().x) / (table.top.size().x / 2);
    return depth > 0.5 && depth < 0.9;
}

Ball find_serve(const Court& court, Match& match, Ball ball, Side from, const ServeAngles& angles,
                std::initializer_list<Side> halves) {
    const Table table = table_of(match.world).value();
    for (int tries = 0; tries < most_tries; ++tries) {
        const Vec2 heading = direction(match.random.between(angles.narrowest, angles.widest));
        // If the court's own speed will not do, as on the Moon, go ever further above and below it.
        const double stretch = 1 + std::max(tries - 50, 0) / 40.0;
        const double pace = match.random.between(0.75, 1.25) * (tries % 2 == 0 ? stretch : 1 / stretch);
        ball.velocity = Vec2{heading.x * inward(from).x, heading.y} * (court.serve.speed * pace);
        if (lands_on(match.world, table, ball, halves)) break;
    }
    return ball;
}

/// Behind the end of the table, a little above it.
Box serving_zone(const Table& table, Side side) {
    const double half = table.top.size().x / 2;
    return box_between(table.spot(side, 1.06) + Vec2{0, 0.14 * half},
                       table.spot(side, 1.25) + Vec2{0, 0.3 * half});
}

Vec2 on_racket(const World& world, const Paddle& racket) {
    const Vec2 held = nearest_in(serving_zone(table_of(world).value(), racket.side), racket.position);
    return held + inward(racket.side) * (racket.size.x / 2 + 1.5 * world.ball_radius);
}

}  // namespace

Ball first_ball(const TableTennisRules& rules, const Court& /*court*/, Match& match) {
    return {on_racket(match.world, match.world.paddles[server(rules, match)].value())};
}

void hold_serve(const TableTennisRules& rules, Match& match) {
    Paddle& racket = match.world.paddles[server(rules, match)].value();
    if (match.serve_tick - match.tick <= held_for) {
        match.world.balls.clear();
        // The server is drawn into the serving zone, faster than they can leave it.
        const Vec2 way =
            nearest_in(serving_zone(table_of(match.world).value(), racket.side), racket.position) -
            racket.position;
        racket.position =
            racket.position + nearest_in(grown(Box{}, 2 * racket.top_speed * tick_seconds), way);
    }
    match.next_serve = {on_racket(match.world, racket)};
}

/// Moving up at the moment of the serve gives it topspin, and moving down backspin.
/// A ball that the court puts in flight at tick 0 counts as served by whoever it is leaving.
void serve(const TableTennisRules& rules, const Court& court, Match& match) {
    Ball ball = match.next_serve;
    if (match.tick == 0 && ball.velocity.x != 0) {
        match.receiver =
            ball.velocity.x * inward(side_of(match.world, Player::one)).x > 0 ? Player::two : Player::one;
    }
    match.striker = server(rules, match);
    const Paddle& racket = match.world.paddles[match.striker].value();
    if (match.tick > 0) {
        const double brush = 0.6 * racket.velocity.y + match.random.between(-0.3, 0.3) * racket.top_speed;
        ball.spin = -0.6 * brush / match.world.ball_radius * inward(racket.side).x;
        ball = find_serve(court, match, ball, racket.side, {.narrowest = -45, .widest = -5},
                          {racket.side, opposite(racket.side)});
    }
    ball.struck_by = match.striker;
    match.due = Due::servers_half;
    start_rally(match, ball);
}

/// In practice the first ball is fed from the far end.
Ball first_ball(const PracticeRules& /*rules*/, const Court& court, Match& match) {
    const Table table = table_of(match.world).value();
    const Side own = side_of(match.world, Player::one);
    const Ball ball{table.spot(opposite(own), 0.9) + Vec2{0, table.top.size().x / 6}};
    return find_serve(court, match, ball, opposite(own), {.narrowest = 5, .widest = 35}, {own});
}

void serve(const PracticeRules& /*rules*/, const Court& /*court*/, Match& match) {
    match.due = Due::receivers_half;
    start_rally(match, match.next_serve);
}

}  // namespace pong
