#include "game/forecast.hpp"

#include "pong/game/random.hpp"
#include "testing.hpp"

namespace pong {
namespace {

TEST_CASE("a ball is foreseen to the same bits with and without a barrier that it cannot reach") {
    const World empty{.size = {1200, 600}, .gravity = GENERATE(0.0, 900.0), .ball_radius = 9};
    World swept = empty;
    swept.barriers.push_back({.box = box_around({-500, -500}, {10, 10})});
    Random random{1};
    for (int trial = 0; trial < 2000; ++trial) {
        const Ball ball{{random.between(9, 1191), random.between(9, 591)},
                        {random.between(-900, 900), random.between(-900, 900)}};
        const double seconds = random.between(0, 0.5);
        const double delay = random.between(0, 3);
        const Ball quick = ball_after(empty, ball, seconds, delay);
        const Ball slow = ball_after(swept, ball, seconds, delay);
        REQUIRE((quick.position == slow.position && quick.velocity == slow.velocity));
    }
}

}  // namespace
}  // namespace pong
