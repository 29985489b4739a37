#include "ui/play/controls/controls.hpp"

#include <utility>

namespace pong {
namespace {

constexpr double dead_zone = 0.2;     // of a stick's travel
constexpr double menu_tilt = 0.6;     // at which a stick counts as a press
constexpr double pointer_nudge = 18;  // canvas units; a knock on the desk must not take the paddle
constexpr int first_stick_source = count_of<PadButton>;
constexpr int sources_per_pad = first_stick_source + 2;

Player seat_of_pad(int pad) {
    return pad % 2 == 0 ? Player::one : Player::two;
}

Axis axis_of(Action way) {
    return way == Action::up || way == Action::down ? Axis::y : Axis::x;
}

int sign_of(Action way) {
    return way == Action::up || way == Action::right ? 1 : -1;
}

}  // namespace

Command Controls::handle(const DeviceEvent& event, const Bindings& bindings) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) return on(*key, bindings);
    if (const auto* pointer = std::get_if<PointerEvent>(&event))
        return pointer->finger ? on_finger(*pointer) : on(*pointer);
    if (const auto* button = std::get_if<PadButtonEvent>(&event)) return on(*button);
    if (const auto* stick = std::get_if<PadStickEvent>(&event)) return on(*stick);
    if (const auto* typed = std::get_if<TextEvent>(&event))
        return {.action = Action::type, .text = typed->text};
    if (const auto* key = std::get_if<ClipboardKey>(&event))
        return {*key == ClipboardKey::copy ? Action::copy : Action::paste};
    if (std::holds_alternative<WindowShifted>(event)) pointer_at_rest_.reset();
    if (!std::holds_alternative<Interruption>(event)) return {};
    holds_.clear();
    sticks_ = {};
    return {Action::interrupt};
}

PlayerControls Controls::of_player(std::optional<Player> seat) const {
    PlayerControls held;
    Vec2 push;  // as it looks, with +y up
    for (const Hold& each : holds_) {
        if (seat && each.seat != seat) continue;
        if (each.purpose == Purpose::move) push[each.axis] = each.push;
        if (each.purpose == Purpose::steer) held.finger = each.steering;
        held.is_firing |= each.purpose == Purpose::fire;
        if (each.device == Device::mouse) held.firing_at = view.court_point(pointer_);
        held.is_analogue |= each.device == Device::pad && each.source % sources_per_pad >= first_stick_source;
        held.pressed |= each.is_new;
    }
    push = view.court_way({push.x, -push.y});
    held.push = {static_cast<int>(push.x), static_cast<int>(push.y)};
    const bool has_pointer = seat ? seat == Player::one && pointer_rules_[Player::one]
                                  : pointer_rules_[Player::one] && pointer_rules_[Player::two];
    if (has_pointer) held.pointer = view.court_point(pointer_);
    held.is_pointer_parked = is_pointer_parked_ && has_pointer_steered_ && seat != Player::two;
    if (!has_pointer) held.pad = pad_in_use_[seat.value_or(last_seat_)];
    return held;
}

bool Controls::is_pad_held(Action way) const {
    return std::ranges::any_of(holds_, [&](const Hold& each) {
        return each.device == Device::pad && each.purpose == Purpose::move && !each.is_released &&
               each.axis == axis_of(way) && each.push * sign_of(way) >= full_push / 2;
    });
}

void Controls::end_tick() {
    std::erase_if(holds_, [](const Hold& each) { return each.is_released; });
    for (Hold& each : holds_) each.is_new = false;
}

void Controls::spend_press() {
    std::erase_if(holds_, [](const Hold& each) { return each.purpose == Purpose::fire; });
    end_tick();
    has_pointer_steered_ |= pointer_rules_[Player::one];
    pointer_rules_ = {};
    is_pointer_parked_ = true;
    if (pointer_at_rest_) pointer_at_rest_ = pointer_;
    is_by_touch_ = last_device_ == Device::finger;
}

void Controls::spend_press_of(std::optional<std::int64_t> finger) {
    std::erase_if(holds_, [&](const Hold& each) {
        return finger ? each.device == Device::finger && each.source == finger : each.device == Device::mouse;
    });
}

void Controls::spend_new_presses(std::optional<Player> seat) {
    for (Hold& each : holds_) each.is_new &= seat && each.seat != seat;
}

Command Controls::on(const KeyEvent& event, const Bindings& bindings) {
    const int source = static_cast<int>(event.key);
    if (event.press == Press::up) release(Device::keyboard, source);
    if (event.press == Press::down) {
        last_device_ = Device::keyboard;
        if (const std::optional<Control> control = control_of(bindings, event.key)) {
            const Player seat = moves_paddle(*control, Player::two) ? Player::two : Player::one;
            hold(Device::keyboard, source, seat, action_of(*control));
        }
    }
    return command_for(event, bindings);
}

Command Controls::on(const PointerEvent& event) {
    pointer_ = event.at;
    if (!pointer_at_rest_) pointer_at_rest_ = pointer_;
    const bool is_idle = (last_device_ != Device::mouse || is_pointer_parked_) &&
                         length(pointer_ - *pointer_at_rest_) < pointer_nudge;
    if (event.gesture == Gesture::move && is_idle) return {};
    if (event.gesture == Gesture::release) {
        release(Device::mouse, 0);
        return {Action::release, event.at};
    }
    last_device_ = Device::mouse;
    is_pointer_parked_ = false;
    // A key that is being held keeps its paddle, so one hand can steer while the other pours balls.
    for (const Player seat : both_players) {
        pointer_rules_[seat] = std::ranges::none_of(
            holds_, [&](const Hold& each) { return each.seat == seat && each.purpose == Purpose::move; });
    }
    if (event.gesture == Gesture::press) hold(Device::mouse, 0, Player::one, Action::fire);
    constexpr EnumTable<Gesture, Action> actions{{Action::point, Action::press, Action::release, Action::back,
                                                  Action::scroll_up, Action::scroll_down}};
    return {actions[event.gesture], event.at};
}

Command Controls::on_finger(const PointerEvent& event) {
    const std::int64_t finger = event.finger.value();
    last_device_ = Device::finger;
    is_by_touch_ = true;
    has_pointer_steered_ = false;
    pointer_rules_[Player::one] = false;
    if (event.gesture == Gesture::press) put_down(finger, event.at);
    for (Hold& each : holds_) {
        if (each.device != Device::finger || each.source != finger) continue;
        each.steering.at = view.court_point(event.at);
        if (each.steering.moved) each.steering.moved = each.steering.at - view.court_point(each.start);
    }
    if (event.gesture == Gesture::release) release(Device::finger, finger);
    const Action action = event.gesture == Gesture::press     ? Action::press
                          : event.gesture == Gesture::release ? Action::release
                                                              : Action::point;
    return {.action = action, .at = event.at, .finger = finger};
}

void Controls::put_down(std::int64_t finger, Vec2 at) {
    spend_press_of(finger);
    const auto zone =
        std::ranges::find_if(touch_zones, [&](const TouchZone& each) { return contains(each.box, at); });
    if (zone == touch_zones.end()) return;
    const bool is_second = std::ranges::any_of(holds_, [&](const Hold& each) {
        return each.seat == zone->seat && each.purpose == Purpose::steer && !each.is_released;
    });
    const bool fires =
        zone->use == TouchZone::Use::fire || (zone->use == TouchZone::Use::steer_or_fire && is_second);
    Hold hold{Device::finger, finger, zone->seat, fires ? Purpose::fire : Purpose::steer};
    hold.steering = {++touches_, {}, zone->is_trackpad ? std::optional(Vec2{}) : std::nullopt};
    hold.start = at;
    holds_.push_back(hold);
}

Command Controls::on(const PadButtonEvent& event) {
    const int source = event.pad * sources_per_pad + static_cast<int>(event.button);
    if (event.press == Press::up) {
        release(Device::pad, source);
        return {};
    }
    last_device_ = Device::pad;
    const Action action = action_of(event.button);
    hold(Device::pad, source, seat_of_pad(event.pad), action == Action::confirm ? Action::fire : action);
    return {action};
}

Command Controls::on(const PadStickEvent& event) {
    const int source = event.pad * sources_per_pad + first_stick_source + static_cast<int>(event.axis);
    const double before =
        std::exchange(sticks_.at(static_cast<std::size_t>(event.pad))[event.axis], event.tilt);
    const double strength = (std::min(std::abs(event.tilt), 1.0) - dead_zone) / (1 - dead_zone);
    if (strength <= 0) {
        release(Device::pad, source);
        return {};
    }

    last_device_ = Device::pad;
    const Action way = event.axis == Axis::x ? (event.tilt > 0 ? Action::right : Action::left)
                                             : (event.tilt > 0 ? Action::up : Action::down);
    const bool was_tilted = std::abs(before) > dead_zone && before * event.tilt > 0;
    hold(Device::pad, source, seat_of_pad(event.pad), way);
    holds_.back().push = static_cast<int>(std::round(holds_.back().push * strength));
    holds_.back().is_new = !was_tilted;
    const bool is_flick = std::abs(event.tilt) >= menu_tilt && (!was_tilted || std::abs(before) < menu_tilt);
    return {is_flick ? way : Action::none};
}

void Controls::hold(Device device, int source, Player seat, Action action) {
    if (!is_move(action) && action != Action::fire) return;
    std::erase_if(holds_, [&](const Hold& each) { return each.device == device && each.source == source; });
    holds_.push_back({device, source, seat, is_move(action) ? Purpose::move : Purpose::fire, axis_of(action),
                      sign_of(action) * full_push});
    if (!is_move(action)) return;
    last_seat_ = seat;
    has_pointer_steered_ = false;
    pad_in_use_[seat] = device == Device::pad ? std::optional(source / sources_per_pad) : std::nullopt;
    pointer_rules_[seat] = false;
    if (pointer_at_rest_) pointer_at_rest_ = pointer_;
}

void Controls::release(Device device, std::int64_t source) {
    for (Hold& each : holds_) each.is_released |= each.device == device && each.source == source;
    std::erase_if(holds_, [](const Hold& each) { return each.is_released && !each.is_new; });
}

}  // namespace pong
