#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "storage/files.hpp"

namespace pong {

class Draft;

/// A file being written, or standard output if its name is "-". A failed write throws, with the reason.
///
/// A regular file appears whole or not at all: the text goes to a draft beside it, which `finish` syncs and
/// renames. A device or a pipe gets the text as it comes.
class Output {
public:
    explicit Output(const FilePath& path);

    void write(std::string_view text);

    /// Call this once, at the end. Without it, the file that was there stays.
    void finish();

private:
    struct Close {
        void operator()(std::FILE* file) const;
    };

    void check(bool has_worked) const;

    FilePath path_;
    std::shared_ptr<Draft> draft_;  // before the file, so that it is removed after that is closed
    std::unique_ptr<std::FILE, Close> file_;
};

void write_file(const FilePath& path, std::string_view text);

/// Throws as `Output` would if this cannot be written, and changes nothing.
void require_writable(const FilePath& path);

/// Removes the drafts of unfinished outputs. For the handler of a signal that ends the program.
void remove_drafts();

/// A line on standard error. It never throws, since the terminal may have closed.
void print_note(std::string_view line);
void print_warning(std::string_view warning);

}  // namespace pong
