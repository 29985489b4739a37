#include "storage/output.hpp"

#include <cerrno>
#include <iostream>
#include <system_error>

namespace pong {

Output::Output(const FilePath& path, std::ios::openmode mode) : path_(path) {
    if (path != "-") file_.open(path, mode | std::ios::binary);
    check();
}

void Output::write(std::string_view text) {
    stream() << text;
    check();
}

void Output::finish() {
    stream().flush();
    check();
}

std::ostream& Output::stream() {
    return path_ == "-" ? std::cout : file_;
}

void Output::check() {
    if (stream()) return;
    const std::error_code reason(errno, std::generic_category());
    throw std::system_error(reason, "cannot write " + (path_ == "-" ? "to standard output" : text_of(path_)));
}

void write_file(const FilePath& path, std::string_view text) {
    Output output(path);
    output.write(text);
    output.finish();
}

}  // namespace pong
