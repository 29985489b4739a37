#pragma once

#include <string>
#include <string_view>

#include "game/replay/replay.hpp"
#include "storage/files.hpp"

namespace pong {

inline constexpr int replay_version = 1;
inline constexpr std::size_t most_replay_megabytes = 20;

std::string replay_text(const Replay& replay);

/// These throw `BadInput` for a file that is cut, garbled, too large or from a newer version.
Replay parse_replay(std::string_view text, const std::string& origin);
Replay load_replay(const FilePath& path);

}  // namespace pong
