#pragma once

#include "pong/game/court.hpp"
#include "storage/toml/field.hpp"

namespace pong {

inline constexpr EnumArray<Place, std::string_view, 5> place_names{
    {"rooftops", "orchard", "glacier", "forge", "orbit"}};
inline constexpr EnumArray<Music, std::string_view, 3> music_names{{"none", "quiet", "place"}};
inline constexpr EnumArray<Crest, std::string_view, 5> crest_names{
    {"cap", "crown", "ears", "horns", "aerial"}};

/// A court file's `place`, `music` and [rival].
Staging read_staging(const Field& file, const Court& court);

}  // namespace pong
