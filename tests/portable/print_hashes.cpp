// Prints the hash of one game on each court file given. scripts/check-hashes builds it in several ways.

#include <fmt/format.h>

#include "pinned_game.hpp"
#include "storage/courts/court_file.hpp"
#include "storage/files.hpp"

int main(int argc, char** argv) {
    using namespace pong;
    for (const char* name : std::span(argv + 1, argv + argc)) {
        const Court court = parse_court(read_file(name, 1), name);
        fmt::print("{} {:016x}\n", text_of(FilePath(name).stem()), pinned_hash(court));
    }
}
