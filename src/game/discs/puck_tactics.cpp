#include "game/discs/puck_tactics.hpp"

#include "game/discs/knock.hpp"
#include "game/discs/plain_ball.hpp"
#include "pong/physics/bounce.hpp"

namespace pong {
namespace {

constexpr double knock_horizon = 2;  // seconds
constexpr int bounces_a_knock = 2;   // for how hard it makes a ball to place

const Ball* puck_of(const World& world, const Paddle& paddle) {
    const auto off_centre = [&](const Ball& ball) {
        return is_disc(ball) ? std::abs((ball.position - world.size / 2)[normal_axis(paddle.side)]) : -1;
    };
    const auto puck = std::ranges::max_element(world.balls, {}, off_centre);
    return puck != world.balls.end() && is_disc(*puck) ? &*puck : nullptr;
}

/// The knock that the ball will have before it comes level with the paddle, if any.
std::optional<Knock> knock_on_the_way(const World& world, const Paddle& paddle) {
    const Ball* const puck = puck_of(world, paddle);
    if (puck == nullptr || !has_plain_ball(world)) return std::nullopt;
    const Ball& ball = main_ball(world);
    const std::optional<Arrival> arrival = forecast(world, ball, paddle);
    return foresee_knock(world, ball, *puck,
                         arrival ? std::min(arrival->seconds, knock_horizon) : knock_horizon);
}

/// The ball as it leaves, when taken this far from the paddle's centre. It counts on the first gear.
Ball return_off(const Court& court, Paddle paddle, const Ball& ball, double offset) {
    const Axis along = slide_axis(paddle.side);
    paddle.position[along] = ball.position[along] - offset;
    Ball shot = strike(paddle, ball, court.world.ball_radius);
    const std::vector<Gear>& gears = std::get<MatchRules>(court.rules).speed_up.gears;
    if (!gears.empty() && gears.front().hit == 1)
        shot.velocity = on_axis(along, shot.velocity[along]) + inward(paddle.side) * gears.front().speed;
    return shot;
}

}  // namespace

bool is_puck_match(const Court& court) {
    return !court.discs.empty() && court.serve.count > 0 && std::holds_alternative<MatchRules>(court.rules);
}

std::optional<Arrival> PuckTactics::next_arrival(const Match& match, const Paddle& paddle,
                                                 const Skill& skill) const {
    const World& world = match.world;
    const std::optional<Arrival> plain = SlidingTactics::next_arrival(match, paddle, skill);
    const std::optional<Knock> knock = skill.aim > 0 ? knock_on_the_way(world, paddle) : std::nullopt;
    if (!knock || (plain && plain->ball.id != knock->ball.id)) return plain;
    std::optional<Arrival> arrival = forecast(world, knock->ball, paddle);
    if (arrival) {
        arrival->seconds += knock->seconds;
        arrival->bounces += bounces_a_knock;
    }
    return arrival;
}

/// Tries shots from all along the paddle, and takes the one that drives the puck hardest at the rival.
Plan PuckTactics::plan(const Court& court, const World& world, Player player, const Arrival& arrival,
                       const Skill& skill, Random& random) const {
    constexpr int notches = 12;
    Plan plan = SlidingTactics::plan(court, world, player, arrival, skill, random);
    const Paddle& paddle = world.paddles[player].value();
    const Ball* const now = puck_of(world, paddle);
    if (now == nullptr || is_disc(arrival.ball) || skill.aim == 0) return plan;

    const std::optional<Knock> first = knock_on_the_way(world, paddle);
    const Ball puck = first ? ball_after(world, first->disc, std::max(arrival.seconds - first->seconds, 0.0))
                            : ball_after(world, *now, arrival.seconds);
    double best_drive = 0;
    for (int notch = -notches; notch <= notches; ++notch) {
        const double offset = skill.aim * paddle.length() * notch / notches;
        const std::optional<Knock> knock =
            foresee_knock(world, return_off(court, paddle, arrival.ball, offset), puck, knock_horizon);
        const double drive = knock ? dot(knock->disc.velocity - puck.velocity, inward(paddle.side)) : 0;
        if (drive <= best_drive) continue;
        best_drive = drive;
        plan.offset = offset;
    }
    return plan;
}

}  // namespace pong
