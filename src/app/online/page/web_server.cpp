// The only file that uses Beast.

#include "app/online/page/web_server.hpp"

#include <algorithm>
#include <array>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <chrono>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "app/frame_timer.hpp"
#include "app/online/page/metered_socket.hpp"
#include "app/online/page/outbox.hpp"
#include "app/online/page/web_answer.hpp"
#include "app/online/socket/addresses.hpp"

namespace pong {

/// Beast calls this to end a WebSocket.
template <class Handler>
void async_teardown(boost::beast::role_type role, MeteredSocket& socket, Handler&& handler) {
    boost::beast::websocket::async_teardown(role, static_cast<MeteredSocket::Plain&>(socket),
                                            std::forward<Handler>(handler));
}

namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;
using WebSocket = websocket::stream<MeteredSocket, false>;  // with no compression
using RequestParser = http::request_parser<http::empty_body>;

constexpr std::chrono::milliseconds deadlines_checked_every{250};
constexpr std::size_t file_piece_bytes = 32'768;  // between two pieces, the matches have their turn
constexpr int websocket_buffer_bytes = 8192;      // or the system would hoard stale reports for us

std::string_view view_of(boost::beast::string_view text) {
    return {text.data(), text.size()};
}

bool lists_gzip(boost::beast::string_view encodings) {
    for (const auto& [name, parameters] : http::ext_list(encodings)) {
        if (!boost::beast::iequals(name, "gzip")) continue;
        const auto quality = parameters.begin();  // "q=0" means "not this one"
        return quality == parameters.end() || quality->second.find_first_not_of("0.") != std::string::npos;
    }
    return false;
}

WebRequest request_from(const RequestParser& parser) {
    const auto& message = parser.get();
    return {.method = view_of(message.method_string()),
            .target = view_of(message.target()),
            .host = view_of(message[http::field::host]),
            .origin = view_of(message[http::field::origin]),
            .known_tags = view_of(message[http::field::if_none_match]),
            .accepts_gzip = lists_gzip(message[http::field::accept_encoding]),
            .has_body = !parser.is_done(),
            .asks_for_websocket = websocket::is_upgrade(message)};
}

WebRefusal refusal_for(const error_code& error) {
    if (error == http::error::header_limit) return WebRefusal::huge_header;
    return error == http::error::body_limit ? WebRefusal::body : WebRefusal::malformed;
}

/// Only a proxy on this machine is believed, and only its own entry, which is the last.
Address true_caller(const Address& connected, const http::fields& headers) {
    if (!ip_of(connected).is_loopback()) return connected;
    std::string_view list;
    for (auto [header, end] = headers.equal_range("X-Forwarded-For"); header != end; ++header)
        list = view_of(header->value());
    error_code error;
    const auto ip = asio::ip::make_address(std::string(list.substr(list.find_last_of(", ") + 1)), error);
    return error ? connected : Address{address_from(ip, 0).ip, connected.port, connected.scope};
}

bool is_same_machine(const Address& one, const Address& other) {
    const std::ptrdiff_t bytes = is_ipv4(one) || is_ipv4(other) ? 16 : 8;
    return std::equal(one.ip.begin(), one.ip.begin() + bytes, other.ip.begin());
}

/// A connection, until it has had its answer or has become a `Browser`.
struct Visitor {
    tcp::socket socket;
    Address address;
    double deadline = 0;
    std::string unread;
    RequestParser parser;
    std::optional<WebAnswer> answer;  ///< what is left to write of it
};

/// A connection that is a WebSocket.
struct Browser {
    WebSocket stream;
    Address address;
    double read_deadline = 0;
    std::optional<double> write_deadline;  ///< while the handshake or a datagram is being written
    boost::beast::flat_buffer message{longest_datagram + 1};
    Bytes in_flight;
    Outbox outbox;
};

/// By the scope of the address, which is the number of the connection.
template <class Connection>
using Connections = std::map<std::uint32_t, std::shared_ptr<Connection>>;

template <class Connection>
std::size_t count_from(const Address& machine, const Connections<Connection>& connections) {
    return static_cast<std::size_t>(std::ranges::count_if(
        connections, [&](const auto& each) { return is_same_machine(each.second->address, machine); }));
}

/// A copy, to go through while some are closed.
template <class Connection>
std::vector<std::shared_ptr<Connection>> all_of(const Connections<Connection>& connections) {
    std::vector<std::shared_ptr<Connection>> all;
    all.reserve(connections.size());
    for (const auto& each : connections) all.push_back(each.second);
    return all;
}

/// Each step of a connection does a small, bounded piece of work, and then waits its turn again.
class BeastServer : public WebServer {
public:
    BeastServer(asio::io_context& context, PageFiles files, Inbox& inbox, const WebLimits& limits)
        : files_(std::move(files)), inbox_(inbox), limits_(limits), acceptor_(context), timer_(context) {
        keep_deadlines();
    }

    void listen(tcp::acceptor acceptor) override {
        acceptor_ = std::move(acceptor);
        accept();
    }

    void take(tcp::socket socket, const Address& caller) override {
        const Address address{caller.ip, caller.port, web_scope(++connections_made_)};
        const std::shared_ptr<Visitor> visitor(
            new Visitor{std::move(socket), address, now() + limits_.header_seconds});
        visitor->parser.header_limit(static_cast<std::uint32_t>(limits_.header_bytes));
        error_code ignored;
        visitor->socket.non_blocking(true, ignored);
        visitor->socket.set_option(tcp::no_delay(true), ignored);
        if (count_from(address, visitors_) >= limits_.requests.per_machine)
            return refuse(*visitor, WebRefusal::busy);
        if (visitors_.size() >= limits_.requests.in_all) refuse(*slowest_visitor(), WebRefusal::busy);
        visitors_[address.scope] = visitor;
        read_header(visitor);
    }

    void send(Datagram datagram) override {
        const auto found = browsers_.find(datagram.peer.scope);
        if (found == browsers_.end()) return;
        found->second->outbox.put(std::move(datagram.bytes), now());
        if (!found->second->write_deadline) write_datagram(found->second);
    }

private:
    double now() const { return clock_.since_lap(); }

    void accept() {
        acceptor_.async_accept([this](error_code error, tcp::socket socket) {
            // With no file descriptors left, trying again at once would spin.
            must_accept_again_ = error.failed();
            if (error) return;
            const tcp::endpoint caller = socket.remote_endpoint(error);
            if (!error) take(std::move(socket), address_from(caller.address(), caller.port()));
            accept();
        });
    }

    void keep_deadlines() {
        if (std::exchange(must_accept_again_, false)) accept();
        const double time = now();
        for (const auto& visitor : all_of(visitors_)) {
            if (time > visitor->deadline) refuse(*visitor, WebRefusal::too_slow);
        }
        for (const auto& browser : all_of(browsers_)) {
            if (time > browser->read_deadline || time > browser->write_deadline.value_or(time))
                close(*browser);
        }
        timer_.expires_after(deadlines_checked_every);
        timer_.async_wait([this](error_code error) {
            if (!error) keep_deadlines();
        });
    }

    // Requests

    std::shared_ptr<Visitor> slowest_visitor() const {
        return std::ranges::min_element(visitors_, {}, [](const auto& each) { return each.second->deadline; })
            ->second;
    }

    void read_header(const std::shared_ptr<Visitor>& visitor) {
        visitor->socket.async_wait(tcp::socket::wait_read, [this, visitor](error_code error) {
            std::array<char, 4096> piece;
            if (!error)
                visitor->unread.append(piece.data(), visitor->socket.read_some(asio::buffer(piece), error));
            if (error == asio::error::would_block) return read_header(visitor);
            if (error) return close(*visitor);
            visitor->unread.erase(0, visitor->parser.put(asio::buffer(visitor->unread), error));
            if (error == http::error::need_more) return read_header(visitor);
            if (error) return refuse(*visitor, refusal_for(error));
            answer(visitor);
        });
    }

    void answer(const std::shared_ptr<Visitor>& visitor) {
        visitor->address = true_caller(visitor->address, visitor->parser.get());
        if (count_from(visitor->address, visitors_) > limits_.requests.per_machine)
            return refuse(*visitor, WebRefusal::busy);
        WebAnswer answer = answer_request(request_from(visitor->parser), files_);
        if (answer.opens_websocket) return open_websocket(*visitor);
        visitor->answer = std::move(answer);
        write_answer(visitor);
    }

    void write_answer(const std::shared_ptr<Visitor>& visitor) {
        const WebAnswer& left = *visitor->answer;
        if (left.head.empty() && left.body.empty()) return close(*visitor);
        visitor->deadline = now() + limits_.write_seconds;
        const std::string_view piece = left.head.empty() ? left.body.substr(0, file_piece_bytes) : left.head;
        visitor->socket.async_write_some(asio::buffer(piece.data(), piece.size()),
                                         [this, visitor](error_code error, std::size_t written) {
                                             if (error) return close(*visitor);
                                             WebAnswer& answer = *visitor->answer;
                                             if (answer.head.empty()) answer.body.remove_prefix(written);
                                             answer.head.erase(0, written);
                                             write_answer(visitor);
                                         });
    }

    /// It does not wait: a connection on which nothing has been written has room for these few bytes.
    void refuse(Visitor& visitor, WebRefusal refusal) {
        error_code ignored;
        if (!visitor.answer) visitor.socket.write_some(asio::buffer(refusal_text(refusal)), ignored);
        close(visitor);
    }

    void close(Visitor& visitor) {
        error_code ignored;
        visitor.socket.close(ignored);
        visitors_.erase(visitor.address.scope);
    }

    // WebSockets

    void open_websocket(Visitor& visitor) {
        if (browsers_.size() >= limits_.websockets.in_all ||
            count_from(visitor.address, browsers_) >= limits_.websockets.per_machine)
            return refuse(visitor, WebRefusal::busy);
        error_code ignored;
        visitor.socket.set_option(tcp::socket::send_buffer_size(websocket_buffer_bytes), ignored);
        const std::shared_ptr<Browser> browser(
            new Browser{WebSocket(std::move(visitor.socket), limits_.steps_a_second), visitor.address,
                        now() + limits_.first_message_seconds, now() + limits_.write_seconds});
        visitors_.erase(visitor.address.scope);
        browsers_[browser->address.scope] = browser;

        browser->stream.binary(true);
        browser->stream.read_message_max(longest_datagram);
        browser->stream.control_callback(
            [&socket = browser->stream.next_layer()](auto /*kind*/, auto /*text*/) { socket.count_frame(); });
        browser->stream.async_accept(visitor.parser.get(), [this, browser](error_code error) {
            if (error) return close(*browser);
            read_datagram(browser);
            write_datagram(browser);
        });
    }

    /// Piece by piece, so that a message of endless fragments is counted too.
    void read_datagram(const std::shared_ptr<Browser>& browser) {
        auto& message = browser->message;
        const asio::mutable_buffer room = message.prepare(message.max_size() - message.size());
        browser->stream.async_read_some(room, [this, browser](error_code error, std::size_t size) {
            MeteredSocket& socket = browser->stream.next_layer();
            socket.count_frame();
            if (error || !browser->stream.got_binary() || !socket.is_open()) return close(*browser);
            browser->message.commit(size);
            if (browser->stream.is_message_done()) deliver(*browser);
            read_datagram(browser);
        });
    }

    void deliver(Browser& browser) {
        const auto* bytes = static_cast<const std::uint8_t*>(browser.message.data().data());
        if (browser.message.size() > 0)
            inbox_.put({browser.address, {bytes, bytes + browser.message.size()}});
        browser.message.clear();
        browser.read_deadline = now() + limits_.idle_seconds;
    }

    void write_datagram(const std::shared_ptr<Browser>& browser) {
        browser->write_deadline.reset();
        std::optional<Bytes> next = browser->outbox.take();
        if (!next) return;
        browser->write_deadline = now() + limits_.write_seconds;
        browser->in_flight = std::move(*next);
        browser->stream.async_write(asio::buffer(browser->in_flight),
                                    [this, browser](error_code error, std::size_t /*written*/) {
                                        if (error) return close(*browser);
                                        write_datagram(browser);
                                    });
    }

    void close(Browser& browser) {
        error_code ignored;
        browser.stream.next_layer().close(ignored);
        browsers_.erase(browser.address.scope);
    }

    PageFiles files_;
    Inbox& inbox_;
    WebLimits limits_;
    FrameTimer clock_;
    tcp::acceptor acceptor_;
    asio::steady_timer timer_;
    Connections<Visitor> visitors_;
    Connections<Browser> browsers_;
    std::uint32_t connections_made_ = 0;
    bool must_accept_again_ = false;
};

}  // namespace

std::unique_ptr<WebServer> make_web_server(asio::io_context& context, PageFiles files, Inbox& inbox,
                                           const WebLimits& limits) {
    return std::make_unique<BeastServer>(context, std::move(files), inbox, limits);
}

}  // namespace pong
