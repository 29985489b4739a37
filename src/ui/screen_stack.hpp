#pragma once

#include <vector>

#include "ui/screen.hpp"

namespace pong {

/// The whole user interface: device events in, shapes and sounds out.
/// Screens are stacked on the title, and only the top one runs.
class ScreenStack {
public:
    explicit ScreenStack(AppState app);

    void handle(const DeviceEvent& event);
    void go(const Navigation& navigation);
    void tick();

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
    void save_settings();
    void show_warnings();
    void open_file(const std::string& path);

    AppState app_;
    Settings saved_;
    std::vector<std::shared_ptr<Screen>> stack_;
    Canvas canvas_;
    bool is_open_ = true;
    bool is_visible_ = true;
    bool is_new_screen_ = false;  // it has had no click yet
};

}  // namespace pong
