#include "game/forecast.hpp"
#include "game/games.hpp"
#include "game/replay/playback.hpp"
#include "physics/pieces/piece.hpp"
#include "storage/exports/replay_file.hpp"

namespace pong {
namespace {

const std::string moving_gate = "barrier=[{position=[800,150],size=[24,120],moves_to=[800,450],period=1.7}]";

TEST_CASE("A forecast goes through portals and off movers just as the ball then does") {
    Trial trial(plain_match({moving_gate, "portal=[{position=[400,300],exit=[950,300],size=[18,400]}]",
                             "paddle1.size=[14,560]", "paddle2.size=[14,560]", "rules.speed_up=1"}),
                PlayerKind::still, PlayerKind::still, GENERATE(1U, 2U, 3U));
    int checked = 0;
    for (int shot = 0; shot < 30 && trial.await(Touch::strike); ++shot) {
        const World world = trial.match.world;
        const auto& contacts = trial.events.contacts;
        const auto find_strike = [&] { return std::ranges::find(contacts, Touch::strike, &Contact::touch); };
        const auto have_rules_spoken = [&] { return trial.events.ruling || trial.events.boost; };
        REQUIRE(trial.play_until([&] { return find_strike() != contacts.end() || have_rules_spoken(); }));
        if (have_rules_spoken()) continue;
        const Contact strike = *find_strike();
        const auto arrival =
            forecast(world, world.balls.at(0), world.paddles[player_of(strike.surface).value()].value());
        if (!arrival || arrival->pieces == 0) continue;
        CHECK(arrival->ball.position.y == near(strike.before.position.y, 1e-6));
        ++checked;
    }
    CHECK(checked >= 10);
}

TEST_CASE("A seek in a saved replay finds the movers where they were") {
    Recording game({plain_match({moving_gate}), {{PlayerKind::hard, PlayerKind::hard}}, 4});
    game.play_to(5000);
    Playback playback(parse_replay(replay_text(game.replay()), "game.toml"));
    for (const Tick tick : {Tick{5000}, Tick{51}, game.replay().checkpoints.at(1).tick()}) {
        playback.seek(tick);
        const World& world = playback.match().world;
        const double turn = std::abs(std::remainder(static_cast<double>(tick), 204)) / 102;
        CHECK(middle_of(world, world.barriers[0]).y == near(150 + 300 * turn));
    }
    playback.seek(5000);
    CHECK(hash(playback.match()) == hash(game.match()));
}

TEST_CASE("In a match, a ball that a ramp sends straight up is turned towards a goal by the wall") {
    Trial trial(plain_match({"ramp=[{from=[700,200],to=[900,400]}]", "ball.position=[600,300]",
                             "ball.velocity=[600,0]", "ball.speed=600"}));
    REQUIRE(trial.await(Touch::bounce));
    CHECK(trial.ball().velocity.x == near(0));
    REQUIRE(trial.await(Touch::bounce));
    CHECK(std::abs(trial.ball().velocity.x) == 300);
}

TEST_CASE("A mover that draws away cannot leave a ball standing") {
    Trial trial(plain_match({"barrier=[{position=[700,300],size=[20,100],moves_to=[1000,300],period=2}]",
                             "ball.position=[600,300]", "ball.velocity=[600,0]", "ball.speed=600"}));
    REQUIRE(trial.await(Touch::bounce));
    CHECK(trial.events.contacts.at(0).after.velocity.x == near(0));
    CHECK(length(trial.ball().velocity) == near(300));
}

TEST_CASE("A ball that goes round and round through a portal is stuck, like any other") {
    Trial trial(
        plain_match({"portal=[{position=[400,300],exit=[800,300],size=[18,100]}]", "ball.position=[600,300]",
                     "ball.velocity=[600,0]", GENERATE("rules.kind=match", "rules.kind=survival")}));
    REQUIRE(trial.play_until([&] { return trial.events.ruling.has_value(); }, 11));
    CHECK(trial.events.ruling.value().call == Call::stuck);
}

}  // namespace
}  // namespace pong
