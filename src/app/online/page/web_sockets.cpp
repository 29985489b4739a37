#include "app/online/page/web_sockets.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <optional>
#include <utility>

#include "app/online/page/outbox.hpp"

namespace pong {

/// A socket that closes itself when its caller makes too much work. Every read counts, since a WebSocket
/// library skips empty fragments without a word, however many there are.
class MeteredSocket : public boost::asio::ip::tcp::socket {
public:
    using Plain = boost::asio::ip::tcp::socket;

    explicit MeteredSocket(Plain plain) : Plain(std::move(plain)) {}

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
        if (++steps_ > web_limits::steps_a_second || fruitless_reads_ > most_fruitless_reads) close(ignored);
    }

    std::size_t steps_ = 0;
    std::size_t fruitless_reads_ = 0;
    FrameTimer clock_;
};

/// Beast calls this to end a WebSocket.
template <class Handler>
void async_teardown(boost::beast::role_type role, MeteredSocket& socket, Handler&& handler) {
    boost::beast::websocket::async_teardown(role, static_cast<MeteredSocket::Plain&>(socket),
                                            std::forward<Handler>(handler));
}

struct WebSockets::Browser {
    using Stream = boost::beast::websocket::stream<MeteredSocket, false>;  // with no compression

    Stream stream;
    Address address;
    double read_deadline = 0;
    std::optional<double> write_deadline;  ///< while the handshake or a datagram is being written
    boost::beast::flat_buffer message{longest_datagram + 1};
    Bytes in_flight;
    Outbox outbox;
};

bool WebSockets::has_room_for(const Address& caller) const {
    return browsers_.size() < web_limits::websockets.in_all &&
           count_from(caller, browsers_) < web_limits::websockets.per_machine;
}

void WebSockets::open(boost::asio::ip::tcp::socket socket, const Address& caller, const Request& request) {
    constexpr int buffer_bytes = 8192;  // or the system would hoard stale reports for us
    boost::system::error_code ignored;
    socket.set_option(boost::asio::socket_base::send_buffer_size(buffer_bytes), ignored);
    const std::shared_ptr<Browser> browser(new Browser{Browser::Stream(std::move(socket)), caller,
                                                       now() + web_limits::first_message_seconds,
                                                       now() + web_limits::write_seconds});
    browsers_[caller.scope] = browser;

    browser->stream.binary(true);
    browser->stream.read_message_max(longest_datagram);
    browser->stream.control_callback(
        [&meter = browser->stream.next_layer()](auto /*kind*/, auto /*text*/) { meter.count_frame(); });
    browser->stream.async_accept(request, [this, browser](boost::system::error_code error) {
        if (error) return close(*browser);
        read_datagram(browser);
        write_datagram(browser);
    });
}

void WebSockets::send(Datagram datagram) {
    const auto found = browsers_.find(datagram.peer.scope);
    if (found == browsers_.end()) return;
    found->second->outbox.put(std::move(datagram.bytes), now());
    if (!found->second->write_deadline) write_datagram(found->second);
}

void WebSockets::close_overdue() {
    const double time = now();
    for (const auto& browser : all_of(browsers_)) {
        if (time > browser->read_deadline || time > browser->write_deadline.value_or(time)) close(*browser);
    }
}

/// Piece by piece, so that a message of endless fragments is counted too.
void WebSockets::read_datagram(const std::shared_ptr<Browser>& browser) {
    auto& message = browser->message;
    const boost::asio::mutable_buffer room = message.prepare(message.max_size() - message.size());
    browser->stream.async_read_some(room, [this, browser](boost::system::error_code error, std::size_t size) {
        MeteredSocket& socket = browser->stream.next_layer();
        socket.count_frame();
        if (error || !browser->stream.got_binary() || !socket.is_open()) return close(*browser);
        browser->message.commit(size);
        if (browser->stream.is_message_done()) deliver(*browser);
        read_datagram(browser);
    });
}

void WebSockets::deliver(Browser& browser) {
    const auto* bytes = static_cast<const std::uint8_t*>(browser.message.data().data());
    if (browser.message.size() > 0) inbox_.put({browser.address, {bytes, bytes + browser.message.size()}});
    browser.message.clear();
    browser.read_deadline = now() + web_limits::idle_seconds;
}

void WebSockets::write_datagram(const std::shared_ptr<Browser>& browser) {
    browser->write_deadline.reset();
    std::optional<Bytes> next = browser->outbox.take();
    if (!next) return;
    browser->write_deadline = now() + web_limits::write_seconds;
    browser->in_flight = std::move(*next);
    browser->stream.async_write(boost::asio::buffer(browser->in_flight),
                                [this, browser](boost::system::error_code error, std::size_t /*written*/) {
                                    if (error) return close(*browser);
                                    write_datagram(browser);
                                });
}

void WebSockets::close(Browser& browser) {
    boost::system::error_code ignored;
    browser.stream.next_layer().close(ignored);
    browsers_.erase(browser.address.scope);
}

}  // namespace pong
