#pragma once

#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace pong {

using FilePath = std::filesystem::path;

/// Something the user gave us is wrong, and the message says what.
struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// All of our text is UTF-8, whatever the system's paths are.
FilePath path_from(std::string_view text);
std::string text_of(const FilePath& path);

/// Throws `BadInput` if the file cannot be read or is larger than the limit.
std::string read_file(const FilePath& path, std::size_t most_megabytes);

/// Whether a line starts with one of these, leaving aside spaces, quotes and letter case. It tells what kind
/// of file a text is meant to be, even one that is not valid TOML.
bool has_line_starting(std::string_view text, std::initializer_list<std::string_view> starts);

/// The .toml files in a folder, in order of name. A missing folder has none.
std::vector<FilePath> toml_files_in(const FilePath& folder);

}  // namespace pong
