#include "storage/courts/court_library.hpp"
#include "storage/profile/profile.hpp"
#include "storage/scratch.hpp"

namespace pong {
namespace {

constexpr std::string_view own_court =
    "size = [300, 200]\nedges.left = \"goal\"\nball.velocity = [-900, 500]\nrules.kind = "
    "\"survival\"\n[paddle1]\n";

std::string key_when_saved(const Scratch& home, std::string_view text, const std::string& name = "My court") {
    const Court court = load_court(home.write("courts/" + name + ".toml", text));
    return record_key(court, home.folder / "courts");
}

TEST_CASE("A court keeps its record key through any edit that leaves the game alone") {
    const Scratch home;
    const std::string key = key_when_saved(home, own_court);
    CHECK(key.starts_with("game:"));
    CHECK(key_when_saved(home, own_court, "renamed") == key);
    CHECK(key_when_saved(
              home, "# Mine\nname = 'N'\ndescription = 'D'\ngravity = 0\n" + std::string(own_court)) == key);
    CHECK(key_when_saved(home,
                         "\xEF\xBB\xBFPaddle1 = {}\r\nSIZE=[3e2,200.0]\r\n[rules]\r\nkind = 'Survival'\r\n"
                         "[ball]\r\nvelocity = [-900.0, 500]\r\n[edges]\r\nleft = ' GOAL'") == key);
}

TEST_CASE("A copy of a built-in court shares its records, and an overridden court has none") {
    const Scratch home;
    CHECK(key_when_saved(home, "# My copy\n" + load_court("solo").source) == "solo");
    const std::vector<std::string> overrides{"gravity=5"};
    CHECK(record_key(load_court("my-court", home.folder / "courts", overrides), home.folder / "courts")
              .empty());
}

TEST_CASE("Records that 1.0 kept for a user's court carry over once, and then outlast a comment") {
    const Scratch home;
    home.write("records.toml",
               "[[record]]\ncourt = 'my-court a53820be'\nbest = 9\neasy.wins = 2\n"
               "[[record]]\ncourt = 'my-court 00000000'\nbest = 50");
    const Record expected{9, {{PlayerKind::easy, {2, 0}}}};
    const std::string key = key_when_saved(home, own_court);
    CHECK(Profile(home.folder).record(key) == expected);
    CHECK(Profile(home.folder).record(key) == expected);
    const std::string commented = key_when_saved(home, std::string(own_court) + "# A comment");
    CHECK(Profile(home.folder).record(commented) == expected);
    CHECK(Profile(home.folder).record("my-court 00000000").best == 50);
}

/// Release 1.1 wrote these records: a gold medal on the first court, and two wins on the second.
struct HomeOfRelease11 : Scratch {
    HomeOfRelease11() { write("records.toml", sample("records-2-own-courts.toml")); }

    std::string wall = sample("court-2-wall.toml");
    std::string walkover = sample("court-2-walkover.toml");
    Record gold{.unaided = {Medal::gold, 0}};
    Record two_wins{0, {{PlayerKind::normal, {2, 0}}}};

    std::string wall_with(std::string_view row) const {
        return std::string(wall).replace(wall.find("1 1 1"), 5, row);
    }
    Record record_on(std::string_view text, const std::string& name) const {
        const std::string key = key_when_saved(*this, text, name);
        return Profile(folder).record(key);
    }
};

TEST_CASE("Records that 1.1 kept for a user's court carry over, and then follow the game") {
    const HomeOfRelease11 home;
    CHECK(home.record_on(home.wall, "wall") == home.gold);
    CHECK(home.record_on(home.wall_with("1.1.1"), "wall") == home.gold);
    CHECK(home.record_on(home.wall_with("111  "), "wall") == Record{});
    CHECK(home.record_on(home.walkover, "comes back later") == home.two_wins);
    CHECK_FALSE(mentions(home.read("records.toml"), "own:"));
}

TEST_CASE("Records that 1.1 kept under one key for several files go to each game once") {
    const HomeOfRelease11 home;
    home.write("courts/wall.toml", home.wall);
    home.write("courts/walkover.toml", home.walkover);
    home.write("courts/walkover again.toml", home.walkover);
    CHECK(home.record_on(home.wall_with("111  "), "shifted") == home.gold);
    CHECK(home.record_on(home.wall, "wall") == home.gold);
    CHECK(home.record_on(home.walkover, "walkover") == home.two_wins);
}

TEST_CASE("Records that 1.1 kept count once, though they are imported with and without their court") {
    const HomeOfRelease11 home;
    home.write("courts/walkover.toml", home.walkover);
    const std::array texts{sample("records-2-own-courts.toml"), Profile(home.folder).progress_text()};
    const Scratch other;
    Profile profile(other.folder);
    for (const std::string& text : {texts[0], texts[1], texts[0]}) profile.import_progress(text, "p.toml");
    CHECK(profile.record(key_when_saved(other, home.walkover, "walkover")) == home.two_wins);
}

TEST_CASE("Records and progress of format 3 open whole") {
    const HomeOfRelease11 home;
    home.write("records.toml", sample("records-3.toml"));
    const Record three_wins{0, {{PlayerKind::normal, {3, 0}}}};
    CHECK(home.record_on(home.wall, "wall") == home.gold);
    CHECK(home.record_on(home.walkover, "walkover") == three_wins);
    CHECK(Profile(home.folder).take_warnings().empty());

    const Scratch other;
    Profile profile(other.folder);
    profile.import_progress(sample("progress-3.toml"), "p.toml");
    const FilePath courts = profile.folder("courts");
    CHECK(profile.record(record_key(load_court("walkover", courts), courts)) == three_wins);
}

}  // namespace
}  // namespace pong
