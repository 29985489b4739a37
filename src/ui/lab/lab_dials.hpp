#pragma once

#include "ui/match/game.hpp"
#include "ui/widgets/slider.hpp"

namespace pong {

enum class Dial { gravity, elasticity, speed, slow_motion, freeze };
inline constexpr std::size_t dial_count = 5;

/// The lab's sliders. The first three change the world, and the last two how it is watched.
class LabDials {
public:
    Slider slider(Dial dial, const Game& game, const Ball* ball) const;

    /// Sets a dial to the notch nearest to `share`, and then `notches` further.
    void turn(Dial dial, double share, int notches, Game& game, const Ball* ball);

    double pace() const { return 1.0 / (1 << halvings_); }
    bool freezes() const { return freezes_; }

private:
    static constexpr int most_halvings = 4;

    int halvings_ = 0;  // of the pace
    bool freezes_ = true;
};

/// A live game's world with one ball changed.
World with_ball(const World& world, const Ball& ball);

}  // namespace pong
