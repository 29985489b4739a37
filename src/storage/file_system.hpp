#pragma once

#include <cstdio>

#include "storage/files.hpp"

// What the C++ library cannot do with a file. On failure, `errno` says why.
namespace pong {

/// `std::fopen` for a path in any script.
std::FILE* open_file(const FilePath& path, const char* mode);

/// Waits until what has been flushed to the file is on the disk.
bool sync_to_disk(std::FILE* file);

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
