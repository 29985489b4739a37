#include "net/play/guard.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <variant>
#include <vector>

#include "game/rules/serve.hpp"

namespace pong {
namespace {

constexpr Tick turn_horizon = Tick{6} * ticks_per_second;
constexpr Tick shortest_plan = ticks_per_second / 10;  // to plan on every tick would be costly
constexpr double slow_passing = 0.15;                  // seconds

/// A disc that breaks a brick wins a new ball only if no paddle is in that ball's way.
bool could_block_prize(const Box& reach, const GuessedTick& tick) {
    const World& world = tick.after.world;
    return std::ranges::any_of(tick.events.contacts, [&](const Contact& contact) {
        const Vec2 place = contact.after.position;
        return is_disc(contact.after) && contact.barrier &&
               world.barriers[*contact.barrier].gives == Prize::ball &&
               overlaps(grown({place, place}, world.ball_radius), reach);
    });
}

/// A carried serve is placed on a line across the court, and clear of any paddle there.
bool could_block_serve(const Court& court, const Box& reach, const GuessedTick& tick) {
    const auto* rules = std::get_if<MatchRules>(&court.rules);
    if (rules == nullptr || rules->serve != ServeStyle::carry) return false;
    if (tick.balls.empty() || tick.after.phase != Phase::waiting) return false;
    const World& world = tick.after.world;
    const Axis along = slide_axis(side_of(world, tick.after.receiver));
    const Box line = box_around(court.serve.position, on_axis(along, 2 * world.size[along]));
    return overlaps(grown(line, world.ball_radius), reach);
}

/// Whether the player has a say in the tick, if their paddle may be anywhere in `reach`. The balls whose ids
/// are `left_out` do not count.
bool has_say(Player player, const Box& reach, const Court& court, const GuessedTick& tick,
             std::span<const int> left_out = {}) {
    const bool is_racket_serve = tick.events.served && std::holds_alternative<TableTennisRules>(court.rules);
    if (is_racket_serve && tick.after.striker == player) return true;

    // A dead ball counts too: to hit it makes a sound, and draws on the random numbers of the next serve.
    const auto is_in_reach = [&](const Ball& ball) {
        return std::ranges::count(left_out, ball.id) == 0 && could_touch(player, reach, ball, tick);
    };
    return std::ranges::any_of(tick.balls, is_in_reach) ||
           std::ranges::any_of(tick.events.contacts, is_in_reach, &Contact::after) ||
           could_block_serve(court, reach, tick) || could_block_prize(reach, tick);
}

/// Whether the ball is at the paddle's lane, and would take `slow_passing` or more to cross it.
bool lingers(const World& world, Player player, const Ball& ball) {
    const Paddle& paddle = world.paddles[player].value();
    if (is_racket(paddle) && !is_disc(ball)) return false;  // a lob is slow only for a moment
    const Axis across = normal_axis(paddle.side);
    const double speed = is_racket(paddle) ? length(ball.velocity) : std::abs(ball.velocity[across]);
    return speed * slow_passing < paddle.size[across] + 2 * radius_of(world, ball) &&
           overlaps(widest_sweep(world, ball), whole_reach(paddle));
}

/// On the axis where they are furthest apart, and below 0 if they overlap.
double gap_between(const Box& a, const Box& b) {
    return std::max({a.low.x - b.high.x, b.low.x - a.high.x, a.low.y - b.high.y, b.low.y - a.high.y});
}

}  // namespace

bool depends_on(Player player, const Court& court, const Match& known, const GuessedTick& tick) {
    const Box reach = reach_within(player, court, known, tick.after, tick.after.tick - known.tick);
    return has_say(player, reach, court, tick);
}

double first_touch(Player player, const Court& court, const Match& known, const GuessedTick& tick) {
    const World& world = tick.after.world;
    const Paddle& paddle = world.paddles[player].value();
    double ticks = std::numeric_limits<double>::infinity();
    for (const Ball& ball : tick.balls) {
        if (!lingers(world, player, ball) || !could_touch(player, whole_reach(paddle), ball, tick)) continue;
        const double gap =
            gap_between(reach_within(player, court, known, tick.after, 0), widest_sweep(world, ball));
        ticks = std::min(ticks, gap > 0 ? gap / (paddle.top_speed * tick_seconds) : 0);
    }
    return static_cast<double>(known.tick) + ticks;
}

NextTurn next_turn(const Court& court, const Match& start, Events& scratch) {
    PerPlayer<std::vector<int>> lingering;  // from the start until now
    for (const Player player : both_players) {
        for (const Ball& ball : start.world.balls) {
            if (lingers(start.world, player, ball)) lingering[player].push_back(ball.id);
        }
    }
    auto undisturbed = static_cast<double>(start.tick + turn_horizon);
    const auto turn_at = [&](Tick tick, PerPlayer<bool> needs) {
        const Tick trusted = std::max(static_cast<Tick>(undisturbed), start.tick + shortest_plan);
        return NextTurn{tick, needs, std::min(tick, trusted)};
    };

    Match match = start;
    std::vector<Ball> balls;
    while (match.tick < start.tick + turn_horizon && match.phase != Phase::over) {
        balls = match.world.balls;
        step(court, match, {}, scratch);
        const GuessedTick tick{balls, match, scratch};
        PerPlayer<bool> needs;
        for (const Player player : both_players) {
            if (!lingering[player].empty()) {
                undisturbed = std::min(undisturbed, first_touch(player, court, start, tick));
                for (const Ball& ball : balls) {
                    if (!lingers(match.world, player, ball)) std::erase(lingering[player], ball.id);
                }
            }
            const Box reach = whole_reach(match.world.paddles[player].value());
            needs[player] = has_say(player, reach, court, tick, lingering[player]);
        }
        if (needs[Player::one] || needs[Player::two]) return turn_at(match.tick - 1, needs);
    }
    return turn_at(start.tick + turn_horizon / 2, {});
}

}  // namespace pong
