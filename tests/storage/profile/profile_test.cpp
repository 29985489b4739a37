#include "storage/profile/profile.hpp"

#include <thread>

#include "storage/profile/settings_file.hpp"
#include "storage/scratch.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

Settings sample_settings() {
    Settings settings{.volume = 70,
                      .muted = true,
                      .fullscreen = true,
                      .trail = TrailLength::whole_path,
                      .reduced_motion = true,
                      .high_contrast = true,
                      .game_speed = 80,
                      .large_paddle = true,
                      .one_button = true,
                      .ball_tone = true,
                      .window = {1600, 900},
                      .court = "gravity",
                      .opponent = PlayerKind::hard};
    std::ranges::copy(std::array{Key{12}, Key{14}, Key{13}, Key{15}}, settings.keys.begin());
    settings.keys[Control::pause] = Key{19};
    return settings;
}

const Record a_win{5, {{PlayerKind::easy, {1, 0}}}};

TEST_CASE("Settings and records of format 1 open whole, also as an editor may have saved them") {
    const Scratch home;
    const bool is_edited = GENERATE(false, true);
    for (const std::string name : {"settings", "records"}) {
        const std::string text = sample(name + "-1.toml");
        home.write(name + ".toml", is_edited ? "\xEF\xBB\xBF\r\n" + upper_case(text) : text);
    }
    Profile profile(home.folder);
    Settings settings = profile.load_settings();
    settings.court = lower_case(settings.court);
    CHECK(settings == sample_settings());
    CHECK(profile.record("classic") == Record{23, {{PlayerKind::easy, {4, 0}}, {PlayerKind::hard, {1, 6}}}});
    CHECK(profile.record("solo").best == 41);
    CHECK(profile.take_warnings().empty());
}

TEST_CASE("Every setting and any court's name come back as they were saved") {
    const Scratch home;
    Settings settings = sample_settings();
    settings.maximised = true;
    settings.court = "a \"court\"\n\\ é";
    Profile(home.folder).save_settings({}, settings);
    Profile(home.folder).add_game(settings.court, a_win);
    CHECK(Profile(home.folder).load_settings() == settings);
    CHECK(Profile(home.folder).record(settings.court) == a_win);
    CHECK(toml_files_in(home.folder).size() == 2);
}

TEST_CASE("Only what changed is saved, so flags are not kept and two copies do not undo each other") {
    const Scratch home;
    Profile(home.folder).save_settings({.muted = true}, {.volume = 30, .muted = true});
    Profile(home.folder).save_settings({}, {.high_contrast = true});
    CHECK(Profile(home.folder).load_settings() == Settings{.volume = 30, .high_contrast = true});
}

TEST_CASE("A damaged file is kept aside byte for byte, and the warning says where") {
    const Scratch home;
    const std::string damaged = GENERATE(std::string("volume = [\0\xFF", 12), "volume = 900", "colour = 1",
                                         "keys.pause = 41", "keys.pause = 26");
    home.write("settings.toml.damaged", "an earlier one");
    home.write("settings.toml", damaged);
    Profile profile(home.folder);
    CHECK(profile.load_settings() == Settings{});
    profile.save_settings({}, {.volume = 30});
    CHECK(mentions(profile.take_warnings().back().english, text_of(home.folder / "settings.toml-2.damaged")));
    CHECK(home.read("settings.toml-2.damaged") == damaged);
    CHECK(home.read("settings.toml.damaged") == "an earlier one");
    CHECK(profile.load_settings().volume == 30);
}

TEST_CASE("A file from a newer version is never overwritten") {
    const Scratch home;
    const std::string newer = "version = 99\nsomething = 'new'\n";
    home.write("settings.toml", newer);
    home.write("records.toml", newer);
    Profile profile(home.folder);
    profile.save_settings({}, {.volume = 30});
    CHECK(profile.add_game("classic", a_win));
    CHECK(home.read("settings.toml") == newer);
    CHECK(home.read("records.toml") == newer);
    CHECK(profile.take_warnings().size() == 2);
}

TEST_CASE("With no folder, or one that cannot be written, there is one warning and the game goes on") {
    const Scratch home;
    Profile profile(GENERATE(false, true) ? home.folder / "missing" : FilePath{});
    profile.save_settings(profile.load_settings(), {.volume = 30});
    CHECK(profile.add_game("classic", a_win));
    CHECK_FALSE(profile.add_game("classic", a_win));
    CHECK(profile.take_warnings().size() == 1);
}

TEST_CASE("A game that could not be saved is saved with the next") {
    const Scratch home;
    Profile profile(home.folder / "later");
    profile.add_game("classic", a_win);
    home.write("later/records.toml", "");
    profile.add_game("solo", {3});
    CHECK(Profile(home.folder / "later").record("classic") == a_win);
}

TEST_CASE("Two copies running at once lose no record") {
    const Scratch home;
    const auto play = [&] {
        Profile profile(home.folder);
        for (int game = 0; game < 50; ++game) profile.add_game("classic", a_win);
    };
    std::thread other_copy(play);
    play();
    other_copy.join();
    CHECK(Profile(home.folder).record("classic").against[PlayerKind::easy].wins == 100);
}

TEST_CASE("What could not be saved is kept, and saved once without undoing another copy's changes") {
    const Scratch home;
    Profile profile(home.folder / "later");
    profile.add_game("classic", a_win);
    profile.save_settings({}, {.volume = 30});
    profile.save_settings({.volume = 30}, {.volume = 30, .muted = true});
    profile.save_unsaved();
    CHECK(profile.has_unsaved());
    home.write("later/settings.toml", "high_contrast = true");
    profile.save_unsaved();
    profile.save_unsaved();
    CHECK_FALSE(profile.has_unsaved());
    Profile reopened(home.folder / "later");
    CHECK(reopened.record("classic") == a_win);
    CHECK(reopened.load_settings() == Settings{.volume = 30, .muted = true, .high_contrast = true});
}

TEST_CASE("A best is judged against what another copy has saved") {
    const Scratch home;
    Profile profile(home.folder);
    Profile(home.folder).add_game("solo", {9});
    CHECK_FALSE(profile.add_game("solo", {8}));
    CHECK(profile.add_game("solo", {10}));
}

TEST_CASE("A mistake in the settings is named, and costs no other setting") {
    const Scratch home;
    const auto [line, culprit] =
        GENERATE(table<std::string, std::string>({{"volume = 101", "volume"},
                                                  {"colour = 1", "colour"},
                                                  {"trail = whole", "settings.toml:2"},
                                                  {"opponent = 'pipe'", "opponent"},
                                                  {"window = 5", "window"},
                                                  {"window.width = 0", "window.width"},
                                                  {"keys.pause = 26", "keys.pause"},
                                                  {"version = 'one'", "version"},
                                                  {"high_contrast = false", "settings.toml:2"}}));
    const std::string text = "high_contrast = true\n" + line + "\none_button = 'on'\nkeys.lab = 15\n";
    home.write("settings.toml", text);
    Settings expected{.high_contrast = true, .one_button = true};
    expected.keys[Control::lab] = Key{15};
    Profile profile(home.folder);
    CHECK(profile.load_settings() == expected);
    CHECK(mentions(profile.take_warnings().at(0).english, culprit));
    CHECK(home.read("settings.toml") == text);

    profile.save_settings({}, {.volume = 30});
    expected.volume = 30;
    CHECK(Profile(home.folder).load_settings() == expected);
    CHECK(home.read("settings.toml").starts_with("# Pong rewrites this file"));
}

TEST_CASE("A mistake in one record costs no other, and gives nothing to another") {
    const Scratch home;
    const std::string middle = GENERATE("[[record]]\ncourt = 'b'\nbest = -1", "[[record]]\ncourt = b",
                                        "[[record]\ncourt = 'b'\nhard = { wins = 9 }");
    home.write("records.toml",
               "[[record]]\ncourt = 'a'\nbest = 7\n" + middle + "\n[[record]]\ncourt = 'c'\nbest = 8");
    Profile profile(home.folder);
    CHECK(profile.record("a") == Record{7});
    CHECK(profile.record("c") == Record{8});
    CHECK(profile.take_warnings().size() == 1);
}

}  // namespace
}  // namespace pong
