#include "ui/input/one_button.hpp"

#include <utility>

namespace pong {

Command OneButton::translate(const DeviceEvent& event, const Command& usual, Place place) {
    const auto* key = std::get_if<KeyEvent>(&event);
    const auto* button = std::get_if<PadButtonEvent>(&event);
    if (std::holds_alternative<Interruption>(event)) held_.reset();
    if (key == nullptr && button == nullptr) return usual;

    const int source = key != nullptr ? static_cast<int>(key->key) : -1 - static_cast<int>(button->button);
    const Press press = key != nullptr ? key->press : button->press;
    if (press == Press::up && held_ && held_->source == source) {
        const Action tap = std::exchange(held_, std::nullopt)->tap;
        return {place == Place::menu ? tap : Action::none};
    }
    if (!is_move(usual.action) && (button == nullptr || usual.action != Action::confirm)) return usual;
    const bool goes_back = usual.action == Action::up || usual.action == Action::left;
    if (press == Press::down) held_ = Held{source, goes_back ? Action::previous : Action::next};
    return place == Place::menu ? Command{} : usual;
}

std::optional<Command> OneButton::wait(double seconds, Place place) {
    constexpr double seconds_to_press = 0.5;
    constexpr double seconds_to_pause = 1.5;
    if (!held_) return std::nullopt;
    held_->seconds += seconds;
    if (held_->seconds < (place == Place::menu ? seconds_to_press : seconds_to_pause)) return std::nullopt;
    held_.reset();
    return Command{.action = place == Place::menu ? Action::confirm : Action::back, .is_hold = true};
}

}  // namespace pong
