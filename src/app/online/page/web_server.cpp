#include "app/online/page/web_server.hpp"

#include <algorithm>
#include <array>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <chrono>
#include <optional>
#include <utility>

#include "app/frame_timer.hpp"
#include "app/online/page/connections.hpp"
#include "app/online/page/web_answer.hpp"
#include "app/online/page/web_sockets.hpp"
#include "app/online/socket/addresses.hpp"

namespace pong {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;
using RequestParser = http::request_parser<http::empty_body>;

constexpr std::chrono::milliseconds deadlines_checked_every{250};
constexpr std::size_t file_piece_bytes = 32'768;  // between two pieces, the matches have their turn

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

/// A connection, until it has had its answer or has become a WebSocket.
struct Visitor {
    tcp::socket socket;
    Address address;
    double deadline = 0;
    std::string unread;
    RequestParser parser;
    std::optional<WebAnswer> answer;  ///< what is left to write of it
};

/// Each step of a connection does a small, bounded piece of work, and then waits its turn again.
class BeastServer : public WebServer {
public:
    BeastServer(asio::io_context& context, PageFiles files, Inbox& inbox)
        : files_(std::move(files)), acceptor_(context), timer_(context), websockets_(inbox) {
        keep_deadlines();
    }

    void listen(tcp::acceptor acceptor) override {
        acceptor_ = std::move(acceptor);
        accept();
    }

    void take(tcp::socket socket, const Address& caller) override {
        const Address address{caller.ip, caller.port, web_scope(++connections_made_)};
        const std::shared_ptr<Visitor> visitor(
            new Visitor{std::move(socket), address, now() + web_limits::header_seconds});
        visitor->parser.header_limit(web_limits::header_bytes);
        error_code ignored;
        visitor->socket.non_blocking(true, ignored);
        visitor->socket.set_option(tcp::no_delay(true), ignored);
        if (count_from(address, visitors_) >= web_limits::requests.per_machine)
            return refuse(*visitor, WebRefusal::busy);
        if (visitors_.size() >= web_limits::requests.in_all) refuse(*slowest_visitor(), WebRefusal::busy);
        visitors_[address.scope] = visitor;
        read_header(visitor);
    }

    void send(Datagram datagram) override { websockets_.send(std::move(datagram)); }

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
        websockets_.close_overdue();
        timer_.expires_after(deadlines_checked_every);
        timer_.async_wait([this](error_code error) {
            if (!error) keep_deadlines();
        });
    }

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
        if (count_from(visitor->address, visitors_) > web_limits::requests.per_machine)
            return refuse(*visitor, WebRefusal::busy);
        WebAnswer answer = answer_request(request_from(visitor->parser), files_);
        if (answer.opens_websocket) return open_websocket(*visitor);
        visitor->answer = std::move(answer);
        write_answer(visitor);
    }

    void write_answer(const std::shared_ptr<Visitor>& visitor) {
        const WebAnswer& left = *visitor->answer;
        if (left.head.empty() && left.body.empty()) return close(*visitor);
        visitor->deadline = now() + web_limits::write_seconds;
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

    void open_websocket(Visitor& visitor) {
        if (!websockets_.has_room_for(visitor.address)) return refuse(visitor, WebRefusal::busy);
        websockets_.open(std::move(visitor.socket), visitor.address, visitor.parser.get());
        visitors_.erase(visitor.address.scope);
    }

    PageFiles files_;
    FrameTimer clock_;
    tcp::acceptor acceptor_;
    asio::steady_timer timer_;
    Connections<Visitor> visitors_;
    WebSockets websockets_;
    std::uint32_t connections_made_ = 0;
    bool must_accept_again_ = false;
};

}  // namespace

std::unique_ptr<WebServer> make_web_server(asio::io_context& context, PageFiles files, Inbox& inbox) {
    return std::make_unique<BeastServer>(context, std::move(files), inbox);
}

}  // namespace pong
