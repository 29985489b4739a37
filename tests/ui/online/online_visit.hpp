#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "net/simulated_network.hpp"
#include "ui/features/online/friends.hpp"
#include "ui/features/online/friends_screen.hpp"
#include "ui/features/online/meeting_screen.hpp"
#include "ui/features/opening.hpp"
#include "ui/fit.hpp"

namespace pong {

/// Someone at a machine on a simulated network.
struct OnlineVisit : Visit {
    OnlineVisit(SimulatedNetwork& network, int machine, const std::string& name) {
        OnlineMeans& online = means();
        app().settings.name = name;
        online.random_bits = [random = std::make_shared<Random>(
                                  Random{static_cast<std::uint64_t>(machine)})] { return random->next(); };
        online.open_network = [&network, machine, next_port = std::uint16_t{50000}]() mutable {
            return network.open(machine, next_port++);
        };
        online.listen = [this, &network, machine] {
            door = network.open(machine);
            door->page = page;
            return door;
        };
        screens.go(std::make_shared<TitleScreen>(app()));  // the first was made with no network
    }

    OnlineMeans& means() { return app().features.of<OnlineMeans>(); }
    void go_online() { click("Friends"); }
    void look_for_games() {
        go_online();
        choose("Look for games");
    }

    /// From now on this is a page that came from that server.
    void become_browser(const Invitation& server) {
        means().listen = {};
        means().server = server;
    }
    void open_link(const std::string& link) {
        screens.open(
            [&](AppState& state) { return screen_for_link("join", link.substr(link.find('=') + 1), state); });
    }
    std::string copied() {
        send(ClipboardKey::copy);
        return app().clipboard->read();
    }

    /// As `GameLoop::frame` does it, at 60 frames a second.
    void frame() {
        screens.keep_up(1.0 / 60);
        wait(ticks_per_second / 60);
    }

    const Peer& peer() const { return dynamic_cast<const MeetingScreen&>(screens.top()).peer(); }
    PeerState state() const { return peer().status().state; }
    const Match& shown() const { return peer().game()->shown().match; }
    Vec2 own_paddle() const { return shown().world.paddles[peer().own()].value().position; }

    std::string page;                                ///< that it serves when it hosts
    std::shared_ptr<SimulatedNetwork::Socket> door;  ///< where it listens
};

/// Two friends, 80 ms apart.
struct Friends {
    void pass(double seconds) {
        for (int frames = static_cast<int>(seconds * 60); frames > 0; --frames) {
            network.now += 1.0 / 60;
            on_frame();
            host.frame();
            guest.frame();
        }
    }

    /// Says whether it came about within a minute.
    bool pass_until(const std::function<bool()>& is_done) {
        for (int tries = 0; tries < 600 && !is_done(); ++tries) pass(0.1);
        return is_done();
    }
    bool both_reach(PeerState state) {
        return pass_until([&] { return host.state() == state && guest.state() == state; });
    }

    void start_hosting() {
        host.go_online();
        host.click("Invite");
        pass(0.5);
    }

    void pass_the_invitation() {
        guest.app().clipboard->write(host.copied() + "\r\n");
        guest.go_online();
        guest.send(ClipboardKey::paste);
        guest.tap(Key::enter);
    }

    bool meet() {
        start_hosting();
        pass_the_invitation();
        return both_reach(PeerState::lobby);
    }

    bool get_ready() {
        host.tap(Key::enter);
        guest.tap(Key::enter);
        return both_reach(PeerState::playing);
    }

    /// The guest gets out of the ball's way, and the game runs to its result.
    bool play_to_the_result() {
        guest.hold(Key::up);
        const bool has_ended = both_reach(PeerState::over);
        guest.let_go(Key::up);
        pass(4);
        return has_ended;
    }

    SimulatedNetwork network{{.delay = 0.04}};
    OnlineVisit host{network, 1, "José"};
    OnlineVisit guest{network, 2, "study-pc"};
    std::function<void()> on_frame = [] {};
};

}  // namespace pong
