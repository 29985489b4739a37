#pragma once

#include <memory>
#include <variant>

#include "ui/widgets/hints.hpp"

namespace pong {

class Screen;

struct Stay {};
struct GoBack {};
struct Quit {};

/// Closes the present screen and opens this one in its place.
struct SwitchTo {
    std::shared_ptr<Screen> screen;
};

/// Where to go after a command. A new screen is opened on top of the present one.
using Navigation = std::variant<Stay, GoBack, Quit, SwitchTo, std::shared_ptr<Screen>>;

class Screen {
public:
    virtual ~Screen() = default;

    /// Called when the screen has been opened, and when it has been closed.
    virtual Navigation enter(AppState& /*app*/) { return Stay{}; }
    virtual void leave(AppState& /*app*/) {}

    /// Called when the screen above this one has been closed.
    virtual void uncover(AppState& /*app*/) {}

    /// Called when another copy of the game has changed the records.
    virtual void show_new_records(AppState& /*app*/) {}

    virtual Navigation handle(const Command& command, AppState& app) = 0;
    virtual InputMode input_mode() const { return InputMode::menu; }
    virtual bool is_steered_by_pointer(const AppState& /*app*/) const { return false; }
    virtual bool shows_a_game() const { return input_mode() != InputMode::menu; }
    virtual void tick(AppState& /*app*/) {}

    /// A screen that talks to another machine keeps its own clock. `keep_up` is then given the real time of
    /// every frame, even under another screen or in a hidden window, and the screen ends the controls' ticks.
    virtual bool runs_in_real_time() const { return false; }
    virtual void keep_up(double /*seconds*/, AppState& /*app*/) {}

    /// Simulated seconds to a real one. At zero nothing ticks, and the picture is still.
    virtual double pace(const AppState& /*app*/) const { return 0; }

    /// `blend` is how far through the latest tick to draw, from 0 to 1.
    virtual void draw(Canvas& canvas, const AppState& app, double blend) const = 0;
    virtual std::vector<Hint> hints(const AppState& app) const = 0;
};

}  // namespace pong
