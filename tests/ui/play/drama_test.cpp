#include "ui/play/picture/court_palette.hpp"
#include "ui/play/playing.hpp"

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
    CHECK(call_at({{10, 3}}, {{0, 0}}) == "Game point");
    CHECK(call_at({{10, 3}}, {{0, 1}}) == "Game point");
    CHECK(call_at({{10, 3}}, {{1, 0}}) == "Match point");
    CHECK(call_at({{10, 10}}, {{0, 0}}) == "Game point");
    CHECK(call_at({{10, 10}}, {{0, 1}}) == "Match point");
}

TEST_CASE("A point won and a point lost sound different, and match point is called") {
    const bool wins = GENERATE(true, false);
    Visit visit(
        plain_match({"rules.points=2", wins ? "ball.velocity=[600,200]" : "ball.velocity=[-600,200]"}));
    visit.wait(2 * ticks_per_second);
    CHECK(visit.heard(Cue::point) == (wins ? 1 : 0));
    CHECK(visit.heard(Cue::point_lost) == (wins ? 0 : 1));
    CHECK(visit.heard(Cue::match_point) == 1);
    CHECK(visit.sees("Match point"));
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

TEST_CASE("Each paddle hit is heard once, panned to its side and louder for a faster ball") {
    Visit visit(plain_match({"ball.velocity=[600,0]"}));
    visit.wait(10 * ticks_per_second);
    const std::vector<Sound>& sounds = visit.app().sounds;
    CHECK(visit.heard(Cue::hit) == visit.match().returns);
    CHECK(sounds.at(0).pan > 0.5);
    CHECK(sounds.at(1).pan < -0.5);
    CHECK(sounds.at(4).loudness > sounds.at(0).loudness);
}

TEST_CASE("A ball that only clips the paddle's end is not heard as a hit") {
    Visit visit(plain_match({"ball.position=[43,400]", "ball.velocity=[-10,-300]"}));
    visit.wait(30);
    CHECK((visit.heard(Cue::hit) == 0 && visit.heard(Cue::wall) == 1));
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
