#pragma once

#include "ui/navigation.hpp"
#include "ui/widgets/hints.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// The saved replays, newest first.
class ReplayList {
public:
    explicit ReplayList(const AppState& app);

    Navigation handle(const Command& command, AppState& app);
    void tick(AppState& /*app*/) {}
    double pace(const AppState& /*app*/) const { return 0; }
    void draw(Canvas& canvas, const AppState& app, double blend) const;
    std::vector<Hint> hints(const AppState& app) const;

private:
    std::vector<FilePath> files_;
    std::vector<MenuItem> items_;  // a file each, then Back
    Menu menu_{{.top = 150, .width = 820, .row_height = 42, .rows = 10}};
};

}  // namespace pong
