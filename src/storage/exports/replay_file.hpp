#pragma once

#include <string>
#include <string_view>

#include "game/replay/replay.hpp"
#include "storage/files.hpp"

namespace pong {

/// Format 1 means the rules of Pong 1.0. Format 2 adds the fields of `for_each_added_field`, and the rules
/// that use them. A game that needs none is written as format 1, which every release can play.
inline constexpr int replay_version = 2;
inline constexpr std::size_t most_replay_megabytes = 20;

std::string replay_text(const Replay& replay);

/// These throw `BadInput` for a file that is cut, garbled, too large or from a newer version.
Replay parse_replay(std::string_view text, const std::string& origin);
Replay load_replay(const FilePath& path);

}  // namespace pong
