#include "game/fixed_clock.hpp"
#include "game/games.hpp"

namespace pong {
namespace {

/// Waits for the serve, then puts the ball past the other player.
void score_for(Trial& trial, Player player) {
    REQUIRE(trial.await_serve());
    trial.ball() = player == Player::one ? Ball{{1195, 20}, {600, 0}} : Ball{{5, 20}, {-600, 0}};
    REQUIRE(trial.await(Touch::out));
}

TEST_CASE("A serve comes after a second, neither steep nor flat, and to either side") {
    int to_the_left = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Trial trial(plain_match(), PlayerKind::still, PlayerKind::still, seed);
        REQUIRE(trial.await_serve());
        const Vec2 velocity = trial.ball().velocity;
        REQUIRE(trial.match.tick == ticks_per_second);
        REQUIRE(length(velocity) == near(600));
        REQUIRE(degrees_of({std::abs(velocity.x), std::abs(velocity.y)}) == near(25, 15));
        to_the_left += velocity.x < 0 ? 1 : 0;
    }
    CHECK(to_the_left == near(100, 25));
}

TEST_CASE("A miss is a point for the other player, and the next serve goes to who missed") {
    Trial trial(plain_match());
    const Player scorer = GENERATE(Player::one, Player::two);
    score_for(trial, scorer);
    CHECK(trial.match.score[scorer] == 1);
    CHECK(trial.match.score[other(scorer)] == 0);
    REQUIRE(trial.await_serve());
    CHECK((trial.ball().velocity.x > 0) == (scorer == Player::one));
}

TEST_CASE("The first to 11 wins, and then nothing moves") {
    Trial trial(plain_match());
    for (int point = 0; point < 11; ++point) {
        REQUIRE_FALSE(winner(trial.court, trial.match));
        score_for(trial, Player::two);
    }
    CHECK(winner(trial.court, trial.match) == Player::two);
    const std::uint64_t at_the_end = hash(trial.match);
    trial.tick();
    CHECK(hash(trial.match) == at_the_end);
}

TEST_CASE("From 10 all it takes a lead of two") {
    Trial trial(plain_match());
    trial.match.score = {{10, 10}};
    score_for(trial, Player::one);
    score_for(trial, Player::two);
    score_for(trial, Player::one);
    CHECK(trial.match.phase != Phase::over);
    score_for(trial, Player::one);
    CHECK(winner(trial.court, trial.match) == Player::one);
}

TEST_CASE("On classic each return is 4% faster, up to the top speed") {
    Trial trial(plain_match({"ball.velocity=[600,0]"}));
    for (int hit = 1; hit <= 30; ++hit) {
        REQUIRE(trial.await(Touch::strike));
        REQUIRE(length(trial.ball().velocity) == near(std::min(600 * std::pow(1.04, hit), 1500.0)));
    }
    CHECK(trial.match.returns == 30);
    trial.ball() = {{5, 20}, {-600, 0}};
    REQUIRE(trial.await_serve());
    CHECK(trial.match.rally == 0);
    CHECK(trial.match.longest_rally == 30);
}

TEST_CASE("A shorter rally leaves the longest standing") {
    Trial trial(plain_match({"ball.velocity=[600,0]"}));
    for (int hit = 0; hit < 3; ++hit) REQUIRE(trial.await(Touch::strike));
    trial.ball() = {{5, 20}, {-600, 0}};
    REQUIRE(trial.await_serve());
    trial.ball() = {{600, 300}, {600, 0}};
    REQUIRE(trial.await(Touch::strike));
    CHECK(trial.match.rally == 1);
    CHECK(trial.match.longest_rally == 3);
}

TEST_CASE("On mirror the speed never changes") {
    Trial trial(court_named("mirror"), PlayerKind::expert, PlayerKind::expert);
    REQUIRE(trial.await_serve());
    const double speed = length(trial.ball().velocity);
    for (int hit = 0; hit < 5; ++hit) REQUIRE(trial.await(Touch::strike));
    CHECK(length(trial.ball().velocity) == speed);
}

TEST_CASE("The follow player returns a slow ball straight") {
    Trial trial(plain_match({"ball.position=[300,200]", "ball.velocity=[-100,40]"}), PlayerKind::follow);
    REQUIRE(trial.await(Touch::strike));
    CHECK(degrees_of(trial.ball().velocity) == near(0, 0.25));
}

TEST_CASE("An input moves the paddle on that tick, and never above its top speed") {
    Trial trial(plain_match());
    step(trial.court, trial.match, {{Input{100, 5000}, Input{0, -50}}}, trial.events);
    CHECK(trial.paddle(Player::one).position == Vec2{43, 307.5});
    CHECK(trial.paddle(Player::two).position.y == near(296.25));
}

TEST_CASE("Survival scores each return and ends with the last ball") {
    Trial trial(court_named("solo", {"ball.velocity=[0,-500]"}));
    for (int hit = 0; hit < 3; ++hit) REQUIRE(trial.await(Touch::strike));
    trial.ball().position.x = 100;
    REQUIRE(trial.finish());
    CHECK(trial.match.score[Player::one] == 3);
    CHECK_FALSE(winner(trial.court, trial.match));
}

TEST_CASE("Each of many balls has its own velocity") {
    Trial trial(court_named("multiball"));
    REQUIRE(trial.await_serve());
    std::vector<Ball> balls = trial.match.world.balls;
    std::ranges::sort(balls, {}, [](const Ball& ball) { return length(ball.velocity); });
    CHECK(balls.size() == 12);
    CHECK(std::ranges::adjacent_find(balls, {}, [](const Ball& ball) { return length(ball.velocity); }) ==
          balls.end());
}

TEST_CASE("Balls are added by input, where asked, up to the court's limit and never inside anything") {
    const auto after_drop = [](const Court& court, const Drop& drop) {
        Trial trial(court);
        trial.await_serve();
        step(trial.court, trial.match, {{Input{.drop = drop}}}, trial.events);
        return trial.match.world.balls;
    };
    const std::vector<Ball> balls = after_drop(court_named("multiball"), {3, 2500, 7500});
    CHECK(balls.size() == 15);
    CHECK(length(balls.back().position - Vec2{250, 450}) < 5);
    CHECK(after_drop(court_named("multiball"), {20000, 2500, 7500}).size() == 10000);
    CHECK(after_drop(court_named("multiball"), {3, 5000, 500}).size() == 12);  // on the paddle
    CHECK(after_drop(court_named("solo"), {3, 2500, 7500}).size() == 1);
}

TEST_CASE("A ball that meets no paddle for ten seconds is turned, at the same speed") {
    Trial trial(plain_match({"ball.velocity=[0,600]"}));
    REQUIRE(trial.play_until([&] { return trial.events.ruling.has_value(); }));
    CHECK(trial.match.tick == Tick{10} * ticks_per_second);
    CHECK(std::abs(trial.ball().velocity.x) > 100);
    CHECK(length(trial.ball().velocity) == near(600));
}

TEST_CASE("One player rallying against a barrier is a loop too") {
    Trial trial(plain_match(
        {"barrier=[{position=[400,300],size=[20,50]}]", "ball.position=[200,300]", "ball.velocity=[600,0]"}));
    CHECK(trial.play_until([&] { return trial.events.ruling && trial.events.ruling->call == Call::stuck; },
                           12));
}

TEST_CASE("A dead ball is served again in a match and ends a game of survival") {
    Trial match(plain_match({"ball.velocity=[0,0]"}));
    CHECK(match.await_serve());
    CHECK(match.match.score == PerPlayer<int>{});
    CHECK(Trial(court_named("solo", {"ball.velocity=[0,0]"})).finish());
}

TEST_CASE("Free rules never interfere and never end") {
    Trial looping(plain_match({"ball.velocity=[0,600]", "rules.kind=free"}));
    CHECK_FALSE(looping.play_until([&] { return looping.ball().velocity.x != 0; }, 120));
    Trial missing(plain_match({"rules.kind=free"}));
    CHECK_FALSE(missing.finish());
    CHECK(missing.match.score == PerPlayer<int>{});
}

TEST_CASE("A copy of a match plays on exactly as the match does") {
    for (const CourtEntry& entry : list_courts({})) {
        Trial trial(entry.court.value(), PlayerKind::expert, PlayerKind::hard);
        trial.play_until([] { return false; }, 3);
        Trial copy = trial;
        const std::uint64_t before = hash(trial.match);
        trial.finish();
        copy.finish();
        CHECK(hash(trial.match) == hash(copy.match));
        CHECK(hash(trial.match) != before);
    }
}

TEST_CASE("The arcade paddle has the board's seven zones") {
    const auto [offset, lines_per_frame] = GENERATE(table<double, int>({{9, 3},
                                                                        {7.1, 3},
                                                                        {6.9, 2},
                                                                        {5.1, 2},
                                                                        {4.9, 1},
                                                                        {3.1, 1},
                                                                        {2.9, 0},
                                                                        {-0.9, 0},
                                                                        {-1.1, -1},
                                                                        {-2.9, -1},
                                                                        {-3.1, -2},
                                                                        {-4.9, -2},
                                                                        {-5.1, -3},
                                                                        {-9, -3}}));
    Trial trial(court_named("arcade", {"ball.velocity=[-120.1,0]"}));
    trial.ball().position.y = 124 + offset;
    REQUIRE(trial.await(Touch::strike));
    CHECK(trial.ball().velocity.y / 60.05 == near(lines_per_frame));
}

TEST_CASE("The arcade ball crosses at 2 a frame, 3 from the 4th hit and 4 from the 12th") {
    Trial trial(court_named("arcade", {"ball.velocity=[-120.1,0]"}));
    for (int hit = 1; hit <= 14; ++hit) {
        REQUIRE(trial.await(Touch::strike));
        CHECK(std::abs(trial.ball().velocity.x) / 60.05 == near(hit < 4 ? 2 : hit < 12 ? 3 : 4));
    }
}

TEST_CASE("The arcade paddles stop short of both walls") {
    Trial trial(court_named("arcade"));
    for (int tick = 0; tick < 120; ++tick)
        step(trial.court, trial.match, {{Input{0, 100}, Input{0, -100}}}, trial.events);
    CHECK(trial.paddle(Player::one).position == Vec2{50, 229.5});
    CHECK(trial.paddle(Player::two).position == Vec2{306, 18.5});
}

TEST_CASE("The arcade serve comes 1.7 s after a miss, from where the unseen ball has got to") {
    Trial trial(court_named("arcade", {"ball.position=[10,200]", "ball.velocity=[-240,60]"}));
    REQUIRE(trial.await(Touch::out));
    const Tick missed = trial.match.tick;
    REQUIRE(trial.await_serve());
    CHECK(trial.match.tick - missed == 204);
    const double unfolded = 200 + 60 * static_cast<double>(trial.match.tick) / 120;
    CHECK(trial.ball().position.x == 185);
    CHECK(trial.ball().position.y == near(2 * 247 - unfolded));
    CHECK(trial.ball().velocity == Vec2{-120.1, -60});
}

TEST_CASE("The arcade game needs no lead of two") {
    Trial trial(court_named("arcade"));
    trial.match.score = {{10, 10}};
    REQUIRE(trial.await(Touch::out));
    CHECK(trial.match.phase == Phase::over);
}

TEST_CASE("Ten seconds hold 1200 ticks at any frame rate") {
    const int rate = GENERATE(30, 60, 144, 240);
    FixedClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 10 * rate; ++frame) ticks += clock.advance(1.0 / rate, 1);
    CHECK(ticks + clock.blend() == near(1200));
}

TEST_CASE("After a stall the clock drops the lost time") {
    FixedClock clock;
    CHECK(clock.advance(3600, 1) == 12);
    CHECK(clock.advance(1.0 / 60, 1) == 2);
}

TEST_CASE("Pace changes how many ticks a second holds, and at zero the clock stands exactly still") {
    FixedClock clock;
    CHECK(clock.advance(0.0625, 0.5) == 3);
    CHECK(clock.advance(5, 0) == 0);
    CHECK(clock.blend() == 0.75);
}

}  // namespace
}  // namespace pong
