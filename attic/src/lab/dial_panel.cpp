#include "ui/features/lab/dial_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ui/input/typed_number.hpp"
#include "ui/features/lab/lab_picture.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {
namespace {

constexpr std::size_t dials_on_show = 6;
constexpr std::size_t longest_typed = 9;

/// The row after the last is the footer.
Box dial_row(std::size_t place) {
    const double top = 476 + 27 * static_cast<double>(place);
    return {{panel_left, top}, {panel_right, top + 27}};
}

Slider track_of(const DialReading& dial, std::size_t place) {
    const Box row = dial_row(place);
    const double span = dial.track.high - dial.track.low;
    return {.box = {{row.low.x + 204, row.low.y}, {row.low.x + 314, row.high.y - 3}},
            .share = span > 0 ? (dial.value - dial.track.low) / span : 0};
}

std::string dial_text(const DialReading& dial) {
    return "‹" + shortened(dial.text, 12) + "›";
}

}  // namespace

const DialReading* DialPanel::chosen(std::span<const DialReading> dials) const {
    return is_active_ && row_ < dials.size() ? &dials[row_] : nullptr;
}

bool DialPanel::takes_key(const Command& command, std::span<const DialReading> dials,
                          const AppState& app) const {
    const DialReading* dial = chosen(dials);
    if (dial == nullptr || !dial->typed) return false;
    const std::optional<char> character = number_character(command.key, app.key_labels);
    // The point and the comma also step and rewind. Where a fraction is likely, one starts a number and a
    // second is left to the lab.
    const bool suits_fractions = dial->track.high < 100;
    const bool moves_time = command.action == Action::step || command.action == Action::rewind;
    if (!typed_)
        return character &&
               (command.action == Action::none || (moves_time && suits_fractions && character == '.'));
    if (moves_time && has_only_a_point()) return false;
    return character || command.key == Key::backspace || command.action == Action::confirm ||
           command.action == Action::back;
}

std::optional<Turn> DialPanel::type(const Command& command, std::span<const DialReading> dials,
                                    AppState& app) {
    std::string text = std::exchange(typed_, std::nullopt).value_or("");
    if (command.action == Action::back) return std::nullopt;
    if (command.action == Action::confirm) {
        const DialReading& dial = dials[row_];
        const auto [low, high] = dial.typed.value();
        const std::optional<double> number = typed_number(text);
        if (number && *number >= low && *number <= high) return Turn{dial.dial, *number};
        app.notice = fmt::format("\"{}\" was not taken: {} must be a number from {} to {}.", text, dial.label,
                                 low, high);
        return std::nullopt;
    }
    const std::optional<char> character = number_character(command.key, app.key_labels);
    if (character && text.size() < longest_typed) text += *character;
    if (!character && !text.empty()) text.pop_back();
    typed_ = text;
    return std::nullopt;
}

std::optional<Turn> DialPanel::handle(const Command& command, std::span<const DialReading> dials) {
    const int way = command.action == Action::up || command.action == Action::left ? -1 : 1;
    if (has_only_a_point() && (command.action == Action::step || command.action == Action::rewind)) let_go();
    if (command.action != Action::point && command.action != Action::none) typed_.reset();
    const DialReading* dial = chosen(dials);
    switch (command.action) {
        case Action::up:
        case Action::down:
            if (is_active_ || !command.is_repeat) choose(is_active_ ? cycled(row_, way, dials.size()) : row_);
            break;
        case Action::left:
        case Action::right:
            if (dial != nullptr && !is_button(dial->dial)) return Turn{dial->dial, dial->stepped(way)};
            break;
        case Action::press: return click(command.at, dials);
        case Action::point:
            if (is_sliding_ && dial != nullptr)
                return Turn{dial->dial, dial->at_share(track_of(*dial, 0).share_at(command.at))};
            break;
        case Action::release:
        case Action::interrupt: is_sliding_ = false; break;
        default: break;
    }
    return std::nullopt;
}

std::optional<Turn> DialPanel::press(std::span<const DialReading> dials) const {
    const DialReading* dial = chosen(dials);
    if (dial == nullptr) return std::nullopt;
    return Turn{dial->dial, dial->value < dial->track.high ? dial->stepped(1) : dial->track.low};
}

std::optional<Turn> DialPanel::click(Vec2 at, std::span<const DialReading> dials) {
    if (contains(dial_row(dials_on_show), at)) {
        first_shown_ = first_shown_ + dials_on_show < dials.size() ? first_shown_ + dials_on_show : 0;
        row_ = first_shown_;
        return std::nullopt;
    }
    for (std::size_t place = 0; place < dials_on_show && first_shown_ + place < dials.size(); ++place) {
        if (!contains(dial_row(place), at)) continue;
        choose(first_shown_ + place);
        const DialReading& dial = dials[row_];
        if (is_button(dial.dial)) return Turn{dial.dial};
        const Slider track = track_of(dial, place);
        is_sliding_ = track.is_under(at);
        if (is_sliding_) return Turn{dial.dial, dial.at_share(track.share_at(at))};
        const double left_mark = panel_right - text_width(dial_text(dial), lab_text);
        if (std::abs(at.x - left_mark) < lab_text) return Turn{dial.dial, dial.stepped(-1)};
        if (at.x > panel_right - lab_text) return Turn{dial.dial, dial.stepped(1)};
        break;
    }
    return std::nullopt;
}

void DialPanel::choose(std::size_t row) {
    row_ = row;
    is_active_ = true;
    first_shown_ = std::clamp(first_shown_, row + 1 - std::min(row + 1, dials_on_show), row);
}

void DialPanel::let_go() {
    is_active_ = false;
    typed_.reset();
}

void DialPanel::go_to_top() {
    choose(0);
}

void DialPanel::draw(Canvas& canvas, std::span<const DialReading> dials) const {
    const Palette& palette = canvas.palette;
    for (std::size_t place = 0; place < dials_on_show && first_shown_ + place < dials.size(); ++place) {
        const DialReading& dial = dials[first_shown_ + place];
        const bool is_chosen = &dial == chosen(dials);
        const Box row = dial_row(place);
        if (is_chosen) canvas.rect(grown(row, {8, 0}), faded(palette.lines, 0.65), 5);
        canvas.text(dial.label, {row.low.x, row.centre().y},
                    {lab_text, is_chosen ? palette.bright : palette.quiet});
        if (is_button(dial.dial)) continue;
        track_of(dial, place).draw_track(canvas, is_chosen);
        canvas.text(is_chosen && typed_ ? *typed_ + "_" : dial_text(dial), {row.high.x, row.centre().y},
                    {lab_text, palette.bright, Align::right});
    }
    const double y = dial_row(dials_on_show).centre().y;
    canvas.text("↑↓ pick, ←→ or type a number", {panel_left, y}, {lab_text, palette.quiet});
    canvas.text(first_shown_ + dials_on_show < dials.size() ? "more ↓" : "top ↑", {panel_right, y},
                {lab_text, palette.players[Player::one], Align::right});
}

}  // namespace pong
