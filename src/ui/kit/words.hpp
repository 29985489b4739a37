#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/languages/tr.hpp"

namespace pong {

/// Whole phrases in a row, with dots between. Empty ones are left out.
std::string listed(const std::vector<std::string>& phrases);

/// A number as a person types it, with a decimal point or a comma. Nothing unless all of it is one number.
std::optional<double> typed_number(std::string_view text);

}  // namespace pong
