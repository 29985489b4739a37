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
    std::vector<MenuItem> items(const AppState& app) const;
    void choose_court(const AppState& app, int step);
    void start_demo(AppState& app);
    Navigation play(AppState& app);

    CourtEntry chosen_;
    std::string court_label_;  // its name, or its file's if another court has that name
    std::map<std::string, std::string> name_owners_;  // the id of the first court seen with each name
    std::optional<Demo> demo_;
    Menu menu_{{.top = 246, .width = 480, .row_height = 45}};
};

}  // namespace pong
