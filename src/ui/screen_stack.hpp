#pragma once

#include <variant>
#include <vector>

#include "ui/lesson/lesson_screen.hpp"
#include "ui/replay/replay_list.hpp"
#include "ui/replay/replay_screen.hpp"
#include "ui/screens/keys_screen.hpp"
#include "ui/screens/play_screen.hpp"
#include "ui/screens/settings_screen.hpp"
#include "ui/screens/title_screen.hpp"

namespace pong {

/// Every screen has the same five functions: `handle`, `tick`, `pace`, `draw` and `hints`.
using Screen =
    std::variant<TitleScreen, PlayScreen, SettingsScreen, KeysScreen, ReplayList, ReplayScreen, LessonScreen>;

/// The whole user interface: device events in, shapes and sounds out.
/// Screens are stacked on the title, and only the top one runs.
class ScreenStack {
public:
    explicit ScreenStack(AppState app);

    void handle(const DeviceEvent& event);
    void go(const Navigation& next);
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
    const Screen& top() const { return stack_.back(); }

private:
    void obey(Command command);
    void save_settings();
    void show_warnings();
    void open_file(const std::string& path);
    std::vector<Hint> hints() const;

    AppState app_;
    Settings saved_;
    std::vector<Screen> stack_;
    Canvas canvas_;
    bool is_open_ = true;
    bool is_visible_ = true;
    bool is_new_screen_ = false;  // it has had no click yet
};

}  // namespace pong
