#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <memory>

#include "app/online/page/page_files.hpp"
#include "app/online/socket/inbox.hpp"

namespace pong {

/// Gives out the page, and puts each binary message of a WebSocket at /socket in the inbox as a datagram.
/// Use it only from the thread that runs the context, and do not run the context once it is gone.
class WebServer {
public:
    virtual ~WebServer() = default;

    /// Serves everyone who connects to this listening socket.
    virtual void listen(boost::asio::ip::tcp::acceptor acceptor) = 0;

    /// Serves one connection.
    virtual void take(boost::asio::ip::tcp::socket socket, const Address& caller) = 0;

    /// It is lost if its WebSocket has closed, or is too far behind.
    virtual void send(Datagram datagram) = 0;
};

std::unique_ptr<WebServer> make_web_server(boost::asio::io_context& context, PageFiles files, Inbox& inbox);

}  // namespace pong
