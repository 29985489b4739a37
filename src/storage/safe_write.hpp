#pragma once

#include <chrono>
#include <string_view>

#include "storage/files.hpp"

namespace pong {

/// Makes one of the user's folders, if it is missing. Throws if it cannot, or if the path is empty.
void make_folder(const FilePath& folder);

/// `folder/stem.extension`, with a number after the stem if that is taken.
FilePath unused_path(const FilePath& folder, const std::string& stem, std::string_view extension);

/// Keeps other copies of the game from changing a folder's files while it lives.
/// The lock is the system's own, so a copy that is killed cannot leave it behind.
class FolderLock {
public:
    /// A save takes milliseconds. The limit is for a copy that was suspended in the middle of one.
    static constexpr std::chrono::milliseconds usual_patience{2000};

    /// Throws if the folder cannot be written, or another copy holds it for longer than `patience`.
    explicit FolderLock(const FilePath& folder, std::chrono::milliseconds patience = usual_patience);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_ = -1;
};

}  // namespace pong
