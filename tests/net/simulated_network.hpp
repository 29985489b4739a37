#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "net/network.hpp"
#include "pong/game/random.hpp"

namespace pong {

/// What befalls each datagram, one way.
struct LinkQuality {
    double delay = 0;    ///< seconds: half of the round trip
    double jitter = 0;   ///< seconds either side of the delay, which also reorders
    double loss = 0;     ///< share that never arrives
    double repeats = 0;  ///< share that arrives twice
};

/// 10.0.0.`machine`, which is also the name that finds it.
inline Address simulated_address(int machine, std::uint16_t port = usual_game_port) {
    return {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, 10, 0, 0, static_cast<std::uint8_t>(machine)}, port};
}

/// A seeded network with no socket, for machines 1 to 254. Set `now` as time goes by. It must outlive its
/// sockets.
class SimulatedNetwork {
public:
    class Socket;

    explicit SimulatedNetwork(LinkQuality chosen = {}, std::uint64_t seed = 1)
        : quality(chosen), random_{seed} {}

    std::shared_ptr<Socket> open(int machine, std::uint16_t port = usual_game_port);

    double now = 0;
    LinkQuality quality;

    /// Sees each datagram as it is sent, and may alter it. It is lost if this gives false.
    std::function<bool(const Address& from, Datagram& datagram)> filter;

    /// As if it were sent from there, which is how a test forges one.
    void carry(const Address& from, Datagram datagram) {
        if (filter && !filter(from, datagram)) return;
        if (datagram.peer != simulated_address(everyone, datagram.peer.port)) {
            deliver(from, datagram.peer, datagram.bytes);
            return;
        }
        for (const auto& [address, inbox] : inboxes_) {
            if (address.port == datagram.peer.port) deliver(from, address, datagram.bytes);
        }
    }

private:
    static constexpr int everyone = 255;

    void deliver(const Address& from, const Address& to, const Bytes& bytes) {
        const auto inbox = inboxes_.find(to);
        if (inbox == inboxes_.end() || random_.between(0, 1) < quality.loss) return;
        for (int copies = random_.between(0, 1) < quality.repeats ? 2 : 1; copies > 0; --copies) {
            const double delay = quality.delay + random_.between(-quality.jitter, quality.jitter);
            inbox->second.emplace(now + std::max(delay, 0.0), Datagram{from, bytes});
        }
    }

    Random random_;
    std::map<Address, std::multimap<double, Datagram>> inboxes_;  // each by time of arrival
};

class SimulatedNetwork::Socket : public Network {
public:
    Socket(SimulatedNetwork& network, const Address& address) : network_(network) { move_to(address); }

    /// As when a router gives it a new address. What was on its way to the old one is lost.
    void move_to(const Address& address) {
        network_.inboxes_.erase(address_);
        address_ = address;
        network_.inboxes_[address_];
    }

    const Address& address() const { return address_; }

    void send(const Datagram& datagram) override {
        bytes_sent += datagram.bytes.size();
        ++datagrams_sent;
        if (!is_cut) network_.carry(address_, datagram);
    }

    std::optional<Datagram> receive() override {
        auto& inbox = network_.inboxes_[address_];
        if (inbox.empty() || inbox.begin()->first > network_.now) return std::nullopt;
        inbox.begin()->second.waited = network_.now - inbox.begin()->first;
        Datagram datagram = std::move(inbox.extract(inbox.begin()).mapped());
        bytes_received += datagram.bytes.size();
        return datagram;
    }

    std::shared_ptr<const Lookup> look_up(const std::string& host, std::uint16_t port) override {
        Lookup lookup{.is_done = true};
        for (int machine = 1; machine < everyone; ++machine) {
            const Address address = simulated_address(machine, port);
            if (text_of(address) == host) lookup.addresses.push_back(address);
        }
        return std::make_shared<Lookup>(lookup);
    }

    std::vector<Address> broadcast_addresses(std::uint16_t port) const override {
        return {simulated_address(everyone, port)};
    }
    std::vector<Address> own_addresses() const override { return {address_}; }
    std::string text_of(const Address& address) const override {
        return "10.0.0." + std::to_string(address.ip.back());
    }

    std::string page_address() const override { return page; }
    Message trouble() const override { return {fault}; }

    std::string page;
    std::string fault;
    bool is_cut = false;  ///< all that it sends is lost
    std::size_t bytes_sent = 0;
    std::size_t datagrams_sent = 0;
    std::size_t bytes_received = 0;

private:
    SimulatedNetwork& network_;
    Address address_;
};

inline std::shared_ptr<SimulatedNetwork::Socket> SimulatedNetwork::open(int machine, std::uint16_t port) {
    return std::make_shared<Socket>(*this, simulated_address(machine, port));
}

}  // namespace pong
