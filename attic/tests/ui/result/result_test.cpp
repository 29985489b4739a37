#include "game/rules/rules.hpp"
#include "storage/courts/court_file.hpp"
#include "ui/features/replay/replay_screen.hpp"
#include "ui/menus/records_screen.hpp"
#include "ui/menus/settings_screen.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

/// The ball flies past a second paddle that cannot move, so the first player wins at once.
constexpr std::string_view walkover = R"(
name = "Walkover"
size = [1200, 600]
edges = { left = "goal", right = "goal" }
ball = { position = [600, 300], velocity = [900, 0] }
paddle1 = { position = [43, 300] }
paddle2 = { position = [1157, 100], speed = 0 }
rules = { kind = "match", points = 1, win_by = 1 }
)";

struct WalkoverVisit : Visit {
    WalkoverVisit() {
        home.write("courts/walkover.toml", std::string(walkover));
        tap(Key::down);
        tap(Key::left);
        tap(Key::up);
    }
    Record saved() {
        const FilePath folder = app().profile.folder("courts");
        return Profile(home.folder).record(record_key(load_court("walkover", folder), folder));
    }
    void enter_and_finish() {
        tap(Key::enter);
        wait_until_still();
    }
};

TEST_CASE("Keys mashed at the last point do not dismiss the result") {
    WalkoverVisit visit;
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
    WalkoverVisit visit;
    const bool is_reduced = visit.app().settings.reduced_motion = GENERATE(false, true);
    visit.tap(Key::enter);
    while (!visit.game().is_still()) visit.wait(1);
    visit.wait(2 * ticks_per_second);
    const int early = visit.count<Rect>();
    visit.wait_until_still();
    CHECK(visit.screens.is_idle());
    CHECK((early > visit.count<Rect>()) == !is_reduced);
    CHECK(visit.sees("First win against Normal"));
    visit.enter_and_finish();
    CHECK(visit.sees("First win against Hard"));
    visit.click("Rematch");
    visit.wait_until_still();
    CHECK_FALSE(visit.sees("First win"));
}

TEST_CASE("A best of three counts its games, records each, and keeps a tally across rematches") {
    WalkoverVisit visit;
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
    CHECK(games_left == 3);
    CHECK(visit.saved().against.at(PlayerKind::normal) == Tally{3, 0});
}

TEST_CASE("A best of three shows the games won during play, and calls game point before match point") {
    WalkoverVisit visit;
    visit.app().settings.best_of_three = true;
    visit.tap(Key::enter);
    CHECK((visit.sees("GAME POINT") && !visit.sees("MATCH POINT")));
    const int marks = visit.count<Rect>();
    visit.wait_until_still();
    visit.tap(Key::enter);
    CHECK((visit.sees("MATCH POINT") && !visit.sees("GAME POINT")));
    CHECK(visit.count<Rect>() == marks + 1);
}

TEST_CASE("A shorter match sets records, and its replay carries its length") {
    Visit visit;
    visit.tap(Key::down, 3);
    visit.tap(Key::left);
    CHECK(visit.sees("First to 5"));
    visit.tap(Key::enter);
    visit.wait_until_still();
    CHECK(visit.match().score[Player::two] < 11);
    CHECK(Profile(visit.home.folder).record("classic").against.at(PlayerKind::normal) == Tally{0, 1});
    CHECK(target_of(parse_court(visit.game().replay().setup.court.source, "replay")).value().points == 5);
}

TEST_CASE("Two people both get ready before the first serve") {
    Visit visit;
    visit.click("Two players");
    visit.tap(Key::w);
    visit.tap(Key::enter);
    visit.wait(1000);
    CHECK((visit.match().tick == 0 && visit.sees("READY") && visit.sees("when ready")));
    CHECK_FALSE(visit.sees("pause"));
    visit.tap(Key::down);
    visit.wait(2 * ticks_per_second);
    CHECK(visit.match().tick > 0);
}

TEST_CASE("The watch key opens the replay at the serve of the longest rally") {
    Visit visit(plain_match({"rules.points=3"}), PlayerKind::easy, PlayerKind::easy);
    visit.wait_until_still();
    const int longest = visit.match().longest_rally;
    visit.tap(Key::r);
    const Match& shown = dynamic_cast<const ReplayScreen&>(visit.screens.top()).game().match();
    CHECK(shown.tick == shown.serve_tick);
    CHECK(shown.longest_rally < longest);
    while (shown.phase == Phase::rally) visit.wait(1);
    CHECK(shown.longest_rally == longest);
}

TEST_CASE("A rewind in the lab takes back the story and the result") {
    WalkoverVisit visit;
    visit.enter_and_finish();
    const Story& story = dynamic_cast<const LiveGame&>(visit.game()).story();
    visit.tap(Key::tab);
    visit.tap(Key::comma);
    CHECK(story.scores.size() == 1);
    visit.tap(Key::tab);
    CHECK_FALSE(visit.sees("Rematch"));
    visit.tap(Key::space);
    visit.wait_until_still();
    CHECK(story.scores.size() == 2);
    CHECK(story.top_speed() == 900);
    CHECK((visit.sees("Rematch") && !visit.sees("First win") && !visit.sees("Matches")));
}

TEST_CASE("The records show what is beaten, and Enter plays a pairing") {
    Visit visit;
    visit.app().profile.add_game("classic", {14, {{PlayerKind::easy, {2, 1}}}});
    visit.home.write("courts/broken.toml", "sise = 1");
    visit.click("Records");
    CHECK((visit.sees("won 2 of 3") && visit.sees("rally 14") && visit.sees("unbeaten")));
    visit.tap(Key::up, 4);
    visit.tap(Key::enter);
    CHECK(visit.sees("unknown key"));
    visit.tap(Key::down, 5);
    visit.tap(Key::right);
    visit.tap(Key::enter);
    CHECK(visit.game().court().name == "Slam");
    CHECK(visit.game().setup().players[Player::two] == PlayerKind::hard);
}

TEST_CASE("In one-button play one move key reaches every screen and leaves it") {
    WalkoverVisit visit;
    visit.app().settings.one_button = true;
    const auto choose = [&](std::string_view words) {
        const auto is_selected = [&] { return visit.find(words).value_or(Text{}).weight == Face::bold; };
        for (int taps = 0; taps < 30 && !is_selected(); ++taps) visit.tap(Key::w);
        visit.hold(Key::w);
        for (int repeat = 0; repeat < 3; ++repeat) visit.send(KeyEvent{Key::w, Press::repeat});
        visit.let_go(Key::w);
    };
    choose("Play");
    visit.wait_until_still();
    choose("Leave");
    choose("Records");
    CHECK(visit.is_on<RecordsScreen>());
    choose("Back");
    choose("Settings");
    CHECK(visit.is_on<SettingsScreen>());
    choose("Back");
    choose("Quit");
    CHECK_FALSE(visit.screens.is_open());
}

}  // namespace
}  // namespace pong
