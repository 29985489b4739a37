#pragma once

#include "ui/match/game_on_screen.hpp"
#include "ui/result/result.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// A panel that shows a `Result` over whatever is on the canvas.
class ResultScreen : public Screen {
public:
    ResultScreen(Result result, std::shared_ptr<const RecordedGame> game);

    /// For a result that changes while it is shown. It must keep its number of choices.
    void retell(Result result);

    Navigation handle(const Command& command, AppState& app) override;
    void tick(AppState& /*app*/) override { ++age_; }
    double pace(const AppState& app) const override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

private:
    bool is_throwing_confetti(const AppState& app) const;

    Result result_;
    std::shared_ptr<const RecordedGame> game_;
    std::vector<MenuItem> items_;
    Menu menu_;
    int age_ = 0;  // ticks
};

}  // namespace pong
