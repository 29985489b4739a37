#pragma once

#include "ui/kit/column.hpp"

namespace pong {

/// A large picture with words and controls: beside it, or below it in a narrow room.
struct Poster {
    Picture picture;
    double aspect = 1;  ///< the picture's width over its height
    Fill words;
    Fill controls;
};

void show_poster(Page& page, const Box& room, const Poster& poster);

}  // namespace pong
