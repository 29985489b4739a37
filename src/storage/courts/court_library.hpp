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
    std::string record_key;
};

/// The built-in courts and then the user's. An empty `folder` means that the user has none.
std::vector<CourtEntry> list_courts(const FilePath& folder);

/// What a court's records are filed under, or nothing if it is not exactly one of `list_courts`.
/// The key of a user's court changes with its text, since an edited court is another game.
std::string record_key(const Court& court, const FilePath& folder);

/// The court of this name, or in the file at this path. No name means the default court. Throws `BadInput`.
Court load_court(const std::string& name, const FilePath& folder = {},
                 std::span<const std::string> overrides = {});

}  // namespace pong
