#include "net/discovery.hpp"

#include "net/simulated_network.hpp"
#include "storage/text.hpp"
#include "testing.hpp"

namespace pong {
namespace {

/// A finder, and hosts on machines 2 and up.
struct Neighbourhood {
    SimulatedNetwork network{{.delay = 0.02}};
    std::shared_ptr<SimulatedNetwork::Socket> seeker = network.open(1, 5000);
    GameFinder finder{seeker};
    std::vector<std::pair<std::shared_ptr<SimulatedNetwork::Socket>, OpenGame>> hosts;

    void add(const OpenGame& game) {
        hosts.emplace_back(network.open(static_cast<int>(hosts.size()) + 2), game);
    }

    void run(double seconds) {
        for (const double end = network.now + seconds; network.now < end; network.now += 0.005) {
            finder.update(network.now);
            for (const auto& [socket, game] : hosts) {
                while (const auto call = socket->receive()) answer_call(*socket, *call, game);
            }
        }
    }
};

}  // namespace

TEST_CASE("An open game is listed with its round trip until its host has gone", "[discovery]") {
    Neighbourhood street;
    street.add({"Ada", "Classic", 1});
    street.run(5);
    REQUIRE(street.finder.games().size() == 1);
    const FoundGame game = street.finder.games().front();
    CHECK(game.name == "Ada");
    CHECK(game.court == "Classic");
    CHECK(game.address == simulated_address(2));
    CHECK(game.round_trip == near(0.04, 0.011));

    street.hosts.clear();
    street.run(4);
    CHECK(street.finder.games().empty());
}

TEST_CASE("A host with two addresses is listed once, and the list has a limit", "[discovery]") {
    Neighbourhood street;
    street.add({"Ada", "Classic", 1});
    street.add({"Ada", "Classic", 1});
    street.run(2);
    CHECK(street.finder.games().size() == 1);
    for (std::uint64_t id = 2; id < 50; ++id) street.add({"Bo", "Classic", id});
    street.run(2);
    CHECK(street.finder.games().size() == 32);
}

TEST_CASE("An answer is no longer than its call, and its words are cleaned", "[discovery]") {
    Neighbourhood street;
    street.add({"\x1b[2J\n" + std::string(300, 'x'), std::string(300, 'y'), 1});
    street.run(0.5);
    const SimulatedNetwork::Socket& host = *street.hosts.front().first;
    CHECK(host.bytes_sent <= host.bytes_received);
    REQUIRE(street.finder.games().size() == 1);
    CHECK(street.finder.games().front().name.starts_with(" [2J x"));
    CHECK(characters(street.finder.games().front().name).size() == 32);
}

TEST_CASE("A call that is cut short gets no answer", "[discovery]") {
    Neighbourhood street;
    street.add({"Ada", "Classic", 1});
    street.network.filter = [](const Address& /*from*/, Datagram& datagram) {
        datagram.bytes.pop_back();
        return true;
    };
    street.run(2);
    CHECK(street.hosts.front().first->bytes_received > 0);
    CHECK(street.hosts.front().first->bytes_sent == 0);
}

}  // namespace pong
