#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <cstddef>
#include <utility>

#include "app/frame_timer.hpp"

namespace pong {

/// A socket that closes itself when its caller makes too much work. Every read counts, since a WebSocket
/// library skips empty fragments without a word, however many there are.
class MeteredSocket : public boost::asio::ip::tcp::socket {
public:
    using Plain = boost::asio::ip::tcp::socket;

    MeteredSocket(Plain plain, std::size_t steps_a_second)
        : Plain(std::move(plain)), steps_a_second_(steps_a_second) {}

    void count_step() {
        if (clock_.since_lap() >= 1) {
            clock_.lap();
            steps_ = 0;
        }
        boost::system::error_code ignored;
        if (++steps_ > steps_a_second_) close(ignored);
    }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        count_step();
        Plain::async_read_some(buffers, std::forward<Handler>(handler));
    }

private:
    std::size_t steps_a_second_;
    std::size_t steps_ = 0;
    FrameTimer clock_;
};

}  // namespace pong
