#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "net/simulated_network.hpp"

namespace pong {

/// How a sender finds out that a segment was lost.
enum class Resends {
    fast,         ///< from the acknowledgements of the next three
    on_time_out,  ///< from silence, as Linux times it
};

/// One direction of a TCP connection, such as a browser's WebSocket. Nothing is lost for good, but all that
/// was sent after a lost segment waits for it. A game sends too little to fill the system's buffer, so each
/// write is over before the next.
class OrderedLink {
public:
    OrderedLink(LinkQuality quality, Resends resends, std::uint64_t seed)
        : quality_(quality), resends_(resends), random_{scramble(seed)} {}

    /// When a message that is sent now can be read. One is sent on every frame.
    double arrival(double now) {
        constexpr double three_frames = 3.0 / 60;  // all in seconds
        constexpr double least_time_out = 0.2;
        constexpr double spacing = 1e-6;

        const double round_trip = 2 * quality_.delay;
        double time_out = least_time_out + round_trip;
        double sent = now;
        for (bool is_fast = resends_ == Resends::fast; is_lost(); is_fast = false)
            sent += is_fast ? three_frames + round_trip : std::exchange(time_out, 2 * time_out);
        const double delay = quality_.delay + random_.between(-quality_.jitter, quality_.jitter);
        last_arrival_ = std::max(sent + delay, last_arrival_ + spacing);
        return last_arrival_;
    }

private:
    bool is_lost() { return random_.between(0, 1) < quality_.loss; }

    LinkQuality quality_;
    Resends resends_;
    Random random_;
    double last_arrival_ = 0;
};

}  // namespace pong
