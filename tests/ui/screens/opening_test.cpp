#include "ui/screens/opening.hpp"

#include "storage/exports/replay_file.hpp"
#include "ui/lesson/lesson_screen.hpp"
#include "ui/replay/replay_screen.hpp"
#include "ui/replay/saving.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

void follow_link(Visit& visit, std::string_view kind, const std::string& name) {
    visit.screens.open([&](AppState& app) { return screen_for_link(kind, name, app); });
}

TEST_CASE("A link opens a court, a lesson or an experiment, in any letter case") {
    Visit visit;
    follow_link(visit, "court", "Slam");
    CHECK(visit.game().court().name == load_court("slam").name);
    follow_link(visit, "lesson", "Momentum");
    CHECK(visit.is_on<LessonScreen>());
    CHECK(visit.sees(load_lesson(LessonTopic::momentum).pages.front().title));
    follow_link(visit, "experiment", GENERATE("head-on", "LAB-head-on"));
    CHECK(visit.is_on<LabScreen>());
    CHECK(visit.game().court().name == load_court("lab-head-on").name);
}

TEST_CASE("A mistyped link leaves the title open, and lists what there is") {
    const auto [kind, listed] = GENERATE(table<std::string, std::string>(
        {{"court", "classic"}, {"lesson", "bounce and momentum"}, {"experiment", "cradle"}}));
    Visit visit;
    follow_link(visit, kind, "nonesuch");
    CHECK(visit.is_on<TitleScreen>());
    CHECK(mentions(visit.app().notice, "nonesuch"));
    CHECK(mentions(visit.app().notice, listed));
}

TEST_CASE("A replay is handed over where the folder is out of reach, and is watched when dropped") {
    Visit visit(plain_match());
    std::vector<FilePath> downloads;
    visit.app().download = [&](const FilePath& file) { downloads.push_back(file); };
    visit.wait(ticks_per_second);
    save_for_player(visit.game(), visit.app());
    while (visit.screens.work()) {
    }
    REQUIRE(downloads.size() == 1);
    CHECK(mentions(visit.app().notice, "in your downloads"));

    Visit later;
    later.send(FileDropped{text_of(downloads.front())});
    CHECK(later.is_on<ReplayScreen>());
    const std::string whole = read_file(downloads.front(), most_replay_megabytes);
    later.send(FileDropped{later.home.write("cut.toml", whole.substr(0, whole.find("[end]")))});
    CHECK(mentions(later.app().notice, "not a whole replay"));
}

TEST_CASE("Both CSV files are handed over where the folder is out of reach") {
    Visit visit;
    std::vector<FilePath> downloads;
    visit.app().download = [&](const FilePath& file) { downloads.push_back(file); };
    follow_link(visit, "experiment", "head-on");
    visit.tap(Key::e);
    REQUIRE(downloads.size() == 2);
    CHECK(text_of(downloads.front()).ends_with("-5-head-on-trace.csv"));
    CHECK(std::ranges::all_of(downloads, [](const FilePath& file) { return file_size(file) > 0; }));
}

TEST_CASE("Where the game cannot quit, the title does not offer to") {
    ScreenStack screens(AppState{.profile = Profile(), .can_quit = false});
    for (const Key key : {Key::escape, Key::escape}) screens.handle(KeyEvent{key});
    for (const Shape& shape : screens.draw(1).shapes) {
        if (const auto* text = std::get_if<Text>(&shape)) CHECK(lower_case(text->text) != "quit");
    }
    screens.handle(KeyEvent{Key::enter});
    CHECK(dynamic_cast<const PlayScreen*>(&screens.top()) != nullptr);
}

}  // namespace
}  // namespace pong
