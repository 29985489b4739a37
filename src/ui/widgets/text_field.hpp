#pragma once

#include <string>
#include <string_view>

#include "ui/app_state.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {

/// One line of text, typed at its end.
class TextField {
public:
    explicit TextField(std::string_view text = "") { append(text); }

    /// Backspace takes a character away and Delete takes them all. A paste replaces them.
    void handle(const Command& command, const AppState& app);

    /// An empty field shows `prompt`, and a long one its end.
    void draw(Canvas& canvas, const Box& box, std::string_view prompt, Focus focus) const;

    /// Without the spaces at either end.
    std::string text() const;

private:
    void append(std::string_view more);

    std::string text_;
};

}  // namespace pong
