#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pong/game/court.hpp"
#include "storage/files.hpp"

namespace pong {

/// A court that can be chosen by name: a built-in one, or a file in the user's folder.
struct CourtEntry {
    std::string id;  ///< what to type after `pong play`
    std::optional<Court> court;
    std::string error;  ///< why there is no court
};

/// The built-in courts and then the user's. An empty `folder` means that the user has none.
std::vector<CourtEntry> list_courts(const FilePath& folder);

/// The court of this name, or in the file at this path. No name means the default court. Throws `BadInput`.
Court load_court(const std::string& name, const FilePath& folder = {},
                 std::span<const std::string> overrides = {});

}  // namespace pong
