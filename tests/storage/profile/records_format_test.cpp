#include "storage/profile/profile.hpp"
#include "storage/scratch.hpp"
#include "testing.hpp"

namespace pong {
namespace {

const std::string sample_goal_key = "own:00000000000004d2";

TEST_CASE("A records file of release 1.0 carries over whole into format 3") {
    Scratch home;
    home.write("records.toml", sample("records-1.toml"));
    Profile profile(home.folder);
    profile.add_game(sample_goal_key, {.unaided = {Medal::silver, 12}, .assisted = {Medal::gold, 7}});
    CHECK(profile.take_warnings().empty());
    CHECK(mentions(home.read("records.toml"), "version = 3"));

    Scratch other_home;
    other_home.write("records.toml", sample("records-2.toml"));
    Profile expected(other_home.folder);
    CHECK(expected.take_warnings().empty());
    const Profile reopened(home.folder);
    for (const std::string& key : {std::string("classic"), std::string("solo"), sample_goal_key})
        CHECK(reopened.record(key) == expected.record(key));
    CHECK(reopened.record("classic").against.at(PlayerKind::hard) == Tally{1, 6});
    CHECK(reopened.record(sample_goal_key).best_feat() == Feat{Medal::gold, 7});
}

TEST_CASE("A worse try never replaces a medal, and a figure of 0 is a best") {
    Record record;
    for (const Feat& feat :
         {Feat{Medal::bronze, 5}, Feat{Medal::gold, 1}, Feat{Medal::gold, 0}, Feat{Medal::silver, 2}, Feat{}})
        add_to(record, {.unaided = feat});
    CHECK(record == Record{.unaided = {Medal::gold, 0}});
}

TEST_CASE("A mistaken medal is named, and the rest of its record is used") {
    Scratch home;
    home.write("records.toml",
               "[[record]]\ncourt = 'a'\nunaided = { medal = 'tin', figure = 1 }\n"
               "assisted = { medal = 'GOLD', figure = 3.0 }\n");
    Profile profile(home.folder);
    CHECK(mentions(profile.take_warnings().at(0).english, "medal"));
    CHECK(profile.record("a") == Record{.assisted = {Medal::gold, 3}});
}

}  // namespace
}  // namespace pong
