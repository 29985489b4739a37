#pragma once

#include "ui/lab/lab_dials.hpp"
#include "ui/lab/lab_log.hpp"
#include "ui/widgets/hints.hpp"

namespace pong {

/// The physics lab. While it is open it draws a game or a replay in place of its screen, and takes its
/// commands.
class Lab {
public:
    enum class Start { running, halted };

    Lab(const Game& game, Start start);

    void handle(const Command& command, Game& game, AppState& app);

    /// Call after each tick of the game.
    void observe(Game& game);

    /// The factor on the game's pace; zero when halted or frozen at a bounce.
    double pace() const { return is_halted_ ? 0 : dials_.pace(); }

    void draw(Canvas& canvas, const Game& game, const AppState& app, double blend) const;
    std::vector<Hint> hints(const Game& game, const AppState& app) const;

private:
    enum class Grip { nothing, ball, arrow, dial };

    const Ball* watched(const Game& game) const;
    Vec2 shown_position(const Game& game, const Ball& ball) const;
    Vec2 arrow(const Game& game, Vec2 velocity) const;
    bool arrows_turn_dials(const Game& game) const;
    void go_on();
    void step(Game& game, const AppState& app);
    void rewind(Game& game, AppState& app);
    void grab(Vec2 at, const Game& game);
    void drag(Vec2 at, Game& game, AppState& app);
    void turn(double share, int notches, Game& game, AppState& app);
    void after_change(const Game& game);

    LabLog log_;
    LabDials dials_;
    Dial dial_ = Dial::gravity;
    Grip grip_ = Grip::nothing;
    int ball_id_ = 0;
    bool is_halted_;
    bool has_chosen_dial_ = false;  // since the last freeze; until then the arrows may still be steering
    std::vector<Contact> bounces_;  // of the latest tick and not yet passed; the first is on show
};

}  // namespace pong
