// relay_load udp|browser: sends the traffic of 100 matches through a relay on loopback for ten seconds. It
// prints the share of a core that the relay's one thread takes, the share of datagrams lost, and the median
// and 99th percentile of their delay in seconds.

#include <algorithm>
#include <atomic>
#include <cstring>
#include <ctime>
#include <iostream>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "app/frame_timer.hpp"
#include "app/online/socket/socket.hpp"
#include "net/invitation.hpp"
#include "net/privacy/secrets.hpp"
#include "net/relay/relay.hpp"
#include "net/relay/relay_link.hpp"
#include "relay_line.hpp"

namespace pong {
namespace {

constexpr std::size_t players = 200;
constexpr double datagrams_a_second = 60;    // from each player
constexpr std::size_t datagram_bytes = 155;  // with the relay's header, 10 kB/s: more than a match sends
constexpr double warm_up_seconds = 4;
constexpr double measured_seconds = 10;

struct Caller {
    std::shared_ptr<RelayLink> link;
    Address rival;
};

double thread_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// Each has an address of its own, since the relay limits what one address may hold.
Caller make_caller(Carrier carrier, std::size_t index, std::uint16_t port) {
    const auto link = std::make_shared<RelayLink>(
        std::make_shared<RelayLine>(carrier, static_cast<std::uint8_t>(index + 1), port),
        RelayCall{"127.0.0.1", draw_code(index / 2), index % 2 == 0 ? Role::host : Role::guest});
    // A host learns its guest's address from the first datagram.
    return {link, link->look_up("", 0)->addresses.front()};
}

struct Traffic {
    std::size_t sent = 0;
    std::vector<double> delays;
};

/// The players send in turn, evenly spread. Each datagram holds the time at which it left.
Traffic exchange(std::vector<Caller>& callers, double seconds, const FrameTimer& clock) {
    Traffic traffic;
    const double start = clock.since_lap();
    while (clock.since_lap() < start + seconds + 0.25) {
        const double due = std::min(clock.since_lap() - start, seconds) * datagrams_a_second * players;
        for (; static_cast<double>(traffic.sent) < due; ++traffic.sent) {
            const Caller& caller = callers[traffic.sent % players];
            Bytes bytes(datagram_bytes);
            const double now = clock.since_lap();
            std::memcpy(bytes.data(), &now, sizeof now);
            caller.link->send({caller.rival, bytes});
        }
        for (Caller& caller : callers) {
            caller.link->update(clock.since_lap());
            while (const std::optional<Datagram> datagram = caller.link->receive()) {
                double sent_at = 0;
                std::memcpy(&sent_at, datagram->bytes.data(), sizeof sent_at);
                traffic.delays.push_back(clock.since_lap() - sent_at);
                caller.rival = datagram->peer;
            }
        }
    }
    return traffic;
}

int measure(Carrier carrier) {
    const FrameTimer clock;
    const std::shared_ptr<Socket> socket =
        open_service("127.0.0.1", {.role = ServerRole::relay, .page = {{"/", {}}}});
    std::atomic<bool> is_running = true;
    std::atomic<double> relay_seconds = 0;
    std::thread server([&] {
        for (Relay relay(socket, secret_bits); is_running; socket->wait(0.25)) {
            relay.update(clock.since_lap());
            relay_seconds = thread_seconds();
        }
    });
    std::vector<Caller> callers;
    callers.reserve(players);
    for (std::size_t index = 0; index < players; ++index)
        callers.push_back(make_caller(carrier, index, socket->port()));
    exchange(callers, warm_up_seconds, clock);
    const double before = relay_seconds;
    Traffic traffic = exchange(callers, measured_seconds, clock);
    const double share = (relay_seconds - before) / measured_seconds;
    is_running = false;
    server.join();

    std::vector<double>& delays = traffic.delays;
    if (delays.empty()) return 1;
    std::ranges::sort(delays);
    std::cout << share << ' ' << 1 - static_cast<double>(delays.size()) / static_cast<double>(traffic.sent)
              << ' ' << delays[delays.size() / 2] << ' ' << delays[delays.size() * 99 / 100] << '\n';
    return 0;
}

}  // namespace
}  // namespace pong

int main(int count, char** arguments) {
    const bool is_udp = count > 1 && std::string_view(arguments[1]) == "udp";
    return pong::measure(is_udp ? pong::Carrier::udp : pong::Carrier::websocket);
}
