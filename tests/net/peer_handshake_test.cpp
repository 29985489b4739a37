#include <list>

#include <string>

#include "net/peer_pair.hpp"
#include "storage/courts/court_file.hpp"
#include "storage/exports/replay_file.hpp"

namespace pong {
namespace {

Court court_of_size(std::size_t bytes) {
    std::string text = load_court("classic").source + "\n#";
    for (Random random{1}; text.size() < bytes;) text += static_cast<char>('a' + random.next() % 26);
    return parse_court(text, "large.toml");
}

TEST_CASE("A guest with the code gets the host's court, and the assists of both", "[peer]") {
    PeerPair pair({.delay = 0.04, .jitter = 0.03, .loss = 0.2, .repeats = 0.2}, GENERATE(1U, 2U, 3U));
    pair.host.options.game_speed = 90;
    pair.guest.options.game_speed = 70;
    pair.guest.options.wants_large_paddle = true;
    pair.guest.options.kind = PlayerKind::hard;
    const Court court = load_court("table-tennis");
    pair.meet(court);
    CHECK(pair.host.status().rival_name == "Bo");
    CHECK(pair.guest.status().rival_name == "Ada");
    CHECK(pair.guest->own() == Player::two);
    for (const auto* side : {&pair.host, &pair.guest}) {
        CHECK(side->status().has_code);
        CHECK(side->status().assists == Assists{70, {{false, true}}});
        CHECK(side->status().setup->court.source == court.source);
        CHECK(side->status().setup->players == PerPlayer<PlayerKind>{{PlayerKind::easy, PlayerKind::hard}});
    }
}

TEST_CASE("No game starts until both are ready, and both get the same replay of it", "[peer]") {
    PeerPair pair;
    pair.open(short_match());
    pair.host->get_ready();  // too soon, since the assists are not yet known
    pair.join();
    REQUIRE(pair.both_reach(PeerState::lobby));
    pair.guest->get_ready();
    pair.wait(20);
    CHECK(pair.host->game() == nullptr);
    CHECK(pair.host.status().is_ready == PerPlayer<bool>{{false, true}});

    pair.host->get_ready();
    REQUIRE(pair.both_reach(PeerState::countdown, 0.2));
    REQUIRE(pair.finishes_alike());
    CHECK(replay_text(pair.host->game()->recorder().replay(pair.host.match())) ==
          replay_text(pair.guest->game()->recorder().replay(pair.guest.match())));
}

TEST_CASE("A call to an address where nothing listens ends after 10 seconds, and says so", "[peer]") {
    PeerPair pair;
    pair.join();
    CHECK(!pair.reaches(pair.guest, PeerState::ended, 9.9));
    CHECK(pair.reaches(pair.guest, PeerState::ended, 0.2));
    CHECK(pair.guest.status().ending == Ending::no_answer);
    CHECK(mentions(pair.guest.status().reason, "10.0.0.1"));

    pair.guest.options.address = "nowhere.invalid";
    pair.join();
    pair.frame();
    CHECK(pair.guest.status().reason == "No machine called nowhere.invalid was found.");
}

TEST_CASE("A guest with no code waits for as long as the host takes to answer", "[peer]") {
    PeerPair pair({.delay = 0.04, .loss = 0.2});
    pair.guest.options.code.clear();
    pair.open();
    pair.join();
    REQUIRE(pair.both_reach(PeerState::asking));
    pair.wait(40);
    REQUIRE(pair.both_reach(PeerState::asking, 0));
    CHECK(pair.host.status().rival_name == "Bo");

    SECTION("and is accepted, and both know that there was no code") {
        pair.host->accept();
        CHECK(pair.both_reach(PeerState::lobby));
        CHECK(!pair.host.status().has_code);
        CHECK(!pair.guest.status().has_code);
    }
    SECTION("and is declined, even if the first word of it is lost") {
        pair.host.socket->is_cut = true;
        pair.host->decline();
        pair.host.socket->is_cut = false;
        REQUIRE(pair.reaches(pair.guest, PeerState::ended));
        CHECK(pair.guest.status().reason == "The host declined.");
        CHECK(pair.host.is(PeerState::open));
    }
    SECTION("and is accepted by a host who leaves before the offer has come") {
        pair.host.socket->is_cut = true;
        pair.host->accept();
        pair.host.socket->is_cut = false;
        pair.host->leave();
        CHECK(pair.reaches(pair.guest, PeerState::ended, 0.1));
    }
    SECTION("or gives up") {
        pair.network.quality.loss = 0;
        pair.guest->leave();
        CHECK(pair.reaches(pair.host, PeerState::open, 0.1));
    }
    SECTION("or the host leaves") {
        pair.network.quality.loss = 0;
        pair.host->leave();
        CHECK(pair.reaches(pair.guest, PeerState::ended, 0.1));
    }
}

TEST_CASE("A host whose guest leaves or vanishes before any game is open again", "[peer]") {
    PeerPair pair({.delay = 0.04, .repeats = 0.5});
    pair.meet();
    pair.host->get_ready();
    const bool says_so = GENERATE(true, false);
    if (says_so) pair.guest->leave();
    pair.guest.is_stopped = true;
    REQUIRE(pair.reaches(pair.host, PeerState::open, says_so ? 0.1 : 131));
    CHECK(mentions(pair.host.status().notice, "Bo"));

    pair.guest.is_stopped = false;
    pair.join();
    REQUIRE(pair.both_reach(PeerState::lobby));
    CHECK(pair.host.status().is_ready == PerPlayer<bool>{});
}

TEST_CASE("Builds that would play a court differently refuse each other by name", "[peer]") {
    PeerPair pair;
    Court court = load_court("classic");
    court.serve.speed *= 1 + 1e-12;  // as if the host's build read the same text otherwise
    pair.open(court);
    pair.join();
    REQUIRE(pair.both_reach(PeerState::ended));
    for (const auto* side : {&pair.host, &pair.guest}) {
        CHECK(side->status().ending == Ending::refused);
        CHECK(mentions(side->status().reason, "1.1.1"));
        CHECK(mentions(side->status().reason, "1.1.2"));
    }
}

TEST_CASE("A caller from release 1.1 is told to update, by a host or a relay", "[peer]") {
    RelayedPair pair;
    pair.network.quality.loss = 0;
    pair.go_direct();
    pair.open();
    const auto caller = pair.network.open(66);
    const auto answer_to = [&](const Address& to, const Bytes& bytes) {
        caller->send({to, bytes});
        pair.wait(0.2);
        return caller->receive().value().bytes;
    };
    Bytes hello{'P', 0, 7, 0, 0, 0, 0, 0, 0, 0, 1, 0, 5, '1', '.', '1', '.', '0'};
    hello.resize(128);
    Bytes answer;
    if (GENERATE(false, true)) {
        const Address relay = simulated_address(3, usual_relay_port);
        Bytes dial{'R', 0, 7, 0, 0, 0, 0, 0, 0, 0, 1, 8, 'K', '7', 'M', '2', 'Q', 'X', '9', 'P'};
        dial.resize(28);
        CHECK(answer_to(relay, dial) == Bytes{'R', 2, 7, 0, 0, 0, 0, 0, 0, 0, 0});
        answer = answer_to(relay, relay_bytes({7, RelayParcel{0, hello}}));
        answer.erase(answer.begin(), answer.begin() + relay_overhead);
    } else {
        answer = answer_to(pair.host.socket->address(), hello);
        CHECK(mentions(pair.host.status().notice, "Pong 1.1.0 (protocol 1). They need to update."));
    }
    const Bytes refusal_of_protocol{'P', 3, 7, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0};
    CHECK(std::equal(refusal_of_protocol.begin(), refusal_of_protocol.end(), answer.begin()));
    CHECK(mentions(std::string(answer.begin(), answer.end()), "update"));
    CHECK(pair.host.is(PeerState::open));
}

TEST_CASE("A guest whom a host of another protocol refuses is told who must update", "[peer]") {
    PeerPair pair;
    const std::uint16_t protocol = GENERATE(std::uint16_t{1}, std::uint16_t{99});
    pair.each_frame = [&] {
        const std::optional<Datagram> call = pair.host.socket->receive();
        if (!call) return;
        const wire::Refusal refusal{wire::Objection::protocol, {protocol, "7.7"}};
        pair.host.socket->send(
            {call->peer, wire::write_handshake({wire::read_handshake(call->bytes).value().token, refusal})});
    };
    pair.join();
    REQUIRE(pair.reaches(pair.guest, PeerState::ended, 1));
    CHECK(pair.guest.status().ending == Ending::refused);
    CHECK(mentions(pair.guest.status().reason, "7.7"));
    CHECK(mentions(pair.guest.status().reason, protocol == 1 ? "They need to update" : "Update this game"));
}

TEST_CASE("A guest whose phone locks in the lobby keeps the seat, or takes it again with the code",
          "[peer]") {
    PeerPair pair;
    pair.meet();
    pair.guest.is_stopped = true;
    pair.wait(120);
    pair.guest.socket->move_to(simulated_address(9));
    if (GENERATE(false, true)) pair.join();  // the page was loaded afresh
    pair.guest.is_stopped = false;
    REQUIRE(pair.both_reach(PeerState::lobby, 1.5));
    pair.get_ready();
    CHECK(pair.both_reach(PeerState::playing));
}

TEST_CASE("A guest who lost the seat while away is told on coming back, and the next guest plays", "[peer]") {
    PeerPair pair;
    pair.meet();
    pair.guest.is_stopped = true;
    pair.guest.socket->move_to(simulated_address(9));
    pair.wait(5);
    Peer next(pair.network.open(4), options_for("Cy", 4));
    pair.each_frame = [&] { next.update(pair.network.now); };
    REQUIRE(pair.until([&] { return next.status().state == PeerState::lobby; }));

    pair.guest.is_stopped = false;
    REQUIRE(pair.reaches(pair.guest, PeerState::ended, 1));
    CHECK(pair.guest.status().ending == Ending::lost);
    CHECK(pair.host.status().rival_name == "Cy");
    pair.host->get_ready();
    next.get_ready();
    CHECK(pair.reaches(pair.host, PeerState::playing));
}

TEST_CASE("A page that is reloaded in play is soon told that its game has ended", "[peer]") {
    RelayedPair pair;
    if (GENERATE(false, true)) pair.go_direct();
    pair.start();
    pair.guest->leave();
    REQUIRE(pair.reaches(pair.host, PeerState::ended));
    pair.join();
    REQUIRE(pair.reaches(pair.guest, PeerState::ended, 3));
    CHECK(mentions(pair.guest.status().reason, "new invitation"));
}

TEST_CASE("Those whom a host has turned away do not fill its room at the relay", "[peer]") {
    RelayedPair pair;
    pair.meet();
    std::list<Peer> others;
    pair.each_frame = [&] {
        pair.relay.update(pair.network.now);
        for (Peer& other : others) {
            if (other.needs_updates()) other.update(pair.network.now);
        }
    };
    for (int machine = 4; machine < 8; ++machine) {
        PeerOptions options = pair.guest.options;
        options.random_bits = options_for("", static_cast<std::uint64_t>(machine)).random_bits;
        const Peer& other = others.emplace_back(pair.network.open(machine), options);
        REQUIRE(pair.until([&] { return other.status().state == PeerState::ended; }));
        CHECK(mentions(other.status().reason, "already has a guest"));
    }
    CHECK(pair.host.is(PeerState::lobby));
}

TEST_CASE("A host whom nobody calls is told of the port, the firewall and the relay", "[peer]") {
    PeerPair pair;
    pair.host.socket->page = "http://10.0.0.1:47072/";
    pair.open();
    pair.wait(29);
    CHECK(pair.host.status().link == "http://10.0.0.1:47072/#join=K7M2-QX9P");
    CHECK(pair.host.status().notice.empty());
    pair.wait(2);
    CHECK(pair.host.status().is_unreached);
    for (const char* words : {"47072", "firewall", "TCP", "relay"})
        CHECK(mentions(pair.host.status().notice, words));

    pair.guest.options.code = "AAAAAAAA";
    pair.join();
    pair.wait(1);
    CHECK(!pair.host.status().is_unreached);
    CHECK(pair.host.status().notice == "Someone tried a wrong code.");
}

TEST_CASE("An error on sending reaches the host and the guest", "[peer]") {
    PeerPair pair({.loss = 1});
    pair.host.socket->fault = pair.guest.socket->fault = "The network is down.";
    pair.open();
    pair.join();
    REQUIRE(pair.reaches(pair.guest, PeerState::ended, 11));
    CHECK(mentions(pair.guest.status().reason, "The network is down."));
    CHECK(pair.host.status().notice == "The network is down.");
}

TEST_CASE("A host's link leads to its relay's page, and never to another machine", "[peer]") {
    const auto [offered, page] = GENERATE(table<std::string, std::string>({
        {"", ""},
        {"/", "http://10.0.0.3:47073/"},
        {"https://10.0.0.3", "https://10.0.0.3/"},
        {"https://10.0.0.3:8443/", "https://10.0.0.3:8443/"},
        {"https://elsewhere.example/", "http://10.0.0.3:47073/"},
        {"https://10.0.0.3:1@elsewhere.example/", "https://10.0.0.3:1/"},
        {"https://10.0.0.3.elsewhere.example/", "https://10.0.0.3/"},
    }));
    RelayedPair pair;
    pair.relay.offer_page(offered);
    pair.open();
    REQUIRE(pair.reaches(pair.host, PeerState::open));
    CHECK(pair.host.status().link == (page.empty() ? "" : page + "#join=K7M2-QX9P"));
}

TEST_CASE("A guest who takes a relay for the host finds the game there by its code", "[peer]") {
    RelayedPair pair;
    pair.guest.options.uses_relay = false;
    pair.guest.options.address = "10.0.0.3:47073";
    SECTION("with the code") {
        pair.meet();
        CHECK(pair.guest.status().rival_name == "Ada");
    }
    SECTION("with none") {
        pair.guest.options.code.clear();
        pair.join();
        REQUIRE(pair.reaches(pair.guest, PeerState::ended, 1));
        CHECK(mentions(pair.guest.status().reason, "That is a relay"));
    }
}

TEST_CASE("Either side of a relayed game may be away for two minutes, and come back elsewhere", "[peer]") {
    RelayedPair pair;
    pair.start(short_match(2));
    auto& phone = GENERATE(true, false) ? pair.host : pair.guest;
    phone.is_stopped = true;
    pair.wait(120);
    phone.socket->move_to(simulated_address(9));
    phone.is_stopped = false;
    CHECK(pair.both_reach(PeerState::countdown, 2));
    CHECK(pair.finishes_alike());
}

TEST_CASE("A court of 1 MB crosses a lossy link, with few pieces sent twice", "[peer]") {
    PeerPair pair({.delay = 0.125, .jitter = 0.015, .loss = 0.05});
    const Court court = court_of_size(wire::most_court_bytes);
    pair.meet(court, 20);
    CHECK((pair.guest.status().setup->court.source == court.source));
    CHECK(pair.host.socket->bytes_sent < wire::most_court_bytes * 6 / 5);
}

TEST_CASE("A court that cannot be played online is refused at the host, or else at the guest", "[peer]") {
    PeerPair pair;
    CHECK_THROWS_AS(pair.open(load_court("solo")), BadInput);
    CHECK_THROWS_AS(pair.open(court_of_size(wire::most_court_bytes + 1)), BadInput);

    Court court = load_court("classic");
    court.source =
        GENERATE(load_court("solo").source, std::string("size = [1e99, 1]"), std::string("\x1B[2J\xFF"));
    pair.open(court);
    pair.join();
    REQUIRE(pair.both_reach(PeerState::ended));
    CHECK(pair.guest.status().ending == Ending::refused);
    CHECK(mentions(pair.guest.status().reason, "cannot load the court"));
    CHECK(!mentions(pair.guest.status().reason, "\x1B"));
    CHECK(mentions(pair.host.status().reason, "Bo could not load the court"));
}

TEST_CASE("A guest gives up on a court that never comes", "[peer]") {
    PeerPair pair;
    pair.network.filter = [](const Address&, const Datagram& sent) {
        return sent.bytes.size() < wire::piece_bytes;
    };
    pair.open();
    pair.join();
    REQUIRE(pair.reaches(pair.guest, PeerState::ended, 11));
    CHECK(pair.guest.status().reason == "The host's court did not arrive.");
}

TEST_CASE("Two in one house, whose router has no hairpin, meet on their own network", "[peer]") {
    PeerPair pair;
    pair.open();
    GameFinder finder(pair.network.open(2, 5000));
    pair.each_frame = [&] { finder.update(pair.network.now); };
    REQUIRE(pair.until([&] { return !finder.games().empty(); }));
    CHECK(finder.games().front().name == "Ada");

    pair.guest.options.address = pair.guest.socket->text_of(finder.games().front().address);
    pair.join();
    REQUIRE(pair.both_reach(PeerState::lobby));
    CHECK(pair.until([&] { return finder.games().empty(); }));
}

TEST_CASE("Two at one address, who cannot reach each other, play through a relay", "[peer]") {
    RelayedPair pair;
    pair.guest.socket->move_to(simulated_address(1, 5000));
    pair.network.filter = [](const Address& from, const Datagram& datagram) {
        return from.ip != datagram.peer.ip;
    };
    pair.start(short_match());
    CHECK(pair.finishes_alike());
}

TEST_CASE("A court of 1 MB crosses a relay", "[peer]") {
    RelayedPair pair;
    pair.meet(court_of_size(wire::most_court_bytes), 50);
    CHECK(pair.guest.status().setup->court.source.size() == wire::most_court_bytes);
}

TEST_CASE("A waiting host is told when its relay falls silent, until it is back", "[peer]") {
    RelayedPair pair;
    pair.open();
    pair.wait(20);
    CHECK(pair.host.status().notice.empty());
    pair.network.quality.loss = 1;
    pair.wait(6);
    CHECK(mentions(pair.host.status().notice, "relay"));
    pair.network.quality.loss = 0;
    pair.wait(2);
    CHECK(pair.host.status().notice.empty());
    pair.join();
    CHECK(pair.both_reach(PeerState::lobby));
}

TEST_CASE("A code that was given as the address is pointed out", "[peer]") {
    PeerPair pair;
    pair.guest.options.code.clear();
    pair.guest.options.address = GENERATE("K7M2-QX9P", "study-pc");
    pair.join();
    REQUIRE(pair.reaches(pair.guest, PeerState::ended));
    CHECK(mentions(pair.guest.status().reason, "--code") == (pair.guest.options.address == "K7M2-QX9P"));
}

TEST_CASE("A relay's refusal reaches the player", "[peer]") {
    RelayedPair pair({.rooms = 0});
    pair.open();
    pair.join();
    CHECK(pair.host.is(PeerState::connecting));
    REQUIRE(pair.both_reach(PeerState::ended));
    CHECK(mentions(pair.host.status().reason, "full"));
    CHECK(mentions(pair.guest.status().reason, "no game with the code K7M2-QX9P"));
}

}  // namespace
}  // namespace pong
