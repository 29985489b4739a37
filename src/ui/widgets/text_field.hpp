#pragma once

#include <string>
#include <string_view>

#include "ui/app_state.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// One line of text, with a caret.
class TextField {
public:
    explicit TextField(std::string_view text = "") { insert(text); }

    /// Backspace takes a character away and Delete takes them all. A paste replaces them.
    void handle(const Command& command, const AppState& app);

    /// By one character, to the left if `step` is negative. It stops at either end.
    void move_caret(int step);

    /// An empty field shows `prompt`, and a long one the part round the caret.
    void draw(Canvas& canvas, const Box& box, std::string_view prompt, Focus focus) const;

    /// Without the spaces at either end.
    std::string text() const;

private:
    void insert(std::string_view more);

    std::string before_;  // the caret
    std::string after_;
};

}  // namespace pong
