#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "ui/screen.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// The lessons and the experiments. An experiment that has been opened is kept, so that leaving it loses
/// nothing.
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
        std::string key;  ///< in `opened_`. An experiment's is its text, so one that is edited opens afresh
        std::function<std::shared_ptr<Screen>(AppState&)> open;
    };

    std::vector<MenuItem> items() const;

    std::vector<Topic> topics_;
    std::map<std::string, std::shared_ptr<Screen>> opened_;
    Menu menu_{{.middle = 320, .top = 104, .width = 560, .row_height = 44, .rows = 12}};
};

}  // namespace pong
