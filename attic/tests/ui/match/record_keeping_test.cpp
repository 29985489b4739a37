#include "ui/play/court_view.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

/// A person who has followed the ball with the mouse until the first return.
struct EarningVisit : Visit {
    explicit EarningVisit(const std::string& name)
        : Visit(court_named(name), PlayerKind::human, PlayerKind::hard) {
        while (match().returns == 0 && !game().has_ended()) {
            const std::vector<Ball>& balls = match().world.balls;
            if (!balls.empty()) point(CourtView::fit(game().court()).point(balls.front().position));
            wait(1);
        }
        REQUIRE_FALSE(game().has_ended());
        earned = best_of(game().court(), match());
        key = record_key(game().court(), app().profile.folder("courts"));
    }
    Record saved() const { return Profile(home.folder).record(key); }

    int earned = 0;
    std::string key;
};

TEST_CASE("A best score or rally is kept however the game is left, and is no win or loss") {
    EarningVisit visit(GENERATE("classic", "multiball"));
    const std::string way = GENERATE("Leave the game", "Restart", "");
    visit.tap(Key::escape);
    if (way.empty()) {
        visit.send(QuitRequest{});
    } else {
        visit.click(way);
    }
    CHECK(visit.saved() == Record{visit.earned});
}

TEST_CASE("What was earned before any help is kept, and nothing after it") {
    EarningVisit visit("classic");
    visit.app().settings.large_paddle = true;
    visit.wait_until_still();
    CHECK(visit.saved() == Record{visit.earned});
    CHECK(visit.sees("before any help"));
}

TEST_CASE("Whatever voids a record says so at once") {
    EarningVisit visit("multiball");
    CHECK_FALSE(visit.sees("No record"));
    SECTION("a ball that is added") {
        visit.send(PointerEvent{Gesture::press, {640, 300}});
        visit.wait(1);
    }
    SECTION("a setting") {
        visit.app().settings.game_speed = 50;
    }
    SECTION("a step or a rewind in the lab") {
        visit.tap(Key::tab);
        visit.tap(GENERATE(Key::period, Key::comma));
    }
    CHECK(visit.sees("No record"));
}

TEST_CASE("A paddle does not grow round a ball") {
    const Setup setup{court_named("classic")};
    Session session(setup, make_seats(setup));
    World& world = session.match.world;
    const Paddle& paddle = world.paddles[Player::one].value();
    const Settings larger{.large_paddle = true};
    world.balls = {{paddle.position + Vec2{0, 0.7 * paddle.length()}, {}}};
    REQUIRE(is_clear(world, world.balls[0].position));
    CHECK_FALSE(with_fitted_paddle(session, Player::one, larger));
    world.balls[0].position.y += paddle.length();
    CHECK(with_fitted_paddle(session, Player::one, larger));
}

}  // namespace
}  // namespace pong
