#pragma once

#include <string>

#include "storage/profile/mistakes.hpp"
#include "storage/profile/settings.hpp"

namespace pong {

inline constexpr int settings_version = 3;  ///< 2 and 3 only add keys, which older releases take for damage

/// What is left out or is wrong has its default.
Settings read_settings(const Field& file, Mistakes& mistakes);

std::string settings_text(const Settings& settings);

/// `base`, with each setting that differs between `before` and `after` taken from `after`.
Settings with_changes(Settings base, const Settings& before, const Settings& after);

}  // namespace pong
