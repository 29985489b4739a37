#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/kit/item.hpp"

namespace pong {

/// In a game the arrows and Enter are not the panel's.
enum class Keys { choose, steer };

/// Works the controls that a screen has declared, by keys, pad, mouse, finger or one button. It owns the
/// focus, the scrolling and the text that is being typed, so no screen does.
/// panel.cpp has the keys, panel_pointer.cpp the mouse and fingers, and panel_typing.cpp the text.
class Panel {
public:
    /// Takes over a new frame's controls. It is true if that scrolled, so that the frame must be made again.
    bool adopt(Declared declared);

    /// Says whether the command was used.
    bool handle(const Command& command, Keys keys, const Clipboard& clipboard);

    /// Draws what only the panel knows of: the focus, the mouse's shadow, a press and the caret.
    void decorate(Canvas& canvas, Device device, Keys keys) const;

    const Declared& declared() const { return declared_; }
    const Item* focused() const { return focus_ ? &declared_.items[*focus_] : nullptr; }
    bool is_typing() const { return typing_.has_value(); }

    /// A point or a comma that is a shortcut here, but may be the start of ".5" in the focused number.
    bool is_doubtful_point(const Command& command) const;

    double offset_of(const std::string& view, std::size_t scroll) const;

    /// What was typed where a number was wanted, if it was none. It is given once.
    std::optional<std::string> take_mistyped() { return std::exchange(mistyped_, std::nullopt); }

    /// The part of an item that is not scrolled out of sight.
    Box visible_part(const Item& item) const;

private:
    /// The mouse's button or a finger, from when it goes down on something until it comes up.
    struct Grip {
        enum class Use { press, drag, scroll };

        std::optional<std::int64_t> finger;
        Vec2 start;
        std::optional<Item> item;  // as it was then
        std::optional<std::size_t> scroll;
        double start_offset = 0;
        Use use = Use::press;
        bool is_on_item = true;
        double scroll_rate = -1;  // a list follows the pointer, and goes against its scroll bar
    };

    std::optional<std::size_t> first_focus() const;
    std::optional<std::size_t> find_again(const Item& item, std::size_t place) const;
    bool use_shortcut(Action action) const;
    bool use_key(const Command& command);
    std::size_t neighbour(std::size_t place, int step) const;
    std::size_t in_next_row(int step) const;
    void move_focus(std::size_t place, int step);
    bool reveal_focus();
    bool scroll_to(std::size_t scroll, double offset);

    std::optional<std::size_t> item_at(Vec2 point) const;
    std::optional<std::size_t> scroll_at(Vec2 point) const;
    bool use_pointer(const Command& command);
    bool grip(const Command& command);
    void grip_scroll_bar(std::size_t scroll);
    void move_grip(Vec2 at);
    void release_grip(Vec2 at);
    void drop_grip();

    bool type(const Command& command, const Clipboard& clipboard);
    bool starts_typing(const Command& command) const;
    void start_typing();
    bool finish_typing();

    Declared declared_;
    std::optional<std::size_t> focus_;
    std::optional<Grip> grip_;
    std::optional<Vec2> mouse_;
    std::optional<TextEntry> typing_;  // in the focused item
    std::optional<std::string> mistyped_;
};

}  // namespace pong
