#include "game/rules/serve.hpp"

#include "game/forecast.hpp"

namespace pong {
namespace {

double random_speed(const Serve& serve, Random& random) {
    return serve.speed * random.between(1 - serve.spread, 1 + serve.spread);
}

void put_discs_back(const Court& court, Match& match) {
    if (court.discs.empty()) return;
    match.world.balls.clear();
    match.balls_served = 0;
    for (const Ball& disc : court.discs) put_in_play(match, disc);
}

}  // namespace

void put_in_play(Match& match, Ball ball) {
    ball.id = match.balls_served++;
    match.world.balls.push_back(ball);
    match.last_action = match.tick;
}

Side side_of(const World& world, Player player) {
    if (const auto& own = world.paddles[player]) return own->side;
    if (const auto& rival = world.paddles[other(player)]) return opposite(rival->side);
    return player == Player::one ? Side::left : Side::right;
}

Ball random_serve(const Court& court, Random& random, const ServeAngles& angles) {
    const Vec2 heading = direction(random.between(angles.narrowest, angles.widest));
    const Vec2 unit =
        inward(angles.from) * heading.x + on_axis(slide_axis(angles.from), heading.y * random.sign());
    return {court.serve.position, unit * random_speed(court.serve, random)};
}

Ball carried_serve(const Court& court, const World& world, const Ball& missed, double seconds, Side from) {
    const Axis along = slide_axis(from);
    Ball ball{court.serve.position, on_axis(along, missed.velocity[along])};
    ball.position[along] = missed.position[along];
    if (is_clear(world, ball.position)) ball = ball_after(world, ball, seconds);
    if (!is_clear(world, ball.position)) ball.position = court.serve.position;
    ball.velocity = on_axis(along, ball.velocity[along]) + inward(from) * court.serve.speed;
    return ball;
}

void start_wait(const Court& court, Match& match) {
    match.phase = Phase::waiting;
    match.serve_tick = match.tick + static_cast<Tick>(std::floor(court.serve.wait * ticks_per_second + 0.5));
}

void start_rally(Match& match, const Ball& ball) {
    match.phase = Phase::rally;
    match.rally = 0;
    if (match.world.balls.empty()) match.balls_served = 0;
    put_in_play(match, ball);
}

void await_serve(const Court& court, Match& match, const Ball& ball) {
    match.world.balls.clear();
    if (court.serve.count > 0) put_discs_back(court, match);
    match.next_serve = ball;
    start_wait(court, match);
}

void serve_balls(const Court& court, Match& match, const ServeAngles& angles) {
    match.phase = Phase::rally;
    if (court.serve.count == 0) return put_discs_back(court, match);  // with no ball, they are the serve
    start_rally(match, match.next_serve);
    for (int served = 1; served < court.serve.count; ++served)
        put_in_play(match, random_serve(court, match.random, angles));
}

Vec2 random_slant(Random& random) {
    Vec2 unit = direction(random.between(20, 70));
    unit.x *= random.sign();
    unit.y *= random.sign();
    return unit;
}

void drop_balls(const Court& court, Match& match, const Drop& drop) {
    const World& world = match.world;
    const Vec2 wanted{world.size.x * drop.x / drop_grid, world.size.y * drop.y / drop_grid};
    const Vec2 position = nearest_in(grown({{}, world.size}, -world.ball_radius), wanted);
    const auto covers = [&](const Ball& ball) {
        return is_disc(ball) && length(ball.position - position) < ball.radius + world.ball_radius;
    };
    if (!is_clear(world, position) || std::ranges::any_of(world.balls, covers)) return;
    const int limit = court.serve.limit + static_cast<int>(std::ranges::count_if(world.balls, is_disc)) -
                      (match.phase == Phase::waiting ? court.serve.count : 0);
    for (int added = 0; added < drop.count && std::ssize(world.balls) < limit; ++added) {
        const Vec2 unit = random_slant(match.random);
        put_in_play(match, {position, unit * random_speed(court.serve, match.random)});
    }
}

}  // namespace pong
