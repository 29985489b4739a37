#pragma once

#include "ui/play/demo.hpp"
#include "ui/screen.hpp"

namespace pong {

/// The settings, over a demo that shows each change at once.
class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(AppState& app);

    void show(Page& page, double blend) override;
    void tick() override;
    double pace() const override { return app_.settings.game_speed / 100.0; }

private:
    void show_sound_and_picture(Column& column);
    void show_play(Column& column);

    std::optional<Demo> demo_;
};

}  // namespace pong
