#include "ui/widgets/buttons.hpp"

#include "ui/widgets/card.hpp"

namespace pong {

void draw_button(Canvas& canvas, const Box& box, std::string_view label, Focus focus) {
    const Palette& palette = canvas.palette;
    const bool is_chosen = focus == Focus::here;
    canvas.rect(box, is_chosen ? palette.players[Player::one] : palette.lines, 7);
    canvas.text(label, box.centre(),
                {22, is_chosen ? palette.background : palette.bright, Align::centre,
                 is_chosen ? Weight::bold : Weight::regular});
}

std::optional<std::size_t> ButtonRow::handle(const Command& command, const Box& row, std::size_t count) {
    const Action action = command.action;
    selected_ = std::min(selected_, count - 1);
    if (action == Action::confirm) return selected_;
    if (is_move(action))
        selected_ = cycled(selected_, action == Action::up || action == Action::left ? -1 : 1, count);
    if (action != Action::point && action != Action::press) return std::nullopt;
    for (std::size_t button = 0; button < count; ++button) {
        if (!contains(card_box(row, button, count), command.at)) continue;
        selected_ = button;
        if (action == Action::press) return button;
    }
    return std::nullopt;
}

void ButtonRow::draw(Canvas& canvas, const Box& row, std::span<const std::string_view> labels) const {
    for (std::size_t button = 0; button < labels.size(); ++button) {
        draw_button(canvas, card_box(row, button, labels.size()), labels[button],
                    focus_if(button == std::min(selected_, labels.size() - 1)));
    }
}

}  // namespace pong
