#include "ui/widgets/hints.hpp"

namespace pong {
namespace {

constexpr double hints_y = 692;

/// Where each hint goes. A crowded row closes its gaps, and is then drawn smaller.
struct HintRow {
    double size = 20;  // of the text; the gaps are multiples of it
    std::vector<Box> boxes;
};

HintRow lay_out(std::span<const Hint> hints) {
    const auto ems = [](const Hint& each) {
        return text_width(each.keys, 1) + text_width(each.words, 1) + 1.5;
    };
    HintRow row;
    double total = 0;
    for (const Hint& each : hints) total += ems(each);
    const double gaps = std::max(static_cast<double>(hints.size()) - 1, 1.0);
    const double gap = std::clamp(((canvas_size.x - 41) / row.size - total) / gaps, 0.6, 1.5);
    total += hints.size() > 1 ? gap * gaps : 0;
    row.size = std::min(row.size, (canvas_size.x - 40) / std::max(total, 1.0));
    double x = (canvas_size.x - total * row.size) / 2;
    for (const Hint& each : hints) {
        row.boxes.push_back({{x, hints_y - 14}, {x + ems(each) * row.size, hints_y + 14}});
        x += (ems(each) + gap) * row.size;
    }
    return row;
}

std::string key_for(const AppState& app, Action action) {
    if (app.controls.last_device() == Device::pad) {
        for (std::size_t button = 0; button < count_of<PadButton>; ++button) {
            if (action_of(static_cast<PadButton>(button)) == action)
                return std::string(app.pad_names.values[button]);
        }
        if (action == Action::add_ball) return std::string(app.pad_names[PadButton::a]);
    }
    for (std::size_t index = 0; index < count_of<Control>; ++index) {
        const auto control = static_cast<Control>(index);
        if (action_of(control) == action) return app.key_labels[app.settings.keys[control]];
    }
    return action == Action::confirm ? "Enter" : action == Action::back ? "Esc" : "F11";
}

}  // namespace

Hint hint(const AppState& app, Action action, std::string words) {
    return {key_for(app, action), std::move(words), action};
}

Hint menu_hint(Axis axis, std::string words) {
    return {axis == Axis::x ? "← →" : "↑ ↓", std::move(words)};
}

std::string move_keys(const AppState& app, Player seat, Axis axis) {
    const auto [up, down, left, right] = move_controls[seat];
    const auto label = [&](Control control) { return app.key_labels[app.settings.keys[control]]; };
    return axis == Axis::x ? label(left) + " " + label(right) : label(up) + " " + label(down);
}

void draw_hints(Canvas& canvas, std::span<const Hint> hints) {
    const HintRow row = lay_out(hints);
    for (std::size_t i = 0; i < hints.size(); ++i) {
        const Box& box = row.boxes[i];
        const double cap_end = box.low.x + text_width(hints[i].keys, row.size) + row.size;
        canvas.rect({box.low, {cap_end, box.high.y}}, canvas.palette.lines, 5);
        canvas.text(hints[i].keys, {box.low.x + row.size / 2, hints_y}, {row.size, canvas.palette.bright});
        canvas.text(hints[i].words, {cap_end + row.size / 2, hints_y}, {row.size, canvas.palette.quiet});
    }
}

Action hint_at(std::span<const Hint> hints, Vec2 point) {
    const HintRow row = lay_out(hints);
    for (std::size_t i = 0; i < hints.size(); ++i) {
        if (contains(grown(row.boxes[i], 8), point)) return hints[i].action;
    }
    return Action::none;
}

}  // namespace pong
