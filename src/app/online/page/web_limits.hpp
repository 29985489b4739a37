#pragma once

#include <cstddef>

namespace pong {

/// A machine is an IPv4 address or an IPv6 /64, so a whole class behind one router is one.
struct WebLimits {
    struct Connections {
        std::size_t in_all = 0;
        std::size_t per_machine = 0;
    };

    // These are counted apart, so that no number of requests costs a player a place. Together they stay
    // under the 1,024 open files that Linux usually allows.
    Connections requests{400, 200};  ///< a browser opens up to six at once
    Connections websockets{500, 100};

    std::size_t header_bytes = 16'384;
    std::size_t steps_a_second = 2000;  ///< reads and frames of one WebSocket; a match makes about 120

    double header_seconds = 5;
    double write_seconds = 15;  ///< for a datagram, or for a piece of a file
    double first_message_seconds = 10;
    double idle_seconds = 150;  ///< longer than a peer's patience with silence
};

}  // namespace pong
