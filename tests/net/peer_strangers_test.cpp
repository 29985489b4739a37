#include <string>

#include "net/meeting/strike_list.hpp"
#include "net/peer_pair.hpp"

namespace pong {
namespace {

/// Sends packets to the host by hand, from machine 66.
struct HandCaller {
    explicit HandCaller(PeerPair& chosen) : pair(chosen), socket(pair.network.open(66)) {}

    void send(wire::Message message) const {
        socket->send({pair.host.socket->address(), wire::write_packet({token, std::move(message)})});
    }

    /// The last answer to this call.
    std::optional<wire::Message> call(const wire::Hello& hello) const {
        send(hello);
        pair.wait(0.1);
        std::optional<wire::Message> answer;
        while (const auto datagram = socket->receive()) answer = wire::read_packet(datagram->bytes)->message;
        return answer;
    }

    std::uint64_t cookie() const { return std::get<wire::Challenge>(call({}).value()).cookie; }

    PeerPair& pair;
    std::shared_ptr<SimulatedNetwork::Socket> socket;
    std::uint64_t token = 66;
};

TEST_CASE("A wrong code is refused", "[peer]") {
    PeerPair pair;
    pair.guest.options.code = "AAAAAAAA";
    pair.open();
    pair.join();
    REQUIRE(pair.reaches(pair.guest, PeerState::ended, 1));
    CHECK(pair.guest.status().reason == "That is not the host's code.");
    CHECK(pair.host.is(PeerState::open));
}

TEST_CASE("One machine has 5 guesses and then one in 2 seconds, and does not lock out another", "[peer]") {
    PeerPair pair;
    pair.open();
    const HandCaller guesser(pair);
    int guesses = 0;
    for (std::uint16_t port = 1; pair.network.now < 19.5; ++port) {
        guesser.socket->move_to(simulated_address(66, port));
        const auto answer = guesser.call({.cookie = guesser.cookie(), .code = "AAAAAAAA"});
        guesses += std::get<wire::Refusal>(answer.value()).objection == wire::Objection::wrong_code ? 1 : 0;
    }
    CHECK(guesses == 5 + 9);

    // While it is barred, even the right code tells it nothing.
    CHECK(std::holds_alternative<wire::Refusal>(
        guesser.call({.cookie = guesser.cookie(), .code = "K7M2QX9P"}).value()));
    pair.join();
    CHECK(pair.both_reach(PeerState::lobby, 1));
}

TEST_CASE("The list of strikes stays small, and keeps the worst offender", "[peer]") {
    StrikeList list(2, 10);
    const Address worst = simulated_address(66);
    list.strike(worst, 0);
    list.strike(worst, 0);
    for (unsigned machine = 0; machine < 2 * StrikeList::most_machines; ++machine)
        list.strike({{static_cast<std::uint8_t>(machine), static_cast<std::uint8_t>(machine >> 8U)}}, 1);
    CHECK(list.size() == StrikeList::most_machines);
    CHECK(list.bars(worst, 9));
    CHECK(!list.bars(worst, 10));
    CHECK(!list.bars(simulated_address(2), 1));
}

TEST_CASE("A new IPv6 address in the same /64 brings no new guesses", "[peer]") {
    const auto ipv6 = [](std::uint8_t first, std::uint8_t network, std::uint8_t own) {
        return Address{{first, 0x80, 0, 0, 0, 0, 0, network, own, 0, 0, 0, 0, 0, 0, own}};
    };
    StrikeList list(1, 10);
    list.strike(ipv6(0x20, 0, 1), 0);
    CHECK(list.bars(ipv6(0x20, 0, 2), 1));
    CHECK(!list.bars(ipv6(0x20, 1, 1), 1));

    // Link-local addresses all share one prefix.
    list.strike(ipv6(0xFE, 0, 1), 0);
    CHECK(!list.bars(ipv6(0xFE, 0, 2), 1));
}

TEST_CASE("A stranger who is asking does not keep out a guest with the code, or take the seat later",
          "[peer]") {
    PeerPair pair;
    pair.open();
    const HandCaller stranger(pair);
    const std::uint64_t cookie = stranger.cookie();
    stranger.call({.cookie = cookie, .name = "Eve\x1B[2J\n\xFF" + std::string(100, 'e')});
    REQUIRE(pair.host.is(PeerState::asking));
    CHECK(pair.host.status().rival_name == "Eve [2J \xEF\xBF\xBD" + std::string(14, 'e') + "…");

    pair.join();
    REQUIRE(pair.both_reach(PeerState::lobby, 1));
    pair.host->accept();
    const auto answer = stranger.call({.cookie = cookie, .code = "K7M2QX9P"});
    CHECK(std::get<wire::Refusal>(answer.value()).objection == wire::Objection::seat_taken);
    CHECK(pair.host.status().rival_name == "Bo");
}

TEST_CASE("A stranger who asks and hangs up does not spoil another's cookie", "[peer]") {
    PeerPair pair;
    pair.open();
    HandCaller caller(pair);
    const std::uint64_t cookie = caller.cookie();
    ++caller.token;
    const wire::Hello asking{.cookie = caller.cookie()};
    caller.call(asking);
    REQUIRE(pair.host.is(PeerState::asking));
    caller.send(wire::Report{.sender = Player::two, .farewell = wire::Farewell::left});
    caller.call(asking);  // as a late copy would be
    CHECK(pair.host.is(PeerState::open));

    --caller.token;
    caller.call({.cookie = cookie, .code = "K7M2QX9P"});
    CHECK(pair.host.is(PeerState::lobby));
}

TEST_CASE("A peer that talks nonsense can end a meeting, but not hang it", "[peer]") {
    const std::uint64_t seed = GENERATE(1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U);
    PeerPair pair({.delay = 0.04}, seed);
    pair.start(short_match());
    pair.network.filter = [random = Random{seed}](const Address& /*from*/, Datagram& datagram) mutable {
        const std::size_t place = random.next() % (20 * datagram.bytes.size());
        if (place < datagram.bytes.size()) datagram.bytes[place] = static_cast<std::uint8_t>(random.next());
        return true;
    };
    CHECK(pair.until([&] { return pair.host.is(PeerState::ended) || pair.host.is(PeerState::over); }, 900));
}

TEST_CASE("An address that is not proven gets no seat, and no more bytes than it sent", "[peer]") {
    PeerPair pair;
    pair.host.options.name = pair.host.options.version = std::string(300, '\xFF');
    pair.open();
    const HandCaller caller(pair);
    const std::uint64_t anothers_cookie = caller.cookie();
    caller.socket->move_to(simulated_address(67));
    CHECK(std::holds_alternative<wire::Challenge>(
        caller.call({.cookie = anothers_cookie, .code = "K7M2QX9P"}).value()));
    caller.socket->bytes_sent = caller.socket->bytes_received = 0;
    caller.call({.build = {.protocol = 2}});
    CHECK(caller.socket->bytes_received <= caller.socket->bytes_sent);
    CHECK(pair.host.is(PeerState::open));
}

TEST_CASE("A guest cannot turn the host's traffic on another address", "[peer]") {
    PeerPair pair;
    pair.open();
    const HandCaller guest(pair);
    REQUIRE(std::holds_alternative<wire::Report>(
        guest.call({.cookie = guest.cookie(), .code = "K7M2QX9P"}).value()));

    // It sends as the victim, and so does not see the challenge that goes there.
    guest.socket->move_to(simulated_address(67));
    guest.socket->bytes_sent = guest.socket->bytes_received = 0;
    for (std::uint32_t sequence = 1; sequence < 20; ++sequence) {
        guest.send(wire::Report{.stamps = {.sequence = sequence}, .sender = Player::two});
        guest.send(wire::CourtAck{});
        pair.wait(0.2);
    }
    while (guest.socket->receive()) continue;
    CHECK(guest.socket->bytes_received > 0);
    CHECK(guest.socket->bytes_received <= guest.socket->bytes_sent);
}

TEST_CASE("Forged, old, reflected, cut and oversized packets change nothing in a game", "[peer]") {
    PeerPair quiet;
    quiet.start(short_match());
    REQUIRE(quiet.finishes_alike());

    PeerPair pair;
    pair.start(short_match());
    const HandCaller stranger(pair);
    Bytes from_guest;
    Bytes from_host;
    pair.network.filter = [&](const Address& from, const Datagram& datagram) {
        if (from == pair.guest.socket->address()) from_guest = datagram.bytes;
        if (from == pair.host.socket->address()) from_host = datagram.bytes;
        return true;
    };
    Random random{1};
    pair.each_frame = [&] {
        stranger.send(wire::Report{
            .stamps = {.sequence = 1'000'000},
            .sender = Player::two,
            .farewell = wire::Farewell::left,
            .game = 1,
            .progress = {.first_input = pair.host->game()->inputs_received(), .inputs = {{0, full_push}}}});
        Bytes cut = from_guest;
        cut.resize(random.next() % (cut.size() + 1));
        Bytes oversized = from_guest;
        oversized.resize(5000);
        for (const Bytes& bytes : {from_guest, from_host, cut, oversized})
            stranger.socket->send({pair.host.socket->address(), bytes});
    };
    REQUIRE(pair.finishes_alike());
    CHECK(hash(pair.host.match()) == hash(quiet.host.match()));
    CHECK(!stranger.socket->receive());
}

}  // namespace
}  // namespace pong
