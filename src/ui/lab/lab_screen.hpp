#pragma once

#include "ui/lab/lab_dials.hpp"
#include "ui/lab/lab_log.hpp"
#include "ui/screen.hpp"

namespace pong {

/// The physics lab, opened over the screen of a game or a replay.
class LabScreen : public Screen {
public:
    explicit LabScreen(std::shared_ptr<RecordedGame> shown);

    Navigation handle(const Command& command, AppState& app) override;
    InputMode input_mode() const override { return InputMode::play_without_pointer; }
    void tick(AppState& app) override;
    double pace(const AppState& app) const override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

    const RecordedGame& game() const { return *game_; }

private:
    enum class Grip { nothing, ball, arrow, dial };

    const Ball* watched() const;
    Vec2 shown_position(const Ball& ball) const;
    Vec2 arrow(Vec2 velocity) const;
    bool arrows_turn_dials() const;
    bool may_change(AppState& app) const;
    void go_on();
    void step(AppState& app);
    void rewind(AppState& app);
    void grab(Vec2 at);
    void drag(Vec2 at, AppState& app);
    void turn(double share, int notches, AppState& app);
    void after_change();

    std::shared_ptr<RecordedGame> game_;
    LabLog log_;
    LabDials dials_;
    Dial dial_ = Dial::gravity;
    Grip grip_ = Grip::nothing;
    int ball_id_ = 0;
    bool has_chosen_dial_ = false;  // since the last freeze; until then the arrows may still be steering
    std::vector<Contact> bounces_;  // of the latest tick and not yet passed; the first is on show
};

}  // namespace pong
