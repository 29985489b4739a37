#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "storage/courts/own_courts.hpp"
#include "storage/profile/records.hpp"

namespace pong {

inline constexpr std::string_view progress_file_name = "pong-progress.toml";

/// What a player carries from one copy of the game to another. Its file is a records file with courts added.
struct CarriedProgress {
    RecordBook records;
    std::vector<OwnCourt> courts;
};

std::string text_of(const CarriedProgress& progress);

/// Whether this is a progress file or a records file, even one with a mistake in it.
bool holds_progress(std::string_view text);

/// `origin` names the file in messages. Throws `BadInput` at any mistake.
CarriedProgress parse_progress(std::string_view text, const std::string& origin);

}  // namespace pong
