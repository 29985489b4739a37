#include "ui/screens/keys_screen.hpp"

#include <fmt/format.h>

namespace pong {
namespace {

constexpr EnumTable<Control, std::string_view> labels{
    {"Player 1 up", "Player 1 down", "Player 1 left", "Player 1 right", "Player 2 up", "Player 2 down",
     "Player 2 left", "Player 2 right", "Pause", "Lab", "Mute", "Add balls", "Step", "Rewind",
     "Save or export", "Watch, or retry"}};

constexpr std::size_t defaults_row = count_of<Control>;

}  // namespace

Navigation KeysScreen::handle(const Command& command, AppState& app) {
    if (rebinding_) {
        if (command.action == Action::back || command.action == Action::press) {
            rebinding_.reset();
            message_.clear();
        } else if (command.key != Key::none) {
            bind(*rebinding_, command.key, app);
        }
        return Stay{};
    }

    if (command.action == Action::back) return GoBack{};
    const std::optional<MenuChoice> choice = menu_.handle(command, items(app));
    if (!choice) return Stay{};
    if (choice->item > defaults_row) return GoBack{};
    if (choice->item == defaults_row) {
        app.settings.keys = default_bindings;
        message_ = "Every key is back to its default.";
    } else {
        rebinding_ = static_cast<Control>(choice->item);
        clash_ = Key::none;
        message_.clear();
    }
    return Stay{};
}

void KeysScreen::bind(Control control, Key key, AppState& app) {
    Bindings& keys = app.settings.keys;
    const std::string& name = app.key_labels[key];
    const Control owner = control_of(keys, key).value_or(control);
    if (!may_bind(control, key)) {
        message_ = fmt::format("{} is kept for the menus. Choose another key.", name);
    } else if (!may_bind(owner, keys[control])) {
        message_ = fmt::format("{} is already “{}”. Choose another key.", name, labels[owner]);
    } else if (owner != control && clash_ != key) {
        message_ = fmt::format("{} is already “{}”. Press it again to swap the two, or choose another key.",
                               name, labels[owner]);
        clash_ = key;
    } else {
        keys[owner] = keys[control];
        keys[control] = key;
        message_ = owner == control
                       ? ""
                       : fmt::format("“{}” is now {}.", labels[owner], app.key_labels[keys[owner]]);
        rebinding_.reset();
    }
}

std::vector<MenuItem> KeysScreen::items(const AppState& app) const {
    std::vector<MenuItem> list;
    for (std::size_t index = 0; index < count_of<Control>; ++index) {
        const auto control = static_cast<Control>(index);
        list.push_back({std::string(labels[control]),
                        control == rebinding_ ? "Press a key…" : app.key_labels[app.settings.keys[control]]});
    }
    list.push_back({"Restore the defaults"});
    list.push_back({"Back"});
    return list;
}

void KeysScreen::draw(Canvas& canvas, const AppState& app, double /*blend*/) const {
    canvas.text("KEYS", {640, 44}, {28, canvas.palette.bright, Align::centre, Weight::bold});
    menu_.draw(canvas, items(app));
    const std::string_view words =
        message_.empty() ? "On your own, both players' keys move your paddle." : std::string_view(message_);
    canvas.text(
        words, {640, 644},
        {18, message_.empty() ? canvas.palette.quiet : canvas.palette.players[Player::two], Align::centre});
}

std::vector<Hint> KeysScreen::hints(const AppState& app) const {
    if (rebinding_) return {hint(app, Action::back, "cancel")};
    return {menu_hint(Axis::y, "choose"), hint(app, Action::confirm, "select"),
            hint(app, Action::back, "back")};
}

}  // namespace pong
