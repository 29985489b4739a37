// Random keys, clicks, pads, resizes and focus changes, thrown at every screen.

#include <set>
#include <typeindex>

#include "storage/exports/exports.hpp"
#include "ui/features/lesson/lesson_screen.hpp"
#include "ui/online/online_visit.hpp"
#include "ui/features/replay/replay_list.hpp"
#include "ui/features/replay/replay_screen.hpp"
#include "ui/menus/keys_screen.hpp"
#include "ui/menus/records_screen.hpp"
#include "ui/menus/settings_screen.hpp"
#include "ui/features/tour/ending_screen.hpp"
#include "ui/features/tour/tour_screen.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

template <class Value>
Value any_of(Random& random, std::initializer_list<Value> values) {
    return values.begin()[random.next() % values.size()];
}

void do_something(Visit& visit, Random& random) {
    using enum Key;
    const double x = random.between(-100, canvas_size.x + 100);
    const Vec2 at{x, random.between(-100, canvas_size.y + 100)};
    const Key key = any_of(random, {up, down, left, right, right, enter, enter, escape, space, tab, w, b, e,
                                    r, m, comma, period, f11});
    const Press press = any_of(random, {Press::down, Press::repeat, Press::up});
    const auto pad = static_cast<int>(random.next() % most_pads);
    switch (random.next() % 14) {
        case 0: return visit.send(KeyEvent{static_cast<Key>(random.next() % key_count), press, x < 300});
        case 1: return visit.send(KeyEvent{key, press});
        case 2: return visit.send(PointerEvent{static_cast<Gesture>(random.next() % 6), at, x < 100});
        case 3: return visit.click(at);
        case 4: return visit.point(at);
        case 5: return visit.send(PadButtonEvent{pad, static_cast<PadButton>(random.next() % 12), press});
        case 6: return visit.send(PadStickEvent{pad, x < 640 ? Axis::x : Axis::y, random.between(-1, 1)});
        case 7:
            return visit.send(
                any_of<DeviceEvent>(random, {Interruption{}, Visibility{false}, WindowShifted{}}));
        case 8: return visit.send(Visibility{true});
        case 9: return visit.wait(static_cast<int>(random.next() % 200));
        default: return visit.tap(key);
    }
}

TEST_CASE("No run of events crashes a screen or leaves it with no way back to the title") {
    Recording game({court_named("classic")});
    game.play_to(100000);
    const std::vector<Chapter> chapters = load_tour();
    const auto tour = std::make_shared<const Tour>(chapters);
    std::vector<std::function<Navigation(AppState&)>> openings{
        [](AppState&) { return Stay{}; },
        [](AppState& app) { return std::make_shared<SettingsScreen>(app); },
        [](AppState&) { return std::make_shared<KeysScreen>(); },
        [](AppState& app) { return std::make_shared<ReplayList>(app); },
        [](AppState& app) { return std::make_shared<RecordsScreen>(app); },
        [](AppState&) { return std::make_shared<LessonScreen>(); },
        [&](AppState&) { return std::make_shared<ReplayScreen>(game.replay()); },
        [&](AppState& app) { return std::make_shared<TourScreen>(chapters, app); },
        [&](AppState&) { return std::make_shared<EndingScreen>(tour); },
    };
    const std::size_t kinds_of_screen = openings.size() + 2;  // and a game, and the lab over it
    for (const CourtEntry& entry : list_courts({}))
        openings.emplace_back(
            [=](AppState& app) { return std::make_shared<PlayScreen>(Setup{entry.court.value()}, app); });
    for (const Tour::Row& row : tour->rows)
        openings.emplace_back(
            [&](AppState& app) { return start_stage(tour, row.first + row.count - 1, app); });

    std::set<std::type_index> screens_met;
    for (std::uint64_t seed = 0; seed < 4 * openings.size(); ++seed) {
        INFO("seed " << seed);
        Random random{seed};
        Visit visit;
        save_replay(game.replay(), visit.app().profile.folder("replays"));
        for (int event = 0; event < 300 && visit.screens.is_open(); ++event) {
            if (visit.is_on<TitleScreen>()) visit.screens.go(openings[seed % openings.size()](visit.app()));
            const Screen& top = visit.screens.top();
            screens_met.insert(typeid(top));
            do_something(visit, random);
            if (visit.count<Text>() == 0) FAIL("nothing on the screen says what to do");
        }

        // Esc leads out of everything, but for a game's menu, which has a row for it.
        for (int tries = 0; tries < 12 && !visit.is_on<TitleScreen>(); ++tries) {
            if (visit.sees("Leave the game")) {
                visit.click("Leave the game");
            } else {
                visit.tap(Key::escape);
                visit.send(Visibility{true});
                visit.wait(ticks_per_second);  // a game that has just ended takes no keys
            }
        }
        REQUIRE(visit.is_on<TitleScreen>());
    }
    CHECK(screens_met.size() == kinds_of_screen);
}

void do_something_online(OnlineVisit& visit, Random& random) {
    switch (random.next() % 12) {
        case 0:
            return visit.type(any_of<std::string>(random, {"10.0.0.1", "[", "é", "\xFF", " ", "K7M2-QX9P"}));
        case 1: return visit.send(any_of(random, {ClipboardKey::copy, ClipboardKey::paste}));
        case 2: return visit.tap(any_of(random, {Key::backspace, Key::forward_delete, Key::space}));
        default: return do_something(visit, random);
    }
}

TEST_CASE("No run of events or faults crashes two players online, or leaves either with no way out") {
    std::set<PeerState> states_met;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        INFO("seed " << seed);
        Random random{seed};
        Friends two;
        two.host.app().settings.match_points = 1;
        // Each run starts one step further into a meeting.
        const std::uint64_t steps = seed % 5;
        if (steps == 1) two.start_hosting();
        if (steps >= 2) REQUIRE(two.meet());
        if (steps >= 3) REQUIRE(two.get_ready());
        if (steps >= 4) REQUIRE(two.both_reach(PeerState::over));

        for (int event = 0; event < 200; ++event) {
            OnlineVisit& visit = random.next() % 2 == 0 ? two.host : two.guest;
            if (visit.is_on<TitleScreen>()) visit.go_online();
            if (visit.is_on<MeetingScreen>()) states_met.insert(visit.state());
            if (random.next() % 20 == 0) two.network.quality.loss = any_of(random, {0.0, 0.0, 0.2, 1.0});
            do_something_online(visit, random);
            two.pass(0.1);
            if (visit.count<Text>() == 0) FAIL("nothing on the screen says what to do");
        }

        for (OnlineVisit* visit : {&two.host, &two.guest}) {
            for (int tries = 0; tries < 12 && !visit->is_on<TitleScreen>(); ++tries) {
                visit->send(Visibility{true});
                visit->sees("Leave the game") ? visit->click("Leave the game") : visit->tap(Key::escape);
                two.pass(1);
            }
            REQUIRE(visit->is_on<TitleScreen>());
        }
    }
    for (const PeerState state : {PeerState::open, PeerState::lobby, PeerState::playing, PeerState::paused,
                                  PeerState::silent, PeerState::over, PeerState::ended})
        CHECK(states_met.contains(state));
}

}  // namespace
}  // namespace pong
