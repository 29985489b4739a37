#include "game/discs/knock.hpp"
#include "game/discs/plain_ball.hpp"
#include "game/games.hpp"

namespace pong {
namespace {

TEST_CASE("The puck slides past a paddle, scores, and is put back for the next serve") {
    Trial trial(court_named("puck"));
    trial.await_serve();
    trial.ball().velocity = {3000, 0};
    REQUIRE(trial.await(Touch::out));
    CHECK(trial.match.score[Player::one] == 1);
    CHECK(trial.match.world.balls.size() == 1);
    CHECK(trial.ball().position == Vec2{600, 300});
}

TEST_CASE("A ball that the puck has stopped goes on at half its gear's speed") {
    Trial trial(court_named(
        "puck", {"ball.position=[400,300]", "ball.velocity=[500,0]", "rules.gears=[{hit=1,speed=600}]",
                 "disc=[{position=[700,300],radius=40,mass=1}]"}));
    trial.match.rally = 1;
    REQUIRE(trial.await(Touch::bounce));
    CHECK(std::abs(main_ball(trial.match.world).velocity.x) == 300);
    CHECK(trial.ball().velocity.x == near(500));
}

TEST_CASE("A knock is foreseen, also after a bounce") {
    const World world{.size = {12, 6}, .ball_radius = 0.5, .collisions = Collisions{}};
    const Knock knock =
        foresee_knock(world, {{1.5, 3}, {-4, 0}}, {.position = {5, 3}, .radius = 1, .mass = 3}, 2).value();
    CHECK(knock.seconds == near(1));
    CHECK(knock.ball.velocity.x == near(-2));
    CHECK(knock.disc.velocity.x == near(2));
}

TEST_CASE("The higher its level, the more the computer scores with the puck", "[balance]") {
    double below = 0;
    for (const PlayerKind level : {PlayerKind::easy, PlayerKind::normal, PlayerKind::expert}) {
        Trial trial(court_named("puck", {"rules.points=60"}), level, level);
        double by_puck = 0;
        trial.play_until([&] {
            for (const Contact& contact : trial.events.contacts)
                by_puck += contact.touch == Touch::out && is_disc(contact.before) ? 1 : 0;
            return false;
        });
        const double share = by_puck / (trial.match.score[Player::one] + trial.match.score[Player::two]);
        CHECK(share > below);
        if (level == PlayerKind::normal) CHECK(share > 1.0 / 3);
        below = share;
    }
}

}  // namespace
}  // namespace pong
