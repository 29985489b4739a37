#include <fmt/format.h>

#include "app/frame_timer.hpp"
#include "app/online/hosting.hpp"
#include "app/online/online_commands.hpp"
#include "app/signals.hpp"
#include "net/privacy/secrets.hpp"
#include "net/relay/relay.hpp"
#include "storage/output.hpp"

namespace pong {

void run_relay(const RelayOptions& options) {
    const std::shared_ptr<Socket> socket =
        open_with_page(options.bind, options.port, ServerRole::relay, options.page);
    Relay relay(socket, secret_bits);
    catch_stop_signals();
    print_note(fmt::format("Relaying on UDP port {}. Ctrl+C stops.", socket->port()));
    print_page_trouble(*socket);
    if (!socket->page_address().empty()) {
        const bool has_proxy = !options.public_address.empty();
        relay.offer_page(has_proxy ? options.public_address : "/");
        print_note("Browsers open " + (has_proxy ? options.public_address : socket->page_address()));
    }
    for (const FrameTimer clock; !is_told_to_stop(); socket->wait(0.25)) relay.update(clock.since_lap());
}

}  // namespace pong
