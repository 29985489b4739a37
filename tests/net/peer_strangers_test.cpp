#include <string>

#include "net/hand_guest.hpp"
#include "net/meeting/strike_list.hpp"

namespace pong {
namespace {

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
    HandGuest guesser(pair);
    int guesses = 0;
    for (std::uint16_t port = 1; pair.network.now < 19.5; ++port) {
        guesser.socket->move_to(simulated_address(66, port));
        guesser.try_code("AAAAAAAA");
        guesses += guesser.objection() == wire::Objection::wrong_code ? 1 : 0;
    }
    CHECK(guesses == 5 + 9);

    // While it is barred, even the right code tells it nothing.
    guesser.try_code("K7M2QX9P");
    CHECK(guesser.objection() == wire::Objection::too_many_tries);
    pair.join();
    CHECK(pair.both_reach(PeerState::lobby, 1));
}

TEST_CASE("All machines together have 100 guesses at once", "[peer]") {
    PeerPair pair(LinkQuality{});
    pair.frame_seconds = 1e-4;
    pair.open();
    int answers = 0;
    for (int machine = 10; machine < 250; ++machine) {
        const auto caller = pair.network.open(machine);
        const auto call = [&](const wire::Hello& hello) {
            caller->send({pair.host.socket->address(), wire::write_handshake({1, hello})});
            pair.frame();
            return wire::read_handshake(caller->receive().value().bytes).value().body;
        };
        const std::uint64_t cookie = std::get<wire::Challenge>(call({})).cookie;
        const auto answer = call({.cookie = cookie, .share = Cpace(Role::guest, {}, {9}).share()});
        answers += std::holds_alternative<wire::Answer>(answer) ? 1 : 0;
    }
    CHECK(answers == 100);  // all in 48 ms, and it takes 200 to forgive one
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
    HandGuest stranger(pair);
    stranger.try_code("", "Eve\x1B[2J\n\xFF" + std::string(100, 'e'));
    REQUIRE(pair.host.is(PeerState::asking));
    CHECK(pair.host.status().rival_name == "Eve [2J \xEF\xBF\xBD" + std::string(14, 'e') + "…");

    pair.join();
    REQUIRE(pair.both_reach(PeerState::lobby, 1));
    pair.host->accept();
    stranger.call();
    CHECK(stranger.objection() == wire::Objection::seat_taken);
    stranger.try_code("K7M2QX9P");
    CHECK(stranger.objection() == wire::Objection::seat_taken);
    CHECK(pair.host.status().rival_name == "Bo");
}

TEST_CASE("A late copy of the call of an asker who has hung up asks nothing", "[peer]") {
    PeerPair pair;
    pair.open();
    HandGuest caller(pair);
    caller.try_code("");
    REQUIRE(pair.host.is(PeerState::asking));
    caller.say(wire::Report{.farewell = wire::Farewell::left});
    caller.call();
    CHECK(pair.host.is(PeerState::open));

    caller.try_code("K7M2QX9P");
    CHECK(pair.host.is(PeerState::lobby));
}

TEST_CASE("Through a relay, which is in the middle, nobody may ask with no code", "[peer]") {
    RelayedPair pair;
    pair.network.filter = [](const Address&, Datagram& sent) {
        std::optional<RelayMessage> message = read_relay_message(sent.bytes);
        auto* const parcel = std::get_if<RelayParcel>(&message.value().body);
        auto packet = parcel != nullptr ? wire::read_handshake(parcel->bytes) : std::nullopt;
        if (auto* const hello = packet ? std::get_if<wire::Hello>(&packet->body) : nullptr) {
            hello->has_code = false;
            parcel->bytes = wire::write_handshake(*packet);
            sent.bytes = relay_bytes(*message);
        }
        CHECK((!packet || !std::holds_alternative<wire::Answer>(packet->body)));
        return true;
    };
    pair.open();
    pair.join();
    CHECK(pair.reaches(pair.guest, PeerState::ended));
}

TEST_CASE("A guest with the code who talks nonsense can end a meeting, but not hang it", "[peer]") {
    Random random{GENERATE(1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U)};
    PeerPair pair;
    pair.open(short_match());
    HandGuest guest(pair);
    guest.try_code("K7M2QX9P");
    pair.host->get_ready();
    pair.each_frame = [&] {
        const Tick held = pair.host->game() != nullptr ? pair.host->game()->inputs_received() : 0;
        Bytes bytes = wire::write_message(
            wire::Report{.stamps = {.challenge = 1},
                         .ready_for = 1,
                         .game = 1,
                         .progress = {.first_input = held, .inputs = std::vector<Input>(3)}});
        const std::size_t place = random.next() % (20 * bytes.size());
        if (place < bytes.size()) bytes[place] = static_cast<std::uint8_t>(random.next());
        guest.send(guest.channel->seal(bytes));
    };
    const auto is_done = [&] {
        return pair.host.is(PeerState::ended) || pair.host.is(PeerState::over) ||
               pair.host.is(PeerState::open);
    };
    CHECK(pair.until(is_done, 900));
}

TEST_CASE("A guest that talks but gives no input is waited for, and then given up", "[peer]") {
    PeerPair pair;
    pair.open();
    HandGuest guest(pair);
    guest.try_code("K7M2QX9P");
    pair.host->get_ready();
    pair.each_frame = [&] { guest.say(wire::Report{.stamps = {.challenge = 1}, .ready_for = 1, .game = 1}); };
    REQUIRE(pair.reaches(pair.host, PeerState::playing));
    CHECK(pair.reaches(pair.host, PeerState::silent, 4));
    CHECK(pair.reaches(pair.host, PeerState::ended, 130));
    CHECK(pair.host.status().ending == Ending::lost);
}

TEST_CASE("An address that is not proven gets no key, and no more bytes than it sent", "[peer]") {
    PeerPair pair;
    pair.host.options.version = std::string(300, '\xFF');
    pair.open();
    HandGuest caller(pair);
    caller.fetch_cookie();
    caller.socket->move_to(simulated_address(67));
    caller.hello.share = Cpace(Role::guest, {}, {9}).share();
    caller.call();
    CHECK(std::holds_alternative<wire::Challenge>(caller.open.value().body));
    caller.socket->bytes_sent = caller.socket->bytes_received = 0;
    caller.hello.build.protocol = 99;
    caller.call();
    CHECK(caller.socket->bytes_received <= caller.socket->bytes_sent);
    CHECK(pair.host.is(PeerState::open));
}

TEST_CASE("A guest cannot turn the host's traffic on another address", "[peer]") {
    PeerPair pair;
    pair.open();
    HandGuest guest(pair);
    guest.try_code("K7M2QX9P");
    REQUIRE(std::holds_alternative<wire::Offer>(guest.sealed.value().message));

    // It sends as the victim, and so does not see the challenge that goes there.
    guest.socket->move_to(simulated_address(67));
    guest.socket->bytes_sent = guest.socket->bytes_received = 0;
    for (int count = 0; count < 20; ++count) {
        guest.say(wire::Report{});
        guest.say(wire::CourtAck{});
        pair.wait(0.2);
    }
    while (guest.socket->receive()) continue;
    CHECK(guest.socket->bytes_received > 0);
    CHECK(guest.socket->bytes_received <= guest.socket->bytes_sent);
}

}  // namespace
}  // namespace pong
