#pragma once

#include <cstdio>
#include <system_error>

#include "storage/files.hpp"

// What the C++ library cannot do with a file. On failure, `errno` says why.
namespace pong {

/// `std::fopen` for a path in any script.
std::FILE* open_file(const FilePath& path, const char* mode);

/// Opens a file for writing that must not exist yet. `remove_file` works on it even while it is open.
std::FILE* create_file(const FilePath& path);

/// `errno` as an error code. A pipe whose reader has gone is `broken_pipe` on every system.
std::error_code last_file_error();

/// The same for any two names of one file, which need not exist. Empty for a device.
FilePath file_identity(const FilePath& path);

/// The regular file, new or old, that a path leads to through any links. Empty for anything else, and for a
/// name such as /dev/stdout, which stands for a file that is already open.
FilePath file_to_replace(const FilePath& path);

/// Waits until what has been flushed to the file is on the disk.
bool sync_to_disk(std::FILE* file);

/// Renames a file over any other. Windows refuses while a virus scanner or a spreadsheet has either open, so
/// there it keeps trying for half a second.
std::error_code rename_file(const FilePath& from, const FilePath& to);

bool may_write(const FilePath& path);

/// Gives an open file the owner of another, if that exists and we are allowed to.
void copy_owner(const FilePath& from, std::FILE* to);

/// Safe in a signal handler.
void remove_file(const FilePath::value_type* path);

/// Takes the system's lock on a folder, and gives a file descriptor that holds it, or -1.
/// `errno` is `EWOULDBLOCK` if another holds it.
int try_lock_folder(const FilePath& folder);
void unlock_folder(int descriptor);

}  // namespace pong
