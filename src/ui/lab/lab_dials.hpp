#pragma once

#include "ui/match/game_on_screen.hpp"
#include "ui/widgets/slider.hpp"

namespace pong {

enum class Dial { gravity, elasticity, speed, slow_motion, freeze, count };

/// The other dials change only how the world is watched.
constexpr bool changes_world(Dial dial) {
    return dial != Dial::slow_motion && dial != Dial::freeze;
}

/// The lab's sliders.
class LabDials {
public:
    Slider slider(Dial dial, const RecordedGame& game, const Ball* ball) const;

    /// Sets a dial to the notch nearest to `share`, and then `notches` further.
    void turn(Dial dial, double share, int notches, RecordedGame& game, const Ball* ball);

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
