#pragma once

#include "ui/screen.hpp"

namespace pong {

/// Rebinding the keys.
class KeysScreen : public Screen {
public:
    using Screen::Screen;

    void show(Page& page, double blend) override;
    InputMode input_mode() const override { return rebinding_ ? InputMode::capture : InputMode::menu; }

private:
    void show_prompt(Page& page, Control control);
    void bind(Control control, Key key);

    std::optional<Control> rebinding_;
    Control last_ = Control::up1;  // has the focus when the prompt has gone
    Key clash_ = Key::none;        // pressed once already; again swaps
    std::string refusal_;
};

}  // namespace pong
