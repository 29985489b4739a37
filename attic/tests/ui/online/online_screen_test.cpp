#include <system_error>

#include "net/relay/relay.hpp"
#include "ui/online/online_visit.hpp"

namespace pong {
namespace {

TEST_CASE("The title offers online play only if it can, and opens no socket until it is chosen") {
    CHECK(!Visit().sees("Online"));

    SimulatedNetwork network;
    int sockets = 0;
    ScreenStack screens(AppState{.profile = Profile(), .open_network = [&](std::uint16_t port) {
                                     ++sockets;
                                     return network.open(1, port);
                                 }});
    screens.keep_up(1);
    screens.tick();
    CHECK(sockets == 0);
    for (const Key key : {Key::down, Key::down, Key::down, Key::down, Key::right, Key::right, Key::enter})
        screens.handle(KeyEvent{key});
    CHECK(dynamic_cast<const OnlineScreen*>(&screens.top()) != nullptr);
    CHECK(sockets == 1);
}

TEST_CASE("A guest picks a game from the list, and gets in only when the host accepts") {
    Friends two;
    two.start_hosting();
    CHECK(two.host.sees("at 10.0.0.1"));
    CHECK(two.host.sees("47072"));
    two.guest.go_online();
    REQUIRE(two.pass_until([&] { return two.guest.sees("kitchen"); }));
    CHECK(two.guest.sees("Classic"));
    two.guest.click("kitchen");
    REQUIRE(two.both_reach(PeerState::asking));
    CHECK(two.host.sees("study-pc asks to play"));
    CHECK(two.guest.sees("Waiting for the host"));

    SECTION("accepted, with a pad") {
        two.host.tap(PadButton::a);
        CHECK(two.both_reach(PeerState::lobby));
    }
    SECTION("declined, with the mouse") {
        two.host.click("Decline");
        two.pass(1);
        CHECK(two.guest.sees("REFUSED"));
        CHECK(two.host.sees("Waiting for a guest"));
        two.guest.tap(Key::enter);
        CHECK(two.guest.is_on<OnlineScreen>());
    }
}

TEST_CASE("A code alone joins the only game on the network") {
    Friends two;
    two.start_hosting();
    two.host.click("Copy invitation");
    two.guest.go_online();
    two.pass(2);
    two.guest.tap(Key::up, 3);
    two.guest.type(lower_case(read_invitation(two.host.app().clipboard->read()).code));
    two.guest.tap(Key::enter);
    CHECK(two.both_reach(PeerState::lobby));
}

TEST_CASE("Friends meet through a relay, whose address is remembered") {
    Friends two;
    Relay relay(two.network.open(9, usual_relay_port), two.host.app().random_bits);
    two.on_frame = [&] { relay.update(two.network.now); };
    two.host.go_online();
    two.host.click("No relay");
    two.host.type("10.0.0.9");
    two.host.tap(Key::enter);
    REQUIRE(two.pass_until([&] { return two.host.sees("by relay 10.0.0.9"); }));
    CHECK(Profile(two.host.home.folder).load_settings().relay == "10.0.0.9");
    two.pass_the_invitation();
    CHECK(two.both_reach(PeerState::lobby));
}

TEST_CASE("Letters in a field are only text") {
    Friends two;
    OnlineVisit& visit = two.guest;
    visit.go_online();
    visit.tap(Key::right);
    for (const auto& [key, letter] : {std::pair{Key::m, "m"}, {Key::w, "w"}, {Key::s, "s"}, {Key::e, "é"}}) {
        visit.tap(key);
        visit.type(letter);
    }
    CHECK(!visit.app().settings.muted);
    CHECK(visit.sees("mwsé"));
    visit.tap(Key::backspace);
    visit.send(KeyEvent{Key::backspace, Press::repeat});
    visit.type("!");
    CHECK(visit.sees("mw!"));
    visit.tap(Key::forward_delete);
    CHECK(!visit.sees("mw"));

    visit.app().clipboard->write(std::string(100'000, 'x') + "\xFF\n");
    visit.send(ClipboardKey::paste);
    CHECK(characters(visit.find("xxx").value().text).size() < 44);
    visit.tap(Key::down);
    visit.tap(Key::m);
    CHECK(visit.app().settings.muted);
}

TEST_CASE("Left and right move the caret, so that a slip can be mended where it is") {
    Friends two;
    OnlineVisit& visit = two.guest;
    visit.go_online();
    visit.tap(Key::right);
    visit.type("1é.0.0.1");
    visit.tap(Key::left, 20);
    visit.tap(Key::right, 2);
    visit.tap(Key::backspace);
    visit.type("0");
    CHECK(visit.sees("10.0.0.1"));

    visit.tap(Key::right, 20);
    visit.type(std::string(100, 'x'));
    CHECK(!visit.sees("10.0.0.1"));
    visit.tap(Key::left, 100);
    CHECK(visit.sees("10.0.0.1xxx"));
    CHECK(characters(visit.find("xxx").value().text).size() < 44);
}

TEST_CASE("A pointer that passes over a field does not start the typing") {
    Friends two;
    OnlineVisit& visit = two.guest;
    visit.go_online();
    visit.point({0, 0});
    visit.point(visit.find("No relay").value().at);
    CHECK(visit.app().input_mode == InputMode::menu);
    visit.click("No relay");
    CHECK(visit.app().input_mode == InputMode::typing);
}

TEST_CASE("A machine's name left in the field is not sent as the code of a listed game") {
    Friends two;
    two.start_hosting();
    two.guest.go_online();
    two.guest.tap(Key::right);
    two.guest.type("my-laptop");
    two.pass(2);
    two.guest.click("kitchen");
    CHECK(two.both_reach(PeerState::asking));
}

TEST_CASE("A host who was about to decline does not leave when the guest gives up first") {
    Friends two;
    two.start_hosting();
    two.guest.go_online();
    two.pass(2);
    two.guest.click("kitchen");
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
    for (int holds = 0; holds < 2; ++holds) {  // Paste, and then Join
        for (const Press press : {Press::down, Press::repeat, Press::up}) visit.send(KeyEvent{Key::s, press});
    }
    CHECK(two.both_reach(PeerState::lobby));
}

TEST_CASE("The online screen says why it cannot host or join") {
    Friends two;
    OnlineVisit& visit = two.guest;
    visit.go_online();
    SECTION("a port in use") {
        visit.app().open_network = [](std::uint16_t) -> std::shared_ptr<Network> {
            throw std::system_error(std::make_error_code(std::errc::address_in_use));
        };
        visit.click("Host a game");
        CHECK(visit.sees("UDP port 47072 is in use"));
        CHECK(visit.is_on<OnlineScreen>());
    }
    SECTION("no address") {
        visit.click("Join the game");
        CHECK(visit.sees("Type your friend's address"));
    }
    SECTION("a code that is too short") {
        visit.tap(Key::right);
        visit.type("10.0.0.1 K7M2");
        visit.tap(Key::enter);
        CHECK(visit.sees("A code is eight letters and digits"));
    }
    SECTION("nobody there") {
        visit.tap(Key::right);
        visit.type("10.0.0.7");
        visit.tap(Key::enter);
        two.pass(11);
        CHECK(visit.sees("NO ANSWER"));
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
    two.host.tap(Key::down);
    two.host.tap(Key::left);
    two.host.click("Host a game");
    two.pass_the_invitation();
    REQUIRE(two.both_reach(PeerState::lobby));
    CHECK(two.guest.sees("Home made"));
}

}  // namespace
}  // namespace pong
