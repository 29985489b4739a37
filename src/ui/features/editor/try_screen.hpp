#pragma once

#include "ui/play/live_game.hpp"
#include "ui/screen.hpp"

namespace pong::editor {

/// A draft in play. It starts at once and sets no record, and what would pause a game goes back to the
/// editor.
class TryScreen : public Screen {
public:
    TryScreen(const Court& court, AppState& app);

    void show(Page& page, double blend) override;
    void tick() override;
    void leave() override { game_.leave(); }
    double pace() const override { return game_.pace(); }
    InputMode input_mode() const override { return InputMode::play; }
    bool is_steered_by_pointer() const override;
    const LiveGame* game() const override { return &game_; }

private:
    LiveGame game_;
};

}  // namespace pong::editor
