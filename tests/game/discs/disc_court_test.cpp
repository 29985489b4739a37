#include <fmt/format.h>

#include "game/discs/plain_ball.hpp"
#include "game/games.hpp"
#include "storage/exports/exports.hpp"
#include "storage/exports/replay_file.hpp"

namespace pong {
namespace {

Court disc_court(const std::string& text) {
    return parse_court("size = [12, 6]\n" + text, "discs.toml");
}

std::string disc_refusal(const std::string& text) {
    try {
        disc_court(text);
    } catch (const BadInput& refusal) {
        return refusal.what();
    }
    return "";
}

/// Moving discs in rows of ten.
std::string grid_of_discs(int count) {
    std::string text;
    for (int index = 0; index < count; ++index) {
        text +=
            fmt::format("[[disc]]\nposition = [{}, {}.5e-1]\nvelocity = [{}, 1.3]\nradius = 0.2\nmass = {}\n",
                        1 + index % 10, 3 + 5 * (index / 10), index % 7 - 3, 1 + index % 3);
    }
    return text;
}

TEST_CASE("A disc that cannot be is refused by name") {
    const std::string one = "disc = [{ position = [2, 3], radius = 0.5 }]\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"disc = [{ position = [2, 3], radius = 0.5 }, { position = [2.9, 3], radius = 0.5 }]",
         "overlap the one at [2, 3]"},
        {"disc = [{ position = [2, 3], radius = 0.5, mass = 0 }]", "mass"},
        {"disc = [{ position = [2, 3], radius = 0.5, mass = -1 }]", "mass"},
        {"disc = [{ position = [2, 3], radius = 0 }]", "radius"},
        {"disc = [{ position = [2, 3] }]", "radius"},
        {"disc = [{ position = [2, 3], radius = 0.5, velocity = [nan, 0] }]", "velocity"},
        {"disc = [{ position = [0.4, 3], radius = 0.5 }]", "outside the court"},
        {one + "barrier = [{ position = [2.6, 3], size = [1, 1] }]", "overlap a barrier"},
        {one + "ball.position = [2.5, 3]", "overlap the ball"},
        {one + "ball.mass = 0", "ball.mass"},
        {one + "ball.count = 101", "ball.count"},
        {one + "collisions.restitution = 1.1", "collisions.restitution"},
        {grid_of_discs(101), "100"}};
    for (const auto& [text, cause] : cases) {
        CAPTURE(text, disc_refusal(text));
        CHECK(mentions(disc_refusal(text), cause));
    }
}

TEST_CASE("Discs may touch each other and a wall, and there may be a hundred") {
    CHECK(disc_refusal(
              "disc = [{ position = [0.1, 0.1], radius = 0.1 }, { position = [0.3, 0.1], radius = 0.1 }]")
              .empty());
    CHECK(disc_court(grid_of_discs(100)).discs.size() == 100);
}

TEST_CASE("A court with discs has a plain ball only if it has a [ball], even one with only a mass") {
    const bool has_ball = GENERATE(false, true);
    Trial trial(disc_court((has_ball ? "ball.mass = 3\n" : "") + grid_of_discs(2)));
    trial.play_until([] { return false; }, 2);
    CHECK(trial.match.world.balls.size() == (has_ball ? 3 : 2));
    CHECK(mass_of(trial.match.world, main_ball(trial.match.world)) == (has_ball ? 3 : 1));
}

TEST_CASE("A match of discs alone is scored, however soon a disc reaches the goal") {
    Trial trial(
        disc_court("edges.right = 'goal'\nrules.kind = 'match'\n[paddle1]\n"
                   "[[disc]]\nposition = [11, 1]\nvelocity = [9, 0]\nradius = 0.2"));
    REQUIRE(trial.play_until([&] { return trial.match.phase == Phase::over; }, 30));
    CHECK(trial.match.score[Player::one] == 11);
}

TEST_CASE("In free play a lost ball is served again, though the discs are still there") {
    Trial trial(disc_court(
        "edges.right = 'goal'\nball.velocity = [9, 0]\ndisc = [{ position = [2, 1], radius = 0.2 }]"));
    CHECK(trial.play_until([&] { return trial.events.served; }, 3));
}

TEST_CASE("Bricks come back between serves on a court with discs") {
    Trial trial(disc_court(
        "edges.left = 'goal'\nball.velocity = [9, 0]\ndisc = [{ position = [2, 1], radius = 0.2 }]\n"
        "barrier = [{ position = [9, 3], size = [1, 1], hits = 1 }]"));
    REQUIRE(trial.await(Touch::bounce));
    CHECK_FALSE(is_standing(trial.match.world, 0));
    REQUIRE(trial.await_serve());
    CHECK(is_standing(trial.match.world, 0));
}

TEST_CASE("A paddle stops short of crushing a disc, and pushes no row of them through a wall") {
    const bool is_row = GENERATE(false, true);
    Trial trial(
        disc_court(std::string("paddle1.position = [1, 2]\n[[disc]]\nposition = [1, 4]\nradius = 0.5\n") +
                   (is_row ? "[[disc]]\nposition = [1, 5.2]\nradius = 0.5" : "")));
    for (int tick = 0; tick < 240; ++tick) {
        trial.tick(Input{0, full_push});
        REQUIRE(trial.match.world.balls.back().position.y <= 5.5 + 1e-9);
    }
    const double gap = is_row ? trial.match.world.balls[1].position.y - 0.5 - (trial.ball().position.y + 0.5)
                              : trial.ball().position.y - 0.5 - trial.paddle(Player::one).box().high.y;
    CHECK(gap >= -1e-9);
}

TEST_CASE("A game with discs is saved, verified, sought and rewound to the same states") {
    const std::string physics =
        GENERATE("", "gravity = 9.81\nrestitution = 0.6\ncollisions.restitution = 0.5\n");
    Recording game({disc_court(physics + grid_of_discs(12)), {{PlayerKind::still, PlayerKind::still}}, 1});
    std::vector<std::uint64_t> hashes;
    for (Tick tick = 0; tick <= 1500; ++tick) {
        game.play_to(tick);
        hashes.push_back(hash(game.match()));
    }
    Playback playback = play_through(parse_replay(replay_text(game.replay()), "game.toml"), {});
    for (const std::size_t tick : {1500U, 1499U, 3U, 1201U, 0U, 700U}) {
        playback.seek(static_cast<Tick>(tick));
        CHECK(hash(playback.match()) == hashes[tick]);
    }
    CHECK_FALSE(playback.divergence());
}

}  // namespace
}  // namespace pong
