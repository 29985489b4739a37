#pragma once

#include <optional>
#include <vector>

#include "pong/game/input.hpp"
#include "ui/input/command.hpp"

namespace pong {

/// What one person is pressing and pointing at.
struct PlayerControls {
    Input push;                      ///< from keys, a D-pad or a stick
    bool is_analogue = false;        ///< the push is a stick's
    std::optional<Vec2> pointer;     ///< on the canvas, if the mouse was used last
    bool is_pointer_parked = false;  ///< the mouse steered before a pause, and will again when it moves
    std::optional<int> pad;          ///< if one was used last
    bool is_firing = false;          ///< a click, a pad's A or its key, which adds balls or slams
    std::optional<Vec2> firing_at;   ///< on the canvas, if it is the mouse that fires
    bool pressed = false;            ///< something went down since the last tick
};

/// Follows the keyboard, the mouse and the pads, and turns them into commands for menus and moves for
/// paddles.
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

    Device last_device() const { return last_device_; }

private:
    enum class Purpose { move, fire };

    /// A key, button or stick that is in force. Of two on one axis the later rules.
    struct Hold {
        Device device = Device::keyboard;
        int source = 0;  // tells apart the holds of one device
        Player seat = Player::one;
        Purpose purpose = Purpose::move;
        Axis axis = Axis::x;
        int push = 0;
        bool is_new = true;
        bool is_released = false;
    };

    Command on(const KeyEvent& event, const Bindings& bindings);
    Command on(const PointerEvent& event);
    Command on(const PadButtonEvent& event);
    Command on(const PadStickEvent& event);
    void hold(Device device, int source, Player seat, Action action);
    void release(Device device, int source);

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
};

}  // namespace pong
