#include "ui/play/stakes.hpp"
#include "ui/play/court_palette.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

TEST_CASE("Match point and deuce follow the score") {
    const Court court = plain_match();
    const auto stakes_at = [&](int first, int second) {
        Match match = start_match(court, 1);
        match.score = {{first, second}};
        return stakes_of(court, match);
    };
    CHECK_FALSE(stakes_at(9, 9));
    CHECK(stakes_at(10, 9).value().holder == Player::one);
    CHECK(stakes_at(10, 10).value().kind == Stakes::Kind::deuce);
    CHECK(stakes_at(12, 13).value().holder == Player::two);
}

TEST_CASE("In a best of three it is match point only for a player who has won a game") {
    const Court court = plain_match({"rules.win_by=1"});
    const auto call_at = [&](PerPlayer<int> score, PerPlayer<int> games) {
        Match match = start_match(court, 1);
        match.score = score;
        return stakes_of(court, match, {2, games}).value().words();
    };
    CHECK(call_at({{10, 3}}, {{0, 0}}) == "GAME POINT");
    CHECK(call_at({{10, 3}}, {{0, 1}}) == "GAME POINT");
    CHECK(call_at({{10, 3}}, {{1, 0}}) == "MATCH POINT");
    CHECK(call_at({{10, 10}}, {{0, 0}}) == "GAME POINT");
    CHECK(call_at({{10, 10}}, {{0, 1}}) == "MATCH POINT");
}

TEST_CASE("The hints name the curve only on a court that has one") {
    CHECK(Visit(court_named("slam")).sees("and curve"));
    CHECK_FALSE(Visit(court_named("slam", {"slam.curve=0"})).sees("and curve"));
    CHECK_FALSE(Visit(court_named("classic")).sees("and curve"));
}

TEST_CASE("A slam's caption stays inside a court that is drawn small") {
    const Court court = court_named("slam");
    const CourtView view = CourtView::fit(court, {{140, 160}, {1140, 560}});
    const double way = GENERATE(-1.0, 1.0);
    Ball ball;
    ball.position = {60, 300 - 290 * way};
    ball.velocity = {900, 100 * way};
    Events events;
    events.slams = {{Player::one, ball}};
    SlamEffects slams;
    slams.observe(events, tick_seconds);
    Canvas canvas;
    slams.draw_captions(canvas, court.world, view);
    CHECK(contains(view.frame, std::get<Text>(canvas.shapes.at(0)).at));
}

TEST_CASE("A point won and a point lost sound different, and match point is called") {
    const bool wins = GENERATE(true, false);
    Visit visit(
        plain_match({"rules.points=2", wins ? "ball.velocity=[600,200]" : "ball.velocity=[-600,200]"}));
    visit.wait(2 * ticks_per_second);
    CHECK(visit.heard(Cue::point) == (wins ? 1 : 0));
    CHECK(visit.heard(Cue::point_lost) == (wins ? 0 : 1));
    CHECK(visit.heard(Cue::match_point) == 1);
    CHECK(visit.sees("MATCH POINT"));
}

TEST_CASE("The winning shot plays out for 1.2 real seconds at any game speed") {
    const int speed = GENERATE(50, 100, 150);
    Visit visit(plain_match({"rules.points=1", "rules.win_by=1", "ball.velocity=[600,200]"}));
    visit.app().settings.game_speed = speed;
    while (!visit.game().has_ended()) visit.wait(1);
    int ticks = 0;
    for (; !visit.game().is_still(); ++ticks) visit.wait(1);
    CHECK(ticks * tick_seconds * 100 / speed == near(1.2, 0.02));
    CHECK((visit.heard(Cue::win) > 0 && visit.heard(Cue::game_over) == 0));
}

TEST_CASE("A long rally rises in pitch and in its trail") {
    Visit visit(plain_match({"ball.velocity=[600,0]"}));
    visit.wait(15 * ticks_per_second);
    CHECK(visit.app().sounds.front().semitones == 0);
    CHECK(visit.app().sounds.back().semitones > 3);
    const Trail& trail = *visit.game().scene(1).presenter.trails.begin();
    CHECK(trail.points().back().heat > trail.points().front().heat);
}

TEST_CASE("The slam is taught until it is played, and a mistimed one shows its cost") {
    Visit visit(court_named("slam", {"ball.position=[900,300]", "ball.velocity=[-600,0]"}));
    const bool is_calm = visit.app().settings.reduced_motion = GENERATE(false, true);
    visit.tap(Key::right);
    visit.wait(30);
    CHECK((visit.sees("MISTIMED") && visit.heard(Cue::mistimed) == 1));
    while (visit.match().world.balls.at(0).position.x > 100) visit.wait(1);
    CHECK((visit.sees("arrives: SLAM") && !visit.sees("MISTIMED")));
    CHECK(visit.count<Ring>() == 1);
    visit.tap(Key::right);
    visit.wait(20);
    CHECK(visit.heard(Cue::slam) == 1);
    CHECK((visit.sees("SLAM") && !visit.sees("arrives: SLAM")));
    CHECK(visit.count<Ring>() == (is_calm ? 0 : 3));
}

TEST_CASE("Whatever colours a court asks for, text is readable and the ball is brightest") {
    const std::uint32_t rgb = GENERATE(0xFFFFFFU, 0xFFF8DCU, 0x00FF00U, 0x0000FFU, 0x000000U);
    const Palette palette = with_court_colours({}, {rgb, rgb, {{rgb, rgb}}});
    // The contrast ratio of WCAG 2, which asks for 4.5 in text.
    const auto contrast = [](Colour a, Colour b) { return (luminance(a) + 0.05) / (luminance(b) + 0.05); };
    CHECK(contrast(palette.quiet, palette.panel) >= 4.5);
    CHECK(contrast(palette.players[Player::one], palette.background) >= 4.5);
    CHECK(luminance(palette.bright) > luminance(palette.players[Player::one]));
}

TEST_CASE("A court is drawn in its own colours, except in high contrast") {
    Visit visit(plain_match({"colours.background=\"#200010\""}));
    CHECK(visit.screens.draw(1).palette.background == Colour{0x20, 0, 0x10});
    visit.app().settings.high_contrast = true;
    CHECK(visit.screens.draw(1).palette.background == Colour{0, 0, 0});
}

}  // namespace
}  // namespace pong
