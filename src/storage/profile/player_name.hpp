#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "storage/profile/settings.hpp"

// The name that a player goes by online. It is never the machine's or the user's.
namespace pong {

class Profile;

/// One line of at most 24 characters, with no spaces at its ends. Empty if there would be nothing to see.
std::string clean_name(std::string_view given);

/// Two friendly words, such as "Quick Otter".
std::string draw_name(std::uint64_t random_bits);

/// The `name` setting, cleaned. If there is none, one is drawn and put in the settings.
std::string own_name(Settings& settings, const std::function<std::uint64_t()>& random_bits);

/// The same for play with no window. A name that is drawn is saved at once.
std::string own_name(Profile& profile, const std::function<std::uint64_t()>& random_bits);

}  // namespace pong
