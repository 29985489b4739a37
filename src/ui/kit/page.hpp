#pragma once

#include <functional>
#include <string>

#include "ui/kit/layout.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/text_box.hpp"
#include "ui/kit/theme.hpp"
#include "ui/kit/words.hpp"

namespace pong {

class Column;

/// Fills a column. It is called once to measure and once to draw, so it must change nothing.
using Fill = std::function<void(Column&)>;

/// What is printed on the key or button that gives an action, or nothing if the player's device has none.
using KeyNames = std::function<std::string(Action)>;

enum class Anchor { top, middle };

/// One frame of a screen. The screen draws on it and declares each control once, and a `Panel` works them.
class Page {
public:
    Page(Canvas& target, const Box& room, const Panel& panel, KeyNames key_names)
        : canvas(target), area(room), key_for(std::move(key_names)), panel_(panel) {}

    /// Names what the screen is showing. What was declared before it no longer answers.
    void start_view(std::string name) { declared_ = {std::move(name)}; }

    void add(Item item);

    /// A key for something that has no control, or whose control does something else.
    void on(Action action, Act act) { declared_.shortcuts.push_back({action, std::move(act)}); }

    /// Hears every command before the panel does. One for which it is true goes no further.
    void listen(std::function<bool(const Command&)> listener) { declared_.listener = std::move(listener); }

    /// What a screen reader says of the whole view.
    void announce(std::string words) { declared_.announcement = std::move(words); }

    /// The backdrop, a Back button and a heading. Gives the room that they leave.
    Box frame(const std::string& heading, Act back, double backdrop_opacity = 1);

    /// A column in this box, which scrolls if it is higher.
    void column(const Box& box, const Fill& fill, Anchor anchor = Anchor::top);

    /// Two columns side by side. In a narrow box they are one, with `first` above.
    void split(const Box& box, const Fill& first, const Fill& second, double first_share = 0.5);

    /// A column, with controls that stay in sight: beside it, or at the foot of a narrow box.
    void with_controls(Box box, const Fill& body, const Fill& controls);

    /// A panel over what has been drawn, as near as it fits to `centre`. It starts a view.
    void dialog(std::string view, const Fill& body, const Fill& controls, std::optional<Vec2> centre = {});

    double height_of(const Fill& fill, double width);

    /// Whether what is drawn here would be seen. Costly things are worth skipping if not.
    bool shows(const Box& box) const { return !is_measuring_ && overlaps(box, clip_); }

    /// Too narrow for two columns.
    static bool is_narrow(const Box& box) { return box.size().x < 560 || box.size().x < box.size().y; }

    Declared take_declared() { return std::move(declared_); }

    Canvas& canvas;
    const Box area;  ///< all that the screen may use
    const KeyNames key_for;

private:
    const Panel& panel_;
    Declared declared_;
    Box clip_ = area;
    std::optional<std::size_t> scroll_;  // that is being filled
    bool is_measuring_ = false;
};

}  // namespace pong
