#pragma once

// What happens when the program is told to stop. A signal that is ignored, as under nohup, stays ignored.
namespace pong {

/// For a run with no window: it ends at once, and leaves no half-written file.
void remove_drafts_on_signals();

/// For a command that must say goodbye first: the signal is only noted, for `is_told_to_stop`.
void catch_stop_signals();
bool is_told_to_stop();

/// For a window: a terminal that closes quits the game in good order, as SDL makes SIGINT and SIGTERM do.
void quit_on_hang_up();

}  // namespace pong
