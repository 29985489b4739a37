#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/toml/field.hpp"

// Parsed TOML takes up to 50 times the memory of its text, so a long replay is parsed a piece at a time.
// Each piece also fits in a frame.
namespace pong {

/// A stretch of one of a replay's long lists.
struct ReplayPiece {
    /// `more_balls` go on with the list of the checkpoint before.
    enum class Holds { p1_inputs, p2_inputs, checkpoints, more_balls };

    Holds holds = Holds::checkpoints;
    std::string_view text;
    std::size_t lines_before = 0;
    std::string_view opening;  ///< these two make it a TOML document
    std::string_view closing;
};

/// The pieces are the starts of the lists. What is left of them is in `rest`, which has the file's line
/// numbers.
struct ReplayPieces {
    std::vector<ReplayPiece> all;
    std::string rest;
};

/// A list that is short, or is not laid out as Pong writes it, stays whole in `rest`.
ReplayPieces split_replay(std::string_view text);

/// Parses a piece and hands it to `read`, which must change nothing if it throws.
void read_piece(const ReplayPiece& piece, const std::string& origin,
                const std::function<void(const Field&)>& read);

}  // namespace pong
