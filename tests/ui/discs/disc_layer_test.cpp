#include "ui/play/picture/court_palette.hpp"
#include "ui/play/playing.hpp"

namespace pong {
namespace {

TEST_CASE("A disc is drawn at its own width and dimmer than the ball, in each look") {
    const std::string look = GENERATE("modern", "arcade");
    Visit visit(court_named("puck", {"look=" + look, "ball.velocity=[0,0]"}));
    const CourtView view = view_of(visit);
    const auto brightness_of = [&](const Ball& ball) {
        for (const Shape& shape : visit.screens.draw(1).shapes) {
            const Rect* rect = std::get_if<Rect>(&shape);
            if (rect != nullptr && length(rect->box.centre() - view.point(ball.position)) < 1e-6 &&
                rect->box.size().x == near(2 * radius_of(visit.match().world, ball) * view.scale.x, 1e-6))
                return luminance(rect->colour);
        }
        return 0.0;
    };
    const double of_disc = brightness_of(visit.match().world.balls.at(0));
    CHECK(of_disc > 0.1);
    CHECK(of_disc < brightness_of(visit.match().world.balls.at(1)) / 2);
}

TEST_CASE("A collision is heard as one knock") {
    Staged game(court_named("puck", {"ball.position=[400,300]", "ball.velocity=[500,0]"}));
    for (int tick = 0; tick < ticks_per_second && game.session.events.contacts.empty(); ++tick) game.tick();
    REQUIRE(game.app.sounds.size() == 1);
    CHECK(game.app.sounds[0].cue == Cue::knock);
}

}  // namespace
}  // namespace pong
