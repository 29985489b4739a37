#include "game/bricks/bricks.hpp"

#include "game/forecast.hpp"
#include "game/games.hpp"
#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/scratch.hpp"

namespace pong {
namespace {

/// The ball sets off to the left, and comes straight back off player 1's paddle to a wall of bricks at x =
/// 800.
Court court_with_wall(const std::string& rows, const std::string& more = "gravity=0") {
    return plain_match({"ball.velocity=[-600,0]", "rules.speed_up=1",
                        "bricks=[{position=[800,300],size=[20,60],rows=" + rows + "}]", more});
}

bool await_brick(Trial& trial) {
    return trial.play_until(
        [&] { return !trial.events.contacts.empty() && trial.events.contacts[0].barrier; }, 10);
}

TEST_CASE("A brick bounces the ball as many times as it has hits, and is then gone") {
    Trial trial(court_with_wall("['3']"));
    for (int hit = 1; hit <= 3; ++hit) {
        REQUIRE(await_brick(trial));
        CHECK(trial.ball().velocity == Vec2{-600, 0});
        CHECK(is_standing(trial.match.world, 0) == (hit < 3));
    }
    CHECK(trial.play_until([&] { return trial.ball().position.x > 900; }, 4));
}

TEST_CASE("A ball that meets two bricks at once, or their seam, bounces once as from a flat wall") {
    const double y = GENERATE(291.0, 295.0, 300.0, 305.0, 309.0);
    const double vy = GENERATE(-300.0, 0.0, 300.0);
    World world = court_with_wall("['1','1']").world;
    world.balls = {{{779, y - vy * 2 / 600}, {600, vy}}};
    std::vector<Contact> contacts;
    step(world, contacts);
    REQUIRE(contacts.size() == 1);
    CHECK(world.balls[0].velocity == Vec2{-600, vy});
    CHECK(count_standing_bricks(world) == 1);
    if (y != 300) CHECK(is_standing(world, y > 300 ? 1 : 0));  // the top one comes first
}

TEST_CASE("A forecast knows that a brick will be gone") {
    // Off the brick, off the right wall, and then through the brick's place: 91 + 372 + 1132 at 600 a second.
    const World world = court_with_wall("['1']", "edges.right=wall").world;
    const Arrival arrival =
        forecast(world, {{910, 300}, {-600, 0}}, world.paddles[Player::one].value()).value();
    CHECK(arrival.seconds == near((91 + 372 + 1132) / 600.0));
}

TEST_CASE("A prize goes to whoever last hit the ball") {
    Trial extra(court_with_wall("['B']"));
    await_brick(extra);
    CHECK(extra.events.prize.value().player == Player::one);
    CHECK(extra.match.world.balls.at(1).velocity.x > 0);

    Trial fast(court_with_wall("['F']"));
    await_brick(fast);
    for (const double speed : {810, 600}) {  // the winner's return, and then the rival's
        fast.await(Touch::strike);
        CHECK(length(fast.ball().velocity) == near(speed));
    }

    Trial unhit(court_with_wall("['L']", "ball.velocity=[600,0]"));
    await_brick(unhit);
    CHECK_FALSE(unhit.events.prize);
}

TEST_CASE("A longer paddle lasts twelve seconds of play, and never grows over a ball") {
    Trial trial(court_with_wall("['L']"));
    await_brick(trial);
    trial.match.world.balls.push_back({.position = {43, 300 + 52 + 9 + 5}, .id = 1});
    trial.play_until([] { return false; }, 1);
    CHECK(trial.paddle(Player::one).length() <= 104 + 2 * 5);
    trial.match.world.balls.pop_back();
    trial.play_until([] { return false; }, 10);
    CHECK(trial.paddle(Player::one).length() == near(156));
    trial.play_until([] { return false; }, 2);
    CHECK(trial.paddle(Player::one).length() == near(104));
}

TEST_CASE("Table tennis refuses a brick that would give it a second ball") {
    const std::string brick = "barrier=[{position=[2,1.8],size=[0.1,0.1],hits=1,gives='ball'}]";
    CHECK(mentions(refusal_of([&] { court_named("table-tennis", {brick}); }), "no brick may give another"));
}

TEST_CASE("Seeking in a saved game restores its bricks and prizes") {
    Recording game({court_with_wall("['2L','BF','F1','LB','21']", "slam.boost=1.4"),
                    {{PlayerKind::hard, PlayerKind::hard}},
                    3});
    std::vector<std::uint64_t> hashes;
    for (Tick tick = 0; tick <= 6000; tick += 100) {
        game.play_to(tick);
        hashes.push_back(hash(game.match()));
    }
    Playback playback = play_through(parse_replay(replay_text(game.replay()), "game.toml"), {});
    for (std::size_t index = hashes.size(); index-- > 0;) {
        playback.seek(static_cast<Tick>(index) * 100);
        REQUIRE(hash(playback.match()) == hashes[index]);
    }
    CHECK_FALSE(playback.divergence());
}

}  // namespace
}  // namespace pong
