#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "storage/lesson.hpp"
#include "ui/features/lesson/exercise.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// A physics lesson. On each page the student sets an answer, watches it play out and reads why.
class LessonScreen : public Screen {
public:
    explicit LessonScreen(LessonTopic topic = LessonTopic::bounce);

    Navigation enter(AppState& app) override;
    void leave(AppState& app) override { app.lesson_places[topic_] = place_; }
    Navigation handle(const Command& command, AppState& app) override;
    void tick(AppState& app) override;
    double pace(const AppState& /*app*/) const override { return is_running_ ? 1 : 0; }
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

private:
    /// A page has dials or games, and they come first, so a row's index is also theirs.
    enum class Row { dial, game, run, next, previous };

    const LessonPage& page() const { return lesson_.pages[place_.page]; }
    bool is_last_page() const { return place_.page + 1 == lesson_.pages.size(); }
    bool is_solved() const { return exercise_->verdict().value_or(LessonVerdict{}).is_right; }
    std::vector<Row> rows() const;
    std::vector<MenuItem> items() const;
    Navigation choose(const MenuChoice& choice, AppState& app);
    void turn_to(std::size_t page);
    void reset_exercise();
    void run();
    void select_next();

    LessonTopic topic_;
    Lesson lesson_;
    LessonPlace place_;
    std::unique_ptr<Exercise> exercise_;
    bool is_running_ = false;
    Menu menu_{{}};
};

}  // namespace pong
