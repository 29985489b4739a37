#pragma once

#include <functional>
#include <map>
#include <string>

#include "storage/files.hpp"

namespace pong {

struct PageFile {
    std::string type;  ///< for Content-Type
    std::string bytes;
    std::string gzipped;  ///< empty if there is no such copy
    std::string tag;      ///< for ETag; it changes when the bytes do
};

/// All that the web server can give out, by path. It is read once, so no request ever reaches the disk.
using PageFiles = std::map<std::string, PageFile, std::less<>>;

enum class ServerRole { host, relay };

/// The folder of an installed or built page, or an empty path.
FilePath find_page_folder(const FilePath& program_folder);

/// Takes only the files that `scripts/package web` makes, and adds /server.json, which tells the page the
/// role. Throws `BadInput` if the folder holds no page.
PageFiles read_page(const FilePath& folder, ServerRole role);

}  // namespace pong
