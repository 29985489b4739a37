#pragma once

#include "game/computer/opponent.hpp"
#include "game/replay/timeline.hpp"
#include "ui/match/presenter.hpp"

namespace pong {

/// A game on the screen, live or replayed: the match and its world, the computer's players, and the trail
/// and effects that it leaves.
class Game {
public:
    explicit Game(const Setup& setup);
    explicit Game(Replay replay);

    /// Plays one tick. The computer fills the seats that no person has, and a replay has inputs of its own.
    void tick(Inputs inputs);

    /// Goes back or forward. A live game forgets what it goes back over.
    void seek(Tick tick);

    /// Changes the world of a live game by hand.
    void edit(const World& world);

    /// Gives a paddle the length that the settings ask for.
    void fit_paddle(Player player, const Settings& settings);

    /// A game that has had any help sets no record.
    void mark_changed() { is_changed_ = true; }
    bool is_changed() const { return is_changed_; }

    bool is_replay() const { return !opponents_; }
    const Timeline& timeline() const { return timeline_; }
    const Setup& setup() const { return timeline_.setup(); }
    const Court& court() const { return setup().court; }
    const Match& match() const { return timeline_.match(); }
    const Events& events() const { return has_news_ ? timeline_.events() : no_events_; }
    Scene scene(double blend) const {
        return {court(), match(), events(), presenter_, has_ended() && is_replay() ? 1 : blend};
    }

    bool has_ended() const {
        return is_replay() ? match().tick == timeline_.length() : match().phase == Phase::over;
    }

    /// The game has ended and its last sparks have died.
    bool is_still() const { return has_ended() && presenter_.effects.is_still(); }

private:
    Timeline timeline_;
    std::optional<PerPlayer<Opponent>> opponents_;
    Presenter presenter_;
    Events no_events_;
    bool has_news_ = false;  // the last call of `tick` did play a tick
    bool is_changed_ = false;
};

}  // namespace pong
