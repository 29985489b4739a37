#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "pong/physics/world.hpp"
#include "storage/toml/field.hpp"

// Parsed TOML takes up to 50 times the memory of its text, so a long replay is parsed a piece at a time.
namespace pong {

/// A stretch of one of a replay's long lists.
struct ReplayPiece {
    std::string_view text;
    std::size_t lines_before = 0;
    std::string opening;  ///< these two make it a TOML document
    std::string closing;
};

/// The pieces are the starts of the lists. Their ends are in `rest`, which has the file's line numbers.
struct ReplayPieces {
    PerPlayer<std::vector<ReplayPiece>> inputs;
    std::vector<ReplayPiece> checkpoints;
    std::string rest;
};

/// A list that is short, or is not laid out as Pong writes it, stays whole in `rest`.
ReplayPieces split_replay(std::string_view text);

/// Parses a piece and hands it to `read`, which must change nothing if it throws.
void read_piece(const ReplayPiece& piece, const std::string& origin,
                const std::function<void(const Field&)>& read);

}  // namespace pong
