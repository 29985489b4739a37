#pragma once

#include "ui/match/game.hpp"
#include "ui/navigation.hpp"
#include "ui/widgets/hints.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// The settings, over a demo that shows each change at once.
class SettingsScreen {
public:
    explicit SettingsScreen(AppState& app);

    Navigation handle(const Command& command, AppState& app);
    void tick(AppState& app);
    double pace(const AppState& app) const;
    void draw(Canvas& canvas, const AppState& app, double blend) const;
    std::vector<Hint> hints(const AppState& app) const;

private:
    Game demo_;
    Menu menu_{{.top = 130, .width = 560, .row_height = 39, .rows = 12}};
};

}  // namespace pong
