// Prints the hash of one game on each court file given. scripts/check-hashes builds it in several ways.

#include <fmt/format.h>

#include "game/session.hpp"
#include "storage/courts/court_file.hpp"
#include "storage/files.hpp"

int main(int argc, char** argv) {
    using namespace pong;
    for (const char* name : std::span(argv + 1, argv + argc)) {
        const Setup setup{parse_court(read_file(name, 1), name), {{PlayerKind::hard, PlayerKind::normal}}, 1};
        Session session(setup, make_seats(setup));
        while (!session.is_over()) session.tick();
        fmt::print("{} {:016x}\n", text_of(FilePath(name).stem()), hash(session.match));
    }
}
