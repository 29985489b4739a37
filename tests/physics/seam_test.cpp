#include "physics/worlds.hpp"
#include "pong/game/random.hpp"

namespace pong {
namespace {

TEST_CASE("A ball that meets the join of two bricks leaves as from one long block") {
    World world = box_with_ball({190, 100}, {500, 500});
    world.barriers = {{.box = {{300, 310}, {400, 330}}, .hits = 1},
                      {.box = {{400, 310}, {500, 330}}, .hits = 1}};
    if (GENERATE(false, true)) std::ranges::reverse(world.barriers);
    const std::vector<Contact> contacts = run(world, 60);
    REQUIRE(contacts.size() == 1);
    CHECK(world.balls[0].velocity == Vec2{500, -500});
    CHECK(world.barriers[contacts[0].barrier.value()].box.low.x == 300);
}

TEST_CASE("A seam is no corner on any side, in any order, for bricks, barriers and walls") {
    Random random{11};
    for (int shot = 0; shot < 2000; ++shot) {
        const Side side = all_sides[static_cast<std::size_t>(shot % 4)];
        const bool is_wall = shot % 3 == 0;
        const Vec2 out = inward(side);
        const Vec2 along = on_axis(slide_axis(side), random.sign());
        Vec2 join{random.between(250, 950), random.between(250, 350)};
        if (is_wall) join[normal_axis(side)] = std::max(-dot(out, {1200, 600}), 0.0);

        // The ball's leading corner comes exactly to the join.
        const Vec2 slide = along * random.between(50, 900);
        const Vec2 dive = out * random.between(50, 900);
        World world = box_with_ball(join + (out - along) * 10 - (slide - dive) * 0.1, slide - dive);
        const auto add_block = [&](double reach) {
            const Box box = box_between(join, join + along * reach - out * 30);
            world.barriers.push_back(
                {.box = box_around(box.centre(), box.size()), .hits = random.sign() > 0 ? 1 : 0});
        };
        add_block(random.between(30, 90));
        if (!is_wall) add_block(-random.between(30, 90));
        if (random.sign() > 0) std::ranges::reverse(world.barriers);
        if (random.sign() > 0) world.collisions = Collisions{};
        CAPTURE(shot);
        REQUIRE(run(world, 15).size() == 1);
        REQUIRE(world.balls[0].velocity == slide + dive);
    }
}

TEST_CASE("The piece that takes a hit on a seam does not depend on the order of the list") {
    const double x = GENERATE(395.0, 400.0, 405.0);
    World world = box_with_ball({x, 200}, {0, 500});
    world.barriers = {{.box = {{300, 310}, {400, 330}}}, {.box = {{400, 310}, {500, 330}}, .hits = 1}};
    if (GENERATE(false, true)) std::ranges::reverse(world.barriers);
    const std::size_t taker = run(world, 30).at(0).barrier.value();
    CHECK(world.barriers[taker].box.low.x == (x < 400 ? 300 : 400));
}

}  // namespace
}  // namespace pong
