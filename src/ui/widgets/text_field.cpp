#include "ui/widgets/text_field.hpp"

#include <algorithm>
#include <vector>

#include "storage/text.hpp"

namespace pong {

void TextField::handle(const Command& command, const AppState& app) {
    const Action action = command.action;
    if (action == Action::type) append(command.text);
    if (action == Action::erase && !text_.empty())
        text_.resize(text_.size() - characters(text_).back().size());
    if (action == Action::remove) text_.clear();
    if (action != Action::paste) return;
    if (const TextField pasted(app.clipboard->read()); !pasted.text().empty()) text_ = pasted.text();
}

void TextField::append(std::string_view more) {
    constexpr std::size_t most_bytes = 320;  // room for the longest name of a host, in an invitation
    const std::string line = one_line(more.substr(0, most_bytes));
    for (const std::string_view character : characters(line)) {
        if (text_.size() + character.size() > most_bytes) return;
        text_ += character;
    }
}

std::string TextField::text() const {
    const std::size_t first = text_.find_first_not_of(' ');
    return first == std::string::npos ? "" : text_.substr(first, text_.find_last_not_of(' ') + 1 - first);
}

void TextField::draw(Canvas& canvas, const Box& box, std::string_view prompt, Focus focus) const {
    constexpr double size = 20;
    constexpr double padding = 16;
    const Palette& palette = canvas.palette;
    canvas.rect(box, focus == Focus::here ? palette.players[Player::one] : palette.lines, 7);
    canvas.rect(grown(box, -2), palette.background, 5);

    const auto columns = static_cast<std::size_t>((box.size().x - 2 * padding) / (size * character_width));
    const std::vector<std::string_view> all = characters(text_);
    const std::string shown =
        all.size() <= columns ? text_ : "…" + std::string(all[all.size() - columns + 1].data());
    const Vec2 start{box.low.x + padding, box.centre().y};
    canvas.text(text_.empty() ? prompt : shown, start,
                {size, text_.empty() ? palette.quiet : palette.bright});
    if (focus == Focus::here)
        canvas.rect(box_around(start + Vec2{text_width(shown, size), 0}, {2, 26}), palette.bright);
}

}  // namespace pong
