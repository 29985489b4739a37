#pragma once

#include <string>

#include "ui/app_state.hpp"
#include "ui/kit/column.hpp"

namespace pong {

class RecordedGame;

class Screen {
public:
    explicit Screen(AppState& app) : app_(app) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;  // its controls refer to it
    Screen& operator=(const Screen&) = delete;

    /// Draws the screen and declares its controls. `blend` is how far through the latest tick, from 0 to 1.
    /// It may be called any number of times in a frame, so what changes the screen belongs in the controls.
    virtual void show(Page& page, double blend) = 0;

    /// Called when the screen has been opened, and when it has been closed.
    virtual void enter() {}
    virtual void leave() {}

    /// Called when the screen above this one has been closed.
    virtual void uncover() {}

    /// Called when another copy of the game has changed the records.
    virtual void show_new_records() {}

    /// Whether closing it now would throw a game away.
    virtual bool has_play_to_lose() const { return false; }

    /// The game that it shows, if that is one to play or to study.
    virtual const RecordedGame* game() const { return nullptr; }

    /// The music that it asks for. With none it has its game's, or else that of the screen below.
    virtual std::optional<music::Mood> mood() const { return std::nullopt; }

    /// The query of a web address that opens this screen again, such as "lesson=momentum/4". Empty if there
    /// is none.
    virtual std::string link() const { return ""; }

    virtual InputMode input_mode() const { return InputMode::menu; }
    virtual bool is_steered_by_pointer() const { return false; }
    virtual bool shows_a_game() const { return input_mode() != InputMode::menu; }
    virtual void tick() {}

    /// Simulated seconds to a real one. At zero nothing ticks, and the picture is still.
    virtual double pace() const { return 0; }

    /// A screen that talks to another machine keeps its own clock. `keep_up` is then given the real time of
    /// every frame, even under another screen or in a hidden window, and the screen ends the controls' ticks.
    virtual bool runs_in_real_time() const { return false; }
    virtual void keep_up(double /*seconds*/) {}

protected:
    /// These make what a control does.
    Act go_back() const {
        return [&app = app_] { app.go(GoBack{}); };
    }
    template <class Next>
    Act open() const {
        return [&app = app_] { app.go(std::make_shared<Next>(app)); };
    }

    AppState& app_;
};

}  // namespace pong
