#pragma once

#include "storage/courts/court_library.hpp"
#include "ui/screen.hpp"

namespace pong {

/// Every court against every level. A user's court is read only once it is in view, as there may be hundreds.
class RecordsScreen : public Screen {
public:
    /// `news` is said as it opens.
    explicit RecordsScreen(const AppState& app, std::string news = "");

    Navigation enter(AppState& app) override;
    Navigation handle(const Command& command, AppState& app) override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

private:
    /// The rows are the courts, then the buttons.
    std::size_t export_row() const { return sources_.size(); }
    std::size_t replays_row() const { return sources_.size() + 1; }
    std::size_t back_row() const { return sources_.size() + 2; }
    std::size_t end_shown() const;
    void select(std::size_t row);
    bool select_at(Vec2 point);
    Navigation choose(AppState& app) const;
    void draw_row(Canvas& canvas, const AppState& app, std::size_t row) const;
    std::string describe_progress(const AppState& app) const;

    std::string news_;
    std::vector<CourtSource> sources_;
    std::map<std::size_t, CourtEntry> entries_;  // by row
    std::size_t row_ = 0;
    std::size_t level_ = 0;  // its place in `levels`
    std::size_t first_shown_ = 0;
};

}  // namespace pong
