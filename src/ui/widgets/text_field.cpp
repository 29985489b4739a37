#include "ui/widgets/text_field.hpp"

#include <algorithm>
#include <vector>

#include "storage/text.hpp"

namespace pong {
namespace {

std::string take_last_character(std::string& text) {
    if (text.empty()) return "";
    std::string last(characters(text).back());
    text.resize(text.size() - last.size());
    return last;
}

/// With an ellipsis for a start that does not fit.
std::string end_of(const std::string& text, std::size_t columns) {
    const std::vector<std::string_view> all = characters(text);
    if (all.size() <= columns) return text;
    return "…" + text.substr(static_cast<std::size_t>(all[all.size() - columns + 1].data() - text.data()));
}

}  // namespace

void TextField::handle(const Command& command, const AppState& app) {
    const Action action = command.action;
    if (action == Action::type) insert(command.text);
    if (action == Action::erase) take_last_character(before_);
    if (action == Action::remove) *this = TextField();
    if (action != Action::paste) return;
    if (const std::string pasted = TextField(app.clipboard->read()).text(); !pasted.empty())
        *this = TextField(pasted);
}

void TextField::move_caret(int step) {
    if (step < 0) {
        after_.insert(0, take_last_character(before_));
    } else if (!after_.empty()) {
        const std::size_t bytes = characters(after_).front().size();
        before_.append(after_, 0, bytes);
        after_.erase(0, bytes);
    }
}

void TextField::insert(std::string_view more) {
    constexpr std::size_t most_bytes = 320;  // room for the longest name of a host, in an invitation
    const std::string line = one_line(more.substr(0, most_bytes));
    for (const std::string_view character : characters(line)) {
        if (before_.size() + character.size() + after_.size() > most_bytes) return;
        before_ += character;
    }
}

std::string TextField::text() const {
    const std::string all = before_ + after_;
    const std::size_t first = all.find_first_not_of(' ');
    return first == std::string::npos ? "" : all.substr(first, all.find_last_not_of(' ') + 1 - first);
}

void TextField::draw(Canvas& canvas, const Box& box, std::string_view prompt, Focus focus) const {
    constexpr double size = 20;
    constexpr double padding = 16;
    constexpr std::size_t columns_ahead = 8;  // that stay in sight after the caret
    const Palette& palette = canvas.palette;
    canvas.rect(box, focus == Focus::here ? palette.players[Player::one] : palette.lines, 7);
    canvas.rect(grown(box, -2), palette.background, 5);

    const auto columns = static_cast<std::size_t>((box.size().x - 2 * padding) / (size * character_width));
    const std::string before = end_of(before_, columns - std::min(characters(after_).size(), columns_ahead));
    const std::string shown = shortened(before + after_, columns);
    const Vec2 start{box.low.x + padding, box.centre().y};
    canvas.text(shown.empty() ? prompt : shown, start,
                {size, shown.empty() ? palette.quiet : palette.bright});
    if (focus == Focus::here)
        canvas.rect(box_around(start + Vec2{text_width(before, size), 0}, {2, 26}), palette.bright);
}

}  // namespace pong
