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
    CHECK(key == "own:92c0d19771fce8a0");  // pinned: users' records are filed under it
    CHECK(key_when_saved(home, own_court, "renamed") == key);
    CHECK(key_when_saved(
              home, "# Mine\nname = 'N'\ndescription = 'D'\ngravity = 0\n" + std::string(own_court)) == key);
    CHECK(key_when_saved(home,
                         "\xEF\xBB\xBFPaddle1 = {}\r\nSIZE=[3e2,200.0]\r\n[rules]\r\nkind = 'Survival'\r\n"
                         "[ball]\r\nvelocity = [-900.0, 500]\r\n[edges]\r\nleft = ' GOAL'") == key);
}

TEST_CASE("A change to the game changes a court's record key") {
    const Scratch home;
    std::set<std::string> keys;
    for (const std::string change : {"", "speed = 301", "speed = 301.000001", "[paddle2]",
                                     "[paddle2]\nspeed = 301", "size = [4, 5]", "size = [5, 4]"})
        CHECK(keys.insert(key_when_saved(home, std::string(own_court) + change)).second);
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

}  // namespace
}  // namespace pong
