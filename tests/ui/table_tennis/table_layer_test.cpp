#include "ui/play/playing.hpp"

namespace pong {
namespace {

TEST_CASE("Table tennis has its own sounds, an umpire, and a fastest ball in metres a second") {
    Visit visit(court_named("table-tennis"), PlayerKind::still, PlayerKind::hard);
    CHECK(visit.sees("serve"));
    while (visit.match().score == PerPlayer<int>{}) visit.wait(1);
    CHECK(visit.sees("Missed"));
    CHECK((visit.heard(Cue::racket) > 0 && visit.heard(Cue::table) > 0 && visit.heard(Cue::hit) == 0));
    visit.wait_until_still();
    CHECK((visit.sees("m/s") && visit.sees("fastest ball")));
}

TEST_CASE("A spin's name is clear of the ball at any height, on a court of any size") {
    Staged game(court_named("table-tennis"));
    while (game.session.match.phase != Phase::rally) game.tick();
    const World& world = game.session.match.world;
    Ball& ball = game.balls().at(0);
    ball.position.y = world.size.y * GENERATE(0.5, 0.9, 0.99);
    ball.spin = 50 * 2 * std::numbers::pi;
    const CourtView view = CourtView::fit(game.session.setup.court, {{}, {GENERATE(340.0, 1200.0), 600}});
    const std::vector<Text> captions = game.captions(view);
    const auto name =
        std::ranges::find_if(captions, [](const Text& text) { return mentions(text.text, "spin 50 rev/s"); });
    REQUIRE(name != captions.end());
    CHECK_FALSE(contains(grown(name->box(), 11), view.point(ball.position)));
}

}  // namespace
}  // namespace pong
