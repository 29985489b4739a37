#include "net/relay/relay.hpp"
#include "net/wire/handshake.hpp"
#include "ui/online/online_visit.hpp"

namespace pong {
namespace {

const std::string host_page = "http://10.0.0.1:47072/";

/// Two friends, and a relay at 10.0.0.9 that serves the page.
struct FriendsWithRelay : Friends {
    FriendsWithRelay() {
        relay.offer_page("https://10.0.0.9/");
        on_frame = [this] { relay.update(network.now); };
    }

    Relay relay{network.open(9, usual_relay_port), host.means().random_bits};
};

TEST_CASE("A link opens the lobby in a browser, and one press says ready") {
    Friends two;
    two.host.page = host_page;
    two.guest.become_browser({"10.0.0.1"});
    two.start_hosting();
    const std::string link = two.host.copied();
    REQUIRE(link.starts_with(host_page + "#join="));
    CHECK(two.host.sees("10.0.0.1:47072 " + link.substr(link.find('=') + 1)));

    two.guest.open_link(link);
    REQUIRE(two.both_reach(PeerState::lobby));
    CHECK(two.host.sees("study-pc is here"));
    CHECK(two.host.sees("ms · private"));
    CHECK(two.guest.sees("ms · private"));
    if (GENERATE(false, true)) {
        two.guest.screens.resize(window_shapes.front());
        two.guest.touch(two.guest.control("Ready").box.centre());
    } else {
        two.guest.tap(Key::enter);
    }
    two.pass(1);
    CHECK(two.host.sees("study-pc is ready"));
    two.host.tap(Key::enter);
    CHECK(two.both_reach(PeerState::playing));
}

TEST_CASE("A page whose call had no answer can try again, with nothing typed") {
    Friends two;
    two.host.page = host_page;
    two.guest.become_browser({"10.0.0.1"});
    two.start_hosting();
    two.guest.open_link(two.host.copied());
    for (int frame = 0; frame < 12 * 60; ++frame) two.guest.frame();  // while the host's machine sleeps
    REQUIRE(two.guest.sees("No answer"));
    check_fit(two.guest);
    two.guest.click("Try again");
    CHECK(two.both_reach(PeerState::lobby));
}

TEST_CASE("A host answers for a while after its guest has left a game, and then rests") {
    Friends two;
    two.host.page = host_page;
    two.guest.become_browser({"10.0.0.1"});
    two.start_hosting();
    const std::string link = two.host.copied();
    two.guest.open_link(link);
    REQUIRE(two.both_reach(PeerState::lobby));
    REQUIRE(two.get_ready());
    two.guest.tap(Key::escape);
    two.guest.click("Leave");
    two.guest.click("Leave");
    two.pass(1);
    REQUIRE(two.host.sees("Your rival has left"));

    two.guest.open_link(link);
    two.pass(2);
    CHECK(two.guest.sees("That game has ended."));
    two.pass(130);
    CHECK(two.host.screens.is_idle());
}

TEST_CASE("A desktop joins by the same link") {
    Friends two;
    two.host.page = host_page;
    CHECK(two.meet());
}

TEST_CASE("With no page, the host is told how to make one") {
    Friends two;
    two.start_hosting();
    CHECK(two.host.sees("scripts/package web"));
    CHECK(two.host.copied().starts_with("pong join 10.0.0.1 --code"));
}

TEST_CASE("A host is told why nobody has come") {
    Friends two;
    two.host.page = host_page;
    two.start_hosting();
    SECTION("nobody has called") {
        two.pass(31);
        CHECK(two.host.sees("firewall may be blocking port 47072"));
        check_fit(two.host);
    }
    SECTION("a wrong code") {
        two.guest.become_browser({"10.0.0.1"});
        two.guest.open_link("#join=AAAA-AAAA");
        two.pass(3);
        CHECK(two.host.sees("Someone tried a wrong code."));
        CHECK(two.guest.sees("That is not the host's code."));
    }
    SECTION("an older version") {
        wire::Hello hello;
        hello.build.protocol = 1;
        hello.build.version = "1.1.0";
        two.network.carry(simulated_address(2), {simulated_address(1), wire::write_handshake({1, hello})});
        two.pass(1);
        CHECK(two.host.sees("They need to update."));
    }
    SECTION("nothing can be sent") {
        two.host.door->fault = "The network is down.";
        two.pass(1);
        CHECK(two.host.sees("The network is down."));
    }
}

TEST_CASE("A host moves the invitation to a relay, which is remembered") {
    FriendsWithRelay two;
    two.start_hosting();
    two.host.click("Not on this Wi-Fi?");
    CHECK(two.host.sees("forward port 47072"));
    check_fit(two.host);
    two.host.click("Invite by relay");
    CHECK(two.host.sees("Type the relay's address"));
    two.host.click("Relay address");
    two.host.type("https://10.0.0.9/");
    two.host.tap(Key::enter);
    REQUIRE(two.pass_until([&] { return two.host.offers("Copy link"); }));
    CHECK(two.host.copied().starts_with("https://10.0.0.9/#join="));
    CHECK(Profile(two.host.home.folder).load_settings().relay == "10.0.0.9");
    two.pass_the_invitation();
    REQUIRE(two.both_reach(PeerState::lobby));
    two.host.tap(Key::escape);
    CHECK(two.host.is_on<FriendsScreen>());
}

TEST_CASE("Two browsers meet at a relay, with no addresses and no search") {
    FriendsWithRelay two;
    for (OnlineVisit* visit : {&two.host, &two.guest}) {
        visit->become_browser({"10.0.0.9", "", true});
        visit->go_online();
        CHECK(!visit->sees("address"));
        CHECK(!visit->offers("Look for games"));
    }
    check_fit(two.host);
    two.host.click("Invite");
    REQUIRE(two.pass_until([&] { return two.host.offers("Copy link"); }));
    CHECK(!two.host.sees("Wi-Fi"));
    two.guest.click("Your friend's code");
    two.guest.type(lower_case(read_invitation(two.host.copied()).code));
    two.guest.tap(Key::enter);
    REQUIRE(two.guest.is_on<MeetingScreen>());
    CHECK(two.both_reach(PeerState::lobby));
}

TEST_CASE("A page that came from a host can only join, and only by a whole code") {
    Friends two;
    two.guest.become_browser({"10.0.0.1"});
    two.guest.open_link("#join=K7M2");
    CHECK(two.guest.sees("the link is cut short"));
    two.guest.go_online();
    CHECK(!two.guest.offers("Invite"));
    two.guest.click("Your friend's code");
    two.guest.type("10.0.0.1");
    two.guest.tap(Key::enter);
    CHECK(two.guest.sees("a code is eight letters and digits"));
    two.guest.app().clipboard->write("https://pong.example/#join=K7M2-QX9P");
    two.guest.click("Paste");
    two.guest.click("Join");
    CHECK(two.guest.sees("that game is at another server"));
}

TEST_CASE("A player's name is drawn once, kept, and can be changed") {
    Friends two;
    const auto saved_name = [&] { return Profile(two.guest.home.folder).load_settings().name; };
    two.guest.app().settings.name = "";
    two.guest.become_browser({"10.0.0.1"});
    two.guest.open_link("#join=AAAA-AAAA");
    two.pass(0.1);
    const std::string drawn = saved_name();
    CHECK(std::ranges::count(drawn, ' ') == 1);
    two.guest.tap(Key::escape);
    two.guest.go_online();
    CHECK(two.guest.control("Your name").value == drawn);

    two.guest.click("Your name");
    two.guest.app().clipboard->write("{name} \u202EZoë\u202C");
    two.guest.send(ClipboardKey::paste);
    two.guest.tap(Key::enter);
    CHECK(saved_name() == "{name} Zoë");
    two.host.page = host_page;
    two.start_hosting();
    two.guest.open_link(two.host.copied());
    REQUIRE(two.both_reach(PeerState::lobby));
    CHECK(two.host.sees("{name} Zoë is here"));
}

}  // namespace
}  // namespace pong
