#pragma once

#include "ui/match/game.hpp"
#include "ui/widgets/hints.hpp"

namespace pong {

/// Turns what the people at the controls are doing into a tick's inputs.
class People {
public:
    /// `view` places the pointer on the court. Without one the pointer is left out.
    Inputs inputs(const Game& game, const AppState& app, const std::optional<CourtView>& view);

private:
    Drop drop(const Game& game, const PlayerControls& hands, const std::optional<CourtView>& view);

    int ticks_pouring_ = 0;
    PerPlayer<int> one_button_way_;  // -1, 1, or 0 before the first press
};

/// Shakes the pad of each person who has just struck the ball.
void add_rumbles(const Game& game, AppState& app);

/// In the lab the mouse has other work than steering.
enum class Mouse { steers, busy };

/// The hints for moving and for adding balls.
std::vector<Hint> move_hints(const Setup& setup, const AppState& app, Mouse mouse);

}  // namespace pong
