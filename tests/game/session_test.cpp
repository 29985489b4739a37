#include "game/games.hpp"

namespace pong {
namespace {

TEST_CASE("A session asks each seat once a tick, and no more once the game is over") {
    const Setup setup{plain_match({"rules.points=1", "rules.win_by=1"}),
                      {{PlayerKind::human, PlayerKind::hard}}};
    Session session(setup, make_seats(setup));
    Tick asked = 0;
    session.seats[Player::one] = std::make_shared<Scripted>([&](const Match& match) {
        CHECK(match.tick == asked++);
        return Input{0, 50};
    });
    session.tick();
    const Paddle& paddle = session.match.world.paddles[Player::one].value();
    CHECK(paddle.position.y == near(300 + paddle.top_speed / 2 / ticks_per_second));

    while (!session.is_over()) session.tick();
    session.tick();
    CHECK(asked == session.match.tick);
}

}  // namespace
}  // namespace pong
