#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <list>
#include <map>
#include <mutex>
#include <optional>

#include "app/frame_timer.hpp"
#include "net/datagram.hpp"

namespace pong {

/// Datagrams that have arrived and are not yet read. One thread may put while another takes. The senders take
/// turns, so that one who floods cannot keep a player's datagrams waiting.
class Inbox {
public:
    /// It is dropped if too many are waiting.
    void put(Datagram datagram);

    /// With `waited` filled in.
    std::optional<Datagram> take();

    bool is_empty() const;

    /// Returns when it is not empty, or after this many seconds.
    void wait(double seconds);

private:
    struct Arrival {
        Bytes bytes;
        double time = 0;
    };

    FrameTimer clock_;
    mutable std::mutex mutex_;
    std::condition_variable filled_;
    std::map<Address, std::list<Arrival>> by_sender_;
    std::deque<Address> turns_;  // each sender in the map, once
    std::size_t size_ = 0;
};

}  // namespace pong
