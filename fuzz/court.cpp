// Any court that is accepted can be played.

#include "fuzz.hpp"
#include "game/session.hpp"
#include "storage/courts/court_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pong;
    const std::optional<Court> court =
        accepted(data, size, [](std::string_view text) { return parse_court(text, "fuzz.toml"); });
    if (!court) return 0;

    // The size picks the seed and a level, so that an input always plays the same game.
    const Setup setup{
        *court, {{levels.at(size % levels.size()), PlayerKind::follow}}, static_cast<std::int64_t>(size)};
    Session session(setup, make_seats(setup));
    for (std::size_t work = 0; work < most_work && !session.is_over();
         work += work_of(session.match, session.events))
        session.tick();
    return 0;
}
