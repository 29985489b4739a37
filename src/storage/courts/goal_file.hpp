#pragma once

#include "pong/game/court.hpp"
#include "storage/toml/field.hpp"

namespace pong {

inline constexpr EnumArray<Measure, std::string_view, 3> measure_names{{"returns", "seconds", "conceded"}};

/// The [goal] of a court whose other parts have been read. One that the court makes impossible is refused.
std::optional<Goal> read_goal(const Field& table, const Court& court);

}  // namespace pong
