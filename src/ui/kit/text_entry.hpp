#pragma once

#include <string>
#include <string_view>

#include "paint/canvas.hpp"
#include "ui/input/clipboard.hpp"
#include "ui/input/command.hpp"

namespace pong {

enum class EntryKind { text, number };

/// One line of text as it is being typed, with a caret.
class TextEntry {
public:
    /// A number starts selected, so that typing replaces it.
    TextEntry(std::string_view text, EntryKind kind);

    /// Backspace takes a character away and Delete takes them all. A paste replaces them. Says whether the
    /// command had to do with the text.
    bool edit(const Command& command, const Clipboard& clipboard);

    /// A long text shows the part round the caret.
    void draw(Canvas& canvas, const Box& box) const;

    /// Without the spaces at either end.
    std::string text() const;
    bool has_changed() const { return has_changed_; }

private:
    void insert(std::string_view more);
    void replace(std::string_view text);

    std::string before_;  // the caret
    std::string after_;
    bool is_selected_ = false;
    bool has_changed_ = false;
};

}  // namespace pong
