#include "net/relay/relay.hpp"

#include <deque>

#include "net/relay/relay_link.hpp"
#include "net/simulated_network.hpp"
#include "testing.hpp"

namespace pong {
namespace {

struct RelayCaller {
    std::shared_ptr<SimulatedNetwork::Socket> socket;
    std::shared_ptr<RelayLink> link;
    std::vector<Datagram> heard;

    bool is_seated() const { return link->state() == RelayLinkState::seated; }
    void tell_host(const Bytes& bytes) const { link->send({link->look_up("", 0)->addresses.at(0), bytes}); }
};

/// A relay on machine 100, and its callers, whose tickets count up from 1.
struct Exchange {
    explicit Exchange(const RelayLimits& chosen = {}, LinkQuality quality = {.delay = 0.02})
        : network(quality), limits(chosen) {
        restart();
    }

    void restart() {
        relay.emplace(
            socket, [this] { return random.next(); }, limits);
    }

    RelayCaller& call(Role role, int machine, const std::string& code = "K7M2QX9P") {
        const auto own = network.open(machine, static_cast<std::uint16_t>(5000 + callers.size()));
        const RelayCall dialled{"10.0.0.100", code, role, [ticket = callers.size() + 1] { return ticket; }};
        callers.push_back({own, std::make_shared<RelayLink>(own, dialled)});
        run(0.2);
        return callers.back();
    }

    void run(double seconds) {
        for (const double end = network.now + seconds; network.now < end; network.now += 0.02) {
            relay->update(network.now);
            for (RelayCaller& caller : callers) {
                if (!caller.link) continue;
                caller.link->update(network.now);
                while (const auto datagram = caller.link->receive()) caller.heard.push_back(*datagram);
            }
        }
    }

    /// The relay's answer to a message that is sent with no link.
    std::optional<RelayMessage> ask(Network& from, const RelayMessage& message) {
        from.send({socket->address(), relay_bytes(message)});
        run(0.1);
        const std::optional<Datagram> answer = from.receive();
        return answer ? read_relay_message(answer->bytes) : std::nullopt;
    }

    SimulatedNetwork network;
    RelayLimits limits;
    Random random;
    std::shared_ptr<SimulatedNetwork::Socket> socket = network.open(100, usual_relay_port);
    std::optional<Relay> relay;
    std::deque<RelayCaller> callers;
};

}  // namespace

TEST_CASE("A host and a guest meet by code, also from behind one router", "[relay]") {
    Exchange exchange;
    RelayCaller& host = exchange.call(Role::host, 1);
    const RelayCaller& neighbour = exchange.call(Role::host, 1, "AAAABBBB");
    const RelayCaller& guest = exchange.call(Role::guest, GENERATE(1, 2));
    const Bytes longest(longest_datagram - relay_overhead, 7);
    guest.tell_host(longest);
    exchange.run(0.1);
    REQUIRE(host.heard.size() == 1);
    CHECK(host.heard[0].bytes == longest);

    host.link->send({host.heard[0].peer, {1, 2}});
    exchange.run(0.1);
    REQUIRE(guest.heard.size() == 1);
    CHECK(guest.heard[0].bytes == Bytes{1, 2});
    CHECK(guest.heard[0].peer == guest.link->look_up("", 0)->addresses.at(0));
    CHECK(neighbour.heard.empty());
}

TEST_CASE("Dialling a relay gets through loss and repeats", "[relay]") {
    Exchange exchange({}, {.delay = 0.1, .jitter = 0.05, .loss = 0.3, .repeats = 0.3});
    for (const Role role : {Role::host, Role::guest}) {
        const RelayCaller& caller = exchange.call(role, 1);
        exchange.run(5);
        CHECK(caller.is_seated());
    }
}

TEST_CASE("A guest may reach the relay a moment before the host", "[relay]") {
    Exchange exchange;
    const RelayCaller& guest = exchange.call(Role::guest, 2);
    exchange.run(1);
    exchange.call(Role::host, 1);
    exchange.run(1);
    CHECK(guest.is_seated());
}

TEST_CASE("A caller that a relay turns away is told why", "[relay]") {
    Exchange exchange({.rooms = 2, .rooms_per_origin = 1});
    const auto reason = [&](Role role, int machine, const std::string& code) {
        const RelayCaller& caller = exchange.call(role, machine, code);
        exchange.run(3);
        return caller.link->reason().english;
    };
    CHECK(reason(Role::host, 1, "AAAAAAAA").empty());
    CHECK(mentions(reason(Role::guest, 2, "BBBBBBBB"), "no game with the code BBBB-BBBB"));
    CHECK(mentions(reason(Role::host, 2, "AAAAAAAA"), "has that code"));
    CHECK(mentions(reason(Role::host, 1, "BBBBBBBB"), "relay is full"));
    CHECK(reason(Role::host, 2, "BBBBBBBB").empty());
    CHECK(mentions(reason(Role::host, 3, "CCCCCCCC"), "relay is full"));
    for (int guest = 0; guest < 3; ++guest) CHECK(reason(Role::guest, 4, "AAAAAAAA").empty());
    CHECK(mentions(reason(Role::guest, 4, "AAAAAAAA"), "game is full"));
}

TEST_CASE("A relay that does not answer is reported within ten seconds", "[relay]") {
    Exchange exchange;
    exchange.socket->is_cut = true;
    const RelayCaller& host = exchange.call(Role::host, 1);
    exchange.run(9.5);
    CHECK(host.link->state() == RelayLinkState::no_answer);
    CHECK(mentions(host.link->reason().english, "10.0.0.100"));
}

TEST_CASE("A relay's cookie works only from its own address, and not for long", "[relay]") {
    Exchange exchange;
    const auto caller = exchange.network.open(1);
    RelayDial dial{Role::host, {1}};
    dial.cookie = std::get<RelayCookie>(exchange.ask(*caller, {9, dial}).value().body).cookie;
    CHECK(caller->bytes_received <= caller->bytes_sent);
    exchange.ask(*exchange.network.open(2), {9, dial});
    CHECK(exchange.relay->rooms() == 0);

    const bool is_late = GENERATE(false, true);
    exchange.run(is_late ? 61 : 29);
    exchange.ask(*caller, {9, dial});
    CHECK(exchange.relay->rooms() == (is_late ? 0 : 1));
}

TEST_CASE("A relay takes a seat's datagrams only from its address, and only for the other side", "[relay]") {
    Exchange exchange;
    const RelayCaller& host = exchange.call(Role::host, 1);
    const RelayCaller& guest = exchange.call(Role::guest, 2);
    const RelayCaller& second_guest = exchange.call(Role::guest, 3);
    const auto stranger = exchange.network.open(4);
    CHECK_FALSE(exchange.ask(*stranger, {2, RelayParcel{0, {1}}}));
    CHECK_FALSE(exchange.ask(*stranger, {1, RelayHangUp{}}));
    for (const std::uint8_t seat : Bytes{1, 2, 3, 255})
        exchange.ask(*second_guest.socket, {3, RelayParcel{seat, {1}}});
    CHECK(host.heard.empty());
    CHECK(guest.heard.empty());
    CHECK(second_guest.heard.empty());
    CHECK(exchange.relay->rooms() == 1);
}

TEST_CASE("One who listens to a caller can neither move its seat nor give it up", "[relay]") {
    Exchange exchange;
    std::vector<Bytes> heard;
    exchange.network.filter = [&](const Address& from, const Datagram& sent) {
        if (from == simulated_address(1, 5000)) heard.push_back(sent.bytes);
        return true;
    };
    const RelayCaller& host = exchange.call(Role::host, 1);
    const RelayCaller& guest = exchange.call(Role::guest, 2);
    exchange.network.filter = {};
    host.socket->move_to(simulated_address(7));
    exchange.run(1.2);
    host.socket->is_cut = true;  // or its next dial would put things right

    const Address relay = exchange.socket->address();
    const auto listener = exchange.network.open(66);
    RelayDial dial = std::get<RelayDial>(read_relay_message(heard.back()).value().body);
    dial.cookie = std::get<RelayCookie>(exchange.ask(*listener, {1, dial}).value().body).cookie;
    dial.number += 100;
    CHECK_FALSE(exchange.ask(*listener, {1, dial}));
    for (const Bytes& bytes : heard) exchange.network.carry(simulated_address(1, 5000), {relay, bytes});
    exchange.network.carry(host.socket->address(), {relay, relay_bytes({1, RelayHangUp{}})});

    guest.tell_host({1});
    exchange.run(0.1);
    CHECK(host.heard.size() == 1);
}

TEST_CASE("A class of 30 behind one router can all take their seats at once", "[relay]") {
    Exchange exchange;
    for (char pair = 'A'; pair < 'A' + 15; ++pair) {
        for (const Role role : {Role::host, Role::guest})
            CHECK(exchange.call(role, 1, std::string(8, pair)).is_seated());
    }
}

TEST_CASE("After too many wrong codes a relay refuses even the right one, from that address", "[relay]") {
    Exchange exchange({.tries = {.per_second = 0.1, .burst = 3}});
    exchange.call(Role::host, 1);
    for (const char* code : {"AAAAAAAA", "BBBBBBBB", "CCCCCCCC"}) exchange.call(Role::guest, 2, code);
    CHECK(mentions(exchange.call(Role::guest, 2).link->reason().english, "too many tries"));
    CHECK(exchange.call(Role::guest, 3).is_seated());
    exchange.run(15);
    CHECK(exchange.call(Role::guest, 2).is_seated());
}

TEST_CASE("A relay forwards no more than a seat's rate", "[relay]") {
    Exchange exchange({.bytes = {.per_second = 5000, .burst = 10'000}});
    const RelayCaller& host = exchange.call(Role::host, 1);
    const RelayCaller& guest = exchange.call(Role::guest, 2);
    const double start = exchange.network.now;
    while (exchange.network.now < start + 4) {
        guest.tell_host(Bytes(1000 - relay_overhead - 48));  // 1,000 with all its headers
        exchange.run(0.01);
    }
    exchange.run(0.1);
    CHECK(static_cast<double>(host.heard.size()) == near(10 + 4 * 5, 1));
}

TEST_CASE("A room lasts while its host waits, and goes when the host leaves or falls silent", "[relay]") {
    Exchange exchange;
    RelayCaller& host = exchange.call(Role::host, 1);
    exchange.run(100);
    CHECK(exchange.relay->rooms() == 1);
    SECTION("leaving") {
        host.link.reset();
        exchange.run(0.1);
    }
    SECTION("silence") {
        host.socket->is_cut = true;
        exchange.run(140);
        CHECK(exchange.relay->rooms() == 1);
        exchange.run(12);
    }
    CHECK(exchange.relay->rooms() == 0);
}

TEST_CASE("A link recovers from a new address, and from a relay that starts again", "[relay]") {
    Exchange exchange;
    const RelayCaller& host = exchange.call(Role::host, 1);
    const RelayCaller& guest = exchange.call(Role::guest, 2);
    SECTION("a new address") {
        host.socket->move_to(simulated_address(7));
    }
    SECTION("a new relay") {
        exchange.restart();
    }
    exchange.run(2.5);
    guest.tell_host({1});
    exchange.run(0.1);
    CHECK(host.heard.size() == 1);
}

TEST_CASE("A relay message that is cut, padded or oversized is not read", "[relay]") {
    Bytes dial = relay_bytes({1, RelayDial{Role::host, {1}, 2}});
    CHECK(read_relay_message(dial));
    dial.push_back(0);
    CHECK_FALSE(read_relay_message(dial));
    for (dial.pop_back(); !dial.empty();) {
        dial.pop_back();
        CHECK_FALSE(read_relay_message(dial));
    }
    CHECK_FALSE(
        read_relay_message(relay_bytes({1, RelayParcel{0, Bytes(longest_datagram - relay_overhead + 1)}})));
}

}  // namespace pong
