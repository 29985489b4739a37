#include "storage/profile/profile.hpp"
#include "storage/scratch.hpp"
#include "testing.hpp"

namespace pong {
namespace {

Settings settings_in_sample(const std::string& name) {
    Scratch home;
    home.write("settings.toml", read_file(FilePath(PONG_SOURCE_DIR "/tests/samples") / name, 1));
    Profile profile(home.folder);
    Settings settings = profile.load_settings();
    CHECK(profile.take_warnings().empty());
    return settings;
}

TEST_CASE("Settings format 2 is format 1 and five more keys") {
    Settings expected = settings_in_sample("settings-1.toml");
    CHECK((expected.match_points == 0 && !expected.best_of_three && expected.fine_aim));
    expected.match_points = 5;
    expected.best_of_three = true;
    expected.relay = "relay.example.org";
    expected.maximised = true;
    expected.fine_aim = false;
    CHECK(settings_in_sample("settings-2.toml") == expected);
}

TEST_CASE("Settings format 3 is format 2, a name, a language, a page and the music's volume") {
    Settings expected = settings_in_sample("settings-2.toml");
    CHECK(expected.name.empty());
    expected.music_volume = 40;
    expected.language = "uk";
    expected.name = "Quick Otter";
    expected.rival = "tour-lobber";
    expected.crest = Crest::crown;
    expected.page = "https://example.org/pong/";
    CHECK(settings_in_sample("settings-3.toml") == expected);
}

}  // namespace
}  // namespace pong
