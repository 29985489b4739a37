#include "ui/play/playing.hpp"

namespace pong {
namespace {

const Trail& first_trail(const Visit& visit) {
    return *visit.game().scene(1).presenter.trails.begin();
}

TEST_CASE("The trail passes through the point of contact, and starts afresh at each serve") {
    Visit visit(
        plain_match({"ball.position=[600,500]", "ball.velocity=[700,500]", "paddle2.position=[1157,100]"}));
    visit.wait(40);
    REQUIRE(first_trail(visit).points().size() == 3);  // the start, the contact, now
    CHECK(first_trail(visit).points()[1].position.x == near(600 + 700 * 91.0 / 500));
    CHECK(first_trail(visit).points()[1].position.y == 591);
    while (!visit.game().events().served) visit.wait(1);
    CHECK(first_trail(visit).points().size() == 1);
}

TEST_CASE("The trail is bounded, and fades with age") {
    Visit visit(court_named("gravity", {"edges.bottom=wall", "rules.kind=free"}));
    visit.wait(60 * ticks_per_second);
    CHECK(first_trail(visit).points().size() == Trail::most_points);
    CHECK(lines_on_court(visit).size() == near(Trail::brief_seconds * ticks_per_second, 3));
    for (const Stroke& line : lines_on_court(visit)) CHECK(line.from.colour.alpha <= line.to.colour.alpha);
}

TEST_CASE("Between ticks a ball is drawn on its true path, even across a bounce") {
    Visit visit(plain_match({"ball.position=[600,586]", "ball.velocity=[0,1200]"}));
    visit.wait(1);
    const Ball& ball = visit.match().world.balls.at(0);
    CHECK(visit.game().scene(0.25).position_of(ball).y == near(588.5));
    CHECK(visit.game().scene(0.5).position_of(ball).y == near(591));
    CHECK(visit.game().scene(0.75).position_of(ball).y == near(588.5));
}

TEST_CASE("In a crowd the trails and the sounds thin out") {
    Visit visit(court_named("multiball", {"edges.bottom=wall", "ball.count=1000"}));
    visit.wait(4 * ticks_per_second);
    CHECK(lines_on_court(visit).size() < 60);
    CHECK(visit.app().sounds.size() <= 60);
}

}  // namespace
}  // namespace pong
