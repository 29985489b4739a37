#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "ui/widgets/menu.hpp"

namespace pong {

void draw_button(Canvas& canvas, const Box& box, std::string_view label, Focus focus);

/// Buttons that share a row, for keys, pad and mouse. It keeps only the selection.
class ButtonRow {
public:
    /// The button that was pressed, if any. Every direction moves along the row, so that one key is enough.
    std::optional<std::size_t> handle(const Command& command, const Box& row, std::size_t count);
    void draw(Canvas& canvas, const Box& row, std::span<const std::string_view> labels) const;

private:
    std::size_t selected_ = 0;
};

}  // namespace pong
