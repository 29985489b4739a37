#pragma once

#include <string>
#include <string_view>

#include "game/replay/replay.hpp"
#include "storage/files.hpp"

namespace pong {

/// Format 1 means the rules of Pong 1.0. Format 2 adds the fields of `for_each_added_field`, and the rules
/// that use them. Only format 2 is written.
inline constexpr int replay_version = 2;

/// Tells where a replay that `is_cut_short` ends.
std::string cut_short_words(const Replay& replay);

/// Throws `BadInput` for a replay that was read from format 1, which would play by other rules in format 2.
std::string replay_text(const Replay& replay);

/// The same text a part at a time: the head, each checkpoint, and the end.
std::string replay_part(const Replay& replay, std::size_t index);
inline std::size_t count_parts(const Replay& replay) {
    return replay.checkpoints.size() + 2;
}

/// These throw `BadInput` for a file that is cut, garbled, too large or from a newer version.
Replay parse_replay(std::string_view text, const std::string& origin);
Replay load_replay(const FilePath& path);

/// Whether this file is a replay, even a damaged one, as against a court. Throws if it cannot be read.
bool holds_a_replay(const FilePath& path);

}  // namespace pong
