#pragma once

#include <string>
#include <string_view>

#include "pong/game/court.hpp"

// How the lab writes numbers, units and names.
namespace pong {

/// The symbol of each quantity on a court. It is empty if the court does not name the units that it needs.
struct Symbols {
    std::string length;
    std::string speed;
    std::string gravity;
    std::string mass;
    std::string momentum;
    std::string impulse;
    std::string energy;  ///< per unit mass on a court with no discs, where a ball has no mass
};

Symbols symbols_of(const Court& court);

/// "2.5 m/s", or "2.5" if there is no symbol.
std::string with_unit(std::string_view words, std::string_view symbol);

/// At most seven characters, with as many decimals as are worth reading.
std::string figure(double value);
std::string signed_figure(double value);

/// 1, 2 or 5 times a power of ten, and no less than `least`.
double round_step(double least);

/// The multiple of a `round_step` that is nearest to `value`, exactly as it would be typed.
double rounded_to(double value, double step);

/// "ceiling", "paddle 1".
std::string_view name_of(Surface surface);

/// "A", "B" and so on, and a number once the letters run out.
std::string name_of(const Ball& body);

}  // namespace pong
