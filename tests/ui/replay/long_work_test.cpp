#include <fmt/format.h>

#include <fstream>

#include "storage/exports/replay_file.hpp"
#include "ui/features/replay/replay_screen.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

struct CrowdVisit : Visit {
    CrowdVisit() : Visit(court_named("multiball", {"ball.count=2000", "edges.bottom=wall"})) {
        wait(600);
        tap(Key::tab);
    }

    /// Presses a key, and does not wait for the work that it starts.
    void start(Key key) {
        screens.handle(KeyEvent{key, Press::down});
        screens.handle(KeyEvent{key, Press::up});
    }
};

TEST_CASE("A long rewind shows progress and can be cancelled, and the next step back is over at once") {
    CrowdVisit visit;
    const std::uint64_t before = hash(visit.match());
    visit.start(Key::comma);
    CHECK(visit.sees("Rewinding"));
    visit.tap(Key::escape);
    CHECK(hash(visit.match()) == before);
    CHECK_FALSE(visit.game().has_had_help);

    visit.tap(Key::comma);
    visit.start(Key::comma);
    CHECK(visit.match().tick == 588);
}

TEST_CASE("A long export shows progress and can be cancelled") {
    CrowdVisit visit;
    const Screen* lab = &visit.screens.top();
    visit.start(Key::e);
    CHECK(visit.sees("Exporting"));
    visit.tap(Key::escape);
    CHECK(&visit.screens.top() == lab);
    CHECK_FALSE(visit.sees("Wrote"));
}

TEST_CASE("A long seek on the timeline leaves the viewer where it was if it is cancelled") {
    CrowdVisit visit;
    const auto viewer = std::make_shared<ReplayScreen>(visit.game().replay(), visit.app());
    visit.screens.go(viewer);
    const Box timeline = visit.control("Timeline").box;
    const Vec2 near_end = timeline.centre() + Vec2{0.45 * timeline.size().x, 0};
    visit.screens.handle(PointerEvent{Gesture::press, near_end});
    visit.screens.handle(PointerEvent{Gesture::release, near_end});
    CHECK(visit.sees("Winding on"));
    visit.tap(Key::escape);
    CHECK(viewer->game()->match().tick == 0);
}

TEST_CASE("A long replay is opened in slices, and a cancel or a mistake leads back") {
    CrowdVisit played;
    std::string text = replay_text(played.game().replay());
    Visit visit;
    const auto drop = [&] {
        visit.screens.handle(FileDropped{visit.home.write("crowd.toml", text)});
        CHECK(visit.sees("Opening the replay"));
    };
    SECTION("whole") {
        drop();
        visit.point({0, 0});
        REQUIRE(visit.is_on<ReplayScreen>());
        CHECK(visit.game().replay().length() == 600);
    }
    SECTION("cancelled") {
        drop();
        visit.tap(Key::escape);
        visit.wait(1);
        CHECK(visit.is_on<TitleScreen>());
    }
    SECTION("damaged") {
        text.replace(text.rfind("\n[1500,"), 2, "\n?");
        drop();
        visit.point({0, 0});
        CHECK((visit.is_on<TitleScreen>() && visit.sees("not a whole replay")));
    }
}

TEST_CASE("A folder of many replays is listed in slices, newest first") {
    Visit visit;
    const FilePath folder = visit.app().profile.folder("replays");
    std::filesystem::create_directories(folder);
    for (int number = 0; number < 1200; ++number) std::ofstream(folder / fmt::format("r{:04}.toml", number));
    visit.click("Records");
    visit.screens.handle(KeyEvent{Key::r, Press::down});
    CHECK(visit.sees("Listing"));
    visit.point({0, 0});
    CHECK(visit.find("r1199").value().at.y < visit.find("r1198").value().at.y);
}

TEST_CASE("The viewer's arrows stop at every point, whichever checkpoints the replay has") {
    const bool has_checkpoints = GENERATE(true, false);
    const std::string name = GENERATE("classic", "table-tennis");
    Recording game({court_named(name), {{PlayerKind::normal, PlayerKind::normal}}, 2});
    std::vector<Tick> serves;
    while (!game.session.is_over() && serves.size() < 8) {
        game.play_to(game.match().tick + 1);
        if (game.session.events.served) serves.push_back(game.match().tick);
    }
    Replay replay = game.replay();
    if (!has_checkpoints) replay.checkpoints = {replay.checkpoints.front(), replay.checkpoints.back()};

    Visit visit;
    const auto viewer = std::make_shared<ReplayScreen>(replay, visit.app());
    visit.screens.go(viewer);
    for (const Tick serve : serves) {
        visit.tap(Key::right);
        CHECK(viewer->game()->match().tick == serve);
    }
    for (auto serve = serves.rbegin() + 1; serve != serves.rend(); ++serve) {
        visit.tap(Key::left);
        CHECK(viewer->game()->match().tick == *serve);
    }
}

}  // namespace
}  // namespace pong
