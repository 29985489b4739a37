#pragma once

#include "game/opponent.hpp"
#include "game/setup.hpp"
#include "ui/stage.hpp"

namespace pong {

/// A game in progress: the match and its world, the computer's players, and the trail and effects it leaves.
class Game {
public:
    explicit Game(const Setup& setup);

    /// Plays one tick. The computer fills the seats that no person has.
    void tick(Inputs inputs);

    /// Gives a paddle the length that the settings ask for.
    void fit_paddle(Player player, const Settings& settings);

    /// A game that has had any help sets no record.
    void mark_changed() { is_changed_ = true; }
    bool is_changed() const { return is_changed_; }

    const Setup& setup() const { return setup_; }
    const Court& court() const { return setup_.court; }
    const Match& match() const { return match_; }
    const Events& events() const { return events_; }
    Scene scene(double blend) const { return {court(), match_, events_, stage_, blend}; }

    /// The game is over and its last sparks have died.
    bool is_still() const { return match_.phase == Phase::over && stage_.effects.is_still(); }

private:
    Setup setup_;
    Match match_;
    Events events_;
    PerPlayer<Opponent> opponents_;
    Stage stage_;
    bool is_changed_ = false;
};

}  // namespace pong
