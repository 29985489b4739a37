#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace pong {

/// Which of a sentence's forms goes with this number. `rule` is gettext's: an expression of C in `n`, such as
/// "n != 1". It ends at the first character that is no part of one.
std::size_t plural_form(std::string_view rule, std::uint64_t count);

}  // namespace pong
