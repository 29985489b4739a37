#pragma once

#include <string>
#include <string_view>

#include "storage/profile/settings.hpp"

// The address of the game's web page, with which a link starts.
namespace pong {

inline constexpr std::string_view page_address_advice =
    "must be a web address with no spaces and no #, such as \"https://example.org/pong/\"";

/// An empty one will do, and means none.
bool is_page_address(std::string_view address);

/// The `page` setting, or else the address that the game was built with. It may be empty.
std::string page_address(const Settings& settings);

}  // namespace pong
