#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/kit/text_entry.hpp"

// What a screen declares in a frame, and a panel then works.
namespace pong {

using Act = std::function<void()>;
using Adjust = std::function<void(int step)>;  ///< -1 or 1

enum class DragStage { start, move, end };

/// Text that can be typed in place of a control's value.
struct Entry {
    EntryKind kind = EntryKind::text;
    Box box;  ///< where it is shown
    std::string text;
    std::function<void(const std::string&)> commit;  ///< on Enter, and on leaving it; a number is a valid one
};

/// One control. It may leave any of its functions empty.
struct Item {
    Box box;
    std::string label;  ///< by which the focus follows it from frame to frame, and a screen reader names it
    std::string value;
    Act press;      ///< Enter, a click, a tap, or a hold of the one button
    Adjust adjust;  ///< Left and Right
    Act submit;     ///< Enter does this in place of `press`, also after typing; the one button still presses
    std::function<void(DragStage, Vec2 at)> drag;
    std::optional<Entry> entry;
    Action shortcut = Action::none;  ///< presses it wherever the focus is
    bool is_first = false;           ///< it has the focus when its view opens
    bool takes_focus = true;  ///< if not, it is for the pointer, and keys have another way to do the same
    std::optional<std::size_t> scroll;  ///< the area that it is in; the page fills this in
    Vec2 home;                          ///< and this: the corner of its box if that area were not scrolled
};

/// A window on a column that may be higher.
struct ScrollArea {
    Box window;
    double offset = 0;  ///< how far it is scrolled down
    double most = 0;    ///< and how far it can be

    /// The part of the scroll bar that moves.
    Box thumb() const {
        const double height = window.size().y;
        const double length = std::max(height * height / (height + most), std::min(32.0, height / 2));
        const Vec2 top{window.high.x + 5, window.low.y + (height - length) * offset / most};
        return {top, top + Vec2{4, length}};
    }
};

struct Shortcut {
    Action action = Action::none;
    Act act;
};

struct Declared {
    std::string view;  ///< when this changes, the focus and the scrolling start afresh
    std::vector<Item> items;
    std::vector<ScrollArea> scrolls;
    std::vector<Shortcut> shortcuts;
    std::function<bool(const Command&)> listener;  ///< hears every command first, and says if it took it
    std::string announcement;                      ///< for a screen reader
};

}  // namespace pong
