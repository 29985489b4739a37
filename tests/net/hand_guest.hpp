#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "net/meeting/terms.hpp"
#include "net/peer_pair.hpp"

namespace pong {

/// Calls the host step by step, from machine 66.
struct HandGuest {
    explicit HandGuest(PeerPair& chosen) : pair(chosen), socket(pair.network.open(66)) {}

    void send(const Bytes& bytes) const { socket->send({pair.host.socket->address(), bytes}); }
    void say(wire::Message message) const { send(channel->seal(wire::write_message(std::move(message)))); }

    /// Sends `hello`, and keeps the host's first answer in `open` or in `sealed`.
    void call() {
        while (socket->receive()) continue;
        send(wire::write_handshake({token, hello}));
        pair.wait(0.11);
        const Bytes answer = socket->receive().value_or(Datagram{}).bytes;
        open = wire::read_handshake(answer);
        sealed = channel ? open_message(*channel, answer) : std::nullopt;
    }

    void fetch_cookie() {
        hello.cookie = 0;
        call();
        hello.cookie = std::get<wire::Challenge>(open.value().body).cookie;
    }

    /// The whole handshake, as far as the host lets it go.
    void try_code(const std::string& code, const std::string& name = "Eve") {
        ++token;
        fetch_cookie();
        Cpace cpace(Role::guest, wire::cpace_inputs(code, token, hello.cookie), {9});
        hello.has_code = !code.empty();
        hello.share = cpace.share();
        call();
        const auto* answer = std::get_if<wire::Answer>(&open.value().body);
        if (answer == nullptr) return;
        hello.host_share = answer->share;
        channel = std::make_shared<SealedChannel>(cpace.finish(answer->share).value(), Role::guest);
        hello.proof = channel->seal(wire::write_message(wire::Introduction{name}));
        call();
    }

    wire::Objection objection() const {
        return open ? std::get<wire::Refusal>(open->body).objection
                    : std::get<wire::Dismissal>(sealed.value().message).objection;
    }

    PeerPair& pair;
    std::shared_ptr<SimulatedNetwork::Socket> socket;
    std::uint64_t token = 66;
    wire::Hello hello;
    std::shared_ptr<SealedChannel> channel;
    std::optional<wire::Handshake> open;
    std::optional<Heard> sealed;
};

}  // namespace pong
