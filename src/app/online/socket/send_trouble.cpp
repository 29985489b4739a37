#include "app/online/socket/send_trouble.hpp"

#include "storage/text.hpp"

namespace pong {

void SendTrouble::note(const boost::system::error_code& error) {
    if (error == boost::asio::error::would_block || error == boost::asio::error::no_buffer_space) return;
    if (!error) {
        failure_ = {};
        sent_at_ = clock_.since_lap();
    } else if (clock_.since_lap() - sent_at_ >= failing_seconds) {
        failure_ = error;
    }
}

Message SendTrouble::words() const {
    namespace error = boost::asio::error;
    if (!failure_) return {};
#ifdef __APPLE__
    if (failure_ == error::host_unreachable)  // this is also how macOS says that it forbids it
        return tr_later(
            "Nothing can be sent. Allow Pong under Privacy & Security, Local Network, in System Settings.");
#endif
    if (failure_ == error::network_unreachable || failure_ == error::network_down ||
        failure_ == error::host_unreachable)
        return tr_later(
            "Nothing can be sent: this machine has no way to that address. Check its connection.");
    if (failure_ == error::no_permission || failure_ == error::access_denied)
        return tr_later("Nothing can be sent: this machine's firewall forbids it.");
    return tr_later("Nothing can be sent: {reason}.", {{"reason", valid_utf8(failure_.message())}});
}

}  // namespace pong
