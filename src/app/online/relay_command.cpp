#include <fmt/format.h>

#include "app/frame_timer.hpp"
#include "app/online/online_commands.hpp"
#include "app/online/socket.hpp"
#include "app/signals.hpp"
#include "net/privacy/secrets.hpp"
#include "net/relay/relay.hpp"
#include "storage/output.hpp"

namespace pong {

void run_relay(const std::string& bind, std::uint16_t port) {
    const std::shared_ptr<Socket> socket = open_socket(bind, port);
    Relay relay(socket, secret_bits);
    catch_stop_signals();
    print_note(fmt::format("Relaying on UDP port {}. Ctrl+C stops.", socket->port()));
    for (const FrameTimer clock; !is_told_to_stop(); socket->wait(0.25)) relay.update(clock.since_lap());
}

}  // namespace pong
