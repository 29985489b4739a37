#pragma once

#include "ui/visit.hpp"

namespace pong {

/// The ball goes to and fro between a still paddle and one brick, which breaks after two returns: silver.
inline constexpr std::string_view two_return_court = R"(name = "Knock"
size = [1200, 600]
edges.left = "goal"
ball = { position = [600, 300], velocity = [900, 0] }
paddle1 = { position = [43, 300] }
barrier = [{ position = [900, 300], size = [30, 100], hits = 3 }]
rules.kind = "survival"
goal = { task = "clear", within = "returns", gold = 1, silver = 2, bronze = 4, lives = 2 }
)";

/// Player 2 cannot move, so the first ball wins the game: gold.
inline constexpr std::string_view rival_court = R"(name = "Rival"
size = [1200, 600]
edges = { left = "goal", right = "goal" }
ball = { position = [600, 300], velocity = [900, 0] }
paddle1 = { position = [43, 300] }
paddle2 = { position = [1157, 100], speed = 0 }
rules = { kind = "match", points = 1, win_by = 1 }
goal = { task = "win", within = "conceded", gold = 0, silver = 1, opponent = "hard" }
)";

/// With a goal court of their own, chosen on the title.
struct GoalVisit : Visit {
    explicit GoalVisit(std::string_view text) {
        home.write("courts/task.toml", std::string(text));
        click("Change");
        click(parse_court(text, "task.toml").name);
        tap(Key::escape);
        focus_on("Play");
    }
    FilePath courts() { return app().profile.folder("courts"); }
    Record saved() { return Profile(home.folder).record(record_key(load_court("task", courts()), courts())); }
    void finish() {
        tap(Key::enter, 2);
        wait_until_still();
    }
};

}  // namespace pong
