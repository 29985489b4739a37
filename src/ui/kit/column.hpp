#pragma once

#include <span>
#include <vector>

#include "ui/kit/widgets.hpp"

namespace pong {

/// A key or a gesture, and what it does.
struct Hint {
    std::string keys;  ///< empty for a hint that is only words
    std::string words;
};

/// Stacks things downward, each as high as its words need, with a gap between.
class Column {
public:
    Column(Page& on, Vec2 top_left, double across)
        : page(on), canvas(on.canvas), width(across), start_(top_left) {}

    /// The next box, for the screen to fill as it likes.
    Box take(double height);
    void space(double height = spacing) { height_ += height; }

    /// Wrapped. Empty words take no room.
    void text(std::string_view words, Style style, Align align = Align::left);
    void text(std::string_view words, Style style, Colour colour, Align align = Align::left);

    void button(const Button& button) { buttons({button}); }

    /// Side by side and equally wide, in as few rows as their words allow.
    void buttons(const std::vector<Button>& buttons);

    void choice(const Choice& choice) { add_choice(page, take(height_of(page, choice, width)), choice); }
    void toggle(const std::string& label, bool is_on, const Act& flip, const std::string& help = "");
    void toggle(const std::string& label, bool& is_on, const std::string& help = "");
    void slider(const Slider& slider) { add_slider(page, take(height_of(page, slider, width)), slider); }
    void field(const TextField& field) { add_field(page, take(row_height(canvas)), field); }

    /// In centred rows. They are not controls.
    void hints(std::span<const Hint> hints);

    /// Rows of as many cells as fit, each at least `least.x` wide and just `least.y` high.
    void grid(std::size_t count, Vec2 least, const std::function<void(std::size_t, const Box&)>& fill_cell);

    double height() const { return std::max(height_ - spacing, 0.0); }

    Page& page;
    Canvas& canvas;
    const double width;

private:
    Vec2 start_;
    double height_ = 0;
};

}  // namespace pong
