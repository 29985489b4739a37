#pragma once

#include "ui/lab.hpp"
#include "ui/menu.hpp"
#include "ui/next.hpp"
#include "ui/people.hpp"

namespace pong {

/// A game, with its pause, its menu and its game over.
class PlayScreen {
public:
    PlayScreen(const OpenGame& opening, const Shell& shell);

    Next handle(const Command& command, Shell& shell);
    void tick(Shell& shell);
    double pace(const Shell& shell) const;
    void draw(Canvas& canvas, const Shell& shell, double blend) const;
    std::vector<Hint> hints(const Shell& shell) const;

    /// Call before the game is thrown away.
    void leave(Shell& shell) const;

    const Game& game() const { return game_; }

private:
    enum class State { playing, paused, counting, menu };

    bool is_over() const { return game_.match().phase == Phase::over; }
    void toggle_lab();
    Next handle_game_over(Action action, Shell& shell);
    Next handle_menu(const Command& command, Shell& shell);
    void resume(Shell& shell);
    void restart(Shell& shell);

    Game game_;
    std::string record_key_;
    std::optional<TrailLength> trail_;
    std::optional<Lab> lab_;
    People people_;
    State state_ = State::playing;
    int count_ = 0;     // ticks of lead-in still owed. After an interruption the player's hands are elsewhere
    std::string news_;  // for the game-over screen
    Menu menu_{{.top = 300, .width = 360}};
};

}  // namespace pong
