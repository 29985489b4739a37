#pragma once

#include <string>
#include <string_view>

#include "storage/exports/quantities.hpp"

// How the lab writes numbers.
namespace pong {

/// "2.5 m/s", or "2.5" if there is no symbol.
std::string with_unit(std::string_view words, std::string_view symbol);

/// At most seven characters, with as many decimals as are worth reading.
std::string figure(double value);
std::string signed_figure(double value);

/// 1, 2 or 5 times a power of ten, and no less than `least`.
double round_step(double least);

/// The multiple of a `round_step` that is nearest to `value`, exactly as it would be typed.
double rounded_to(double value, double step);

}  // namespace pong
