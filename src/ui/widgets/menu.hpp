#pragma once

#include <optional>
#include <span>
#include <string>

#include "paint/canvas.hpp"
#include "ui/input/command.hpp"

namespace pong {

struct MenuItem {
    std::string label;
    std::string value;
    bool is_adjustable = false;  ///< left and right change its value
};

/// What the player did to an item.
struct MenuChoice {
    std::size_t item = 0;
    int step = 0;  ///< -1 or 1 to change its value, or 0 to pick it
};

/// Whether the selection is in this widget.
enum class Focus { here, elsewhere };

constexpr Focus focus_if(bool is_here) {
    return is_here ? Focus::here : Focus::elsewhere;
}

/// A column of items, for keys, pad and mouse. It keeps only the selection; its screen keeps the items.
class Menu {
public:
    struct Layout {
        double middle = canvas_size.x / 2;
        double top = 0;
        double width = 440;
        double row_height = 46;
        std::size_t rows = 8;  ///< more items than this scroll
    };

    explicit Menu(const Layout& layout) : layout_(layout) {}

    std::optional<MenuChoice> handle(const Command& command, std::span<const MenuItem> items);
    void draw(Canvas& canvas, std::span<const MenuItem> items, Focus focus = Focus::here) const;

    /// Whether the point is on one of its rows.
    bool is_under(Vec2 point) const {
        return contains({row_box(0).low, row_box(static_cast<double>(layout_.rows) - 1).high}, point);
    }

    std::size_t selected() const { return selected_; }
    void select(std::size_t item);

private:
    Box row_box(double row) const;
    std::string value_text(const MenuItem& item) const;
    double text_size() const { return std::max(layout_.row_height / 2, 18.0); }
    std::optional<MenuChoice> handle_pointer(const Command& command, std::span<const MenuItem> items);

    Layout layout_;
    std::size_t selected_ = 0;
    std::size_t first_shown_ = 0;
};

/// `step` places on from `index` among `count`, going round at the ends.
constexpr std::size_t cycled(std::size_t index, int step, std::size_t count) {
    return (step < 0 ? index + count - 1 : index + 1) % count;
}

}  // namespace pong
