#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/replay/replay.hpp"
#include "storage/exports/replay_pieces.hpp"
#include "storage/files.hpp"

namespace pong {

/// Format 1 means the rules of Pong 1.0. Format 2 adds the fields of `for_each_added_field`, and the rules
/// that use them. Only format 2 is written.
inline constexpr int replay_version = 2;

/// Every replay that Pong writes starts with these.
inline constexpr std::string_view replay_first_words = "# A game of Pong.";

inline constexpr PerPlayer<std::string_view> replay_player_keys{{"p1", "p2"}};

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

/// Does as `parse_replay` does, a few milliseconds at a time.
class ReplayReader {
public:
    ReplayReader(std::string text, std::string origin);
    ReplayReader(const ReplayReader&) = delete;  // its pieces point into its text
    ReplayReader& operator=(const ReplayReader&) = delete;

    /// Gives the share that is done, or nothing once the replay can be taken.
    std::optional<double> advance();
    Replay take() { return std::move(replay_); }

private:
    /// Says what is wrong with a file that is whole, but not for this version to read.
    std::string read_slice();

    std::string text_;
    std::string origin_;
    std::optional<ReplayPieces> pieces_;
    std::optional<Field> rest_;
    std::size_t pieces_read_ = 0;
    bool is_done_ = false;
    Replay replay_;
};

/// Whether this file is a replay, even a damaged one, as against a court. Throws if it cannot be read.
bool holds_a_replay(const FilePath& path);

}  // namespace pong
