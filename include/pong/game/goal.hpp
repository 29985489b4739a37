#pragma once

#include <optional>
#include <string>

namespace pong {

enum class Task {
    win,
    clear,  ///< every brick
    score,  ///< reach `Goal::score`: points in a match, and otherwise returns
};

/// What the medals are judged by. Less is better.
enum class Measure {
    returns,   ///< player 1's own
    seconds,   ///< real ones, rounded up
    conceded,  ///< points in a match, and otherwise lives
};

enum class Medal { none, bronze, silver, gold };

/// A quirk of the computer as player 2, for player 1 to learn and use.
enum class Habit {
    camps,   ///< waits at the low end of its side
    high,    ///< aims for the high end of the far side
    chases,  ///< goes to where the ball was at its last glance
    slams,   ///< slams every ball, and waits where it struck the last
    echoes,  ///< waits level with player 1
};

/// What changes once player 1 has done half of the task.
enum class Twist {
    moves,    ///< a rival that camps does so at the other end
    doubles,  ///< a second ball joins every rally
    grows,    ///< player 2's paddle
    shrinks,  ///< player 1's paddle
    pulls,    ///< gravity comes on, or gets stronger
};

/// A task for player 1. The game ends as soon as it is done, or can no longer earn bronze.
struct Goal {
    Task task = Task::win;
    int score = 0;
    Measure measure = Measure::conceded;
    std::optional<int> bronze;  ///< the most that each medal allows; without this, doing the task is enough
    int silver = 0;
    int gold = 0;
    std::optional<int> lives;  ///< without it a match runs its course, and any other game has one
    std::string opponent;      ///< a level of the computer, or empty for the player's own choice
    std::optional<Habit> habit;
    std::optional<Twist> twist;
};

/// How player 1 is getting on.
struct GoalProgress {
    int returns = 0;
    int conceded = 0;
    bool is_done = false;
};

}  // namespace pong
