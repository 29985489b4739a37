#include "pong/physics/geometry.hpp"

#include <numbers>

namespace pong {

Vec2 direction(double degrees) {
    // Whole quarter turns are exact swaps. What is left is within 45°, where the Taylor series below
    // are good to the last digit of a double.
    const double quarters = std::floor(degrees / 90 + 0.5);
    const double x = (degrees - quarters * 90) * (std::numbers::pi / 180);
    double sine_over_x = 1;
    double cosine = 1;
    for (int n = 18; n > 0; n -= 2) {
        sine_over_x = 1 - sine_over_x * x * x / (n * (n + 1));
        cosine = 1 - cosine * x * x / (n * (n - 1));
    }
    Vec2 unit{cosine, x * sine_over_x};
    const int turns = static_cast<int>(quarters - 4 * std::floor(quarters / 4));
    for (int turn = 0; turn < turns; ++turn) unit = {-unit.y, unit.x};
    return unit;
}

}  // namespace pong
