#include <string>
#include <vector>

#include "net/play/linked_games.hpp"
#include "physics/pieces/piece.hpp"

namespace pong {
namespace {

/// A mover and a kicking bumper, each close to a paddle, with a ramp, a portal and a disc.
Court one_of_each(const std::vector<std::string>& overrides = {}) {
    return court_named(PONG_SOURCE_DIR "/tests/samples/pieces.toml", overrides);
}

TEST_CASE("Among pieces, an online match is the offline one and takes nothing back", "[see-saw]") {
    const std::size_t index = GENERATE(0U, 1U, 2U);
    const bool do_they_thrash = GENERATE(false, true);
    // Players who thrash need long paddles to return anything.
    const std::string size = do_they_thrash ? "size=[14, 300]" : "size=[14, 104]";
    const std::vector<Court> courts{
        court_named("warp", {"rules.points=5", "rules.win_by=1", "paddle1." + size, "paddle2." + size}),
        one_of_each(), one_of_each({"gravity=300", "restitution=0.8", "collisions.restitution=0"})};
    CAPTURE(index, do_they_thrash);
    const Setup setup = online_setup(courts[index]);
    const auto seats = [&] {
        return do_they_thrash ? Seats{{thrasher(0), thrasher(1000)}} : ball_watchers(setup);
    };
    LinkedGames games(setup, seats(), poor_link);
    int pieces_met = 0;
    games.watch = [&](Player /*player*/, const Session& shown) {
        for (const Contact& contact : shown.events.contacts) pieces_met += contact.barrier ? 1 : 0;
    };
    games.play();
    games.check_against(setup, seats());
    CHECK(pieces_met > 0);
}

TEST_CASE("A ball that a portal or a kick sends onto a paddle within the tick is guarded", "[see-saw]") {
    const auto needs_first_player = [](const Ball& ball) {
        const Court court = one_of_each(
            {"rules.top_speed=20000", "disc=[]", "bumper=[{position=[130, 380], radius=30, kick=9000}]"});
        Match known = start_match(court, 1);
        known.phase = Phase::rally;
        known.world.balls = {ball};
        known.world.paddles[Player::one].value().position.y = ball.position.x > 600 ? 150 : 380;
        Match after = known;
        Events events;
        step(court, after, {}, events);
        return depends_on(Player::one, court, known, {known.world.balls, after, events});
    };
    CHECK(needs_first_player({{710, 480}, {-9000, 0}}));
    CHECK_FALSE(needs_first_player({{710, 300}, {-9000, 0}}));
    CHECK(needs_first_player({{90, 380}, {600, 0}}));
    CHECK_FALSE(needs_first_player({{80, 380}, {600, 0}}));
}

TEST_CASE("The guard's box holds a ball that slides round a bend with no contact", "[see-saw]") {
    World world = court_named("classic", {"gravity=900", "restitution=0"}).world;
    const auto on_bend = [](double x) { return Vec2{300 + x, 100 + x * x / 2000}; };
    for (int x = 0; x < 100; ++x)
        world.barriers.push_back(as_barrier(Surface::ramp, {on_bend(x), on_bend(x + 1), 1}));
    world.balls = {{on_bend(0) + Vec2{0, 1 + world.ball_radius}, {3000, 0}}};
    for (int tick = 0; tick < 3; ++tick) {
        const Box swept = widest_sweep(world, world.balls.front());
        std::vector<Contact> contacts;
        step(world, contacts);
        REQUIRE(contacts.empty());
        CHECK(contains(grown(swept, -world.ball_radius), world.balls.front().position));
    }
}

TEST_CASE("The guard's box holds a row of soft discs that a mover pushes", "[see-saw]") {
    const Court court = court_named(
        "classic", {"paddle1.speed=1", "paddle2.speed=1", "restitution=0", "collisions.restitution=0",
                    "barrier=[{position=[200, 100], size=[20, 80], moves_to=[500, 100], period=1}]",
                    "disc=[{position=[600, 100], radius=20}]"});
    World world = court.world;
    world.balls.clear();
    for (int id = 0; id < 8; ++id)
        world.balls.push_back({.position = {232.0 + 40 * id, 100}, .id = id, .radius = 20, .mass = 1});
    for (int tick = 0; tick < 10; ++tick) {
        std::vector<Ball> known = world.balls;
        std::vector<Contact> contacts;
        step(world, contacts);
        for (const Contact& contact : contacts) known.push_back(contact.after);
        for (const Ball& disc : world.balls) {
            CHECK(std::ranges::any_of(known, [&](const Ball& was) {
                return was.id == disc.id && contains(grown(widest_sweep(world, was), -20), disc.position);
            }));
        }
    }
    CHECK(world.balls.back().velocity.x == near(600));
}

}  // namespace
}  // namespace pong
