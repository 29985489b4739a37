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

/// Releases 1.0 and 1.1 filed a user's court under its text. Gives today's key for each of `keys` that is of
/// either kind, and whose file is in the folder. One of 1.1's may stand for several courts.
std::multimap<std::string, std::string> newer_record_keys(const std::set<std::string>& keys,
                                                          const FilePath& folder);

/// Whether this file is a court, even one with a mistake in it.
bool holds_a_court(const FilePath& path);

/// A built-in name means the built-in court, any other name one of the user's, and a path a file. A path has
/// a folder or an extension in it. No name means the default court. Throws `BadInput`.
CourtSource find_court(const std::string& name, const FilePath& folder);

/// Reads what `find_court` finds. Throws `BadInput`.
Court load_court(const std::string& name, const FilePath& folder = {},
                 std::span<const std::string> overrides = {});

}  // namespace pong
