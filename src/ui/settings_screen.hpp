#pragma once

#include "ui/game.hpp"
#include "ui/hints.hpp"
#include "ui/menu.hpp"
#include "ui/next.hpp"

namespace pong {

/// The settings, over a demo that shows each change at once.
class SettingsScreen {
public:
    explicit SettingsScreen(Shell& shell);

    Next handle(const Command& command, Shell& shell);
    void tick(Shell& shell);
    double pace(const Shell& shell) const;
    void draw(Canvas& canvas, const Shell& shell, double blend) const;
    std::vector<Hint> hints(const Shell& shell) const;

private:
    Game demo_;
    Menu menu_{{.top = 130, .width = 560, .row_height = 39, .rows = 12}};
};

}  // namespace pong
