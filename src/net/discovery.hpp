#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/network.hpp"

namespace pong {

/// A host that has answered. Its words are cleaned for the screen.
struct FoundGame {
    Address address;
    std::string name;
    std::string court;
    double round_trip = 0;  ///< seconds
    std::uint64_t id = 0;   ///< the same at each of the host's addresses
    double heard_at = 0;    ///< seconds
};

/// Lists the open games on the local network. A hosting `Peer` answers its calls, and never with its code.
class GameFinder {
public:
    explicit GameFinder(std::shared_ptr<Network> network);

    /// Call on every frame, with the time in seconds.
    void update(double now);

    const std::vector<FoundGame>& games() const { return games_; }

private:
    void note(const FoundGame& game);

    std::shared_ptr<Network> network_;
    std::vector<FoundGame> games_;
    std::optional<double> called_at_;
};

/// All that a host tells anyone who calls.
struct OpenGame {
    std::string name;
    std::string court;
    std::uint64_t id = 0;  ///< drawn for this alone, since it is public
};

/// Answers a `GameFinder`'s call, in no more bytes than it had. Does nothing if the datagram is something
/// else, or if discovery is off.
void answer_call(Network& network, const Datagram& call, const OpenGame& game);

}  // namespace pong
