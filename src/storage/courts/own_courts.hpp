#pragma once

#include <span>
#include <string>
#include <vector>

#include "storage/files.hpp"

// The files in the user's courts folder, as text. Nothing here asks whether one is a valid court.
namespace pong {

inline constexpr std::size_t most_court_megabytes = 1;

struct OwnCourt {
    std::string name;  ///< the file's, without ".toml"
    std::string text;
};

/// What to type for the court of this name: lower case, with hyphens for spaces.
std::string court_id(std::string_view name);

/// A name that every system takes for a plain, visible file in the folder itself.
std::string safe_file_stem(std::string_view name);

/// Empty if the file cannot be read.
std::string court_text_or_nothing(const FilePath& path);

/// Those that are UTF-8 text.
std::vector<OwnCourt> read_own_courts(const FilePath& folder);

/// Saves each court whose text is not in the folder yet, and gives their number. A name may be any text: it
/// is made fit for a file, and numbered if another court has it. Throws if a file cannot be written.
int add_own_courts(std::span<const OwnCourt> courts, const FilePath& folder);

}  // namespace pong
