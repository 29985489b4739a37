#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "pong/game/goal.hpp"
#include "pong/game/staging.hpp"
#include "pong/physics/world.hpp"

namespace pong {

inline constexpr int most_discs = 100;  ///< and a court with discs has no more plain balls than this
inline constexpr int most_balls = 10000;
inline constexpr double largest_quantity = 1e6;  ///< of any length, speed or gravity

/// From this hit of a rally on, the ball crosses the court at this speed.
struct Gear {
    int hit = 0;
    double speed = 0;
};

/// How returns make the ball faster.
struct SpeedUp {
    double factor = 1;
    double top_speed = largest_quantity;
    std::vector<Gear> gears;
};

/// The score that wins a game.
struct Target {
    int points = 11;
    int win_by = 2;
};

enum class ServeStyle {
    random,  ///< from the serve's position, at a random angle
    carry,   ///< as on the 1972 board: the missed ball bounces on unseen, and comes back where it has got to
};

/// What a court's score counts.
enum class Scoring { nothing, points, returns };

/// No score and no end.
struct FreeRules {
    static constexpr Scoring scoring = Scoring::nothing;
};

/// A ball in your goal is a point for the other player.
struct MatchRules {
    static constexpr Scoring scoring = Scoring::points;
    Target target;
    SpeedUp speed_up;
    ServeStyle serve = ServeStyle::random;
};

/// Each return scores, and the game ends with the last ball.
struct SurvivalRules {
    static constexpr Scoring scoring = Scoring::returns;
    SpeedUp speed_up;
};

/// The laws of table tennis. The court has a table and two rackets.
struct TableTennisRules {
    static constexpr Scoring scoring = Scoring::points;
    Target target;
};

/// One racket, a table and a wall. Each return scores, until the ball goes out or dies.
struct PracticeRules {
    static constexpr Scoring scoring = Scoring::returns;
};

using Rules = std::variant<FreeRules, MatchRules, SurvivalRules, TableTennisRules, PracticeRules>;

/// How balls come into play.
struct Serve {
    Vec2 position;
    double speed = 0;
    double spread = 0;  ///< share by which each ball's speed may differ from `speed`
    int count = 1;
    int limit = 0;    ///< players may add balls until this many are in play
    double wait = 1;  ///< seconds
};

/// A push towards the rival as the ball arrives sends it back faster, and a moving paddle curves it.
struct SlamRules {
    double boost = 1.45;    ///< the factor on the ball's speed
    double recovery = 0.5;  ///< seconds for which a mistimed push slows the paddle
    double curve = 40;      ///< degrees that a ball turns across the court, off a paddle at its top speed
};

/// A court's own colours, as 0xRRGGBB. What is left out has its usual colour.
struct Colours {
    std::optional<std::uint32_t> background;
    std::optional<std::uint32_t> lines;
    PerPlayer<std::optional<std::uint32_t>> paddles;
    std::vector<std::optional<std::uint32_t>> barriers;  ///< in the order of `World::barriers`
};

enum class Look { modern, arcade };

/// What a court's lengths and masses are in, such as "m" and "kg". Empty if it does not say. Time is in
/// seconds.
struct Units {
    std::string length;
    std::string mass;
};

/// A kind of game, as a court file describes it. It never changes during play.
struct Court {
    std::string name;
    std::string description;
    World world;  ///< at tick 0; a ball in it is in flight from the start
    Serve serve;
    Rules rules;
    Look look = Look::modern;
    double pace = 1;             ///< simulated seconds in a real one
    std::string source;          ///< the court as TOML, for a replay to carry
    bool settles_stalls = true;  ///< dead balls score in a stalled match; false in a replay of 1.0's rules
    std::optional<SlamRules> slam;
    Colours colours;
    std::optional<Goal> goal;
    std::vector<Ball> discs;  ///< as they start, and start again before each serve
    Units units;
    std::string question;  ///< a court that asks one is an experiment
    Staging staging;
};

Scoring scoring(const Court& court);

}  // namespace pong
