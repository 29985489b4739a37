#include <system_error>

#include "net/relay/relay.hpp"
#include "ui/online/online_visit.hpp"

namespace pong {
namespace {

TEST_CASE("With no network the Friends card starts a game side by side") {
    Visit visit;
    CHECK(visit.control("Friends").value == "Side by side");
    visit.click("Friends");
    CHECK(visit.game().setup().has_two_people());
}

TEST_CASE("The game calls for other games only when asked to, and while their list can be seen") {
    Friends two;
    const std::shared_ptr<Network> listener = two.network.open(7, usual_game_port);
    const auto is_calling = [&] {
        two.pass(0.5);
        while (listener->receive()) {
        }
        two.pass(3);
        return listener->receive().has_value();
    };
    OnlineVisit& visit = two.guest;
    int sockets = 0;
    visit.means().open_network = [&, open = visit.means().open_network] {
        ++sockets;
        return open();
    };
    visit.go_online();
    CHECK(!is_calling());
    CHECK(sockets == 0);
    visit.choose("Look for games");
    CHECK(is_calling());

    visit.send(Visibility{false});
    CHECK(!is_calling());
    visit.send(Visibility{true});
    visit.click("Play here");
    CHECK(visit.game().setup().has_two_people());
    CHECK(!is_calling());
    visit.tap(Key::escape);
    CHECK(is_calling());
    visit.choose("Look for games");
    CHECK(!is_calling());
}

TEST_CASE("A guest picks a game from the list, and gets in only when the host accepts") {
    Friends two;
    two.start_hosting();
    CHECK(two.host.sees("10.0.0.1"));
    two.guest.look_for_games();
    REQUIRE(two.pass_until([&] { return two.guest.sees("José"); }));
    CHECK(two.guest.sees("Classic"));
    two.guest.click("José");
    REQUIRE(two.both_reach(PeerState::asking));
    CHECK(two.host.sees("study-pc asks to play"));
    CHECK(two.guest.sees("Waiting for the host"));

    SECTION("accepted, with a pad") {
        two.host.tap(PadButton::a);
        CHECK(two.both_reach(PeerState::lobby));
        for (OnlineVisit* visit : {&two.host, &two.guest}) {
            CHECK(visit->sees("not safe from someone in the middle"));
            CHECK(!visit->sees("private"));
        }
    }
    SECTION("declined, with the mouse") {
        two.host.click("Decline");
        two.pass(1);
        CHECK(two.guest.sees("Refused"));
        CHECK(two.host.sees("Waiting for a friend"));
        two.guest.tap(Key::enter);
        CHECK(two.guest.is_on<FriendsScreen>());
    }
}

TEST_CASE("A code alone joins the only game on the network") {
    Friends two;
    two.start_hosting();
    two.host.click("Copy invitation");
    two.guest.go_online();
    two.guest.focus_on("Link, address or code");
    two.guest.type(lower_case(read_invitation(two.host.app().clipboard->read()).code));
    two.guest.tap(Key::enter);
    two.pass(2);
    REQUIRE(two.guest.is_on<MeetingScreen>());
    CHECK(two.both_reach(PeerState::lobby));
}

TEST_CASE("Friends meet through a relay, whose address is remembered") {
    Friends two;
    Relay relay(two.network.open(9, usual_relay_port), two.host.means().random_bits);
    two.on_frame = [&] { relay.update(two.network.now); };
    two.host.go_online();
    two.host.click("Relay address");
    two.host.type("10.0.0.9");
    two.host.tap(Key::enter);
    REQUIRE(two.pass_until([&] { return two.host.sees("By relay 10.0.0.9"); }));
    CHECK(Profile(two.host.home.folder).load_settings().relay == "10.0.0.9");
    two.pass_the_invitation();
    CHECK(two.both_reach(PeerState::lobby));
}

TEST_CASE("Letters in the address are only text, and a paste of any size is cut to fit") {
    Friends two;
    OnlineVisit& visit = two.guest;
    visit.go_online();
    visit.focus_on("Link, address or code");
    for (const auto& [key, letter] : {std::pair{Key::m, "m"}, {Key::w, "w"}, {Key::s, "s"}, {Key::e, "é"}})
        visit.send(KeyEvent{key, Press::down, false, letter});
    CHECK(!visit.app().settings.muted);
    CHECK(visit.sees("mwsé"));

    visit.app().clipboard->write(std::string(100'000, 'x') + "\xFF\n");
    visit.click("Paste");
    CHECK(visit.control("Link, address or code").value == std::string(320, 'x'));
    CHECK(visit.focused() == "Join");
    visit.tap(Key::m);
    CHECK(visit.app().settings.muted);
}

TEST_CASE("A slip in the address can be mended where it is") {
    Friends two;
    two.start_hosting();
    OnlineVisit& visit = two.guest;
    visit.go_online();
    visit.click("Link, address or code");
    visit.type("1é.0.0.1");
    visit.tap(Key::left, 20);
    visit.tap(Key::right, 2);
    visit.tap(Key::backspace);
    visit.type("0");
    visit.click("Join");
    CHECK(two.both_reach(PeerState::asking));
}

TEST_CASE("A pointer that passes over a field does not start the typing") {
    Friends two;
    OnlineVisit& visit = two.guest;
    visit.go_online();
    visit.point(visit.control("Relay address").box.centre());
    CHECK(!visit.screens.takes_text());
    visit.click("Relay address");
    CHECK(visit.screens.takes_text());
}

TEST_CASE("A machine's name left in the field is not sent as the code of a listed game") {
    Friends two;
    two.start_hosting();
    two.guest.look_for_games();
    two.guest.click("Link, address or code");
    two.guest.type("my-laptop");
    two.pass(2);
    two.guest.click("José");
    CHECK(two.both_reach(PeerState::asking));
}

TEST_CASE("A host who was about to decline does not leave when the guest gives up first") {
    Friends two;
    two.start_hosting();
    two.guest.look_for_games();
    two.pass(2);
    two.guest.click("José");
    REQUIRE(two.both_reach(PeerState::asking));
    two.host.tap(Key::right);
    two.guest.tap(Key::escape);
    REQUIRE(two.pass_until([&] { return two.host.state() == PeerState::open; }));
    two.host.tap(Key::enter);
    CHECK(two.host.is_on<MeetingScreen>());
}

TEST_CASE("One button passes over the fields, even if it is a letter") {
    Friends two;
    two.start_hosting();
    two.host.send(ClipboardKey::copy);
    OnlineVisit& visit = two.guest;
    visit.app().clipboard = two.host.app().clipboard;
    visit.app().settings.one_button = true;
    visit.go_online();
    visit.tap(Key::s, 5);
    REQUIRE(visit.focused() == "Paste");
    for (int holds = 0; holds < 2; ++holds) {  // Paste, and then Join
        visit.send(KeyEvent{Key::s, Press::down, false, "s"});
        two.pass(0.6);
        visit.let_go(Key::s);
    }
    CHECK(two.both_reach(PeerState::lobby));
}

TEST_CASE("The Friends screen says why it cannot host or join") {
    Friends two;
    OnlineVisit& visit = two.guest;
    visit.go_online();
    SECTION("a port in use") {
        visit.means().listen = []() -> std::shared_ptr<Network> {
            throw std::system_error(std::make_error_code(std::errc::address_in_use));
        };
        visit.click("Invite");
        CHECK(visit.sees("UDP port 47072 is in use"));
        CHECK(visit.is_on<FriendsScreen>());
    }
    SECTION("no address") {
        visit.click("Join");
        CHECK(visit.sees("Type your friend's address"));
    }
    SECTION("a code that is too short") {
        visit.click("Link, address or code");
        visit.type("10.0.0.1 K7M2");
        visit.tap(Key::enter);
        CHECK(visit.sees("code is eight letters and digits"));
    }
    SECTION("nobody there") {
        visit.click("Link, address or code");
        visit.type("10.0.0.7");
        visit.tap(Key::enter);
        two.pass(11);
        CHECK(visit.sees("No answer"));
    }
}

TEST_CASE("The courts to host have two paddles and no goal, and include the user's own") {
    Friends two;
    std::string text = court_named("classic").source;
    text.replace(text.find("\"Classic\""), 9, "\"Home made\"");
    std::filesystem::create_directories(two.host.app().profile.folder("courts"));
    two.host.home.write("courts/mine.toml", text);
    two.host.home.write("courts/broken.toml", "name =");
    HostedCourt hosted = court_to_host("solo", 0, two.host.app());
    CHECK(hosted.id == "classic");
    do {
        hosted = court_to_host(hosted.id, 1, two.host.app());
        CHECK((hosted.court.world.paddles[Player::two] && !hosted.court.goal));
    } while (hosted.id != "classic");

    two.host.go_online();
    two.host.focus_on("Court");
    two.host.tap(Key::left);
    two.host.click("Invite");
    two.pass_the_invitation();
    REQUIRE(two.both_reach(PeerState::lobby));
    CHECK(two.guest.sees("Home made"));
}

}  // namespace
}  // namespace pong
