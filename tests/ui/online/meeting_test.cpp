#include "storage/files.hpp"
#include "ui/features/online/online_words.hpp"
#include "ui/features/replay/replay_screen.hpp"
#include "ui/menus/settings_screen.hpp"
#include "ui/online/online_visit.hpp"

namespace pong {
namespace {

std::vector<FilePath> replays_of(Visit& visit) {
    return toml_files_in(visit.app().profile.folder("replays"));
}

TEST_CASE("The lobby shows the assists, and the game waits until both are ready") {
    Friends two;
    two.guest.app().settings.large_paddle = true;
    two.host.app().settings.game_speed = 80;
    REQUIRE(two.meet());
    CHECK(two.host.sees("A larger paddle for study-pc"));
    CHECK(two.guest.sees("A larger paddle for you"));
    CHECK(two.guest.sees("Game speed 80%"));
    two.host.tap(Key::enter);
    two.pass(5);
    CHECK(two.guest.sees("Is ready"));
    CHECK(two.host.sees("Waiting…"));
    two.host.tap(Key::enter);
    CHECK(two.host.state() == PeerState::lobby);
    two.guest.click("Ready");
    CHECK(two.both_reach(PeerState::countdown));
    CHECK(two.guest.sees("Get ready"));
}

TEST_CASE("A player who is away is called back, until the rival leaves") {
    Friends two;
    REQUIRE(two.meet());
    two.guest.click("Ready");
    two.guest.send(Interruption{});
    two.host.tap(Key::enter);
    two.pass(2);
    CHECK(two.guest.sees("the game waits for you"));
    two.host.screens.go(GoBack{});
    two.pass(2);
    CHECK(two.guest.state() == PeerState::ended);
    CHECK_FALSE(two.guest.sees("the game waits for you"));
}

TEST_CASE("Online, each player has every device and their own side") {
    Friends two;
    REQUIRE((two.meet() && two.get_ready()));
    CHECK(two.host.find("You").value().at.x < two.host.find("study-pc").value().at.x);
    CHECK(two.guest.find("You").value().at.x > two.guest.find("José").value().at.x);
    CHECK(two.guest.sees(round_trip_text(two.guest.peer().status().round_trip)));

    for (OnlineVisit* visit : {&two.host, &two.guest}) {
        const auto rise = [&](const DeviceEvent& start, const DeviceEvent& stop) {
            const double before = visit->own_paddle().y;
            visit->send(start);
            two.pass(0.1);
            visit->send(stop);
            two.pass(0.05);
            return visit->own_paddle().y - before;
        };
        CHECK(rise(KeyEvent{Key::up}, KeyEvent{Key::up, Press::up}) > 0);
        CHECK(rise(KeyEvent{Key::s}, KeyEvent{Key::s, Press::up}) < 0);
        CHECK(rise(PadStickEvent{0, Axis::y, 1}, PadStickEvent{0, Axis::y, 0}) > 0);
        visit->point(visit->app().controls.view.point({visit->own_paddle().x, 0}));
        CHECK(rise(WindowShifted{}, WindowShifted{}) < 0);
        visit->tap(Key::tab);
        CHECK(visit->is_on<MeetingScreen>());
    }
}

TEST_CASE("Online, a tap lasts until the peer plays a tick") {
    Friends two;
    REQUIRE((two.meet() && two.get_ready()));
    const double before = two.guest.own_paddle().y;
    two.guest.tap(Key::up);
    two.guest.wait(3);  // the loop's ticks are not the game's
    two.pass(0.2);
    CHECK(two.guest.own_paddle().y > before);
    CHECK(two.guest.own_paddle().y <= before + stride);
}

TEST_CASE("On an upright phone each player is at the bottom, and steers with a finger") {
    Friends two;
    REQUIRE((two.meet() && two.get_ready()));
    for (OnlineVisit* visit : {&two.host, &two.guest}) {
        visit->screens.resize(window_shapes.front());
        const Vec2 middle = visit->screens.draw(1).whole().centre();
        const auto paddle_on_screen = [&] { return visit->app().controls.view.point(visit->own_paddle()); };
        const Vec2 before = paddle_on_screen();
        CHECK(before.y > middle.y);
        visit->finger(Gesture::press, before);
        visit->finger(Gesture::move, {1.6 * middle.x, before.y});
        two.pass(0.3);
        CHECK(paddle_on_screen().x > before.x + least_target);
    }
}

TEST_CASE("Leaving a game in progress asks first, and the rival is not dropped meanwhile") {
    Friends two;
    REQUIRE((two.meet() && two.get_ready()));
    two.guest.click("Pause");
    two.guest.click("Leave");
    CHECK(two.guest.sees("The game ends for both of you"));
    two.pass(40);
    two.guest.tap(Key::enter);
    CHECK(two.host.state() == PeerState::paused);
    two.guest.click("Save the replay");
    CHECK(replays_of(two.guest).size() == 1);
    two.guest.click("Leave");
    two.guest.click("Leave");
    two.pass(1);
    CHECK(two.guest.is_on<FriendsScreen>());
    CHECK(two.host.sees("Your rival has left"));
}

TEST_CASE("A page is told to ask before it is left only while an online game is being played") {
    Friends two;
    REQUIRE(two.meet());
    CHECK_FALSE(two.host.screens.has_online_play_to_lose());
    REQUIRE(two.get_ready());
    two.host.tap(Key::escape);
    two.host.click("Settings");
    CHECK(two.host.screens.has_online_play_to_lose());
    two.pass(1);
    two.guest.screens.handle(QuitRequest{});
    two.pass(1);
    CHECK_FALSE(two.host.screens.has_online_play_to_lose());
}

TEST_CASE("A meeting that ends under another screen leaves that screen open") {
    Friends two;
    REQUIRE((two.meet() && two.get_ready()));
    two.host.tap(Key::escape);
    two.host.click("Settings");
    two.guest.send(QuitRequest{});
    two.pass(1);
    CHECK(two.host.is_on<SettingsScreen>());
    two.host.tap(Key::escape);
    CHECK(two.host.sees("Your rival has left"));
}

TEST_CASE("The ball's tone sounds online, and only while the game runs") {
    Friends two;
    two.guest.app().settings.ball_tone = true;
    REQUIRE((two.meet() && two.get_ready()));
    CHECK(two.pass_until([&] { return two.guest.screens.tone().has_value(); }));
    two.host.tap(Key::space);
    two.pass(0.5);
    CHECK(!two.guest.screens.tone());
}

TEST_CASE("Either side pauses both") {
    Friends two;
    REQUIRE((two.meet() && two.get_ready()));
    SECTION("by the key") {
        two.guest.tap(Key::space);
    }
    SECTION("by losing the focus") {
        two.guest.send(Interruption{});
    }
    SECTION("by minimising") {
        two.guest.send(Visibility{false});
    }
    SECTION("from under another screen") {
        two.guest.tap(Key::escape);
        two.guest.click("Settings");
    }
    two.pass(1);
    const Tick paused_at = two.host.shown().tick;
    two.pass(40);
    CHECK(!two.guest.screens.is_idle());
    CHECK(two.host.sees("study-pc has paused"));
    CHECK(two.host.shown().tick == paused_at);

    two.guest.send(Visibility{true});
    if (two.guest.is_on<SettingsScreen>()) two.guest.tap(Key::escape);
    two.guest.tap(Key::space);
    CHECK(two.both_reach(PeerState::countdown));
    CHECK(two.both_reach(PeerState::playing));
}

TEST_CASE("A pause shows its limit, after which the other side may end the game") {
    Friends two;
    REQUIRE((two.meet() && two.get_ready()));
    two.guest.tap(Key::space);
    two.pass(30.5);
    CHECK(two.guest.sees("After 2 minutes of this, José may end the game."));
    CHECK(two.host.sees("In 1:30 you may end the game."));
    CHECK(!two.host.offers("End the game"));
    two.pass(90);
    check_fit(two.host);
    SECTION("it is ended") {
        two.host.click("End the game");
        two.pass(1);
        CHECK(two.host.sees("Paused too long"));
        CHECK(two.guest.sees("Paused too long"));
    }
    SECTION("it is waited out") {
        two.guest.click("Resume");
        CHECK(two.both_reach(PeerState::playing));
        CHECK(!two.host.offers("End the game"));
    }
}

TEST_CASE("A game that starts while a player is in another window starts paused") {
    Friends two;
    REQUIRE(two.meet());
    two.host.tap(Key::enter);
    two.host.send(Interruption{});
    two.guest.tap(Key::enter);
    two.pass(6);
    CHECK(two.guest.sees("José has paused"));
    CHECK(two.guest.shown().tick == 0);
}

TEST_CASE("Silence shows the time left, and then the game goes on or is given up") {
    Friends two;
    REQUIRE((two.meet() && two.get_ready()));
    two.network.quality.loss = 1;
    two.pass(1);
    CHECK(two.host.sees("Waiting"));
    CHECK(two.host.sees("Nothing heard from study-pc. The seat is held for 2:10."));
    two.pass(10);
    CHECK(two.host.sees("The seat is held for 2:00."));
    SECTION("it comes back") {
        two.pass(109);
        two.network.quality.loss = 0;
        CHECK(two.both_reach(PeerState::playing));
    }
    SECTION("it does not") {
        two.host.tap(Key::escape);
        CHECK(two.host.sees("The seat is held for 2:00."));
        two.pass(121);
        CHECK(two.host.sees("Connection lost"));
        CHECK(two.host.screens.is_idle());
        two.host.tap(Key::e);
        CHECK(two.host.sees("Saved as"));
        CHECK(!two.host.sees("ends early"));
    }
}

TEST_CASE("A player who leaves is announced, and the other can save the replay") {
    Friends two;
    int games_left = 0;
    two.host.app().on_game_left = [&](const Session&, const Recorder&) { ++games_left; };
    REQUIRE((two.meet() && two.get_ready()));
    two.pass(2);
    two.guest.send(QuitRequest{});
    two.pass(0.2);
    two.host.tap(Key::enter);  // meant for the game
    CHECK(two.host.sees("Your rival has left"));
    two.pass(1);
    two.host.click("Save the replay");
    CHECK(replays_of(two.host).size() == 1);
    two.host.tap(Key::escape);
    CHECK(two.host.is_on<FriendsScreen>());
    CHECK(games_left == 1);
}

TEST_CASE("Both save the same replay, set no record, and agree to a rematch") {
    Friends two;
    two.host.app().settings.match_points = 2;
    std::vector<std::int64_t> seeds;
    two.guest.app().on_game_left = [&](const Session& game, const Recorder&) {
        seeds.push_back(game.setup.seed);
    };
    REQUIRE((two.meet() && two.get_ready() && two.play_to_the_result()));
    const bool has_host_won = winner(two.host.peer().status().setup->court, two.host.shown()) == Player::one;
    CHECK(two.host.sees(has_host_won ? "You win" : "study-pc wins"));
    CHECK(two.guest.sees(has_host_won ? "José wins" : "You win"));
    CHECK(two.guest.sees(has_host_won ? "Matches 0 – 1" : "Matches 1 – 0"));
    CHECK(two.host.heard(Cue::win) == two.guest.heard(Cue::game_over));
    CHECK(two.host.heard(Cue::win) + two.guest.heard(Cue::win) == 1);

    two.host.tap(Key::e);
    two.guest.tap(Key::e);
    CHECK(read_file(replays_of(two.host).at(0), 1) == read_file(replays_of(two.guest).at(0), 1));
    CHECK(!std::filesystem::exists(two.host.home.folder / records_file_name));

    two.host.tap(Key::enter);
    two.guest.tap(Key::r);
    REQUIRE(two.guest.is_on<ReplayScreen>());
    two.pass(5);
    two.guest.tap(Key::escape);
    CHECK(two.host.sees("Waiting for study-pc"));
    CHECK(two.guest.sees("José wants a rematch"));
    two.guest.tap(Key::enter);
    REQUIRE((two.both_reach(PeerState::playing) && two.play_to_the_result()));
    CHECK(
        (two.host.sees("Matches 2 – 0") || two.host.sees("Matches 1 – 1") || two.host.sees("Matches 0 – 2")));

    two.guest.click("Leave");
    two.pass(1);
    CHECK(!two.host.sees("Rematch"));
    CHECK(two.host.sees("Save the replay"));
    REQUIRE(seeds.size() == 2);
    CHECK(seeds[0] != seeds[1]);
}

TEST_CASE("A rematch waits for a player who is watching the replay, but not once they are back") {
    Friends two;
    two.host.app().settings.match_points = 2;
    REQUIRE((two.meet() && two.get_ready() && two.play_to_the_result()));
    two.host.tap(Key::enter);
    two.host.tap(Key::r);
    const bool is_back = GENERATE(false, true);
    if (is_back) two.host.tap(Key::escape);
    two.guest.tap(Key::enter);
    two.pass(4);
    CHECK(two.guest.state() == (is_back ? PeerState::playing : PeerState::paused));
    CHECK(two.host.sees("study-pc is ready") == !is_back);
}

TEST_CASE("Word of a saved replay does not stay over the rematch") {
    Friends two;
    two.host.app().settings.match_points = 2;
    REQUIRE((two.meet() && two.get_ready() && two.play_to_the_result()));
    two.host.tap(Key::enter);
    two.host.tap(Key::e);
    CHECK(two.host.sees("Saved as"));
    two.guest.tap(Key::enter);
    REQUIRE(two.both_reach(PeerState::playing));
    CHECK(!two.host.sees("Saved as"));
}

TEST_CASE("When the two games stop agreeing, each side says so and keeps its replay") {
    Friends two;
    REQUIRE((two.meet() && two.get_ready()));
    two.pass(1);
    const_cast<Match&>(two.guest.peer().game()->confirmed().match).score[Player::two] += 1;
    two.pass(1);
    for (OnlineVisit* visit : {&two.host, &two.guest}) {
        CHECK(visit->sees("Out of step"));
        CHECK(replays_of(*visit).size() == 1);
    }
}

}  // namespace
}  // namespace pong
