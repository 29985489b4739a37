#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "pong/physics/geometry.hpp"
#include "storage/profile/settings.hpp"

// What the sdl layer reports, in terms that need no window to test.
namespace pong {

enum class Press { down, repeat, up };

struct KeyEvent {
    Key key = Key::none;
    Press press = Press::down;
    bool with_alt = false;
    std::string text;  ///< that it typed, if anything on the screen takes text
};

enum class Gesture { move, press, release, right_click, wheel_up, wheel_down, count };

struct PointerEvent {
    Gesture gesture = Gesture::move;
    Vec2 at;  ///< on the canvas
    bool is_double_click = false;
    std::optional<std::int64_t> finger;  ///< which one, if it is not the mouse
};

enum class PadButton { a, b, x, y, back, start, left_shoulder, right_shoulder, up, down, left, right, count };

inline constexpr std::size_t most_pads = 4;

/// Pads are numbered from 0, each taking the lowest number that is free when it is plugged in.
struct PadButtonEvent {
    int pad = 0;
    PadButton button = PadButton::a;
    Press press = Press::down;
};

struct PadStickEvent {
    int pad = 0;
    Axis axis = Axis::x;
    double tilt = 0;  ///< -1 to 1, positive to the right and upward
};

/// The window lost the focus or turned between wide and upright, or a pad was pulled out.
struct Interruption {};

/// The window was minimised, or came back.
struct Visibility {
    bool is_visible = true;
};

/// The window moved or changed size, so the pointer seems to move without being touched.
struct WindowShifted {};

struct FileDropped {
    std::string path;
};

struct QuitRequest {};

/// Characters that came with no key, as from an input method or a phone's keyboard.
struct TextEvent {
    std::string text;
};

/// Ctrl+C and Ctrl+V, or the same with Cmd.
enum class ClipboardKey { copy, paste };

using DeviceEvent =
    std::variant<KeyEvent, PointerEvent, PadButtonEvent, PadStickEvent, Interruption, Visibility,
                 WindowShifted, FileDropped, QuitRequest, TextEvent, ClipboardKey>;

/// What is printed on each key, in the user's layout.
using KeyLabels = EnumArray<Key, std::string, key_count>;

/// What is printed on each button of a pad.
using PadNames = EnumTable<PadButton, std::string_view>;

}  // namespace pong
