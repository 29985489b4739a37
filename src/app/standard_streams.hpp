#pragma once

#include <string>

// What the C++ library does not offer for standard input and output, such as a limit on the wait.
namespace pong {

inline constexpr int without_limit = -1;  ///< in place of a number of milliseconds

enum class Transfer { done, not_ready, closed };

/// Call this first. Output is then UTF-8 with "\n" for a line end, and a write that fails only returns an
/// error.
void prepare_standard_streams();

/// False for a Windows program that was started with no console.
bool has_standard_error();

/// Appends what has arrived to `text`.
Transfer read_standard_input(std::string& text, int milliseconds);

/// Takes what it writes off the front of `text`. Throws if the write fails, unless the reader has gone.
Transfer write_standard_output(std::string& text, int milliseconds);

bool is_standard_error_a_terminal();

}  // namespace pong
