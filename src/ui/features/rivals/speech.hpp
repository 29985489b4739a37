#pragma once

#include "ui/features/rivals/face.hpp"
#include "ui/kit/column.hpp"

// A rival with its words in a bubble.
namespace pong {

/// It fills the box, under the bubble. Words that would crowd it out are made smaller, and then cut short.
void draw_speaker(Canvas& canvas, Box box, const Character& character, std::string_view words);

/// A small one beside the bubble, which is as high as the words need.
void show_remark(Column& column, const Character& character, Mood mood, std::string_view words);

}  // namespace pong
