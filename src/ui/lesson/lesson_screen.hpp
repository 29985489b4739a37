#pragma once

#include "storage/lesson.hpp"
#include "ui/lesson/lesson_court.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/slider.hpp"

namespace pong {

/// The physics lesson, in which a student mends a broken Pong.
class LessonScreen : public Screen {
public:
    Navigation handle(const Command& command, AppState& app) override;
    void tick(AppState& app) override;
    double pace(const AppState& /*app*/) const override { return is_running_ ? 1 : 0; }
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

private:
    enum class Change { keep, flip, zero, count };
    enum class Row { vx, vy, guess, elasticity, run, game, next, previous };

    const LessonPage& page() const { return lesson_.pages[page_]; }
    std::vector<Row> rows() const;
    std::vector<MenuItem> items() const;
    Navigation choose(const MenuChoice& choice, AppState& app);
    void turn_to(std::size_t page);
    void set_up_court();
    Vec2 answer() const;
    bool is_right() const;
    std::string verdict() const;
    Slider elasticity_slider() const;
    void draw_meters(Canvas& canvas) const;

    Lesson lesson_ = load_lesson();
    std::size_t page_ = 0;
    EnumArray<Axis, Change, 2> changes_;
    int guess_ = 0;
    int elasticity_ = 20;  // twentieths
    int shot_ = 0;
    LessonCourt court_ = LessonCourt::broken(0);
    bool is_running_ = true;
    bool is_sliding_ = false;
    Menu menu_{{.middle = 1000, .top = 462, .width = 480, .row_height = 38}};
};

}  // namespace pong
