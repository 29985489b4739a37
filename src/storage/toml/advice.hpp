#pragma once

#include <string>
#include <string_view>

namespace pong {

/// How to mend a line that is not TOML, if it has one of the slips that people make. Otherwise nothing.
std::string advice_for_line(std::string_view line);

/// The same for a value that was meant as a number or a pair, such as `9,81`.
std::string advice_for_numbers(std::string_view value);

}  // namespace pong
