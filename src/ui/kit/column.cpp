#include "ui/kit/column.hpp"

namespace pong {
namespace {

std::size_t how_many_fit(double each, double room) {
    return static_cast<std::size_t>(std::max((room + spacing) / (each + spacing), 1.0));
}

std::size_t rounded_up(std::size_t count, std::size_t divisor) {
    return (count + divisor - 1) / divisor;
}

}  // namespace

Box Column::take(double height) {
    const Vec2 top = start_ + Vec2{0, height_};
    height_ += std::ceil(height) + spacing;
    return {top, top + Vec2{width, std::ceil(height)}};
}

void Column::text(std::string_view words, Style style, Align align) {
    text(words, style, styled(canvas, style).colour, align);
}

void Column::text(std::string_view words, Style style, Colour colour, Align align) {
    if (words.empty()) return;
    const TextStyle lettering = styled(canvas, style, colour, align);
    const Box box = take(text_height(canvas, words, width, lettering));
    if (page.shows(box)) draw_text(canvas, words, box, lettering);
}

void Column::buttons(const std::vector<Button>& buttons) {
    if (buttons.empty()) return;
    double widest = 0;
    for (const Button& button : buttons) widest = std::max(widest, width_of(page, button));
    const std::size_t per_row =
        rounded_up(buttons.size(), rounded_up(buttons.size(), how_many_fit(widest, width)));
    for (std::size_t first = 0; first < buttons.size(); first += per_row) {
        const std::span<const Button> row =
            std::span(buttons).subspan(first, std::min(per_row, buttons.size() - first));
        const double each = cell_of({{}, {width, 0}}, 0, row.size()).size().x;
        double height = 0;
        for (const Button& button : row) height = std::max(height, height_of(page, button, each));
        const Box box = take(height);
        for (std::size_t place = 0; place < row.size(); ++place)
            add_button(page, cell_of(box, place, row.size()), row[place]);
    }
}

void Column::toggle(const std::string& label, bool is_on, const Act& flip, const std::string& help) {
    choice({label, is_on ? tr("On") : tr("Off"), [flip](int /*step*/) { flip(); }, help, is_on});
}

void Column::toggle(const std::string& label, bool& is_on, const std::string& help) {
    const Act flip = [&is_on] { is_on = !is_on; };
    toggle(label, is_on, flip, help);
}

void Column::hints(std::span<const Hint> hints) {
    constexpr double between = 3 * spacing;
    const TextStyle style = styled(canvas, Style::small);
    const auto cap_room = [&](const Hint& hint) {
        return hint.keys.empty() ? 0 : key_cap_width(canvas, hint.keys) + spacing;
    };
    const auto room_for = [&](const Hint& hint) {
        return cap_room(hint) + canvas.width_of(hint.words, style);
    };
    while (!hints.empty()) {
        double used = std::min(room_for(hints.front()), width);
        std::size_t count = 1;
        for (; count < hints.size() && used + between + room_for(hints[count]) <= width; ++count)
            used += between + room_for(hints[count]);
        const double height =
            text_height(canvas, hints.front().words, width - cap_room(hints.front()), style);
        Box row = at_most(take(std::max(height, 24.0)), {used, canvas.size.y});
        for (const Hint& hint : hints.first(count)) {
            if (!hint.keys.empty())
                draw_key_cap(canvas, hint.keys, {row.low.x, row.centre().y}, canvas.palette.bright);
            cut_left(row, cap_room(hint));
            draw_text(canvas, hint.words, cut_left(row, canvas.width_of(hint.words, style)), style);
            cut_left(row, between);
        }
        hints = hints.subspan(count);
    }
}

void Column::grid(std::size_t count, Vec2 least,
                  const std::function<void(std::size_t, const Box&)>& fill_cell) {
    const std::size_t per_row = std::min(how_many_fit(least.x, width), count);
    Box row;
    for (std::size_t index = 0; index < count; ++index) {
        if (index % per_row == 0) row = take(least.y);
        fill_cell(index, cell_of(row, index % per_row, per_row));
    }
}

}  // namespace pong
