// Prints the hash of one game on each court file given. scripts/check-hashes builds it in several ways.

#include <fmt/format.h>

#include "game/computer/opponent.hpp"
#include "storage/courts/court_file.hpp"
#include "storage/files.hpp"

int main(int argc, char** argv) {
    using namespace pong;
    for (const char* name : std::span(argv + 1, argv + argc)) {
        const Court court = parse_court(read_file(name, 1), name);
        Match match = start_match(court, 1);
        PerPlayer<Opponent> players = make_opponents({{PlayerKind::hard, PlayerKind::normal}}, 1);
        for (Events events; match.phase != Phase::over;) {
            step(court, match,
                 {{players[Player::one].decide(court, match), players[Player::two].decide(court, match)}},
                 events);
        }
        fmt::print("{} {:016x}\n", text_of(FilePath(name).stem()), hash(match));
    }
}
