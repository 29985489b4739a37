#pragma once

#include "ui/widgets/menu.hpp"

namespace pong {

/// The place of one of `count` cards that share a row equally.
Box card_box(const Box& row, std::size_t index, std::size_t count);

/// A framed button with a heading, and a smaller line under it unless that is empty.
void draw_card(Canvas& canvas, const Box& box, std::string_view heading, std::string_view line, Focus focus);

}  // namespace pong
