#pragma once

#include "ui/input/person_input.hpp"
#include "ui/lab/lab_screen.hpp"
#include "ui/navigation.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// A game, with its pause, its menu and its game over.
class PlayScreen {
public:
    PlayScreen(const OpenGame& opening, const AppState& app);

    Navigation handle(const Command& command, AppState& app);
    void tick(AppState& app);
    double pace(const AppState& app) const;
    void draw(Canvas& canvas, const AppState& app, double blend) const;
    std::vector<Hint> hints(const AppState& app) const;

    /// Call before the game is thrown away.
    void leave(AppState& app) const;

    const Game& game() const { return game_; }

private:
    enum class State { playing, paused, counting, menu };

    bool is_over() const { return game_.match().phase == Phase::over; }
    void toggle_lab();
    Navigation handle_game_over(Action action, AppState& app);
    Navigation handle_menu(const Command& command, AppState& app);
    void resume(AppState& app);
    void restart(AppState& app);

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
