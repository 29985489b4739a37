#include "physics/worlds.hpp"
#include "pong/game/random.hpp"

namespace pong {
namespace {

/// Between two walls, a ball's coordinate is its straight path folded back and forth.
double folded(double straight, double low, double high) {
    const double lap = 2 * (high - low);
    const double into_lap = std::fmod(std::fmod(straight - low, lap) + lap, lap);
    return low + std::min(into_lap, lap - into_lap);
}

bool is_inside(const Box& box, Vec2 point) {
    return overlaps(grown(box, -1e-6), {point, point});
}

TEST_CASE("A ball in a box follows the folded straight line, up to a million units a second") {
    Random random{2};
    for (int shot = 0; shot < 300; ++shot) {
        const Vec2 start{random.between(10, 1190), random.between(10, 590)};
        const double speed = std::pow(10, random.between(0, 6));
        const Vec2 velocity = direction(random.between(0, 360)) * speed;
        World world = box_with_ball(start, velocity);
        run(world, ticks_per_second);

        const Ball& ball = world.balls.at(0);
        REQUIRE(ball.position.x == near(folded(start.x + velocity.x, 10, 1190), 1e-6));
        REQUIRE(ball.position.y == near(folded(start.y + velocity.y, 10, 590), 1e-6));
        REQUIRE(length(ball.velocity) == length(velocity));
    }
}

TEST_CASE("A contact is reported at its instant, between ticks") {
    World world = box_with_ball({600, 589}, {5, 5});
    const Contact contact = run(world, 60).at(0);
    CHECK(contact.surface == Surface::top);
    CHECK(contact.time == near(0.2));
    CHECK(contact.before.position.x == near(601));
    CHECK(contact.before.position.y == 590);
}

TEST_CASE("A shot into the very corner comes straight back") {
    World world = box_with_ball({1090, 490}, Vec2{1, 1} * GENERATE(100.0, 12000.0, 12345.678));
    const Vec2 velocity = world.balls[0].velocity;
    const std::vector<Contact> contacts = run(world, 125);
    CHECK(contacts.at(1).time == near(contacts.at(0).time));
    CHECK(contacts.at(1).after.velocity == velocity * -1);
    CHECK(is_clear(world, world.balls[0].position));
}

TEST_CASE("A ball that starts on a wall bounces if it is heading in, and only then") {
    World heading_in = box_with_ball({600, 590}, {0, 100});
    CHECK(run(heading_in, 10).size() == 1);
    World heading_out = box_with_ball({600, 590}, {0, -100});
    CHECK(run(heading_out, 10).empty());
}

TEST_CASE("No speed carries a ball through a paddle") {
    Random random{3};
    for (int shot = 0; shot < 500; ++shot) {
        World world = box_with_ball({random.between(61, 200), random.between(245, 355)},
                                    {-random.between(3e4, 1e6), 0});
        add_paddle(world);
        REQUIRE(run(world, 1).at(0).touch == Touch::strike);
        REQUIRE(world.balls[0].position.x >= 60);
    }
}

TEST_CASE("A moving paddle is met where it is at the instant of contact") {
    World world = box_with_ball({65, 300}, {-1200, 0});   // arrives after half a tick
    add_paddle(world, Aimed{0.6}).velocity = {0, -2400};  // by then 10 lower
    CHECK(degrees_of(run(world, 1).at(0).after.velocity) == near(6));
}

TEST_CASE("A paddle's end carries a slow ball along and adds no speed") {
    World world = box_with_ball({45, 370}, {0, -30});
    add_paddle(world).velocity = {0, 900};
    run(world, 12);
    CHECK(world.balls[0].position.y == near(450));
    CHECK(world.balls[0].velocity == Vec2{0, 30});
}

TEST_CASE("A paddle that was given no room moves freely") {
    World world = box_with_ball({600, 300}, {});
    world.paddles[Player::one] = {.position = {30, 300}, .size = {10, 100}, .velocity = {0, 120}};
    run(world, 30);
    CHECK(world.paddles[Player::one].value().position.y == near(330));
}

TEST_CASE("A paddle stops a little over a diameter short of a wall or a barrier") {
    World world = box_with_ball({600, 300}, {});
    world.barriers.push_back({{{0, 0}, {100, 100}}});
    Paddle& paddle = add_paddle(world);
    paddle.velocity = {0, 1e6};
    run(world, 2);
    CHECK(600 - paddle.box().high.y == near(20.5, 0.499));
    paddle.velocity = {0, -1e6};
    run(world, 2);
    CHECK(paddle.box().low.y - 100 == near(20.5, 0.499));
}

TEST_CASE("A ball squeezed by a paddle against a wall is never lost, sped up or swallowed") {
    Random random{4};
    for (int shot = 0; shot < 150; ++shot) {
        const Vec2 velocity =
            Vec2{random.between(-0.01, 0.01), random.sign()} * std::pow(10, random.between(0, 6));
        World world = box_with_ball({random.between(31, 59), random.between(361, 590)}, velocity);
        Paddle& paddle = add_paddle(world);
        const double push = std::pow(10, random.between(2, 6));
        bool is_sound = true;
        for (int tick = 0; tick < 60; ++tick) {
            paddle.velocity = {0, tick % 20 < 15 ? push : -push};
            run(world, 1);
            const Ball& ball = world.balls.at(0);
            is_sound &= length(ball.velocity) == length(velocity) && ball.position.y <= 590 + 1e-6 &&
                        !is_inside(grown(paddle.box(), 10), ball.position);
        }
        REQUIRE(is_sound);
    }
}

TEST_CASE("At the limit on contacts a ball waits out the tick and does not slip through") {
    World world = box_with_ball({600, 10.05}, {0, 1e6});
    world.size.y = 20.1;
    CHECK(run(world, 1).size() == 256);
    CHECK(is_clear(world, world.balls.at(0).position));
}

TEST_CASE("A ball whose centre crosses a goal is reported and removed") {
    World world = box_with_ball({30, 300}, {-100, 0});
    world.edges[Side::left] = Edge::goal;
    world.balls.push_back({{600, 300}, {}, 0, 1});
    const Contact contact = run(world, 60).at(0);
    CHECK(contact.touch == Touch::out);
    CHECK(contact.time == near(0.3));
    REQUIRE(world.balls.size() == 1);
    CHECK(world.balls[0].id == 1);
}

TEST_CASE("A barrier's exact corner flips both parts, but a seam between two flips one") {
    World world = box_with_ball({370, 430}, {120, -120});
    world.barriers.push_back({{{500, 200}, {600, 300}}});
    World with_seam = world;
    with_seam.barriers.insert(with_seam.barriers.begin() + GENERATE(0, 1), {{{400, 200}, {500, 300}}});
    CHECK(run(world, 130).at(0).after.velocity == Vec2{-120, 120});
    CHECK(run(with_seam, 130).at(0).after.velocity == Vec2{120, 120});
}

// On a grid of whole numbers a diagonal ball can be followed one unit at a time, with no rounding at all.
TEST_CASE("Among barriers the step agrees with exact arithmetic") {
    Random random{5};
    const auto whole = [&](int low, int high) { return std::floor(random.between(low, high)); };
    for (int layout = 0; layout < 60; ++layout) {
        World world = box_with_ball({20, whole(20, 580)}, {840, -840});  // 7 units a tick
        for (int column = 1; column < 12; ++column) {
            const Vec2 low{100.0 * column, whole(30, 300)};
            world.barriers.push_back({{low, low + Vec2{whole(1, 70), whole(1, 250)}}});
        }
        Vec2 position = world.balls[0].position;
        Vec2 way{1, -1};
        const auto is_blocked = [&](Vec2 nudge) { return !is_clear(world, position + nudge); };
        for (int unit = 0; unit < 7 * 600; ++unit) {
            const bool flips_x =
                is_blocked({way.x / 2, -way.y / 2}) && is_blocked(way / 2) && !is_blocked(way / -2);
            const bool flips_y =
                is_blocked({-way.x / 2, way.y / 2}) && is_blocked(way / 2) && !is_blocked(way / -2);
            const bool is_corner = is_blocked(way / 2) && !flips_x && !flips_y;
            way = {flips_x || is_corner ? -way.x : way.x, flips_y || is_corner ? -way.y : way.y};
            position = position + way;
        }
        run(world, 600);
        REQUIRE(length(world.balls[0].position - position) < 1e-6);
    }
}

TEST_CASE("A barrier has its own restitution, or else the world's") {
    World world = box_with_ball({400, 250}, {200, 0});
    world.restitution = 0.5;
    world.barriers.push_back({{{500, 200}, {600, 300}}});
    World own = world;
    own.barriers[0].restitution = 0.25;
    CHECK(run(world, 60).at(0).after.velocity.x == -100);
    CHECK(run(own, 60).at(0).after.velocity.x == -50);
}

TEST_CASE("Under gravity a ball follows the parabola and lands when it should") {
    World world = box_with_ball({100, 110}, {50, 200});
    world.gravity = 300;
    run(world, 120);
    CHECK(world.balls[0].position.x == near(150));
    CHECK(world.balls[0].position.y == near(110 + 200 - 150));
    const double landing = (200 + std::sqrt(200 * 200 + 2 * 300 * 100)) / 300;
    CHECK(run(world, 120).at(0).time == near(landing - 1));
}

TEST_CASE("A ball that rises and falls within one tick still meets what it touches at the top") {
    World world = box_with_ball({600, 589}, {0, 4000});
    world.gravity = 1e6;
    CHECK(run(world, 1).at(0).surface == Surface::top);
}

TEST_CASE("Under gravity the energy is kept for ten minutes") {
    World world = box_with_ball({300, 400}, {437, 311});
    world.gravity = 1100;
    world.barriers.push_back({{{500, 100}, {700, 140}}});
    const double at_first = energy(world, world.balls[0]);
    CHECK(run(world, 600 * ticks_per_second).size() > 500);
    CHECK(energy(world, world.balls[0]) / at_first == near(1, 1e-9));
}

TEST_CASE("With restitution under 1 a ball comes to rest, slides on, and makes no more noise") {
    World world = box_with_ball({100, 300}, {20, 0});
    world.gravity = 1000;
    world.restitution = 0.7;
    run(world, 10 * ticks_per_second);
    CHECK(run(world, 10 * ticks_per_second).empty());
    CHECK(world.balls[0].position.y == 10);
    CHECK(world.balls[0].position.x == near(500, 1e-6));
    CHECK(world.balls[0].velocity == Vec2{20, 0});
}

TEST_CASE("A ball that slides off a barrier falls") {
    World world = box_with_ball({550, 310}, {100, 0});
    world.gravity = 1000;
    world.barriers.push_back({{{500, 200}, {600, 300}}});
    CHECK(run(world, 240).at(0).surface == Surface::bottom);
}

TEST_CASE("A contact says which barrier it met, and names none for a wall") {
    World world = box_with_ball({600, 300}, {600, 0});
    world.barriers = {{{{500, 500}, {700, 520}}}, {{{800, 200}, {820, 400}}}};
    const std::vector<Contact> contacts = run(world, 2 * ticks_per_second);
    REQUIRE(contacts.size() == 2);
    CHECK(contacts[0].barrier == std::size_t{1});
    CHECK(contacts[1].surface == Surface::left);
    CHECK_FALSE(contacts[1].barrier);
}

TEST_CASE("Only a ball that crosses a goal is removed, whatever the ids") {
    const int id = GENERATE(-1, 0, 7);
    World world = box_with_ball({}, {});
    world.edges[Side::right] = Edge::goal;
    world.balls = {{{300, 300}, {}, 0, id},
                   {{1199, 300}, {600, 0}, 0, id},
                   {{400, 589}, {0, 600}, 0, id},
                   {{1198, 100}, {600, 0}, 0, id},
                   {{500, 300}, {}, 0, id}};
    CHECK(run(world, 1).size() == 3);
    REQUIRE(world.balls.size() == 3);
    CHECK(world.balls[0].position.x == 300);
    CHECK(world.balls[1].position.x == 400);
    CHECK(world.balls[2].position.x == 500);
}

}  // namespace
}  // namespace pong
