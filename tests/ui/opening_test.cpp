#include "ui/features/opening.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/lesson.hpp"
#include "ui/features/lab/lab_screen.hpp"
#include "ui/features/replay/replay_screen.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

void follow_link(Visit& visit, std::string_view kind, const std::string& name) {
    visit.screens.open([&](AppState& app) { return screen_for_link(kind, name, app); });
}

TEST_CASE("A file that is dropped in mid-game asks before it takes the game's place") {
    Visit visit(load_court("classic"), PlayerKind::human, PlayerKind::hard);
    while (visit.match().score == PerPlayer<int>{}) visit.wait(1);
    const FileDropped file{visit.home.write("other.toml", load_court("solo").source)};
    visit.send(file);
    visit.choose("Cancel");
    CHECK(visit.game().court().name == "Classic");
    visit.send(file);
    visit.choose("Open");
    CHECK(visit.game().court().name == "Solo");
}

TEST_CASE("A link opens a court, a lesson or an experiment, in any letter case") {
    Visit visit;
    follow_link(visit, "court", "Slam");
    CHECK(visit.game().court().name == load_court("slam").name);
    follow_link(visit, "lesson", "Momentum");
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
    visit.app().host.download = [&](const FilePath& file) { downloads.push_back(file); };
    visit.wait(ticks_per_second);
    visit.tap(Key::escape);
    visit.click("Save the replay");
    REQUIRE(downloads.size() == 1);
    CHECK(mentions(visit.app().notice, "was asked to download"));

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
    visit.app().host.download = [&](const FilePath& file) { downloads.push_back(file); };
    follow_link(visit, "experiment", "head-on");
    visit.tap(Key::e);
    REQUIRE(downloads.size() == 2);
    CHECK(text_of(downloads.front()).ends_with("-5-head-on-trace.csv"));
    CHECK(std::ranges::all_of(downloads, [](const FilePath& file) { return file_size(file) > 0; }));
}

TEST_CASE("A dropped court file is played, and a bad one explained") {
    Visit visit;
    visit.send(FileDropped{visit.home.write("bad.toml", "size = 1")});
    CHECK(visit.sees("size: must be"));
    visit.send(FileDropped{visit.home.write("good.toml", "size = [300, 200]")});
    CHECK(visit.game().court().name == "good");
}

TEST_CASE("Where the folder is out of reach, an opened court is kept, and its correction replaces it") {
    Visit visit;
    const auto open = [&](const std::string& text) {
        visit.send(FileDropped{visit.home.write("mine.toml", text)});
        return toml_files_in(visit.app().profile.folder("courts"));
    };
    CHECK(open("size = [800, 600]").empty());

    visit.app().host.download = [](const FilePath&) {};
    CHECK(open(load_court("solo").source).empty());
    CHECK(open("size = [800, 600]").size() == 1);
    CHECK_FALSE(record_key(visit.game().court(), visit.app().profile.folder("courts")).empty());
    const std::vector<FilePath> corrected = open("size = [900, 600]");
    REQUIRE(corrected.size() == 1);
    CHECK(read_file(corrected.front(), 1) == "size = [900, 600]");
    CHECK(open("size = [900, 600").size() == 1);
    CHECK(open("name = 'Another'\nsize = [700, 600]").size() == 2);
}

}  // namespace
}  // namespace pong
