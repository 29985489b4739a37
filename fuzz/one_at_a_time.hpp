#pragma once

#include <utility>

#include "net/network.hpp"

namespace pong {

/// Delivers the one datagram that it is given, and keeps what is sent.
struct OneAtATime : Network {
    std::optional<Datagram> arriving;
    std::vector<Datagram> sent;

    void send(const Datagram& datagram) override { sent.push_back(datagram); }
    std::optional<Datagram> receive() override { return std::exchange(arriving, std::nullopt); }
    std::shared_ptr<const Lookup> look_up(const std::string& /*host*/, std::uint16_t /*port*/) override {
        return {};
    }
    std::vector<Address> broadcast_addresses(std::uint16_t port) const override { return {{.port = port}}; }
    std::vector<Address> own_addresses() const override { return {}; }
    std::string text_of(const Address& /*address*/) const override { return {}; }
};

}  // namespace pong
