#pragma once

#include "storage/lesson.hpp"
#include "ui/hints.hpp"
#include "ui/lesson_bench.hpp"
#include "ui/menu.hpp"
#include "ui/next.hpp"
#include "ui/slider.hpp"

namespace pong {

/// The physics lesson, in which a student mends a broken Pong.
class LessonScreen {
public:
    Next handle(const Command& command, Shell& shell);
    void tick(Shell& shell);
    double pace(const Shell& /*shell*/) const { return is_running_ ? 1 : 0; }
    void draw(Canvas& canvas, const Shell& shell, double blend) const;
    std::vector<Hint> hints(const Shell& shell) const;

private:
    enum class Change { keep, flip, zero };
    enum class Row { vx, vy, guess, elasticity, run, game, next, previous };

    const LessonPage& page() const { return lesson_.pages[page_]; }
    std::vector<Row> rows() const;
    std::vector<MenuItem> items() const;
    Next choose(const Choice& choice, Shell& shell);
    void turn_to(std::size_t page);
    void set_up_bench();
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
    LessonBench bench_ = LessonBench::broken(0);
    bool is_running_ = true;
    bool is_sliding_ = false;
    Menu menu_{{.middle = 1000, .top = 462, .width = 480, .row_height = 38}};
};

}  // namespace pong
