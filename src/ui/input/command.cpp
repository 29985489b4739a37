#include "ui/input/command.hpp"

namespace pong {
namespace {

/// These give way to any binding.
Action spare_action(Key key) {
    if (key == Key::backspace) return Action::erase;
    return key == Key::p ? Action::predict : key == Key::forward_delete ? Action::remove : Action::none;
}

}  // namespace

Action fixed_action(Key key) {
    switch (key) {
        case Key::enter:
        case Key::keypad_enter: return Action::confirm;
        case Key::escape: return Action::back;
        case Key::f11: return Action::fullscreen;
        case Key::up: return Action::up;
        case Key::down: return Action::down;
        case Key::left: return Action::left;
        case Key::right: return Action::right;
        default: return Action::none;
    }
}

Action action_of(Control control) {
    using enum Action;
    constexpr EnumTable<Control, Action> actions{
        {up, down, left, right, up, down, left, right, pause, lab, mute, fire, step, rewind, save, again}};
    return actions[control];
}

Action action_of(PadButton button) {
    using enum Action;
    constexpr EnumTable<PadButton, Action> actions{
        {confirm, back, again, save, lab, pause, rewind, step, up, down, left, right}};
    return actions[button];
}

std::optional<Control> control_of(const Bindings& bindings, Key key) {
    const auto found = std::ranges::find(bindings.values, key);
    if (found == bindings.values.end()) return std::nullopt;
    return static_cast<Control>(found - bindings.values.begin());
}

Command command_for(const KeyEvent& event, const Bindings& bindings) {
    using enum Action;
    Action action = fixed_action(event.key);
    if (const std::optional<Control> control = control_of(bindings, event.key); control && action == none)
        action = action_of(*control);
    if (action == none) action = spare_action(event.key);
    if (event.with_alt)
        action = action == confirm ? fullscreen : action == lab ? none : action;  // Alt+Tab is not ours

    if (event.press == Press::up) return {};
    const bool is_repeat = event.press == Press::repeat;
    const bool repeats = is_move(action) || action == step || action == rewind;
    return {is_repeat && !repeats ? none : action, {}, event.key, is_repeat, event.text};
}

}  // namespace pong
