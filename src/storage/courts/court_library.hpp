#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "pong/game/court.hpp"
#include "storage/files.hpp"

namespace pong {

/// A court that can be chosen by name, not yet read: a built-in one, or a file in the user's folder.
struct CourtSource {
    std::string id;  ///< what to type after `pong play`
    FilePath path;
    std::optional<std::string_view> built_in;
};

/// The same, once it has been read.
struct CourtEntry {
    std::string id;
    std::optional<Court> court;
    std::string error;  ///< why there is no court
    std::string record_key;
};

/// The menu leaves out the tour's stages and the experiments, which have screens of their own.
enum class Listing { menu, all };

/// The built-in courts and then the user's. An empty `folder` means that the user has none. Opens no file.
std::vector<CourtSource> court_sources(const FilePath& folder, Listing listing = Listing::menu);

CourtEntry read_entry(const CourtSource& source);

/// Reads every one of `court_sources`, which may take too long for a frame.
std::vector<CourtEntry> list_courts(const FilePath& folder, Listing listing = Listing::menu);

/// What a court's records are filed under, or nothing if it is not exactly one of `court_sources`.
/// The key of a user's court changes only when the game on it does.
std::string record_key(const Court& court, const FilePath& folder);

/// Release 1.0 filed a user's court under its file's name and bytes. Gives today's key for each of `keys`
/// that is of that kind, and whose file is still in the folder.
std::multimap<std::string, std::string> newer_record_keys(const std::set<std::string>& keys,
                                                          const FilePath& folder);

/// Whether this file is a court, even one with a mistake in it.
bool holds_a_court(const FilePath& path);

/// The court of this name, or in the file at this path. No name means the default court. Throws `BadInput`.
Court load_court(const std::string& name, const FilePath& folder = {},
                 std::span<const std::string> overrides = {});

}  // namespace pong
