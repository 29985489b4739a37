#include "ui/widgets/menu.hpp"

namespace pong {
namespace {

constexpr double padding = 24;

}  // namespace

std::optional<MenuChoice> Menu::handle(const Command& command, std::span<const MenuItem> items) {
    if (items.empty()) return std::nullopt;
    select(std::min(selected_, items.size() - 1));
    switch (command.action) {
        case Action::up:
        case Action::down:
            select(cycled(selected_, command.action == Action::up ? -1 : 1, items.size()));
            break;
        case Action::left:
        case Action::right:
            if (items[selected_].is_adjustable)
                return MenuChoice{selected_, command.action == Action::left ? -1 : 1};
            break;
        case Action::confirm: return MenuChoice{selected_};
        case Action::point:
        case Action::press: return handle_pointer(command, items);
        default: break;
    }
    return std::nullopt;
}

std::optional<MenuChoice> Menu::handle_pointer(const Command& command, std::span<const MenuItem> items) {
    const bool is_click = command.action == Action::press;
    const std::size_t end = std::min(first_shown_ + layout_.rows, items.size());
    for (std::size_t item = first_shown_; item < end; ++item) {
        const Box box = row_box(static_cast<double>(item - first_shown_));
        if (!contains(box, command.at)) continue;
        selected_ = item;
        if (!is_click) return std::nullopt;
        if (!items[item].is_adjustable) return MenuChoice{item};
        const double left_arrow = box.high.x - padding - text_width(value_text(items[item]), text_size());
        return MenuChoice{item, std::abs(command.at.x - left_arrow) < 1.5 * text_size() ? -1 : 1};
    }
    // The marks above and below a list that scrolls turn its pages.
    if (is_click && first_shown_ > 0 && contains(row_box(-1), command.at))
        select(first_shown_ - std::min(first_shown_, layout_.rows));
    if (is_click && end < items.size() && contains(row_box(static_cast<double>(layout_.rows)), command.at)) {
        select(std::min(end + layout_.rows, items.size()) - 1);
    }
    return std::nullopt;
}

void Menu::select(std::size_t item) {
    selected_ = item;
    first_shown_ = std::clamp(first_shown_, item + 1 - std::min(item + 1, layout_.rows), item);
}

void Menu::draw(Canvas& canvas, std::span<const MenuItem> items, Focus focus) const {
    const Palette& palette = canvas.palette;
    const std::size_t end = std::min(first_shown_ + layout_.rows, items.size());
    for (std::size_t item = first_shown_; item < end; ++item) {
        const Box box = grown(row_box(static_cast<double>(item - first_shown_)), {0, -1});
        TextStyle label{text_size(), palette.quiet};
        if (item == selected_ && focus == Focus::here) {
            canvas.rect(box, faded(palette.lines, 0.65), 6);
            canvas.rect({box.low, {box.low.x + 5, box.high.y}}, palette.players[Player::one], 2.5);
            label = {text_size(), palette.bright, Align::left, Weight::bold};
        }
        canvas.text(items[item].label, {box.low.x + padding, box.centre().y}, label);
        canvas.text(value_text(items[item]), {box.high.x - padding, box.centre().y},
                    {text_size(), palette.bright, Align::right});
    }
    const TextStyle more{20, palette.quiet, Align::centre};
    if (first_shown_ > 0) canvas.text("↑ more", row_box(-0.85).centre(), more);
    if (end < items.size())
        canvas.text("↓ more", row_box(static_cast<double>(layout_.rows) - 0.15).centre(), more);
}

Box Menu::row_box(double row) const {
    return box_around({layout_.middle, layout_.top + (row + 0.5) * layout_.row_height},
                      {layout_.width, layout_.row_height});
}

std::string Menu::value_text(const MenuItem& item) const {
    const double room = layout_.width - 2 * padding - text_width(item.label, text_size());
    const double columns = room / (text_size() * character_width) - (item.is_adjustable ? 5 : 1);
    const std::string value = shortened(item.value, static_cast<std::size_t>(std::max(columns, 2.0)));
    return item.is_adjustable ? "‹ " + value + " ›" : value;
}

}  // namespace pong
