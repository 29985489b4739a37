#include "game/rules/rules.hpp"
#include "ui/fit.hpp"
#include "ui/play/playing.hpp"

namespace pong {
namespace {

/// Whether anything on the screen moves in the next few ticks.
bool is_anything_flying(Visit& visit) {
    const auto places = [&] {
        std::vector<Vec2> corners;
        for (const Rect& rect : all_drawn<Rect>(visit.screens.draw(1))) corners.push_back(rect.box.low);
        return corners;
    };
    const std::vector<Vec2> before = places();
    visit.wait(5);
    return places() != before;
}

/// The filled marks beside the first player's name.
std::ptrdiff_t games_marked(Visit& visit) {
    const Box name = visit.find("You").value().box();
    const Canvas& canvas = visit.screens.draw(1);
    return std::ranges::count_if(all_drawn<Rect>(canvas), [&](const Rect& mark) {
        return mark.colour == canvas.palette.players[Player::one] &&
               contains(grown(name, {100, 0}), mark.box.centre());
    });
}

TEST_CASE("Game over gives the winner, the score and the longest rally, and Enter is a rematch") {
    Visit visit(plain_match({"rules.points=1", "rules.win_by=1", "ball.velocity=[-600,200]"}));
    visit.wait_until_still();
    CHECK(visit.sees("The computer wins"));
    CHECK(visit.sees("0 – 1"));
    CHECK(visit.sees("longest rally"));
    CHECK(visit.heard(Cue::game_over) == 1);
    visit.tap(Key::enter);
    CHECK(visit.match().tick == 0);
    CHECK(visit.game().setup().seed == 2);
}

TEST_CASE("Your own score comes first, whichever side you play") {
    Visit visit(plain_match({"rules.points=1", "rules.win_by=1", "ball.velocity=[-600,200]"}),
                PlayerKind::still, PlayerKind::human);
    visit.wait_until_still();
    CHECK((visit.sees("You win") && visit.sees("1 – 0")));
}

TEST_CASE("Upright, each name is at its own paddle's end of the court") {
    const bool is_first = GENERATE(true, false);
    Visit visit(plain_match({}), is_first ? PlayerKind::human : PlayerKind::hard,
                is_first ? PlayerKind::hard : PlayerKind::human);
    visit.screens.resize({360, 640});
    const Box court = view_of(visit).frame;
    CHECK(visit.find("Hard").value().at.y < court.low.y);
    CHECK(visit.find("You").value().at.y > court.high.y);
}

TEST_CASE("A result has four buttons, with the rest behind More, and their keys still work") {
    OwnCourtVisit visit;
    visit.enter_and_finish();
    CHECK_FALSE(visit.offers("Save the replay"));
    CHECK(visit.screens.panel().declared().items.size() == 4);
    visit.choose("More");
    for (const char* label : {"Challenge", "Watch it", "Save a clip", "Save the replay", "Lab"})
        CHECK(visit.offers(label));
    check_fit(visit);
    visit.tap(Key::escape);
    CHECK(visit.offers("Rematch"));
    visit.tap(Key::e);
    CHECK(visit.sees("Saved as"));
}

TEST_CASE("A click starts a rematch") {
    Visit visit(court_named("solo"));
    visit.wait_until_still();
    visit.click("Play again");
    CHECK(visit.match().tick == 0);
}

TEST_CASE("Keys mashed at the last point do not dismiss the result") {
    OwnCourtVisit visit;
    visit.tap(Key::enter);
    const std::int64_t seed = visit.game().setup().seed;
    while (!visit.game().has_ended()) visit.wait(1);
    for (int ticks_shown = 0; ticks_shown < ticks_per_second / 4; visit.wait(1)) {
        for (const Key key : {Key::enter, Key::escape, Key::down, Key::space}) visit.tap(key);
        REQUIRE(visit.game().setup().seed == seed);
        REQUIRE(visit.sees("Rematch") == visit.game().is_still());
        if (visit.game().is_still()) ++ticks_shown;
    }
}

TEST_CASE("A first win has confetti that ends, unless motion is reduced, and offers the next level") {
    OwnCourtVisit visit;
    const bool is_reduced = visit.app().settings.reduced_motion = GENERATE(false, true);
    visit.tap(Key::enter);
    while (!visit.game().is_still()) visit.wait(1);
    visit.wait(2 * ticks_per_second);
    CHECK(is_anything_flying(visit) == !is_reduced);
    visit.wait_until_still();
    CHECK(visit.screens.is_idle());
    CHECK(visit.sees("First win against Normal"));
    visit.enter_and_finish();
    CHECK(visit.sees("First win against Hard"));
    visit.click("Rematch");
    visit.wait_until_still();
    CHECK_FALSE(visit.sees("First win"));
}

TEST_CASE("A best of three counts its games, records each, and keeps a tally across rematches") {
    OwnCourtVisit visit;
    visit.app().settings.best_of_three = true;
    int games_left = 0;
    visit.app().on_game_left = [&](const Session&, const Recorder&) { ++games_left; };
    visit.enter_and_finish();
    CHECK(visit.sees("Games 1 – 0 in a best of three"));
    visit.enter_and_finish();
    CHECK(visit.sees("Games 2 – 0, and the match"));
    visit.click("Rematch");
    visit.wait_until_still();
    CHECK(visit.sees("Matches 1 – 0"));
    visit.tap(Key::escape);
    CHECK(visit.sees("The match is not over"));
    visit.click("Leave");
    CHECK(games_left == 3);
    CHECK(visit.saved().against.at(PlayerKind::normal) == Tally{3, 0});
}

TEST_CASE("A best of three shows the games won during play, and calls game point before match point") {
    OwnCourtVisit visit;
    visit.app().settings.best_of_three = true;
    visit.tap(Key::enter);
    CHECK((visit.sees("Game point") && !visit.sees("Match point")));
    CHECK(games_marked(visit) == 0);
    visit.wait_until_still();
    visit.tap(Key::enter);
    CHECK((visit.sees("Match point") && !visit.sees("Game point")));
    CHECK(games_marked(visit) == 1);
}

TEST_CASE("A shorter match sets records, and its replay carries its length") {
    Visit visit;
    visit.click("Change");
    visit.click("Previous: Match");
    CHECK(visit.sees("First to 5"));
    visit.click("Play");
    visit.wait_until_still();
    CHECK(visit.match().score[Player::two] < 11);
    CHECK(Profile(visit.home.folder).record("classic").against.at(PlayerKind::normal) == Tally{0, 1});
    CHECK(target_of(parse_court(visit.game().replay().setup.court.source, "replay")).value().points == 5);
}

TEST_CASE("A key that is held from the last rally does not move through the result's choices") {
    OwnCourtVisit visit;
    visit.tap(Key::enter);
    visit.hold(Key::down);
    visit.wait_until_still();
    const std::string first = visit.focused();
    visit.send(KeyEvent{Key::down, Press::repeat});
    CHECK(visit.focused() == first);
}

}  // namespace
}  // namespace pong
