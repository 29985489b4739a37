#pragma once

#include <string>
#include <vector>

#include "storage/files.hpp"

namespace pong {

/// Where this system keeps the user's files for the game, or an empty path if there is no such place.
FilePath user_folder();

/// Where the program is, or on macOS its resources. Empty if the system does not say.
FilePath program_folder();

/// The codes of the languages that the user has set in the system, best first.
std::vector<std::string> system_languages();

/// An absolute path as a `file:` URL.
std::string file_url(const FilePath& path);

/// Asks the system to show a folder in its file manager. It does not wait, so true means only that it asked.
bool open_folder(const FilePath& folder);

}  // namespace pong
