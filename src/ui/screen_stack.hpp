#pragma once

#include <vector>

#include "ui/input/one_button.hpp"
#include "ui/screen.hpp"

namespace pong {

/// The whole user interface: device events in, shapes and sounds out.
/// Screens are stacked on the title, and only the top one ticks.
class ScreenStack {
public:
    explicit ScreenStack(AppState app);

    void handle(const DeviceEvent& event);
    void go(const Navigation& navigation);
    void tick();

    /// Opens a screen in place of all above the title. If making it throws `BadInput`, says why instead.
    void open(const std::function<std::shared_ptr<Screen>(AppState&)>& make_screen);

    /// Call when another copy of the game has changed the records.
    void show_new_records() { stack_.back()->show_new_records(app_); }

    /// Call on every frame, with its real time, for the screens that run in it.
    void keep_up(double seconds);

    /// Does a slice of the long job, and says whether there is more to do.
    bool work();

    /// Nothing will change until the player does something.
    bool is_idle() const;

    /// A game or a replay is running, as against a menu or a pause.
    bool is_being_played() const { return pace() > 0 && top().shows_a_game(); }
    bool is_pointer_steering() const { return pace() > 0 && top().is_steered_by_pointer(app_); }

    /// Simulated seconds to a real one. Zero is a pause: nothing ticks, and the picture is still.
    double pace() const;

    /// The picture, `blend` of the way through the latest tick.
    const Canvas& draw(double blend);

    /// The note to hold now, if the player has asked for one.
    std::optional<Tone> tone() const {
        return app_.settings.ball_tone && pace() > 0 ? app_.tone : std::nullopt;
    }

    bool is_open() const { return is_open_; }
    AppState& app() { return app_; }
    const Screen& top() const { return *stack_.back(); }

private:
    void obey(Command command);
    void obey_during_job(const Command& command);
    bool is_one_button_menu() const { return app_.settings.one_button && app_.input_mode == InputMode::menu; }
    void save_settings();
    void save_on_leaving();
    void show_warnings();
    std::vector<Hint> hints() const;

    AppState app_;
    Settings saved_;  // as last handed to the profile, which keeps what it cannot write
    OneButtonMenus one_button_;
    std::vector<std::shared_ptr<Screen>> stack_;
    double job_progress_ = 0;
    std::vector<Command> held_back_;  // until the job is done
    Canvas canvas_;
    bool is_open_ = true;
    bool is_visible_ = true;
    bool is_new_screen_ = false;  // it has had no click yet
};

}  // namespace pong
