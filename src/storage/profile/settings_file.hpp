#pragma once

#include <string>

#include "storage/profile/settings.hpp"
#include "storage/toml/field.hpp"

namespace pong {

inline constexpr int settings_version = 1;

/// What is left out has its default. Throws `BadInput`.
Settings read_settings(const Field& file);

std::string settings_text(const Settings& settings);

/// `base`, with each setting that differs between `before` and `after` taken from `after`.
Settings with_changes(Settings base, const Settings& before, const Settings& after);

}  // namespace pong
