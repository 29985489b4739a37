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

    /// Call for each frame, or part of one, that the reads have come to.
    void count_frame() {
        fruitless_reads_ = 0;
        count_step();
    }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        ++fruitless_reads_;
        count_step();
        Plain::async_read_some(buffers, std::forward<Handler>(handler));
    }

private:
    static constexpr std::size_t most_fruitless_reads = 16;  // a frame's header, even byte by byte

    void count_step() {
        if (clock_.since_lap() >= 1) {
            clock_.lap();
            steps_ = 0;
        }
        boost::system::error_code ignored;
        if (++steps_ > steps_a_second_ || fruitless_reads_ > most_fruitless_reads) close(ignored);
    }

    std::size_t steps_a_second_;
    std::size_t steps_ = 0;
    std::size_t fruitless_reads_ = 0;
    FrameTimer clock_;
};

}  // namespace pong
