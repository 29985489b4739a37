// Any court that is accepted can be played.

#include "fuzz.hpp"
#include "game/computer/opponent.hpp"
#include "storage/courts/court_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pong;
    const std::optional<Court> court =
        accepted(data, size, [](std::string_view text) { return parse_court(text, "fuzz.toml"); });
    if (!court) return 0;

    // The size picks the seed and a level, so that an input always plays the same game.
    Match match = start_match(*court, size);
    PerPlayer<Opponent> players =
        make_opponents({{levels.at(size % levels.size()), PlayerKind::follow}}, size);
    Events events;
    for (std::size_t work = 0; work < most_work && match.phase != Phase::over;
         work += work_of(match, events)) {
        step(*court, match,
             {{players[Player::one].decide(*court, match), players[Player::two].decide(*court, match)}},
             events);
    }
    return 0;
}
