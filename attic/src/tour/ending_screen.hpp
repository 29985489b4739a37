#pragma once

#include <memory>
#include <utility>

#include "ui/screen.hpp"
#include "ui/features/tour/tour.hpp"

namespace pong {

/// The end of the tour: every medal that was won, and what is left to win.
class EndingScreen : public Screen {
public:
    explicit EndingScreen(std::shared_ptr<const Tour> tour) : tour_(std::move(tour)) {}

    Navigation enter(AppState& app) override;
    Navigation handle(const Command& command, AppState& app) override;
    void tick(AppState& /*app*/) override { ++age_; }
    double pace(const AppState& app) const override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

private:
    std::shared_ptr<const Tour> tour_;
    int age_ = 0;  // ticks
};

}  // namespace pong
