// The panel under the mouse and under fingers. A control acts when it is let go, so a swipe presses nothing.

#include "ui/kit/panel.hpp"

namespace pong {
namespace {

constexpr double swipe_distance = 10;  // a tap wobbles by less
constexpr double wheel_step = 64;

}  // namespace

/// Of two that overlap, the later is on top.
std::optional<std::size_t> Panel::item_at(Vec2 point) const {
    for (std::size_t place = declared_.items.size(); place-- > 0;) {
        const Box box = visible_part(declared_.items[place]);
        if (box.size().y > 0 && contains(box, point)) return place;
    }
    return std::nullopt;
}

std::optional<std::size_t> Panel::scroll_at(Vec2 point) const {
    for (std::size_t place = declared_.scrolls.size(); place-- > 0;) {
        const ScrollArea& area = declared_.scrolls[place];
        if (area.most > 0 && contains(grown(area.window, {12, 0}), point)) return place;
    }
    return std::nullopt;
}

bool Panel::use_pointer(const Command& command) {
    const Action action = command.action;
    if (action == Action::scroll_up || action == Action::scroll_down) {
        const std::optional<std::size_t> scroll = scroll_at(command.at);
        const double way = action == Action::scroll_up ? -1 : 1;
        return scroll && scroll_to(*scroll, declared_.scrolls[*scroll].offset + way * wheel_step);
    }
    if (!is_pointing(action)) return false;
    if (!command.finger) mouse_ = command.at;
    if (action == Action::press) return grip(command);
    if (!grip_ || grip_->finger != command.finger) return false;
    move_grip(command.at);
    if (action == Action::release) release_grip(command.at);
    return true;
}

bool Panel::grip(const Command& command) {
    const std::optional<std::size_t> place = item_at(command.at);
    const std::optional<std::size_t> scroll = scroll_at(command.at);
    if (place != focus_) finish_typing();
    if (!place && !scroll) return false;
    if (grip_ && grip_->use == Grip::Use::drag && grip_->finger != command.finger) return true;

    drop_grip();
    grip_ = Grip{command.finger, command.at, std::nullopt, scroll,
                 scroll ? declared_.scrolls[*scroll].offset : 0};
    if (!place && !command.finger && command.at.x > declared_.scrolls[*scroll].window.high.x)
        grip_scroll_bar(*scroll);
    if (!place) return true;
    const Item& item = grip_->item.emplace(declared_.items[*place]);
    if (item.takes_focus) focus_ = place;
    // A finger on a slider in a list may yet turn out to be swiping the list.
    const bool is_on_entry = item.entry && contains(item.entry->box, command.at);
    if (item.drag && !is_on_entry && !(command.finger && scroll)) {
        finish_typing();
        grip_->use = Grip::Use::drag;
        item.drag(DragStage::start, command.at);
    }
    return true;
}

/// A press beside the thumb first brings the thumb there.
void Panel::grip_scroll_bar(std::size_t scroll) {
    const ScrollArea& area = declared_.scrolls[scroll];
    const Box thumb = area.thumb();
    const double rate = area.most / (area.window.size().y - thumb.size().y);
    const double beyond = grip_->start.y - thumb.centre().y;
    if (std::abs(beyond) > thumb.size().y / 2) scroll_to(scroll, area.offset + rate * beyond);
    grip_->use = Grip::Use::scroll;
    grip_->start_offset = area.offset;
    grip_->scroll_rate = rate;
}

void Panel::move_grip(Vec2 at) {
    Grip& grip = *grip_;
    const Vec2 moved = at - grip.start;
    const bool can_drag = grip.item && grip.item->drag;
    if (grip.use == Grip::Use::press && length(moved) > swipe_distance) {
        if (grip.scroll && std::abs(moved.y) > std::abs(moved.x)) {
            grip.use = Grip::Use::scroll;
        } else if (can_drag) {
            finish_typing();
            grip.use = Grip::Use::drag;
            grip.item->drag(DragStage::start, grip.start);
        }
    }
    grip.is_on_item = grip.item && contains(grip.item->box, at);
    if (grip.use == Grip::Use::drag) grip.item->drag(DragStage::move, at);
    if (grip.use == Grip::Use::scroll && *grip.scroll < declared_.scrolls.size())
        scroll_to(*grip.scroll, grip.start_offset + grip.scroll_rate * moved.y);
}

void Panel::release_grip(Vec2 at) {
    const Grip grip = *std::exchange(grip_, std::nullopt);
    if (grip.use == Grip::Use::drag) grip.item->drag(DragStage::end, at);
    if (grip.use != Grip::Use::press || !grip.is_on_item) return;

    // The screen may have changed under the press, and only what it still declares may be called.
    const auto item = std::ranges::find_if(declared_.items, [&](const Item& each) {
        return each.label == grip.item->label && overlaps(each.box, grip.item->box);
    });
    if (item == declared_.items.end()) return;
    if (item->entry && (!(item->drag || item->adjust) || contains(item->entry->box, at))) {
        if (!typing_ && focused() == &*item) start_typing();
    } else if (item->drag) {
        item->drag(DragStage::start, at);
        item->drag(DragStage::end, at);
    } else if (item->press) {
        item->press();
    }
}

void Panel::drop_grip() {
    const std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
    if (grip && grip->use == Grip::Use::drag) grip->item->drag(DragStage::end, grip->start);
}

}  // namespace pong
