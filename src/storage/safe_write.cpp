#include "storage/safe_write.hpp"

#include <fmt/format.h>

#include <chrono>
#include <random>
#include <thread>

#include "storage/output.hpp"

namespace pong {

namespace fs = std::filesystem;

void replace_file(const FilePath& path, std::string_view text) {
    const FilePath target = fs::weakly_canonical(path);  // through a link, which a rename would replace
    const FilePath temporary = target.parent_path() / fmt::format(".{:08x}.tmp", std::random_device{}());
    try {
        write_file(temporary, text);
        fs::rename(temporary, target);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw std::system_error(error.code(), "cannot write " + text_of(path));
    }
}

FilePath unused_path(const FilePath& folder, const std::string& stem, std::string_view extension) {
    FilePath path = folder / path_from(fmt::format("{}.{}", stem, extension));
    for (int number = 2; fs::exists(fs::symlink_status(path)); ++number)
        path = folder / path_from(fmt::format("{}-{}.{}", stem, number, extension));
    return path;
}

FolderLock::FolderLock(const FilePath& folder) : lock_(folder / ".lock") {
    using namespace std::chrono_literals;
    std::error_code error;
    while (!fs::create_directory(lock_, error)) {
        if (error && error != std::errc::file_exists)
            throw std::system_error(error, "cannot write in " + text_of(folder));
        // A save takes a millisecond, so a lock this old was left by a copy that was killed.
        const auto made = fs::last_write_time(lock_, error);
        if (fs::is_symlink(lock_) ||
            (!error && std::chrono::abs(fs::file_time_type::clock::now() - made) > 2s))
            fs::remove_all(lock_);
        std::this_thread::sleep_for(1ms);
    }
}

FolderLock::~FolderLock() {
    std::error_code ignored;
    fs::remove(lock_, ignored);
}

}  // namespace pong
