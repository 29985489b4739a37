#pragma once

#include "storage/courts/court_library.hpp"
#include "ui/match/game_on_screen.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// The menu, over a demo of the chosen court.
class TitleScreen : public Screen {
public:
    explicit TitleScreen(AppState& app);

    Navigation handle(const Command& command, AppState& app) override;
    void tick(AppState& app) override;
    double pace(const AppState& app) const override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

private:
    const CourtEntry& chosen() const { return courts_[court_]; }
    std::vector<MenuItem> items(const AppState& app) const;
    void read_courts(const AppState& app);
    void start_demo(AppState& app);
    Navigation play(AppState& app);

    std::vector<CourtEntry> courts_;
    std::size_t court_ = 0;
    std::optional<Demo> demo_;
    Menu menu_{{.top = 246, .width = 480, .row_height = 45}};
};

}  // namespace pong
