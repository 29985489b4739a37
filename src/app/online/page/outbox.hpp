#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <utility>

#include "net/datagram.hpp"

namespace pong {

/// Datagrams that wait for a WebSocket. They are sealed, so a report cannot be told from the rest. But what
/// has waited since an earlier frame is stale, and the newer replaces it; a burst, such as a court, stays
/// whole.
class Outbox {
public:
    static constexpr double burst_seconds = 0.008;  ///< half the time between two reports
    static constexpr std::size_t most_datagrams = 64;

    void put(Bytes bytes, double now) {
        while (!waiting_.empty() &&
               (now - waiting_.front().since > burst_seconds || waiting_.size() >= most_datagrams))
            waiting_.pop_front();
        waiting_.push_back({std::move(bytes), now});
    }

    std::optional<Bytes> take() {
        if (waiting_.empty()) return std::nullopt;
        Bytes bytes = std::move(waiting_.front().bytes);
        waiting_.pop_front();
        return bytes;
    }

private:
    struct Waiting {
        Bytes bytes;
        double since = 0;
    };

    std::deque<Waiting> waiting_;
};

}  // namespace pong
