#pragma once

#include "game/bricks/bricks.hpp"
#include "game/computer/contest.hpp"
#include "game/goals/goal.hpp"
#include "game/goals/twist.hpp"
#include "game/setup.hpp"

// Scripts that try a court's goal, and what comes of it. They are models, and no study of people.
namespace pong::contest {

/// The nearest brick, or the nearest with a prize while there is one.
inline std::optional<Vec2> best_brick(const Match& match, Player player) {
    const World& world = match.world;
    std::optional<Vec2> best;
    std::pair least{true, never};
    for (std::size_t index = 0; index < world.barriers.size(); ++index) {
        const Barrier& brick = world.barriers[index];
        const std::pair rank{!brick.gives, length(brick.box.centre() - world.paddles[player]->position)};
        if (brick.hits == 0 || !is_standing(world, index) || rank >= least) continue;
        least = rank;
        best = brick.box.centre();
    }
    return best;
}

/// The middle of the gap in the far edge.
inline std::optional<Vec2> open_goal(const Match& match, Player player) {
    constexpr int steps = 20;
    const World& world = match.world;
    const Side side = world.paddles[player].value().side;
    Vec2 sum;
    int open = 0;
    for (int step = 1; step < steps; ++step) {
        Vec2 place = world.size * step / steps;
        place[normal_axis(side)] = world.size[normal_axis(side)] - 2 * world.ball_radius;
        if (!is_clear(world, place)) continue;
        sum = sum + place;
        ++open;
    }
    return open > 0 ? std::optional(sum / open) : std::nullopt;
}

/// Keys, 250 ms of reaction and twice the practised script's error. It takes no notice of a rival's habit.
inline Habits plain_style(const Court& court) {
    Habits style{.slamming = court.slam ? Slamming::timed : Slamming::none, .error = 2};
    if (court.goal->task == Task::clear) {
        style.aim = best_brick;
    } else if (court.world.paddles[Player::two]) {
        style.aim = far_corner;
    } else if (scoring(court) == Scoring::points) {
        style.aim = open_goal;
    }
    return style;
}

/// The script against a rival. It pays no heed to a ball that is going away, and waits meanwhile at this
/// share of the court's height. It takes serves from the middle.
inline Entrant duellist(const Habits& style, double waiting_height = 0.5) {
    return [=](Player player, std::uint64_t seed) -> Play {
        return [=, script = ScriptedPlayer(player, seed, style), seen = Match{}](const Court& court,
                                                                                 const Match& match) mutable {
            seen = match;  // into the room that it has, which is quicker than a new copy
            Paddle& paddle = seen.world.paddles[player].value();
            std::erase_if(seen.world.balls,
                          [&](const Ball& ball) { return dot(ball.velocity, inward(paddle.side)) > 0; });
            // The script waits in the middle of its room.
            if (seen.phase == Phase::rally) paddle.room.low.y += (2 * waiting_height - 1) * seen.world.size.y;
            return script.decide(court, seen);
        };
    };
}

/// The same limits, with the answer to the rival's habit if there is one.
inline Entrant challenger(const Court& court) {
    Habits style = plain_style(court);
    if (!court.world.paddles[Player::two]) return practised(style);
    const std::optional<Habit> habit = court.goal->habit;
    if (habit == Habit::camps)
        style.aim = [court](const Match& match, Player) {
            return Vec2{match.world.size.x, twist_in_force(court, match) ? 0 : match.world.size.y};
        };
    if (habit == Habit::chases) style.relish = 50;  // the steepest shot that it dares
    return duellist(style, habit == Habit::high ? 0.83 : 0.5);
}

struct Attempt {
    Medal medal = Medal::none;
    int measure = 0;
    double seconds = 0;
    double last_brick_seconds = 0;  ///< with one brick left, of a wall to be cleared
};

/// One try at a court's goal, cut off after ten minutes.
inline Attempt attempt(const Court& court, const Entrant& who, std::uint64_t seed) {
    const Play own = who(Player::one, seed);
    Opponent rival(opponent_on(court, PlayerKind::normal), Player::two, seed);
    const double ticks_in_a_second = ticks_per_second * court.pace;
    const bool has_last_brick = court.goal->task == Task::clear && count_bricks(court.world) > 1;
    Match match = start_match(court, seed);
    Events events;
    Attempt result;
    while (match.phase != Phase::over && result.seconds < 600) {
        step(court, match, {{own(court, match), rival.decide(court, match)}}, events);
        result.seconds = static_cast<double>(match.tick) / ticks_in_a_second;
        if (has_last_brick && count_standing_bricks(match.world) == 1)
            result.last_brick_seconds += 1 / ticks_in_a_second;
    }
    result.medal = medal_of(court, match);
    result.measure = measure_of(court, match);
    return result;
}

/// Tries with one seed after another.
struct Attempts {
    Attempts(const Court& court, const Entrant& who, std::uint64_t count, std::uint64_t first_seed = 1) {
        for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed)
            all.push_back(attempt(court, who, seed));
    }

    /// The share that earned this medal or a better one.
    double percent(Medal medal) const {
        const auto earned =
            std::ranges::count_if(all, [&](const Attempt& each) { return each.medal >= medal; });
        return 100.0 * static_cast<double>(earned) / static_cast<double>(all.size());
    }

    /// Over the tries that earned a medal.
    double median(double Attempt::*figure) const {
        std::vector<double> figures;
        for (const Attempt& each : all) {
            if (each.medal != Medal::none) figures.push_back(each.*figure);
        }
        std::ranges::sort(figures);
        if (figures.empty()) return never;
        return figures[figures.size() / 2];
    }

    std::vector<Attempt> all;
};

}  // namespace pong::contest
