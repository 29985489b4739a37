#pragma once

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <stdexcept>
#include <string_view>
#include <system_error>

#include "net/network.hpp"

namespace pong {

enum class Carrier { udp, websocket };

/// A player's line to a relay on loopback. It has no thread, so that hundreds cost the measurement little.
class RelayLine : public Network {
public:
    /// It calls from 127.0.1.`machine`, when it first has something to send, as a browser does.
    RelayLine(Carrier carrier, std::uint8_t machine, std::uint16_t port)
        : carrier_(carrier), machine_(machine), port_(port) {}

    ~RelayLine() override { close(socket_); }
    RelayLine(const RelayLine&) = delete;
    RelayLine& operator=(const RelayLine&) = delete;

    void send(const Datagram& datagram) override {
        if (socket_ < 0) call();
        Bytes bytes = carrier_ == Carrier::websocket ? frame_header(datagram.bytes.size()) : Bytes{};
        bytes.insert(bytes.end(), datagram.bytes.begin(), datagram.bytes.end());
        ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    }

    std::optional<Datagram> receive() override {
        std::array<std::uint8_t, 4096> room;
        const ssize_t size = recv(socket_, room.data(), room.size(), MSG_DONTWAIT);
        if (size > 0) unread_.insert(unread_.end(), room.begin(), room.begin() + size);
        if (unread_.empty()) return std::nullopt;
        return carrier_ == Carrier::udp ? Datagram{{}, std::exchange(unread_, {})} : take_frame();
    }

    std::shared_ptr<const Lookup> look_up(const std::string& /*host*/, std::uint16_t /*port*/) override {
        return std::make_shared<Lookup>(Lookup{true, {Address{}}});
    }
    std::vector<Address> broadcast_addresses(std::uint16_t /*port*/) const override { return {}; }
    std::vector<Address> own_addresses() const override { return {}; }
    std::string text_of(const Address& /*address*/) const override { return {}; }

private:
    static constexpr std::uint8_t long_frame = 126;  // as a length, it says that two bytes of length follow

    void call() {
        socket_ = socket(AF_INET, carrier_ == Carrier::udp ? SOCK_DGRAM : SOCK_STREAM, 0);
        const sockaddr_in from{AF_INET, 0, {htonl(0x7F000100U + machine_)}};
        const sockaddr_in to{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}};
        if (bind(socket_, reinterpret_cast<const sockaddr*>(&from), sizeof from) != 0 ||
            connect(socket_, reinterpret_cast<const sockaddr*>(&to), sizeof to) != 0)
            throw std::system_error(errno, std::system_category(), "cannot call the relay");
        if (carrier_ == Carrier::websocket) open_websocket();
    }

    void open_websocket() const {
        constexpr std::string_view greeting =
            "GET /socket HTTP/1.1\r\nHost: pong\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n";
        const int yes = 1;
        setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
        ::send(socket_, greeting.data(), greeting.size(), MSG_NOSIGNAL);
        std::string head;
        for (char letter = 0; !head.ends_with("\r\n\r\n") && recv(socket_, &letter, 1, 0) == 1;)
            head += letter;
        if (!head.starts_with("HTTP/1.1 101")) throw std::runtime_error("the relay answered " + head);
    }

    /// Binary, with a mask of zeros.
    static Bytes frame_header(std::size_t size) {
        const auto byte = [](std::size_t value) { return static_cast<std::uint8_t>(value); };
        if (size < long_frame) return {0x82, byte(0x80U | size), 0, 0, 0, 0};
        return {0x82, 0x80U | long_frame, byte(size >> 8U), byte(size), 0, 0, 0, 0};
    }

    std::optional<Datagram> take_frame() {
        if (unread_.size() < 4) return std::nullopt;  // every message of a relay's is longer
        const bool is_long = unread_[1] == long_frame;
        const std::ptrdiff_t start = is_long ? 4 : 2;
        const std::ptrdiff_t end = start + (is_long ? unread_[2] * 256 + unread_[3] : unread_[1]);
        if (std::ssize(unread_) < end) return std::nullopt;
        Datagram datagram{{}, {unread_.begin() + start, unread_.begin() + end}};
        unread_.erase(unread_.begin(), unread_.begin() + end);
        return datagram;
    }

    Carrier carrier_;
    std::uint8_t machine_;
    std::uint16_t port_;
    int socket_ = -1;
    Bytes unread_;
};

}  // namespace pong
