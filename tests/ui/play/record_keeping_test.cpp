#include "ui/play/playing.hpp"

namespace pong {
namespace {

/// A person who has followed the ball with the mouse for so many returns.
struct EarningVisit : Visit {
    explicit EarningVisit(const std::string& name, int returns = 1)
        : Visit(court_named(name), PlayerKind::human, PlayerKind::hard) {
        key = record_key(game().court(), app().profile.folder("courts"));
        earn(returns);
    }
    void earn(int returns) {
        while (match().returns < returns && !game().has_ended()) {
            const std::vector<Ball>& balls = match().world.balls;
            if (!balls.empty()) point(view_of(*this).point(balls.front().position));
            wait(1);
        }
        REQUIRE_FALSE(game().has_ended());
        earned = best();
    }
    /// Keeps to the half that the ball is not in.
    void give_up() {
        const CourtView view = view_of(*this);
        const double height = match().world.size.y;
        while (!game().has_ended()) {
            for (const Ball& ball : match().world.balls)
                point(view.point({0, ball.position.y < height / 2 ? height : 0}));
            wait(1);
        }
        wait_until_still();
    }
    int best() const {
        return scoring(game().court()) == Scoring::points ? match().longest_rally : match().returns;
    }
    Record saved() const { return Profile(home.folder).record(key); }

    int earned = 0;
    std::string key;
};

TEST_CASE("A result is kept, and a new best is announced") {
    EarningVisit visit("classic", 4);
    visit.give_up();
    CHECK(visit.saved() == Record{visit.best(), {{PlayerKind::hard, {0, 1}}}});
    CHECK(visit.sees("New record"));

    visit.play(visit.game().setup());  // the very same game only equals it
    visit.earn(4);
    visit.give_up();
    CHECK_FALSE(visit.sees("New record"));
}

TEST_CASE("A best of a return or two is kept, but is no news") {
    EarningVisit visit(GENERATE("classic", "solo"));
    visit.give_up();
    CAPTURE(visit.key, visit.best());
    REQUIRE((visit.best() > 0 && visit.best() < 4));
    CHECK(visit.saved().best == visit.best());
    CHECK_FALSE(visit.sees("New record"));
}

TEST_CASE("A game with an assist, even for a moment, or on a changed court does not count") {
    const bool is_changed = GENERATE(false, true);
    Visit visit(is_changed ? plain_match({"rules.points=3"}) : court_named("classic"), PlayerKind::human,
                PlayerKind::hard);
    visit.app().settings.game_speed = is_changed ? 100 : 50;
    visit.wait(1);
    visit.app().settings.game_speed = 100;
    visit.wait_until_still();
    CHECK(visit.sees("sets no record"));
    CHECK(toml_files_in(visit.home.folder).empty());
}

TEST_CASE("A best score or rally is kept however the game is left, and is no win or loss") {
    EarningVisit visit(GENERATE("classic", "multiball"));
    const std::string way = GENERATE("Leave", "Restart", "");
    visit.tap(Key::escape);
    if (way.empty()) {
        visit.send(QuitRequest{});
    } else {
        visit.click(way);
        visit.click(way);  // yes, really
    }
    CHECK(visit.saved() == Record{visit.earned});
}

TEST_CASE("What was earned before any help is kept, and nothing after it") {
    EarningVisit visit("classic", 4);
    visit.app().settings.large_paddle = true;
    visit.wait_until_still();
    CHECK(visit.saved() == Record{visit.earned});
    CHECK(visit.sees("before any help"));
}

TEST_CASE("Whatever voids a record says so at once") {
    EarningVisit visit("multiball");
    CHECK_FALSE(visit.sees("Sets no record"));
    SECTION("a ball that is added") {
        visit.send(PointerEvent{Gesture::press, {640, 300}});
        visit.wait(1);
    }
    SECTION("a setting") {
        visit.app().settings.game_speed = 50;
    }
    CHECK(visit.sees("Sets no record"));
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
