#include "storage/file_system.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <tuple>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <windows.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace pong {

namespace fs = std::filesystem;

#ifdef _WIN32

namespace {

/// Empty for a device, such as NUL. MinGW's `fs::absolute` would take \\server\share for a folder on this
/// drive.
std::wstring full_path(const FilePath& path) {
    std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    return full.starts_with(LR"(\\.\)") ? L"" : full;
}

}  // namespace

std::FILE* open_file(const FilePath& path, const char* mode) {
    return _wfopen(path.c_str(), FilePath(mode).c_str());
}

std::FILE* create_file(const FilePath& path) {
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                                    CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file != INVALID_HANDLE_VALUE)
        return _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(file), 0), "wb");
    switch (GetLastError()) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
        case ERROR_BAD_NETPATH: errno = ENOENT; break;
        case ERROR_INVALID_NAME: errno = EINVAL; break;
        case ERROR_DISK_FULL: errno = ENOSPC; break;
        default: errno = EACCES;
    }
    return nullptr;
}

/// The C library reports a closed pipe as `EINVAL`, which is also what it calls a bad name.
std::error_code last_file_error() {
    const bool is_closed_pipe = _doserrno == ERROR_NO_DATA || _doserrno == ERROR_PIPE_NOT_CONNECTED;
    return {errno == EINVAL && is_closed_pipe ? EPIPE : errno, std::generic_category()};
}

FilePath file_identity(const FilePath& path) {
    std::wstring full = full_path(path);
    CharUpperBuffW(full.data(), static_cast<DWORD>(full.size()));
    return full;
}

/// A name that Windows forbids counts as no file, so that opening it fails before there is anything to lose.
FilePath file_to_replace(const FilePath& path) {
    const FilePath full = full_path(path);
    std::error_code unknown;
    const bool is_forbidden = full.filename().native().find_first_of(LR"(<>:"|?*)") != std::wstring::npos;
    return is_forbidden || fs::is_directory(full, unknown) ? FilePath{} : full;
}

bool sync_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

std::error_code rename_file(const FilePath& from, const FilePath& to) {
    constexpr int most_tries = 25;
    constexpr DWORD pause_milliseconds = 20;
    std::error_code error;
    for (int tries = 1;; ++tries) {
        fs::rename(from, to, error);
        if (!error || tries == most_tries) return error;
        Sleep(pause_milliseconds);
    }
}

bool may_write(const FilePath& path) {
    constexpr int write_permission = 2;
    return _waccess(path.c_str(), write_permission) == 0;
}

void copy_owner(const FilePath& /*from*/, std::FILE* /*to*/) {}

void remove_file(const FilePath::value_type* path) {
    _wunlink(path);
}

/// Windows cannot lock a folder, so a file in it is opened for us alone.
int try_lock_folder(const FilePath& folder) {
    const int descriptor =
        _wsopen((folder / ".in-use").c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY, _SH_DENYRW, _S_IWRITE);
    if (descriptor < 0 && errno == EACCES) errno = EWOULDBLOCK;
    return descriptor;
}

#else

std::FILE* open_file(const FilePath& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

std::FILE* create_file(const FilePath& path) {
    return open_file(path, "wbx");
}

std::error_code last_file_error() {
    return {errno, std::generic_category()};
}

FilePath file_identity(const FilePath& path) {
    std::error_code unknown;
    const FilePath full = fs::weakly_canonical(fs::absolute(path, unknown), unknown);
    return fs::is_character_file(full, unknown) ? FilePath{} : full;
}

FilePath file_to_replace(const FilePath& path) {
    std::error_code unknown;
    const fs::file_type type = fs::status(path, unknown).type();
    if (type != fs::file_type::regular && type != fs::file_type::not_found) return {};
    for (FilePath step = fs::absolute(path);; step = step.parent_path() / fs::read_symlink(step)) {
        const std::string folder = text_of(fs::weakly_canonical(step.parent_path(), unknown));
        if (folder == "/dev/fd" || folder.starts_with("/proc/")) return {};
        if (!fs::is_symlink(step, unknown)) return step;
    }
}

bool sync_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

std::error_code rename_file(const FilePath& from, const FilePath& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

bool may_write(const FilePath& path) {
    return access(path.c_str(), W_OK) == 0;
}

void copy_owner(const FilePath& from, std::FILE* to) {
    struct stat old {};
    if (stat(from.c_str(), &old) == 0) std::ignore = fchown(fileno(to), old.st_uid, old.st_gid);
}

void remove_file(const FilePath::value_type* path) {
    unlink(path);
}

int try_lock_folder(const FilePath& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
    const int reason = errno;
    close(descriptor);
    errno = reason;
    return -1;
}

#endif

void unlock_folder(int descriptor) {
    close(descriptor);
}

}  // namespace pong
