#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "ui/features/lab/dial_panel.hpp"
#include "ui/features/lab/freeze.hpp"
#include "ui/features/lab/lab_log.hpp"
#include "ui/features/lab/push_log.hpp"
#include "ui/screen.hpp"

namespace pong {

/// An experiment that the lab has alone is kept when it is left. A game that is played on a screen under the
/// lab is that screen's to keep.
enum class LabUse { alone, over_play };

/// It has the court's text in it, so an experiment whose file has been edited opens afresh.
inline std::string experiment_key(const Court& court) {
    return court.name + court.source;
}

/// The physics lab, on an experiment or over the screen of a game or a replay.
/// lab_screen.cpp moves through time, lab_screen_edits.cpp changes the world and lab_screen_picture.cpp
/// draws.
class LabScreen : public Screen, public std::enable_shared_from_this<LabScreen> {
public:
    explicit LabScreen(std::shared_ptr<RecordedGame> shown, LabUse use = LabUse::alone);

    Navigation enter(AppState& app) override;
    Navigation handle(const Command& command, AppState& app) override;
    InputMode input_mode() const override {
        return has_one_button_ ? InputMode::menu : InputMode::play_without_pointer;
    }
    bool shows_a_game() const override { return true; }
    void tick(AppState& app) override;
    double pace(const AppState& app) const override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

    const RecordedGame& game() const { return *game_; }

private:
    enum class Grip { nothing, body, arrow };

    bool is_experiment() const { return !game_->court().question.empty(); }
    const LabOptions& options() const { return game_->lab.options; }
    const Ball* watched() const;
    Moment moment() const;
    std::vector<Ball> shown_bodies() const;
    std::vector<DialReading> dials() const;
    bool arrows_turn_dials() const;
    Navigation obey(const Turn& turn, AppState& app);
    Navigation close();
    void pass_freeze();
    void go_on(AppState& app);
    void step(AppState& app);
    void rewind(AppState& app);
    void restart(AppState& app);
    void reset(AppState& app);
    bool may_go_back(AppState& app);
    void remember_run();

    bool may_change(AppState& app) const;
    void turn_dial(const Turn& turn, AppState& app);
    void change_body(const Ball& body, AppState& app);
    void set_disc_count(int count, AppState& app);
    void grab(Vec2 at);
    void drag(Vec2 at, AppState& app);
    void watch(int id);
    void arrange(const World& world);
    void carry_over(const World& left);
    void change(const World& world);
    void after_change();

    void draw_experiment(Canvas& canvas, const Scene& scene) const;
    void draw_heading(Canvas& canvas, const AppState& app, const Scene& scene) const;
    void draw_numbers(Canvas& canvas) const;

    std::shared_ptr<RecordedGame> game_;
    LabLog log_;
    DialPanel panel_;
    std::deque<Freeze> freezes_;  // of the latest tick and not yet passed; the first is on show
    std::size_t freezes_passed_ = 0;
    PushLog pushes_;
    LabUse use_;
    Grip grip_ = Grip::nothing;
    Vec2 grip_offset_;  // from the pointer to the centre of a disc that it holds
    int ball_id_ = 0;
    bool is_revealed_ = false;  // the student has asked what came after the freeze on show
    bool has_one_button_ = false;
};

}  // namespace pong
