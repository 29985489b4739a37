#pragma once

#include <optional>
#include <string>

#include "game/player_kind.hpp"
#include "pong/game/staging.hpp"
#include "pong/physics/world.hpp"

namespace pong {

/// A key by its place on the keyboard: its USB usage number, which is also SDL's scancode.
enum class Key {
    none = 0,
    unknown = 1,  ///< one whose place the system does not give
    a = 4,
    b = 5,
    d = 7,
    e = 8,
    m = 16,
    p = 19,
    r = 21,
    s = 22,
    w = 26,
    one = 30,
    enter = 40,
    escape = 41,
    backspace = 42,
    tab = 43,
    space = 44,
    minus = 45,
    comma = 54,
    period = 55,
    f11 = 68,
    forward_delete = 76,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    keypad_enter = 88,
    left_alt = 226,
    right_alt = 230,
};
inline constexpr std::size_t key_count = 512;

/// What a key can be bound to.
enum class Control {
    up1,
    down1,
    left1,
    right1,
    up2,
    down2,
    left2,
    right2,
    pause,
    lab,
    mute,
    add_ball,
    step,
    rewind,
    save,
    watch,
    count
};

/// Each player's up, down, left and right.
inline constexpr PerPlayer<std::array<Control, 4>> move_controls{
    {{{Control::up1, Control::down1, Control::left1, Control::right1},
      {Control::up2, Control::down2, Control::left2, Control::right2}}}};

constexpr bool moves_paddle(Control control, Player player) {
    return std::ranges::count(move_controls[player], control) > 0;
}

using Bindings = EnumTable<Control, Key>;

inline constexpr Bindings default_bindings{{Key::w, Key::s, Key::a, Key::d, Key::up, Key::down, Key::left,
                                            Key::right, Key::space, Key::tab, Key::m, Key::b, Key::period,
                                            Key::comma, Key::e, Key::r}};

/// Enter, Esc, Alt and F11 always mean the same, and the arrows always work the menus, so there is always a
/// way out.
constexpr bool may_bind(Control control, Key key) {
    if (key == Key::up || key == Key::down || key == Key::left || key == Key::right)
        return moves_paddle(control, Player::one) || moves_paddle(control, Player::two);
    return key != Key::enter && key != Key::keypad_enter && key != Key::escape && key != Key::f11 &&
           key != Key::left_alt && key != Key::right_alt;
}

inline constexpr int slowest_game = 50;  ///< percent
inline constexpr int fastest_game = 150;

enum class TrailLength { off, brief, whole_path, count };

struct WindowSize {
    int width = 1280;
    int height = 720;

    bool operator==(const WindowSize&) const = default;
};

inline constexpr int most_match_points = 99;

/// What the player has chosen.
struct Settings {
    int volume = 100;       ///< percent
    int music_volume = 70;  ///< percent of that
    bool muted = false;
    bool fullscreen = false;
    bool maximised = false;
    TrailLength trail = TrailLength::brief;
    bool reduced_motion = false;
    bool high_contrast = false;
    int game_speed = 100;  ///< percent
    bool large_paddle = false;
    bool one_button = false;
    bool ball_tone = false;
    Bindings keys = default_bindings;
    WindowSize window;
    std::string court;
    PlayerKind opponent = PlayerKind::normal;
    bool fine_aim = true;  ///< a key starts the paddle gently
    int match_points = 0;  ///< that win a game begun from the menus, or 0 for the court's own
    bool best_of_three = false;
    std::string name;            ///< what other players see; empty until `own_name` has drawn one
    std::string language;        ///< a code such as "de", or empty for the system's
    std::string relay;           ///< the address of the one to play online through, if any
    std::string page;            ///< the address of the web page that links open, if not the built-in one
    std::string rival;           ///< the stage whose rival is the opponent, on the courts that it can visit
    std::optional<Crest> crest;  ///< that the player's paddle wears

    bool operator==(const Settings&) const = default;
};

}  // namespace pong
