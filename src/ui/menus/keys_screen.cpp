#include "ui/menus/keys_screen.hpp"

namespace pong {
namespace {

constexpr EnumTable<Control, std::string_view> control_labels{
    {to_tr("Player 1 up"), to_tr("Player 1 down"), to_tr("Player 1 left"), to_tr("Player 1 right"),
     to_tr("Player 2 up"), to_tr("Player 2 down"), to_tr("Player 2 left"), to_tr("Player 2 right"),
     to_tr("Pause"), to_tr("Lab"), to_tr("Mute"), to_tr("Add balls"), to_tr("Step"), to_tr("Rewind"),
     to_tr("Save or export"), to_tr("Watch or try again")}};

/// Why a key cannot have this use, or nothing if it can.
std::string why_not(Control control, Key key, const Blank& name) {
    if (key == Key::unknown) return tr("The system does not say which key that is. Choose another.");
    if (may_bind(control, key)) return "";
    if (is_move(fixed_action(key)))
        return tr("{key} works the menus, so it can only move a paddle. Choose another key.", {name});
    if (fixed_action(key) == Action::confirm)
        return tr("{key} always chooses in a menu. Choose another key.", {name});
    return tr("{key} is kept for full screen and for changing windows. Choose another key.", {name});
}

}  // namespace

void KeysScreen::show(Page& page, double /*blend*/) {
    const Act restore = [this] {
        app_.settings.keys = default_bindings;
        app_.notice = tr("Every key is back to its default.");
    };
    page.column(page.frame(tr("Keys"), go_back()), [&](Column& column) {
        column.text(tr("On your own, both players' keys move your paddle."), Style::small);
        column.grid(count_of<Control>, {std::max(column.width / 4 - spacing, 140.0), 76},
                    [&](std::size_t place, const Box& box) {
                        const auto control = static_cast<Control>(place);
                        const Act ask = [this, control] {
                            rebinding_ = last_ = control;
                            clash_ = Key::none;
                            refusal_.clear();
                        };
                        add_button(page, box,
                                   {.label = tr_in("key", app_.key_labels[app_.settings.keys[control]]),
                                    .press = ask,
                                    .line = tr(control_labels[control]),
                                    .is_first = control == last_});
                    });
        column.button(
            {tr("Restore the defaults"), [this, restore] {
                 app_.go(Question{tr("Put every key back to its default?"), tr("Restore"), restore});
             }});
    });
    if (rebinding_) show_prompt(page, *rebinding_);
}

void KeysScreen::show_prompt(Page& page, Control control) {
    const std::string prompt = tr("Press a key for “{use}”", {{"use", tr(control_labels[control])}});
    page.canvas.veil(0.8);
    page.dialog(
        "prompt",
        [&](Column& column) {
            column.text(prompt, Style::strong, Align::centre);
            column.text(refusal_, Style::body, page.canvas.palette.bad, Align::centre);
            if (app_.settings.one_button)
                column.text(tr("Hold the button to cancel"), Style::small, Align::centre);
        },
        [&](Column& column) {
            column.button({tr("Cancel"), [this] { rebinding_.reset(); }, Action::back});
        });
    page.announce(refusal_.empty() ? prompt : refusal_);
    page.listen([this, control](const Command& command) {
        if (command.key == Key::none || command.action == Action::back) return false;
        if (!command.is_repeat) bind(control, command.key);
        return true;
    });
}

void KeysScreen::bind(Control control, Key key) {
    Bindings& keys = app_.settings.keys;
    const Blank name{"key", tr_in("key", app_.key_labels[key])};
    const Control owner = control_of(keys, key).value_or(control);
    const Blank use{"use", tr(control_labels[owner])};
    refusal_ = why_not(control, key, name);
    if (!refusal_.empty()) return;
    if (!may_bind(owner, keys[control])) {
        refusal_ =
            tr("{key} is already “{use}”, and that cannot take an arrow in exchange. Choose another key.",
               {name, use});
    } else if (owner != control && clash_ != key) {
        refusal_ = tr("{key} is already “{use}”. Press it again to swap the two, or choose another key.",
                      {name, use});
        clash_ = key;
    } else {
        keys[owner] = keys[control];
        keys[control] = key;
        if (owner != control)
            app_.notice =
                tr("“{use}” is now {key}.", {use, {"key", tr_in("key", app_.key_labels[keys[owner]])}});
        rebinding_.reset();
    }
}

}  // namespace pong
