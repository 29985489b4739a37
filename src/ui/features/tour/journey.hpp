#pragma once

#include <span>

#include "pong/game/staging.hpp"
#include "ui/kit/column.hpp"

namespace pong {

/// A stage on the way through a chapter.
struct Stop {
    Card card;
    bool is_reached = false;  ///< the path to it is lit
    bool is_tall = false;     ///< its picture is a figure, who stands by the path
};

/// A chapter's place, with a path through its stops: across a wide column, and down a narrow one.
void show_journey(Column& column, const std::string& heading, std::optional<Place> place,
                  std::span<const Stop> stops);

}  // namespace pong
