#include "ui/kit/text_entry.hpp"

#include <utility>

#include "ui/kit/theme.hpp"

namespace pong {
namespace {

std::string take_last_character(std::string& text) {
    if (text.empty()) return "";
    std::string last(characters(text).back());
    text.resize(text.size() - last.size());
    return last;
}

std::string take_first_character(std::string& text) {
    if (text.empty()) return "";
    std::string first(first_character(text));
    text.erase(0, first.size());
    return first;
}

}  // namespace

TextEntry::TextEntry(std::string_view text, EntryKind kind)
    : before_(text), is_selected_(kind == EntryKind::number) {}

bool TextEntry::edit(const Command& command, const Clipboard& clipboard) {
    if (!command.text.empty()) {
        is_selected_ ? replace(command.text) : insert(command.text);
    } else if (command.key == Key::backspace || command.action == Action::erase) {
        if (is_selected_) before_.clear();
        take_last_character(before_);
        has_changed_ = true;
    } else if (command.key == Key::forward_delete) {
        replace("");
    } else if (command.action == Action::paste) {
        if (const std::string pasted = clipboard.read(); !pasted.empty()) replace(pasted);
    } else if (command.key == Key::left) {
        after_.insert(0, take_last_character(before_));
    } else if (command.key == Key::right) {
        before_ += take_first_character(after_);
    } else {
        return command.key != Key::none && fixed_action(command.key) == Action::none;  // as Shift is
    }
    is_selected_ = false;
    return true;
}

void TextEntry::replace(std::string_view text) {
    before_ = after_ = "";
    insert(text);
}

void TextEntry::insert(std::string_view more) {
    constexpr std::size_t most_bytes = 320;  // room for the longest name of a host, in an invitation
    has_changed_ = true;
    const std::string line = one_line(more.substr(0, most_bytes));
    for (const std::string_view character : characters(line)) {
        if (before_.size() + character.size() + after_.size() > most_bytes) return;
        before_ += character;
    }
}

std::string TextEntry::text() const {
    const std::string all = before_ + after_;
    const std::size_t first = all.find_first_not_of(' ');
    return first == std::string::npos ? "" : all.substr(first, all.find_last_not_of(' ') + 1 - first);
}

void TextEntry::draw(Canvas& canvas, const Box& box) const {
    const Palette& palette = canvas.palette;
    const TextStyle style = styled(canvas, Style::body);
    const Box room = grown(box, {-12, 0});
    std::string before = before_;
    std::string after = after_;
    while (!before.empty() && canvas.width_of(before, style) > room.size().x) take_first_character(before);
    while (!after.empty() && canvas.width_of(before + after, style) > room.size().x)
        take_last_character(after);

    const Vec2 start{room.low.x, room.centre().y};
    const Vec2 caret = start + Vec2{canvas.width_of(before, style), 0};
    if (is_selected_) canvas.rect(grown({start, caret}, {2, 13}), palette.lines, 3);
    canvas.text(before + after, start, style);
    canvas.rect(box_around(caret + Vec2{1, 0}, {2, 26}), palette.accent);
}

}  // namespace pong
