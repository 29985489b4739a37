#pragma once

#include "net/network.hpp"

namespace pong {

/// A host that has answered. Its words are cleaned for the screen.
struct FoundGame {
    Address address;
    std::string name;
    std::string court;
    double round_trip = 0;  ///< seconds
};

/// Lists the open games on the local network. A hosting `Peer` answers its calls, and never with its code.
class GameFinder {
public:
    explicit GameFinder(std::shared_ptr<Network> network);

    /// Call on every frame, with the time in seconds.
    void update(double now);

    const std::vector<FoundGame>& games() const;
};

}  // namespace pong
