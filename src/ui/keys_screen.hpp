#pragma once

#include "ui/hints.hpp"
#include "ui/menu.hpp"
#include "ui/next.hpp"

namespace pong {

/// Rebinding the keys.
class KeysScreen {
public:
    Next handle(const Command& command, Shell& shell);
    void tick(Shell& /*shell*/) {}
    double pace(const Shell& /*shell*/) const { return 0; }
    void draw(Canvas& canvas, const Shell& shell, double blend) const;
    std::vector<Hint> hints(const Shell& shell) const;

    /// The next key is being chosen, and must not also do what it does now.
    bool is_listening() const { return rebinding_.has_value(); }

private:
    std::vector<MenuItem> items(const Shell& shell) const;
    void bind(Control control, Key key, Shell& shell);

    std::optional<Control> rebinding_;
    Key clash_ = Key::none;  // pressed once already; again swaps
    std::string message_;
    Menu menu_{{.top = 76, .width = 560, .row_height = 30, .rows = 18}};
};

}  // namespace pong
