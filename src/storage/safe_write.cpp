#include "storage/safe_write.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <chrono>
#include <stdexcept>
#include <thread>

#include "storage/file_system.hpp"

namespace pong {

namespace fs = std::filesystem;

void make_folder(const FilePath& folder) {
    if (folder.empty()) throw std::runtime_error("there is no home folder to write in");
    fs::create_directories(folder);
}

FilePath unused_path(const FilePath& folder, const std::string& stem, std::string_view extension) {
    FilePath path = folder / path_from(fmt::format("{}.{}", stem, extension));
    for (int number = 2; fs::exists(fs::symlink_status(path)); ++number)
        path = folder / path_from(fmt::format("{}-{}.{}", stem, number, extension));
    return path;
}

FolderLock::FolderLock(const FilePath& folder, std::chrono::milliseconds patience) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (may_write(folder)) {
        descriptor_ = try_lock_folder(folder);
        if (descriptor_ >= 0) return;
        if (errno != EWOULDBLOCK || std::chrono::steady_clock::now() > deadline) break;
        std::this_thread::sleep_for(1ms);
    }
    const std::error_code reason(errno, std::generic_category());
    throw std::system_error(reason, "cannot write in " + text_of(folder));
}

FolderLock::~FolderLock() {
    unlock_folder(descriptor_);
}

}  // namespace pong
