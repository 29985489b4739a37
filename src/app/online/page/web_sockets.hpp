#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>
#include <memory>

#include "app/frame_timer.hpp"
#include "app/online/page/connections.hpp"
#include "app/online/socket/inbox.hpp"

namespace pong {

/// The web server's connections that have become WebSockets. One binary message is one datagram.
class WebSockets {
public:
    using Request = boost::beast::http::request<boost::beast::http::empty_body>;

    explicit WebSockets(Inbox& inbox) : inbox_(inbox) {}

    bool has_room_for(const Address& caller) const;
    void open(boost::asio::ip::tcp::socket socket, const Address& caller, const Request& request);
    void send(Datagram datagram);
    void close_overdue();

private:
    struct Browser;

    double now() const { return clock_.since_lap(); }
    void read_datagram(const std::shared_ptr<Browser>& browser);
    void deliver(Browser& browser);
    void write_datagram(const std::shared_ptr<Browser>& browser);
    void close(Browser& browser);

    Inbox& inbox_;
    FrameTimer clock_;
    Connections<Browser> browsers_;
};

}  // namespace pong
