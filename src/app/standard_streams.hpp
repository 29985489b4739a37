#pragma once

#include <string>

// Standard input and output with a limit on the wait, which the C++ library does not offer.
namespace pong {

inline constexpr int without_limit = -1;  ///< in place of a number of milliseconds

enum class Transfer { done, not_ready, closed };

/// Appends what has arrived to `text`.
Transfer read_standard_input(std::string& text, int milliseconds);

/// Takes what it writes off the front of `text`. Throws if the write fails, unless the reader has gone.
Transfer write_standard_output(std::string& text, int milliseconds);

bool is_standard_error_a_terminal();

}  // namespace pong
