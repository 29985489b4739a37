// What someone on the same network, or at the relay, can learn and do.

#include <set>
#include <string>

#include "net/peer_pair.hpp"
#include "net/relay/relay_link.hpp"

namespace pong {
namespace {

std::uint64_t undisturbed_hash() {
    PeerPair pair;
    pair.start(short_match());
    REQUIRE(pair.finishes_alike());
    return hash(pair.host.match());
}

/// Calls `meddle` with each datagram that the host or the guest sends, before it sets out.
void listen_to(PeerPair& pair, const std::function<void(const Address& from, const Datagram&)>& meddle) {
    pair.network.filter = [meddle, is_busy = false](const Address& from, const Datagram& datagram) mutable {
        if (std::exchange(is_busy, true)) return true;
        meddle(from, datagram);
        is_busy = false;
        return true;
    };
}

/// Plays a whole match, in which neither side may be held up.
void check_is_undisturbed(PeerPair& pair) {
    pair.start(short_match());
    const auto is_interrupted = [&] {
        return !pair.host.is(PeerState::playing) || !pair.guest.is(PeerState::playing);
    };
    REQUIRE(pair.until(is_interrupted, 900));
    CHECK((pair.host.is(PeerState::over) || pair.guest.is(PeerState::over)));
    REQUIRE(pair.finishes_alike());
    CHECK(hash(pair.host.match()) == undisturbed_hash());
}

TEST_CASE("No code, name or court is ever sent in the open, to a relay or otherwise", "[privacy]") {
    std::string heard;  // it outlives the pair, who hang up as they go
    RelayedPair pair;
    if (GENERATE(false, true)) pair.go_direct();
    pair.host.options.name = "Quick Otter";
    pair.guest.options.name = "Calm Heron";
    listen_to(pair, [&](const Address&, const Datagram& sent) {
        heard.append(sent.bytes.begin(), sent.bytes.end());
    });
    pair.start();
    for (const char* secret : {"K7M2", "QX9P", "Otter", "Heron", "lassic", "paddle"})
        CHECK(!mentions(heard, secret));
}

TEST_CASE("A host does not list its name and court to a relay that asks for them", "[privacy]") {
    RelayedPair pair;
    pair.open();
    REQUIRE(pair.reaches(pair.host, PeerState::open));
    RelayLink asker(pair.guest.socket, {"10.0.0.3", "K7M2QX9P", Role::guest, pair.guest.options.random_bits});
    const Address host = asker.look_up("", 0)->addresses.front();
    Bytes call(200);
    call.front() = discovery_mark;
    const auto is_answered = [&] {
        asker.update(pair.network.now);
        asker.send({host, call});
        return asker.receive().has_value();
    };
    CHECK(!pair.until(is_answered, 3));
    CHECK(asker.is_in_touch());
}

TEST_CASE("A packet's size gives away neither a name's length nor a few key presses", "[privacy]") {
    CHECK(wire::write_message(wire::Introduction{"Bo"}).size() ==
          wire::write_message(wire::Introduction{"Wolfeschlegelstein"}).size());
    CHECK(wire::write_message(wire::CourtPiece{0, Bytes(5)}).size() ==
          wire::write_message(wire::CourtPiece{0, Bytes(wire::piece_bytes)}).size());
    const wire::Progress tapping{.inputs = {{0, 0}, {0, 100}, {0, 0}, {0, -100}, {0, 0}, {0, 100}}};
    CHECK(wire::write_message(wire::Report{.progress = tapping}).size() ==
          wire::write_message(wire::Report{}).size());
}

TEST_CASE("Damaged, cut, long, repeated and reflected packets change nothing, from the first call on",
          "[privacy]") {
    PeerPair pair;
    Random random{GENERATE(1U, 2U, 3U)};
    listen_to(pair, [&](const Address& from, const Datagram& sent) {
        Bytes flipped = sent.bytes;
        flipped[random.next() % flipped.size()] ^= static_cast<std::uint8_t>(1U << random.next() % 8);
        Bytes resized = sent.bytes;
        resized.resize(random.next() % (2 * resized.size()));
        for (const Bytes& bytes : {flipped, resized, sent.bytes})
            pair.network.carry(from, {sent.peer, bytes});
        pair.network.carry(sent.peer, {from, sent.bytes});
    });
    check_is_undisturbed(pair);
}

TEST_CASE("A link that flips a bit in one packet of ten only loses those packets", "[privacy]") {
    PeerPair pair;
    pair.network.filter = [random = Random{GENERATE(1U, 2U, 3U, 4U)}](const Address&,
                                                                      Datagram& sent) mutable {
        const std::size_t place = random.next() % (10 * sent.bytes.size());
        if (place < sent.bytes.size())
            sent.bytes[place] ^= static_cast<std::uint8_t>(1U << random.next() % 8);
        return true;
    };
    check_is_undisturbed(pair);
}

TEST_CASE("A listener whose copies arrive first does not draw the game to itself", "[privacy]") {
    PeerPair pair;
    const auto listener = pair.network.open(66);
    listen_to(pair, [&](const Address&, const Datagram& sent) {
        if (sent.bytes[0] == sealed_mark) listener->send(sent);
    });
    check_is_undisturbed(pair);
    CHECK(!listener->receive());
}

TEST_CASE("Forged refusals end neither a call that the host is answering nor a game", "[privacy]") {
    PeerPair pair;
    const auto objection =
        GENERATE(wire::Objection::protocol, wire::Objection::wrong_code, wire::Objection::closed,
                 wire::Objection::relay, wire::Objection::too_many_tries);
    std::uint64_t token = 0;
    listen_to(pair, [&](const Address&, const Datagram& sent) {
        if (const auto packet = wire::read_handshake(sent.bytes)) token = packet->token;
        pair.network.carry(
            pair.host.socket->address(),
            {pair.guest.socket->address(), wire::write_handshake({token, wire::Refusal{objection, {9}}})});
    });
    check_is_undisturbed(pair);
}

TEST_CASE("A guest tries afresh after a forged answer, but gives a false host only three guesses",
          "[privacy]") {
    PeerPair pair;
    const int forgeries = GENERATE(2, 100);
    std::set<std::uint64_t> tokens;
    std::set<Bytes> proofs;
    listen_to(pair, [&](const Address& from, const Datagram& sent) {
        const auto packet = wire::read_handshake(sent.bytes);
        if (!packet) return;
        if (const auto* hello = std::get_if<wire::Hello>(&packet->body);
            hello != nullptr && !hello->proof.empty())
            proofs.insert(hello->proof);
        if (!std::holds_alternative<wire::Answer>(packet->body)) return;
        tokens.insert(packet->token);
        const wire::Answer forged{Cpace(Role::host, {"a guess"}, {7}).share()};
        if (std::ssize(tokens) <= forgeries)
            pair.network.carry(from, {sent.peer, wire::write_handshake({packet->token, forged})});
    });
    pair.open();
    pair.join();
    CHECK(pair.reaches(pair.guest, forgeries < 3 ? PeerState::lobby : PeerState::ended, 11));
    CHECK(proofs.size() == 3);
}

TEST_CASE("A recording of a guest's call, played again, takes no seat", "[privacy]") {
    PeerPair pair;
    std::vector<Datagram> recording;
    listen_to(pair, [&](const Address& from, const Datagram& sent) {
        if (from == pair.guest.socket->address()) recording.push_back(sent);
    });
    pair.meet();
    pair.guest->leave();
    REQUIRE(pair.reaches(pair.host, PeerState::open));
    pair.network.filter = {};
    for (const Datagram& datagram : recording) {
        pair.guest.socket->send(datagram);
        CHECK(!pair.until([&] { return !pair.host.is(PeerState::open); }, 0.05));
    }
}

}  // namespace
}  // namespace pong
