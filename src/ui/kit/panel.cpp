#include "ui/kit/panel.hpp"

#include <tuple>

#include "ui/kit/layout.hpp"
#include "ui/kit/theme.hpp"

namespace pong {
namespace {

constexpr double page_step = 0.6;  // of a window's height, for a key to scroll by

bool share_a_row(const Item& a, const Item& b) {
    return !a.adjust && !b.adjust && a.scroll == b.scroll &&
           std::abs(a.box.centre().y - b.box.centre().y) < 1;
}

}  // namespace

bool Panel::adopt(Declared declared) {
    const Declared before = std::exchange(declared_, std::move(declared));
    if (before.view != declared_.view) {
        typing_.reset();
        grip_.reset();
        focus_.reset();
    }
    if (!focus_) {
        focus_ = first_focus();
        return focus_ && focused()->is_first && reveal_focus();
    }
    const Item& was = before.items[*focus_];
    focus_ = find_again(was, *focus_);
    if (!focus_ || !focused()->entry || focused()->label != was.label) typing_.reset();
    if (typing_) return reveal_focus();  // a phone's keyboard takes room from the window
    if (!focus_ || grip_ || !focused()->scroll) return false;

    // A focus that was in sight stays so when its list changes size.
    const Box window = was.scroll ? before.scrolls[*was.scroll].window : was.box;
    return window != declared_.scrolls[*focused()->scroll].window && overlaps(was.box, window) &&
           reveal_focus();
}

/// The one that asks for it, or else the first that does not lead back.
std::optional<std::size_t> Panel::first_focus() const {
    std::optional<std::size_t> best;
    const auto claim = [](const Item& item) {
        return item.is_first ? 2 : item.shortcut != Action::back ? 1 : 0;
    };
    for (std::size_t place = 0; place < declared_.items.size(); ++place) {
        const Item& item = declared_.items[place];
        if (item.takes_focus && (!best || claim(item) > claim(declared_.items[*best]))) best = place;
    }
    return best;
}

/// One that has its label is best, then one that lies where it lay, and then the nearest in the order.
std::optional<std::size_t> Panel::find_again(const Item& item, std::size_t place) const {
    std::optional<std::size_t> best;
    const auto difference = [&](std::size_t each) {
        const Item& other = declared_.items[each];
        return std::tuple{other.label != item.label, length(other.home - item.home) > 2,
                          std::max(each, place) - std::min(each, place)};
    };
    for (std::size_t each = 0; each < declared_.items.size(); ++each) {
        if (declared_.items[each].takes_focus && (!best || difference(each) < difference(*best))) best = each;
    }
    return best;
}

bool Panel::handle(const Command& command, Keys keys, const Clipboard& clipboard) {
    if (declared_.listener && declared_.listener(command)) return true;
    if (command.action == Action::interrupt) drop_grip();
    if (use_pointer(command) || (keys == Keys::choose && type(command, clipboard))) return true;
    return use_shortcut(command.action) || (keys == Keys::choose && focus_ && use_key(command));
}

bool Panel::use_shortcut(Action action) const {
    if (action == Action::none) return false;
    const auto shortcut = std::ranges::find(declared_.shortcuts, action, &Shortcut::action);
    const auto item = std::ranges::find(declared_.items, action, &Item::shortcut);
    const Act act = shortcut != declared_.shortcuts.end() ? shortcut->act
                    : item != declared_.items.end()       ? item->press
                                                          : Act{};
    if (act) act();
    return static_cast<bool>(act);
}

bool Panel::use_key(const Command& command) {
    const Action action = command.action;
    const Item& item = *focused();
    const int step = action == Action::up || action == Action::left || action == Action::previous ? -1 : 1;
    const bool is_sideways = action == Action::left || action == Action::right;
    if (action == Action::confirm) {
        reveal_focus();
        const Act& act = item.submit && !command.is_hold ? item.submit : item.press;
        if (act) act();
        if (!act && item.entry) start_typing();
    } else if (is_sideways && item.adjust) {
        reveal_focus();
        item.adjust(step);
    } else if (is_sideways || action == Action::next || action == Action::previous) {
        move_focus(neighbour(*focus_, step), step);
    } else if (is_move(action)) {
        move_focus(in_next_row(step), step);
    } else {
        return false;
    }
    return true;
}

/// The focus goes round in the order of declaring, so that one key reaches every control.
std::size_t Panel::neighbour(std::size_t place, int step) const {
    do {
        place = cycled(place, step, declared_.items.size());
    } while (!declared_.items[place].takes_focus);
    return place;
}

/// Of the next row up or down, the control that is most nearly in line with the focus.
std::size_t Panel::in_next_row(int step) const {
    const std::vector<Item>& items = declared_.items;
    std::size_t first = neighbour(*focus_, step);
    while (first != *focus_ && share_a_row(items[first], *focused())) first = neighbour(first, step);
    if (first == *focus_) return neighbour(first, step);

    const auto offset = [&](std::size_t place) {
        return std::abs(items[place].box.low.x - focused()->box.low.x);
    };
    std::size_t best = first;
    for (std::size_t place = neighbour(first, step);
         place != first && share_a_row(items[place], items[first]); place = neighbour(place, step)) {
        if (offset(place) < offset(best)) best = place;
    }
    return best;
}

/// Text that lies between two controls, or beyond the last, is scrolled through before the focus moves on.
void Panel::move_focus(std::size_t place, int step) {
    const Item& next = declared_.items[place];
    if (const std::optional<std::size_t> scroll = focused()->scroll) {
        const ScrollArea& area = declared_.scrolls[*scroll];
        const double height = area.window.size().y;
        const bool goes_on = next.scroll == scroll && (step > 0 ? place > *focus_ : place < *focus_);
        const double beyond =
            step > 0 ? next.box.low.y - area.window.high.y : area.window.low.y - next.box.high.y;
        if ((!goes_on || beyond > page_step * height) &&
            scroll_to(*scroll, area.offset + step * page_step * height))
            return;
    }
    const bool enters = next.scroll != focused()->scroll || (step > 0 ? place <= *focus_ : place >= *focus_);
    focus_ = place;
    // An area is entered at its end, as there may be text before its first control.
    if (enters && next.scroll) {
        scroll_to(*next.scroll, step > 0 ? 0 : declared_.scrolls[*next.scroll].most);
    } else {
        reveal_focus();
    }
}

bool Panel::reveal_focus() {
    const Item& item = *focused();
    if (!item.scroll) return false;
    const ScrollArea& area = declared_.scrolls[*item.scroll];
    if (item.box.size().y + 2 * spacing > area.window.size().y) return false;
    const Box wanted = grown(item.box, {0, spacing});
    return scroll_to(*item.scroll, area.offset + wanted.low.y - kept_inside(wanted, area.window).low.y);
}

/// Says whether it moved.
bool Panel::scroll_to(std::size_t scroll, double offset) {
    ScrollArea& area = declared_.scrolls[scroll];
    offset = std::clamp(offset, 0.0, area.most);
    return std::abs(std::exchange(area.offset, offset) - offset) > 0.5;
}

double Panel::offset_of(const std::string& view, std::size_t scroll) const {
    return view == declared_.view && scroll < declared_.scrolls.size() ? declared_.scrolls[scroll].offset : 0;
}

Box Panel::visible_part(const Item& item) const {
    return item.scroll ? within(item.box, declared_.scrolls[*item.scroll].window) : item.box;
}

void Panel::decorate(Canvas& canvas, Device device, Keys keys) const {
    const Palette& palette = canvas.palette;
    const auto draw_on = [&](const Item& item, const auto& draw) {
        if (item.scroll)
            canvas.shapes.emplace_back(Clip{grown(declared_.scrolls[*item.scroll].window, {spacing, 0})});
        draw();
        if (item.scroll) canvas.shapes.emplace_back(Clip{canvas.whole()});
    };
    const bool is_pressing = grip_ && grip_->use == Grip::Use::press && grip_->is_on_item;
    const bool is_hovering = !grip_ && device == Device::mouse && mouse_;
    std::optional<std::size_t> lit;
    if (is_pressing || is_hovering) lit = item_at(is_pressing ? grip_->start : *mouse_);
    if (const Item* item = lit ? &declared_.items[*lit] : nullptr;
        item != nullptr && item->press && !item->drag)
        draw_on(*item,
                [&] { canvas.rect(item->box, faded(palette.bright, is_pressing ? 0.18 : 0.09), rounding); });

    const Item* item = focused();
    if (item == nullptr || keys == Keys::steer) return;
    draw_on(*item, [&] {
        if (typing_) {
            // The value that the screen has drawn gives way to the one that is being typed.
            std::erase_if(canvas.shapes, [&](const Shape& shape) {
                const Text* text = std::get_if<Text>(&shape);
                return text != nullptr &&
                       contains(visible_part({.box = item->entry->box, .scroll = item->scroll}),
                                text->box().centre());
            });
            canvas.outline(item->entry->box, palette.accent, rounding, 2);
            typing_->draw(canvas, item->entry->box);
        } else if (device == Device::keyboard || device == Device::pad) {
            canvas.outline(grown(item->box, 3.5), palette.bright, rounding + 3, 2);
        }
    });
}

}  // namespace pong
