#pragma once

#include "ui/screen.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// Rebinding the keys.
class KeysScreen : public Screen {
public:
    Navigation handle(const Command& command, AppState& app) override;
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;
    InputMode input_mode() const override { return rebinding_ ? InputMode::capture : InputMode::menu; }

private:
    std::vector<MenuItem> items(const AppState& app) const;
    void bind(Control control, Key key, AppState& app);

    std::optional<Control> rebinding_;
    Key clash_ = Key::none;  // pressed once already; again swaps
    std::string message_;
    Menu menu_{{.top = 76, .width = 560, .row_height = 30, .rows = 18}};
};

}  // namespace pong
