#pragma once

#include <string_view>

#include "storage/files.hpp"

namespace pong {

/// `folder/stem.extension`, with a number after the stem if that is taken.
FilePath unused_path(const FilePath& folder, const std::string& stem, std::string_view extension);

/// Keeps other copies of the game from changing a folder's files while it lives.
/// The lock is the system's own, so a copy that is killed cannot leave it behind.
class FolderLock {
public:
    explicit FolderLock(const FilePath& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_ = -1;
};

}  // namespace pong
