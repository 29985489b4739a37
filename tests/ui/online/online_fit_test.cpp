#include "ui/online/online_visit.hpp"

namespace pong {
namespace {

TEST_CASE("The Friends screen and the lobby fit every window") {
    Friends two;
    two.host.app().settings.game_speed = 80;
    two.guest.app().settings.large_paddle = true;
    two.host.page = GENERATE("", "http://[2001:db8:85a3:8d3:1319:8a2e:370:7348]:47072/");
    two.guest.look_for_games();
    check_fit(two.guest);
    two.start_hosting();
    check_fit(two.host);
    two.pass(2);
    check_fit(two.guest);
    two.guest.click("José");
    REQUIRE(two.both_reach(PeerState::asking));
    check_fit(two.host);
    check_fit(two.guest);
    two.host.click("Play");
    REQUIRE(two.both_reach(PeerState::lobby));
    two.host.click("Ready");
    two.pass(1);
    check_fit(two.guest);
    two.network.quality.loss = 1;
    two.pass(2);
    check_fit(two.host);
    two.pass(131);
    check_fit(two.host);
}

TEST_CASE("An online game fits every window") {
    Friends two;
    two.host.app().settings.match_points = 2;
    REQUIRE(two.meet());
    two.host.click("Ready");
    two.guest.click("Ready");
    REQUIRE(two.both_reach(PeerState::countdown));
    check_fit(two.guest);
    REQUIRE(two.both_reach(PeerState::playing));
    check_fit(two.guest);
    two.host.tap(Key::escape);
    REQUIRE(two.both_reach(PeerState::paused));
    check_fit(two.host);
    check_fit(two.guest);
    two.network.quality.loss = 1;
    REQUIRE(two.both_reach(PeerState::silent));
    check_fit(two.host);
    check_fit(two.guest);
    two.network.quality.loss = 0;
    two.host.click("Resume");
    REQUIRE(two.play_to_the_result());
    two.host.click("Rematch");
    two.pass(1);
    check_fit(two.host);
    check_fit(two.guest);
    two.guest.click("Rematch");
    REQUIRE(two.both_reach(PeerState::playing));
    two.host.send(QuitRequest{});
    two.pass(1);
    check_fit(two.guest);
}

}  // namespace
}  // namespace pong
