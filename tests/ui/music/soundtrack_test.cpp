#include "ui/play/sound/soundtrack.hpp"

#include "ui/features/opening.hpp"
#include "ui/music/score.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

using music::Track;

TEST_CASE("The title's theme plays on through the menus, and has a volume of its own") {
    Visit visit;
    CHECK(visit.screens.mood().track == Track::title);
    visit.click("Settings");
    CHECK(visit.screens.mood().track == Track::title);
    visit.focus_on("Music");
    visit.tap(Key::left);
    CHECK(visit.app().settings.music_volume == 60);
    CHECK(visit.app().settings.volume == 100);
}

TEST_CASE("The classic courts have no music, and the others the quiet piece") {
    for (const std::string name : {"classic", "mirror", "arcade"})
        CHECK(Visit(court_named(name)).screens.mood().track == Track::none);
    for (const std::string name : {"slam", "solo", "bricks", "table-tennis"})
        CHECK(Visit(court_named(name)).screens.mood().track == Track::quiet);
}

TEST_CASE("A place has its own theme, which stops in the lab") {
    Court court = court_named("classic");
    court.staging = {Place::forge, Music::place};
    Visit visit(court);
    CHECK(visit.screens.mood().track == Track::forge);
    visit.tap(Key::tab);
    CHECK(visit.screens.mood().track == Track::none);
}

TEST_CASE("Quitting a game does not start the title's theme") {
    Visit visit(court_named("classic"));
    visit.send(QuitRequest{});
    CHECK(visit.screens.mood().track == Track::none);
}

TEST_CASE("The music is told of match point, but not in a game of one point") {
    const int points = GENERATE(1, 2);
    Court court = court_named("classic");
    court.staging.music = Music::quiet;
    std::get<MatchRules>(court.rules).target = {points, 1};
    Visit visit(court, PlayerKind::expert, PlayerKind::still);
    CHECK_FALSE(visit.screens.mood().is_decisive);
    for (int left = 100'000; left > 0 && visit.match().score == PerPlayer<int>{}; --left) visit.wait(1);
    CHECK(visit.app().accent.value().kind == music::Accent::Kind::point);
    CHECK(visit.screens.mood().is_decisive == (points == 2));
}

TEST_CASE("A lesson has no music") {
    Visit visit;
    visit.screens.open([](AppState& app) { return screen_for_link("lesson", "bounce", app); });
    CHECK(visit.screens.mood().track == Track::none);
}

TEST_CASE("Every fourth return adds a layer, each is answered, and a pause drops them") {
    Court court = court_named("classic");
    court.staging.music = Music::quiet;
    Visit visit(court, PlayerKind::expert, PlayerKind::expert);
    for (const music::Layer layer : {music::Layer::beat, music::Layer::hats}) {
        for (int left = 100'000; left > 0 && visit.screens.mood().layer != layer; --left) {
            visit.app().accent.reset();
            visit.wait(1);
        }
        CHECK(visit.match().rally == 4 * static_cast<int>(layer));
        CHECK(visit.app().accent.value().kind == music::Accent::Kind::hit);
    }
    visit.tap(Key::space);
    CHECK(visit.screens.mood().layer == music::Layer::tune);
}

TEST_CASE("A hit's rise with the rally stays in key, and is left alone with no music") {
    const Track track = GENERATE(Track::title, Track::glacier, Track::forge);
    for (int returns = 0; returns <= 14; ++returns) {
        const Sound hit{.semitones = returns / 2.0};
        CHECK(music::score_of(track).key.has(
            67 + static_cast<int>(in_key(hit, track).semitones)));  // 392 Hz is G4
        CHECK(in_key(hit, Track::none).semitones == hit.semitones);
    }
}

TEST_CASE("A menu ticks once for a move or a choice, and steering does not") {
    Visit visit;
    visit.tap(Key::down);
    CHECK(visit.heard(Cue::menu) == 1);
    visit.click("Settings");
    CHECK(visit.heard(Cue::menu) == 2);

    Visit playing(court_named("classic"));
    playing.tap(Key::up);
    CHECK(playing.heard(Cue::menu) == 0);
}

}  // namespace
}  // namespace pong
