#include "ui/play/playing.hpp"

namespace pong {
namespace {

TEST_CASE("The hints name the curve only on a court that has one") {
    const auto tells_of_curve = [](const Court& court) {
        Visit visit(court);
        visit.tap(Key::space);
        return visit.sees("the ball curves");
    };
    CHECK(tells_of_curve(court_named("slam")));
    CHECK_FALSE(tells_of_curve(court_named("slam", {"slam.curve=0"})));
    CHECK_FALSE(tells_of_curve(court_named("classic")));
}

TEST_CASE("The slam is taught until it is played, and a mistimed one shows its cost") {
    Visit visit(court_named("slam", {"ball.position=[900,300]", "ball.velocity=[-600,0]"}));
    const bool is_calm = visit.app().settings.reduced_motion = GENERATE(false, true);
    visit.tap(Key::right);
    visit.wait(30);
    CHECK((visit.sees("Mistimed") && visit.heard(Cue::mistimed) == 1));
    while (visit.match().world.balls.at(0).position.x > 100) visit.wait(1);
    CHECK((visit.sees("as the ball arrives") && !visit.sees("Mistimed")));
    CHECK(has_ring_round(visit, visit.paddle()));
    visit.tap(Key::right);
    visit.wait(20);
    CHECK((visit.heard(Cue::slam) == 1 && visit.heard(Cue::hit) == 0));
    CHECK((visit.sees("Slam") && !visit.sees("as the ball arrives")));
    CHECK_FALSE(has_ring_round(visit, visit.paddle()));
    CHECK(has_ring_round(visit, visit.paddle(), 40) == !is_calm);  // the shock, from where the ball was
}

TEST_CASE("A click, a pad's button and the one button each slam a ball that is arriving") {
    Visit visit(court_named("slam", {"ball.position=[900,300]", "ball.velocity=[-600,0]"}));
    while (visit.match().world.balls.at(0).position.x > 100) visit.wait(1);
    SECTION("a click") {
        visit.click(view_of(visit).point(visit.paddle()));
    }
    SECTION("a pad") {
        visit.tap(PadButton::a);
    }
    SECTION("one button") {
        visit.app().settings.one_button = true;
        visit.tap(Key::down);
    }
    visit.wait(20);
    CHECK(visit.heard(Cue::slam) == 1);
}

TEST_CASE("A slam's caption stays inside a court that is drawn small") {
    const double way = GENERATE(-1.0, 1.0);
    Staged game(court_named("slam"));
    game.session.events.slams = {
        {Player::one, {.position = {60, 300 - 290 * way}, .velocity = {900, 100 * way}}}};
    game.presenter.present(game.session, game.app);
    const CourtView view = CourtView::fit(game.session.setup.court, {{140, 160}, {540, 360}},
                                          GENERATE(Side::bottom, Side::left));
    const Box caption = game.captions(view).at(0).box();
    CHECK(within(caption, view.frame) == caption);
}

TEST_CASE("Two slams in one tick are both shown, heard and counted, even in a crowd") {
    Staged game(plain_match({"ball.velocity=[600,0]", "slam.boost=1.5"}),
                {{Input{full_push, 0}, Input{-full_push, 0}}});
    game.balls() = {{.position = {60, 300}, .velocity = {-600, 0}, .id = 0},
                    {.position = {1140, 300}, .velocity = {600, 0}, .id = 1}};
    const int bystanders = GENERATE(0, 100);
    for (int id = 2; id < 2 + bystanders; ++id) game.balls().push_back({.position = {600, 300}, .id = id});
    game.tick();

    CHECK(game.heard(Cue::slam) == 2);
    CHECK(std::ranges::count(game.captions(), "Slam", &Text::text) == 2);
    std::vector<ResultFigure> figures;
    for (const auto& layer : game.presenter.layers) layer->add_figures(game.session, figures);
    CHECK(figures.at(0).value == "1 – 1");
}

}  // namespace
}  // namespace pong
