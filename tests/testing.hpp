#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <numbers>
#include <ostream>
#include <string_view>

#include "pong/physics/geometry.hpp"

namespace pong {

inline std::ostream& operator<<(std::ostream& stream, Vec2 v) {
    return stream << '(' << v.x << ", " << v.y << ')';
}

/// Equal to within an absolute margin.
inline Approx near(double value, double margin = 1e-9) {
    return Approx(value).epsilon(0).margin(margin);
}

/// Counter-clockwise from +x, by the C library and so apart from our own trigonometry.
inline double degrees_of(Vec2 v) {
    return std::atan2(v.y, v.x) * 180 / std::numbers::pi;
}

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace pong
