#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "game/computer/opponent.hpp"
#include "net/peer.hpp"
#include "net/relay/relay.hpp"
#include "net/simulated_network.hpp"
#include "net/wire/bytes.hpp"
#include "net/wire/message.hpp"
#include "storage/courts/court_library.hpp"
#include "testing.hpp"

namespace pong {

inline PeerOptions options_for(std::string name, std::uint64_t seed, std::string code = "K7M2QX9P") {
    return {.name = std::move(name),
            .kind = PlayerKind::easy,
            .make_seat = [](const Setup& setup, Player player) { return make_seats(setup)[player]; },
            .code = std::move(code),
            .address = "10.0.0.1",
            .version = "1.1." + std::to_string(seed),
            .random_bits = [random = std::make_shared<Random>(Random{seed})] { return random->next(); }};
}

inline Court short_match(int points = 1) {
    return load_court("classic", {},
                      std::vector<std::string>{"rules.points=" + std::to_string(points), "rules.win_by=1"});
}

/// Ada hosts on machine 1, and Bo joins from machine 2.
struct PeerPair {
    /// One side's process.
    struct Side {
        std::shared_ptr<SimulatedNetwork::Socket> socket;
        PeerOptions options;
        std::optional<Peer> peer;
        bool is_stopped = false;
        double clock_rate = 1;

        Peer* operator->() { return &*peer; }
        const PeerStatus& status() const { return peer->status(); }
        bool is(PeerState state) const { return status().state == state; }
        const Match& match() const { return peer->game()->confirmed().match; }
    };

    explicit PeerPair(LinkQuality quality = {.delay = 0.04}, std::uint64_t seed = 1)
        : network(quality, seed) {}

    void open(const Court& court = short_match(11)) {
        host.peer.emplace(host.socket, host.options, court, 7);
    }
    void join() { guest.peer.emplace(guest.socket, guest.options); }

    void meet(const Court& court = short_match(11), double seconds = 10) {
        open(court);
        join();
        REQUIRE(both_reach(PeerState::lobby, seconds));
    }

    void start(const Court& court = short_match(11)) {
        meet(court);
        get_ready();
        REQUIRE(both_reach(PeerState::playing));
    }

    void get_ready() {
        host->get_ready();
        guest->get_ready();
    }

    void frame() {
        network.now += frame_seconds;
        if (each_frame) each_frame();
        for (Side* const side : {&host, &guest}) {
            if (side->peer && !side->is_stopped) side->peer->update(network.now * side->clock_rate);
        }
    }

    /// Whether the condition came true within the time.
    bool until(const std::function<bool()>& condition, double seconds = 10) {
        for (const double end = network.now + seconds; network.now < end && !condition();) frame();
        return condition();
    }
    void wait(double seconds) {
        until([] { return false; }, seconds);
    }
    bool reaches(const Side& side, PeerState state, double seconds = 10) {
        return until([&] { return side.is(state); }, seconds);
    }
    bool both_reach(PeerState state, double seconds = 10) {
        return until([&] { return host.is(state) && guest.is(state); }, seconds);
    }

    /// Whether the game reaches the same end on both sides.
    bool finishes_alike() {
        return both_reach(PeerState::over, 900) && hash(host.match()) == hash(guest.match());
    }

    SimulatedNetwork network;
    Side host{network.open(1), options_for("Ada", 1)};
    Side guest{network.open(2), options_for("Bo", 2)};
    double frame_seconds = 1.0 / 60;
    std::function<void()> each_frame;
};

/// Both sides dial a relay on machine 3.
struct RelayedPair : PeerPair {
    explicit RelayedPair(const RelayLimits& limits = {})
        : PeerPair({.delay = 0.04, .loss = 0.02}),
          relay(network.open(3, usual_relay_port), options_for("", 3).random_bits, limits) {
        route("10.0.0.3", true);
        each_frame = [this] { relay.update(network.now); };
    }

    void go_direct() { route("10.0.0.1", false); }

    Relay relay;

private:
    void route(const std::string& address, bool uses_relay) {
        for (Side* const side : {&host, &guest}) {
            side->options.address = address;
            side->options.uses_relay = uses_relay;
        }
    }
};

}  // namespace pong
