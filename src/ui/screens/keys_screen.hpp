#pragma once

#include "ui/navigation.hpp"
#include "ui/widgets/hints.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// Rebinding the keys.
class KeysScreen {
public:
    Navigation handle(const Command& command, AppState& app);
    void tick(AppState& /*app*/) {}
    double pace(const AppState& /*app*/) const { return 0; }
    void draw(Canvas& canvas, const AppState& app, double blend) const;
    std::vector<Hint> hints(const AppState& app) const;

    /// The next key is being chosen, and must not also do what it does now.
    bool is_listening() const { return rebinding_.has_value(); }

private:
    std::vector<MenuItem> items(const AppState& app) const;
    void bind(Control control, Key key, AppState& app);

    std::optional<Control> rebinding_;
    Key clash_ = Key::none;  // pressed once already; again swaps
    std::string message_;
    Menu menu_{{.top = 76, .width = 560, .row_height = 30, .rows = 18}};
};

}  // namespace pong
