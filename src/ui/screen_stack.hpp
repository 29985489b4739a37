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

    /// Gives the canvas a new size.
    void resize(Vec2 size);

    /// Call when another copy of the game has changed the records.
    void show_new_records() { stack_.back().screen->show_new_records(); }

    /// Call on every frame, with its real time.
    void keep_up(double seconds);

    /// Does a slice of the long job, and says whether there is more to do.
    bool work();

    /// Nothing will change until the player does something.
    bool is_idle() const;

    /// A game or a replay is running, as against a menu or a pause.
    bool is_being_played() const { return pace() > 0 && top().shows_a_game(); }
    bool is_pointer_steering() const { return pace() > 0 && top().is_steered_by_pointer(); }

    /// Leaving now would end a game for someone on another machine too.
    bool has_online_play_to_lose() const;

    /// Simulated seconds to a real one. Zero is a pause: nothing ticks, and the picture is still.
    double pace() const;

    /// The picture, `blend` of the way through the latest tick.
    const Canvas& draw(double blend);

    /// The note to hold now, if the player has asked for one.
    std::optional<Tone> tone() const {
        return app_.settings.ball_tone && pace() > 0 ? app_.tone : std::nullopt;
    }

    /// The music to play now.
    music::Mood mood() const;

    /// The controls as they were last drawn.
    const Panel& panel() const { return question_ || app_.job ? overlay_ : stack_.back().panel; }

    /// The focused control would take text if some came.
    bool takes_text() const;

    bool is_visible() const { return is_visible_; }
    bool is_open() const { return is_open_; }
    AppState& app() { return app_; }
    const Screen& top() const { return *stack_.back().screen; }

private:
    struct Level {
        std::shared_ptr<Screen> screen;
        Panel panel;
    };

    /// A pad does not repeat by itself, as a keyboard does.
    struct PadRepeat {
        Action way = Action::none;
        double seconds_left = 0.4;
    };

    /// A key that waits to see whether a digit follows it.
    struct WaitingPoint {
        Command command;
        double seconds_left = 0.6;
    };

    Panel& active_panel() { return question_ || app_.job ? overlay_ : stack_.back().panel; }
    Keys keys() const { return app_.input_mode == InputMode::menu ? Keys::choose : Keys::steer; }
    std::optional<OneButton::Place> one_button_place() const;
    bool is_notice_shown() const;
    bool offers_folder() const;
    bool use_folder_offer(const Command& command);
    void obey_unless_doubtful(const Command& command);
    void obey(const Command& command);
    bool work_panel(const Command& command);
    void obey_during_job(const Command& command);
    void clear_notice(const Command& command);
    void repeat_pad(double seconds);
    void wait_on_point(double seconds);
    void settle();
    void show_overlay(Page& page);
    Button folder_button();
    Box cut_notice(Box& room);
    void show_notice(Box strip);
    void save_settings();
    void save_on_leaving();
    void show_warnings();

    AppState app_;
    Settings saved_;  // as last handed to the profile, which keeps what it cannot write
    OneButton one_button_;
    std::optional<PadRepeat> pad_repeat_;
    std::optional<WaitingPoint> waiting_point_;
    std::vector<Level> stack_;
    std::optional<Question> question_;
    Panel overlay_;  // for the question, or the job
    Panel notice_panel_;
    double job_progress_ = 0;
    std::vector<Command> held_back_;  // until the job is done
    std::string notice_at_press_;
    Canvas canvas_;
    bool is_open_ = true;
    bool is_visible_ = true;
    bool is_stale_ = true;       // something has changed since the controls were declared
    std::string view_at_press_;  // for telling the second half of a double click from a first
};

}  // namespace pong
