#include "storage/file_system.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <tuple>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace pong {

#ifdef _WIN32

std::FILE* open_file(const FilePath& path, const char* mode) {
    return _wfopen(path.c_str(), FilePath(mode).c_str());
}

bool sync_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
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

bool sync_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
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
