#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/session.hpp"

namespace pong::editor {

struct MedalLimits {
    int gold = 0;
    int silver = 0;
};

/// The computer plays a court a number of times, to say whether it can be finished and how long that takes.
/// The same court always gets the same verdict.
class Trial {
public:
    static constexpr int games = 20;

    explicit Trial(const Court& court);

    /// Plays one tick.
    void advance();
    bool is_over() const { return !session_; }

    int count_played() const { return static_cast<int>(outcomes_.size()); }
    int count_finished() const;

    /// Whole sentences, of which the first is the verdict.
    std::vector<std::string> describe() const;

    /// Gold for the best quarter of the games that did the task, and silver for the best three quarters.
    std::optional<MedalLimits> fair_limits() const;

private:
    struct Outcome {
        bool is_finished = false;  // the task was done, or with none the game came to its end
        bool is_won = false;
        int seconds = 0;
        int returns = 0;
        int measure = 0;
    };

    void start_game();
    int quantile(int Outcome::*figure, double share) const;

    Court court_;
    std::optional<Session> session_;
    std::vector<Outcome> outcomes_;
};

}  // namespace pong::editor
