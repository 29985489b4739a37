#include "storage/profile/player_name.hpp"

#include <set>

#include "game/games.hpp"
#include "storage/courts/own_courts.hpp"
#include "storage/exports/exports.hpp"
#include "storage/profile/profile.hpp"
#include "storage/scratch.hpp"
#include "testing.hpp"

namespace pong {
namespace {

TEST_CASE("A drawn name is one of 1024 pairs of words") {
    std::set<std::string> names;
    for (std::uint64_t bits = 0; bits < 2000; ++bits) names.insert(draw_name(bits));
    CHECK(names.size() == 1024);
    CHECK(names.contains("Quick Otter"));
    CHECK(std::ranges::all_of(names, [](const std::string& name) { return clean_name(name) == name; }));
}

TEST_CASE("A name is drawn when first needed, and then kept") {
    Scratch home;
    std::uint64_t draws = 0;
    const auto name_in_a_new_run = [&] {
        Profile profile(home.folder);
        return own_name(profile, [&] { return ++draws; });
    };
    home.write("settings.toml", "version = 2\nvolume = 30\n");
    CHECK(name_in_a_new_run() == draw_name(1));
    CHECK(name_in_a_new_run() == draw_name(1));
    CHECK(Profile(home.folder).load_settings().volume == 30);
    home.write("settings.toml", "name = \" Zoë \"\n");
    CHECK(name_in_a_new_run() == "Zoë");
    home.write("settings.toml", "name = \"\\u3164\"\n");
    CHECK(name_in_a_new_run() == draw_name(2));
}

TEST_CASE("A clean name is short, and is empty if it could not be seen") {
    CHECK(clean_name("\tAnn\u202E\u202C\n") == "Ann");
    CHECK(clean_name(std::string(30, 'x')) == std::string(23, 'x') + "…");
    std::string hidden;
    for (int count = 0; count < 30; ++count) hidden += "\u3000";
    CHECK(clean_name(hidden + "Ann").empty());
}

TEST_CASE("A court's name cannot turn a file's name backward") {
    Scratch home;
    Setup setup{court_named("classic"), {{PlayerKind::still, PlayerKind::still}}, 1};
    setup.court.name = "a\u202Elmot\u202C\u2028b";
    const Session session(setup, make_seats(setup, nullptr));
    const FilePath saved = save_replay(Recorder(session).replay(session.match), home.folder);
    CHECK(text_of(saved).ends_with("-almot-b-0-to-0.toml"));
    CHECK(safe_file_stem(setup.court.name) == "almot b");
}

}  // namespace
}  // namespace pong
