#pragma once

#include "storage/courts/court_library.hpp"
#include "ui/match/game.hpp"
#include "ui/navigation.hpp"
#include "ui/widgets/hints.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// The menu, over a demo of the chosen court.
class TitleScreen {
public:
    explicit TitleScreen(AppState& app);

    Navigation handle(const Command& command, AppState& app);
    void tick(AppState& app);
    double pace(const AppState& app) const;
    void draw(Canvas& canvas, const AppState& app, double blend) const;
    std::vector<Hint> hints(const AppState& app) const;

private:
    const CourtEntry& chosen() const { return courts_[court_]; }
    std::vector<MenuItem> items(const AppState& app) const;
    void read_courts(const AppState& app);
    void start_demo(AppState& app);
    Navigation play(AppState& app);

    std::vector<CourtEntry> courts_;
    std::size_t court_ = 0;
    std::optional<Game> demo_;
    Menu menu_{{.top = 246, .width = 480, .row_height = 45}};
};

}  // namespace pong
