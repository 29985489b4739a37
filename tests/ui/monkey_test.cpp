#include "ui/monkey.hpp"

#include <typeinfo>

#include "storage/exports/exports.hpp"
#include "ui/features/opening.hpp"
#include "ui/features/tour/ending_screen.hpp"
#include "ui/features/tour/tour.hpp"
#include "ui/online/online_visit.hpp"

namespace pong {
namespace {

using Opening = std::function<void(Visit&)>;

/// By these controls, from the title.
Opening by_pressing(const std::vector<std::string>& labels) {
    return [labels](Visit& visit) {
        for (const std::string& label : labels) visit.click(label);
    };
}

Opening by_link(const std::string& kind, const std::string& name) {
    return [=](Visit& visit) {
        visit.screens.open([&](AppState& app) { return screen_for_link(kind, name, app); });
    };
}

std::vector<Opening> every_opening() {
    std::vector<Opening> openings{by_pressing({}), by_pressing({"Change"}), by_pressing({"Records"}),
                                  by_pressing({"Settings"}), by_pressing({"Settings", "own keys"})};
    for (const CourtSource& source : court_sources({})) openings.push_back(by_link("court", source.id));
    for (const std::string card : {"Tour", "Friends", "Physics"}) openings.push_back(by_pressing({card}));
    for (const std::string name : {"bounce", "momentum"}) openings.push_back(by_link("lesson", name));
    for (const std::string name : {"head-on", "cradle"}) openings.push_back(by_link("experiment", name));
    for (const std::string start : {"For one", "For two", "Pinball", "Table tennis"})
        openings.push_back(by_pressing({"Make", start}));
    openings.push_back(by_pressing({"Records", "Replays"}));
    openings.emplace_back([](Visit& visit) {
        visit.send(FileDropped{text_of(toml_files_in(visit.app().profile.folder("replays")).at(0))});
    });
    openings.emplace_back(
        [](Visit& visit) { visit.screens.go(std::make_shared<EndingScreen>(visit.app())); });
    const Tour tour(load_tour());
    for (const Tour::Row& row : tour.rows)
        openings.emplace_back(
            [row](Visit& visit) { visit.screens.go(start_stage(row.first + row.count - 1, visit.app())); });
    return openings;
}

TEST_CASE("No run of events crashes a screen or leaves it with no way back to the title") {
    Recording game({court_named("classic")});
    game.play_to(100000);
    const std::vector<Opening> openings = every_opening();
    std::set<std::string> screens_met;
    for (std::uint64_t seed = 0; seed < openings.size(); ++seed) {
        INFO("seed " << seed);
        Random random{seed};
        Visit visit;
        visit.app().host.can_quit = false;
        visit.app().settings.one_button = random.next() % 6 == 0;
        visit.app().settings.opponent =
            any_of(random, {PlayerKind::easy, PlayerKind::hard, PlayerKind::human});
        save_replay(game.replay(), visit.app().profile.folder("replays"));
        const auto has_nothing_open = [&] {
            return visit.is_on<TitleScreen>() && visit.offers(tr("Records"));
        };
        for (int event = 0; event < 200; ++event) {
            if (has_nothing_open()) {
                restore_window(visit);
                openings[seed % openings.size()](visit);
            }
            const Screen& top = visit.screens.top();
            screens_met.insert(typeid(top).name());
            do_something(visit, random);
            check_way_on(visit);
        }
        for (int tries = 0; tries < 20 && !has_nothing_open(); ++tries) {
            step_towards_title(visit);
            visit.wait(ticks_per_second);  // a game that has just ended takes no keys
        }
        INFO(visit.words());
        REQUIRE(has_nothing_open());
    }
    for (const std::string_view screen :
         {"TitleScreen", "CourtPicker", "RecordsScreen", "SettingsScreen", "KeysScreen", "PlayScreen",
          "LabScreen", "PhysicsScreen", "LessonScreen", "ReplayList", "ReplayScreen", "TourScreen",
          "EndingScreen", "EditorScreen"}) {
        CAPTURE(screen);
        CHECK(
            std::ranges::any_of(screens_met, [&](const std::string& met) { return mentions(met, screen); }));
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
            if (visit.is_on<TitleScreen>()) {
                restore_window(visit);
                visit.go_online();
            }
            if (visit.is_on<MeetingScreen>()) states_met.insert(visit.state());
            if (random.next() % 20 == 0) two.network.quality.loss = any_of(random, {0.0, 0.0, 0.2, 1.0});
            do_something(visit, random);
            two.pass(0.1);
            check_way_on(visit);
        }

        for (OnlineVisit* visit : {&two.host, &two.guest}) {
            for (int tries = 0; tries < 12 && !visit->is_on<TitleScreen>(); ++tries) {
                step_towards_title(*visit);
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
