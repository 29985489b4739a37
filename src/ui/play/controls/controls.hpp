#pragma once

#include <optional>
#include <vector>

#include "pong/game/input.hpp"
#include "ui/input/command.hpp"
#include "ui/play/picture/court_view.hpp"

namespace pong {

/// A part of the window where a finger works one seat.
struct TouchZone {
    enum class Use { steer, steer_or_fire, fire };  ///< with the second, a further finger fires

    Box box;
    Player seat = Player::one;
    Use use = Use::steer;
    bool is_trackpad = false;  ///< the paddle moves as far as the finger does, and not to where it is
};

/// A finger that steers, in the court's units.
struct Steering {
    std::int64_t touch = 0;  ///< is another each time that a finger goes down
    Vec2 at;
    std::optional<Vec2> moved;  ///< since it went down, on a trackpad
};

/// What one person is pressing and pointing at, in the court's directions and units.
struct PlayerControls {
    Input push;                      ///< from keys, a D-pad or a stick
    bool is_analogue = false;        ///< the push is a stick's
    std::optional<Vec2> pointer;     ///< if the mouse was used last
    bool is_pointer_parked = false;  ///< the mouse steered before a pause, and will again when it moves
    std::optional<Steering> finger;
    std::optional<int> pad;         ///< if one was used last
    bool is_firing = false;         ///< a click, a second finger, a pad's A or its key
    std::optional<Vec2> firing_at;  ///< if it is the mouse that fires
    bool pressed = false;           ///< something went down since the last tick
};

/// Follows the keyboard, the mouse, fingers and the pads, and turns them into commands for menus and moves
/// for paddles.
class Controls {
public:
    Command handle(const DeviceEvent& event, const Bindings& bindings);

    /// With two people each has a seat: W/A/S/D, the mouse and the first pad are seat one.
    /// A person alone has no seat, and every device is theirs.
    PlayerControls of_player(std::optional<Player> seat) const;

    /// Ends a tick. Until then a tap stays in force, so that one between two ticks counts.
    void end_tick();

    /// Call when a menu or a pause has taken a press. Nothing done so far then reaches a paddle, but for keys
    /// that are still down. The pointer must move again before it steers.
    void spend_press();

    /// The same for one finger, or with none for the mouse, whose press a control has taken.
    void spend_press_of(std::optional<std::int64_t> finger);

    /// What a seat has pressed in this tick no longer counts as new.
    void spend_new_presses(std::optional<Player> seat);

    /// For a phone, before it is first touched and after its own keyboard has been used.
    void expect_fingers() {
        last_device_ = Device::finger;
        is_by_touch_ = true;
    }

    /// A pad's D-pad or stick is held well over in this direction.
    bool is_pad_held(Action way) const;

    Device last_device() const { return last_device_; }

    /// A finger has been used, and no menu has since been worked by anything else.
    bool is_by_touch() const { return is_by_touch_; }

    // The screen that shows a game sets these as it draws.
    CourtView view;
    std::vector<TouchZone> touch_zones;

private:
    enum class Purpose { move, fire, steer };

    /// A key, button or stick that is in force. Of two on one axis the later rules.
    struct Hold {
        Device device = Device::keyboard;
        std::int64_t source = 0;  // tells apart the holds of one device
        Player seat = Player::one;
        Purpose purpose = Purpose::move;
        Axis axis = Axis::x;
        int push = 0;
        bool is_new = true;
        bool is_released = false;
        Steering steering;
        Vec2 start;  // of a finger
    };

    Command on(const KeyEvent& event, const Bindings& bindings);
    Command on(const PointerEvent& event);
    Command on_finger(const PointerEvent& event);
    void put_down(std::int64_t finger, Vec2 at);
    Command on(const PadButtonEvent& event);
    Command on(const PadStickEvent& event);
    void hold(Device device, int source, Player seat, Action action);
    void release(Device device, std::int64_t source);

    std::vector<Hold> holds_;
    Vec2 pointer_;
    std::optional<Vec2> pointer_at_rest_;  // where it was first seen, or when another device took over
    PerPlayer<bool> pointer_rules_;        // against each seat's keys and pad
    PerPlayer<std::optional<int>> pad_in_use_;
    bool is_pointer_parked_ = false;    // since `spend_press`
    bool has_pointer_steered_ = false;  // and no key or pad has since
    Player last_seat_ = Player::one;
    std::array<Vec2, most_pads> sticks_;
    Device last_device_ = Device::keyboard;
    bool is_by_touch_ = false;
    std::int64_t touches_ = 0;
};

}  // namespace pong
