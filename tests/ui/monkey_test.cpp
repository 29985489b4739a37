#include "ui/monkey.hpp"

#include <typeinfo>

#include "storage/exports/exports.hpp"
#include "ui/features/opening.hpp"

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
        const auto has_nothing_open = [&] { return visit.is_on<TitleScreen>() && visit.offers("Records"); };
        for (int event = 0; event < 200; ++event) {
            if (has_nothing_open()) {
                visit.send(Interruption{});
                visit.screens.resize(Canvas{}.size);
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
         {"TitleScreen", "CourtPicker", "RecordsScreen", "SettingsScreen", "KeysScreen", "PlayScreen"}) {
        CAPTURE(screen);
        CHECK(
            std::ranges::any_of(screens_met, [&](const std::string& met) { return mentions(met, screen); }));
    }
}

}  // namespace
}  // namespace pong
