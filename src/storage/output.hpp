#pragma once

#include <fstream>
#include <string>
#include <string_view>

#include "storage/files.hpp"

namespace pong {

/// A file being written, or standard output if its name is "-". A failed write throws, with the reason.
class Output {
public:
    explicit Output(const FilePath& path, std::ios::openmode mode = std::ios::trunc);

    void write(std::string_view text);

    /// Call this at the end: a full disk may only show now.
    void finish();

private:
    std::ostream& stream();
    void check();

    FilePath path_;
    std::ofstream file_;
};

void write_file(const FilePath& path, std::string_view text);

}  // namespace pong
