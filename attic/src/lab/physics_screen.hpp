#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ui/screen.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// The lessons and the experiments. One that came from a link or a dropped file is listed too, so that
/// leaving it loses nothing.
class PhysicsScreen : public Screen {
public:
    Navigation enter(AppState& app) override;
    Navigation handle(const Command& command, AppState& app) override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

private:
    struct Topic {
        std::string name;
        std::string description;
        std::string question;
        std::string key;  ///< an experiment's, in `AppState::begun_experiments`
        std::function<std::shared_ptr<Screen>(AppState&)> open;
    };

    std::vector<MenuItem> items(const AppState& app) const;

    std::vector<Topic> topics_;
    std::vector<std::string>
        listed_keys_;  // of the experiments that were built in or in the folder last time
    Menu menu_{{.middle = 320, .top = 104, .width = 560, .row_height = 44, .rows = 12}};
};

}  // namespace pong
