#pragma once

#include "ui/match/live_game.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// A game, with its pause, its menu and its game over.
class PlayScreen : public Screen {
public:
    /// To show the path, the whole trail is drawn and no panel covers it at the end.
    enum class Purpose { play, show_the_path };

    PlayScreen(const Setup& setup, AppState& app, Purpose purpose = Purpose::play)
        : game_(std::make_shared<LiveGame>(setup, app)), purpose_(purpose) {}

    Navigation enter(AppState& app) override;
    void leave(AppState& /*app*/) override { game_->leave(); }
    InputMode input_mode() const override { return InputMode::play; }
    bool is_steered_by_pointer(const AppState& app) const override;
    Navigation handle(const Command& command, AppState& app) override;
    void tick(AppState& app) override;
    double pace(const AppState& app) const override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

    const LiveGame& game() const { return *game_; }

private:
    Navigation handle_game_over(Action action, AppState& app);
    Navigation handle_menu(const Command& command, AppState& app);
    bool may_open_lab() const;
    void resume(AppState& app);
    Navigation restart(AppState& app);

    std::shared_ptr<LiveGame> game_;
    Purpose purpose_;
    bool has_menu_ = false;
    int countdown_ticks_ = 0;  // the count of three lets the player get back to the keys
    Menu menu_{{.top = 300, .width = 360}};
};

}  // namespace pong
