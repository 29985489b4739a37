#pragma once

#include "ui/match/game_on_screen.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// The settings, over a demo that shows each change at once.
class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(AppState& app);

    Navigation handle(const Command& command, AppState& app) override;
    void tick(AppState& app) override;
    double pace(const AppState& app) const override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

private:
    Demo demo_;
    Menu menu_{{.top = 130, .width = 560, .row_height = 36, .rows = 13}};
};

}  // namespace pong
