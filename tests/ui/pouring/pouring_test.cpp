#include "ui/play/playing.hpp"

namespace pong {
namespace {

TEST_CASE("A click adds one ball at the pointer, and holding the button or the key pours them") {
    Visit visit(court_named("multiball", {"edges.bottom=wall"}));
    visit.wait(130);
    const CourtView view = view_of(visit);
    visit.click(view.point({200, 500}));
    visit.wait(1);
    CHECK(visit.match().world.balls.size() == 13);
    CHECK(length(visit.match().world.balls.back().position - Vec2{200, 500}) < 6);
    visit.hold(Key::b);
    visit.wait(3 * ticks_per_second);
    CHECK(visit.match().world.balls.size() > 200);
}

TEST_CASE("One hand can steer by keys while the other pours with the mouse, even before the serve") {
    Visit visit(court_named("multiball"));
    visit.app().settings.fine_aim = false;
    visit.hold(Key::right);
    visit.click(view_of(visit).point({100, 500}));
    visit.wait(10);
    CHECK(visit.paddle().x == near(600));
    CHECK(visit.match().world.balls.at(0).position.x == near(100, 50));
}

TEST_CASE("The hint to add balls shows until one has been added") {
    Visit visit(court_named("multiball"));
    CHECK(visit.sees("add balls"));
    visit.tap(Key::b);
    visit.wait(1);
    CHECK_FALSE(visit.sees("add balls"));
}

}  // namespace
}  // namespace pong
