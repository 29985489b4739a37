#include <fmt/format.h>

#include "game/games.hpp"
#include "physics/pieces.hpp"
#include "storage/files.hpp"

namespace pong {
namespace {

/// Round numbers make pieces touch, line up and catch a ball dead centre.
std::string round_court_of_pieces(Random& random) {
    const auto whole = [&](int low, int high) { return static_cast<int>(random.between(low, high + 1)); };
    const auto place = [&] {
        const int x = whole(0, 12);
        return fmt::format("[{}, {}]", x, whole(0, 6));
    };
    const double restitution = whole(0, 2) / 2.0;
    std::string text = fmt::format("size = [12, 8]\nrestitution = {}\n", restitution);
    text +=
        fmt::format("gravity = {}\n[collisions]\nrestitution = {}\n", whole(0, 3) == 0 ? 0 : 10, restitution);
    for (int left = whole(2, 6); left > 0; --left) {
        const int kind = whole(0, 9);
        const std::string here = place();
        const std::string there = place();
        if (kind < 5) text += fmt::format("[[ramp]]\nfrom = {}\nto = {}\nthickness = 0.5\n", here, there);
        if (kind == 5 || kind == 6) text += fmt::format("[[bumper]]\nposition = {}\nradius = 0.5\n", here);
        if (kind == 7)
            text += fmt::format("[[portal]]\nposition = {}\nexit = {}\nsize = [1, 0.5]\n", here, there);
        if (kind >= 8) text += fmt::format("[[barrier]]\nposition = {}\nsize = [1, 1]\n", here);
        if (kind == 9) text += fmt::format("moves_to = {}\nperiod = 4\n", there);
    }
    for (int disc = whole(1, 5); disc > 0; --disc) {
        text += fmt::format("[[disc]]\nposition = [{}, 7.5]\nradius = 0.5\n", 2 * disc);
        text += fmt::format("velocity = [{}, -2]\n", whole(-1, 1));
    }
    return text;
}

TEST_CASE("On random courts of pieces and round numbers, nothing sinks in, escapes or rattles for ever") {
    Random random{11};
    for (int played = 0; played < 40;) {
        const std::string text = round_court_of_pieces(random);
        World world;
        try {
            world = start_match(parse_court(text, "random.toml"), 1).world;
        } catch (const BadInput&) {
            continue;
        }
        ++played;
        CAPTURE(text);
        double deepest = 0;
        for (int tick = 0; tick < 1800; ++tick) {
            run(world, 1);
            deepest = std::max(deepest, deepest_in_pieces(world));
        }
        CHECK(deepest < 1e-3);
        CHECK(run(world, 120).size() < 500);
        for (const Ball& disc : world.balls) CHECK(contains(grown({{}, world.size}, -0.499), disc.position));
    }
}

}  // namespace
}  // namespace pong
