#pragma once

#include <memory>
#include <optional>

#include "ui/screen.hpp"
#include "ui/features/tour/tour.hpp"

namespace pong {

/// The grid of stages, a chapter to a row, beside the task and medals of the selected one.
class TourScreen : public Screen {
public:
    TourScreen(const std::vector<Chapter>& chapters, const AppState& app);

    void uncover(AppState& app) override;
    void show_new_records(AppState& app) override { uncover(app); }
    Navigation handle(const Command& command, AppState& app) override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

private:
    /// The items are the stages, then Back, and then the ending once the tour is finished.
    std::size_t back_item() const { return tour_->stages.size(); }
    std::size_t count_items() const { return back_item() + (progress_.is_finished() ? 2 : 1); }
    std::size_t row_of(std::size_t item) const;
    Box box_of(std::size_t item) const;
    void select(std::size_t item);
    void select_next_to_win();
    void move(Action action, const AppState& app);
    Navigation choose(AppState& app) const;
    void draw_stage(Canvas& canvas, const AppState& app, std::size_t place) const;
    void draw_details(Canvas& canvas, const AppState& app) const;

    std::shared_ptr<const Tour> tour_;
    TourProgress progress_;
    std::size_t item_ = 0;
    std::size_t stage_ = 0;  // the last that was selected, which the panel tells of
};

}  // namespace pong
