#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pong/game/court.hpp"
#include "pong/game/input.hpp"
#include "pong/game/random.hpp"
#include "pong/physics/step.hpp"

namespace pong {

using Tick = std::int64_t;

enum class Phase { waiting, rally, over };

/// In table tennis, what must happen next for the rally to go on.
enum class Due {
    servers_half,
    receivers_half,
    let,       ///< the same, for a serve that has touched the net
    far_half,  ///< a bounce there, after a return
    stroke,
};

/// A player's attempt at a slam, on a court that has them.
struct Lunge {
    int ticks = 0;           ///< since the push began, while it can still be a slam
    int recovery_ticks = 0;  ///< still to go, after a mistimed one
    bool is_pushing = false;
};

/// What a player has won from bricks. The time runs only while a ball is in play.
struct Prizes {
    int long_ticks = 0;  ///< still to go
    int fast_ticks = 0;
    double extra_length = 0;  ///< that their paddle has just now
};

/// The whole state of one game. A plain value: a copy is a snapshot, and the same inputs lead on from it
/// to the same game on every machine.
struct Match {
    World world;
    Random random;
    Tick tick = 0;
    Phase phase = Phase::waiting;
    PerPlayer<int> score;
    int rally = 0;  ///< returns since the serve
    int longest_rally = 0;
    int returns = 0;
    Tick serve_tick = 0;            ///< when the wait ends
    Ball next_serve;                ///< the ball that will be served then
    Player receiver = Player::one;  ///< of the next serve; in table tennis, of the first
    Due due = Due::servers_half;
    Player striker = Player::one;  ///< who hit the ball last
    int balls_served = 0;          ///< in this rally, which is also the id of the next ball
    Tick last_action = 0;          ///< when a ball was last served, returned or lost
    std::uint64_t digest = 0;      ///< of every contact so far, so that `hash` covers the whole game
    int dead_balls = 0;            ///< rallies of a game for points that have died out
    PerPlayer<Lunge> lunges;
    PerPlayer<Prizes> prizes;
    GoalProgress progress;
};

/// Why the rules stepped in.
enum class Call {
    goal,
    stuck,
    dead_ball,
    let,
    bad_serve,
    out,
    not_over,
    missed,
    double_bounce,
    double_hit,
    volley
};

struct Ruling {
    Call call = Call::goal;
    std::optional<Player> scorer;
};

/// The rules changed a ball's speed, after the physics had bounced it.
struct Boost {
    int ball = 0;
    double speed = 0;
};

struct Slam {
    Player player = Player::one;
    Ball ball;  ///< as it leaves, at the place of contact
};

struct PrizeWon {
    Player player = Player::one;
    Prize prize = Prize::ball;
    Vec2 position;  ///< of the brick
};

/// What happened in one tick, for sound, effects and logs to react to.
struct Events {
    Events() {  // so that a tick need not allocate
        contacts.reserve(1024);
        slams.reserve(2);
        prizes.reserve(16);
    }

    std::vector<Contact> contacts;
    std::optional<Ruling> ruling;
    std::optional<Boost> boost;  ///< the first of the tick
    bool served = false;
    std::optional<Slam> slam;        ///< the last of the tick
    std::optional<Player> mistimed;  ///< whose push has just come to nothing
    std::optional<PrizeWon> prize;   ///< the last of the tick
    std::vector<Slam> slams;         ///< all of them
    std::vector<PrizeWon> prizes;
};

/// The court must be one that a court file could describe: its balls and paddles fit, each paddle has its
/// `room`, and table tennis has its table, net and rackets.
Match start_match(const Court& court, std::uint64_t seed);

/// One tick: the inputs steer the paddles, the physics moves the world, and the rules read what it reports.
/// `events` is overwritten. A match that is over stays as it is.
void step(const Court& court, Match& match, const Inputs& inputs, Events& events);

/// Who won, once a game for points is over. With a goal, player 1 wins by its task or by the match.
std::optional<Player> winner(const Court& court, const Match& match);

/// A fingerprint of the state and of every contact that led to it.
std::uint64_t hash(const Match& match);

}  // namespace pong
