#pragma once

#include "ui/screen.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// The saved replays, newest first.
class ReplayList : public Screen {
public:
    explicit ReplayList(const AppState& app);

    Navigation enter(AppState& app) override;
    Navigation handle(const Command& command, AppState& app) override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

private:
    class Listing;

    FilePath folder_;
    bool is_listed_ = false;
    std::vector<std::string> files_;
    std::vector<MenuItem> items_{{"Back"}};  // a file each, then Back
    Menu menu_{{.top = 150, .width = 820, .row_height = 42, .rows = 10}};
};

}  // namespace pong
