#pragma once

#include "ui/features/lab/bench.hpp"
#include "ui/kit/column.hpp"

namespace pong {

/// The table for the instant on show, what it means, and a graph. While a student predicts, all that follows
/// a contact is held back. It keeps one height while the words allow, so that what is under it stays put.
void show_numbers(Column& column, const Bench& bench);

/// That height.
double usual_numbers_height(const Canvas& canvas, const Bench& bench);

}  // namespace pong
