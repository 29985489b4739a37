// Typing into the panel's focused control. It reads the text that keys make, and never their places.

#include "ui/kit/panel.hpp"
#include "ui/kit/words.hpp"

namespace pong {
namespace {

bool is_decimal_point(const std::string& text) {
    return text == "." || text == ",";
}

}  // namespace

bool Panel::type(const Command& command, const Clipboard& clipboard) {
    if (!typing_ && starts_typing(command)) start_typing();
    if (!typing_ || is_pointing(command.action) ||
        (command.action == Action::none && command.key == Key::none))
        return false;
    // Space goes on with an experiment, and is no part of any number.
    const bool is_space = command.text == " " && focused()->entry->kind == EntryKind::number;
    if (!is_space && typing_->edit(command, clipboard)) return true;
    if (command.action == Action::back) {
        typing_.reset();
        return true;
    }
    const bool is_committed = finish_typing();
    if (command.action != Action::confirm) return !is_committed && command.action != Action::interrupt;
    const Act& submit = focused()->adjust ? focused()->submit : focused()->press;
    if (is_committed && submit) submit();
    return true;
}

bool Panel::is_doubtful_point(const Command& command) const {
    const bool is_on_number = focus_ && focused()->entry && focused()->entry->kind == EntryKind::number;
    return is_on_number && !typing_ && is_decimal_point(command.text) && !starts_typing(command);
}

/// Letters do not start a number, so that they stay shortcuts.
bool Panel::starts_typing(const Command& command) const {
    if (!focus_ || !focused()->entry) return false;
    if (command.action == Action::paste || command.action == Action::erase) return true;
    if (focused()->entry->kind == EntryKind::text)
        return !command.text.empty() || command.action == Action::remove;
    if (!is_decimal_point(command.text)) return !command.text.empty() && typed_number(command.text + "0");
    return command.action == Action::none || command.action == Action::type ||
           (std::ranges::count(declared_.shortcuts, command.action, &Shortcut::action) == 0 &&
            std::ranges::count(declared_.items, command.action, &Item::shortcut) == 0);
}

void Panel::start_typing() {
    typing_.emplace(focused()->entry->text, focused()->entry->kind);
    reveal_focus();
}

/// It is false if a number was wanted and something else was typed.
bool Panel::finish_typing() {
    const std::optional<TextEntry> typed = std::exchange(typing_, std::nullopt);
    if (!typed || !typed->has_changed()) return true;
    const Entry& entry = *focused()->entry;
    if (entry.kind == EntryKind::number && !typed_number(typed->text())) {
        if (!typed->text().empty()) mistyped_ = typed->text();
        return false;
    }
    entry.commit(typed->text());
    return true;
}

}  // namespace pong
