// Whatever a caller sends, the web server answers in HTTP or not at all, and passes on only datagrams of a
// proper size. The first byte says whether a WebSocket is opened first, and how the rest is cut up.

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

#include "app/online/page/web_server.hpp"

namespace {

constexpr std::string_view greeting =
    "GET /socket HTTP/1.1\r\nHost: pong\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n";

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pong;
    std::array<int, 2> ends{};
    if (size == 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return 0;
    boost::asio::io_context context;
    Inbox inbox;
    const auto server = make_web_server(context, {{"/", {"text/html", "Pong", "gzipped", "\"1\""}}}, inbox);
    const Address loopback{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};  // so X-Forwarded-For is read
    server->take({context, boost::asio::ip::tcp::v4(), ends[0]}, loopback);

    std::string answer;
    const auto say = [&](std::string_view words) {
        send(ends[1], words.data(), words.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        context.poll();
        while (std::optional<Datagram> datagram = inbox.take()) {
            if (datagram->bytes.empty() || datagram->bytes.size() > longest_datagram) std::abort();
            server->send(std::move(*datagram));
        }
        context.poll();
        std::array<char, 4096> room{};
        const ssize_t heard = recv(ends[1], room.data(), room.size(), MSG_DONTWAIT);
        if (heard > 0) answer.append(room.data(), static_cast<std::size_t>(heard));
    };
    if (data[0] % 2 == 1) say(greeting);
    const std::string_view words(reinterpret_cast<const char*>(data + 1), size - 1);
    const std::size_t piece = std::size_t{data[0]} * 8 + 7;
    for (std::size_t at = 0; at < words.size(); at += piece) say(words.substr(at, piece));
    close(ends[1]);
    context.poll();
    if (!answer.empty() && !answer.starts_with("HTTP/1.")) std::abort();
    return 0;
}
