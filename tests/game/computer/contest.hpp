#pragma once

#include "game/computer/beginner.hpp"
#include "game/computer/opponent.hpp"
#include "game/computer/scripted_player.hpp"
#include "game/discs/plain_ball.hpp"

// Series of games between computer levels and scripts, for measuring the balance of a court.
namespace pong::contest {

using Play = std::function<Input(const Court&, const Match&)>;

/// Makes a fresh player for each game.
using Entrant = std::function<Play(Player, std::uint64_t seed)>;

inline Entrant computer(PlayerKind kind) {
    return [=](Player player, std::uint64_t seed) -> Play {
        return std::bind_front(&Opponent::decide, Opponent(kind, player, seed));
    };
}

inline Entrant practised(const Habits& habits = {}) {
    return [=](Player player, std::uint64_t seed) -> Play {
        return std::bind_front(&ScriptedPlayer::decide, ScriptedPlayer(player, seed, habits));
    };
}

inline Entrant beginner() {
    return [](Player player, std::uint64_t seed) -> Play {
        return [player, script = Beginner(seed)](const Court&, const Match& match) mutable {
            return script.decide(match, player);
        };
    };
}

/// Keeps one spot of the paddle exactly on where the ball was this long ago. The spot is a share of the
/// paddle's length from its centre.
inline Entrant tracker(std::size_t lag_ticks, double spot = 0) {
    return [=](Player player, std::uint64_t) -> Play {
        return [=, seen = std::deque<Vec2>(lag_ticks)](const Court&, const Match& match) mutable {
            const World& world = match.world;
            const Paddle& paddle = world.paddles[player].value();
            seen.push_back(world.balls.empty() ? world.size * 0.5 : main_ball(world).position);
            const Vec2 place = seen.front() - on_axis(slide_axis(paddle.side), spot * paddle.length());
            seen.pop_front();
            const Input push = steer_towards(paddle, place);
            return slide_axis(paddle.side) == Axis::x ? Input{push.x, 0} : Input{0, push.y};
        };
    };
}

/// Goes from end to end without looking, and turns after this long. With no turn it stays in a corner.
inline Entrant sweeper(Tick turn_ticks) {
    return [=](Player player, std::uint64_t) -> Play {
        return [=](const Court&, const Match& match) {
            const int push = turn_ticks > 0 && match.tick / turn_ticks % 2 == 1 ? -full_push : full_push;
            return slide_axis(match.world.paddles[player]->side) == Axis::x ? Input{push, 0} : Input{0, push};
        };
    };
}

/// Ways to play that need no judgement.
inline std::vector<std::pair<std::string, Entrant>> fixed_strategies() {
    return {{"still", computer(PlayerKind::still)},
            {"corner", sweeper(0)},
            {"sweep", sweeper(80)},
            {"follow", computer(PlayerKind::follow)},
            {"track", tracker(0)},
            {"track 50 ms late", tracker(6)},
            {"track with one half", tracker(0, 0.2)},
            {"track with one end", tracker(0, 0.45)},
            {"track with the other end", tracker(0, -0.45)}};
}

struct Tally {
    int wins = 0;
    int points = 0;
    int points_against = 0;
    int returns = 0;
    double mean_minutes = 0;
    double most_minutes = 0;

    double percent_of_points() const { return 100.0 * points / (points + points_against); }
};

/// `who` against `rival`, changing sides after each game if there are two. A game is cut off after an hour.
inline Tally series(const Court& court, const Entrant& who, const Entrant& rival, int games) {
    constexpr Tick minute = Tick{60} * ticks_per_second;
    Tally tally;
    Events events;
    for (int game = 0; game < games; ++game) {
        const Player seat = game % 2 == 1 && court.world.paddles[Player::two] ? Player::two : Player::one;
        const auto seed = static_cast<std::uint64_t>(game) + 5000;
        const Play own = who(seat, seed);
        const Play others = rival(other(seat), seed);
        Match match = start_match(court, seed);
        while (match.phase != Phase::over && match.tick < 60 * minute) {
            Inputs inputs;
            inputs[seat] = own(court, match);
            inputs[other(seat)] = others(court, match);
            step(court, match, inputs, events);
        }
        const double minutes = static_cast<double>(match.tick) / minute / court.pace;
        tally.wins += winner(court, match) == seat ? 1 : 0;
        tally.points += match.score[seat];
        tally.points_against += match.score[other(seat)];
        tally.returns += match.returns;
        tally.mean_minutes += minutes / games;
        tally.most_minutes = std::max(tally.most_minutes, minutes);
    }
    return tally;
}

}  // namespace pong::contest
