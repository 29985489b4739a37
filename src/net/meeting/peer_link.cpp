#include "net/meeting/peer_link.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "net/meeting/timing.hpp"

namespace pong {
namespace {

constexpr std::size_t udp_and_ipv6_bytes = 48;
constexpr double report_bytes_a_second = 9500;  // with every header
constexpr double longest_report_burst = 0.03;   // seconds' worth

std::uint16_t wrapped_milliseconds(double seconds) {
    return static_cast<std::uint16_t>(std::llround(seconds * 1000));
}

/// Never 0, which is the response of a side that has heard nothing.
std::uint32_t draw_challenge(const std::function<std::uint64_t()>& random_bits) {
    return static_cast<std::uint32_t>(random_bits()) | 1U;
}

}  // namespace

PeerLink::PeerLink(std::shared_ptr<Network> network, const PeerOptions& options, const Terms& terms,
                   double now)
    : network_(std::move(network)),
      random_bits_(options.random_bits),
      token_(terms.token),
      header_bytes_(udp_and_ipv6_bytes + (options.uses_relay ? relay_overhead : 0)),
      address_(terms.address),
      is_proven_(terms.is_address_proven),
      challenge_(draw_challenge(random_bits_)),
      busy_until_(now),
      heard_at_(now) {}

bool PeerLink::admit(const Datagram& datagram, const wire::Report& report, double now) {
    if (report.stamps.sequence <= heard_.sequence) return false;
    if (datagram.peer != address_) {
        address_ = datagram.peer;
        is_proven_ = false;
        credit_ = 0;
        challenge_ = draw_challenge(random_bits_);
    }
    is_proven_ = is_proven_ || report.stamps.response == challenge_;
    if (!is_proven_) credit_ += datagram.bytes.size();
    time_round_trip(report, now);
    heard_ = report.stamps;
    heard_at_ = now;
    return true;
}

void PeerLink::time_round_trip(const wire::Report& report, double now) {
    constexpr double smoothing = 0.05;
    constexpr double longest = 2;  // seconds; a slower report sat in the queue of a stopped process
    const double sample = static_cast<std::int16_t>(wrapped_milliseconds(now) - report.stamps.echo) / 1000.0;
    if (report.stamps.response == 0 || report.hears_nothing || sample > longest) return;
    round_trip_ = std::lerp(round_trip_, std::max(sample, 0.0), round_trip_ == 0 ? 1 : smoothing);
}

void PeerLink::send(wire::Message message) {
    transmit(std::move(message));
}

void PeerLink::send_report(wire::Report report, double now) {
    report.stamps = {.sequence = ++reports_sent_,
                     .challenge = challenge_,
                     .response = heard_.challenge,
                     .time = wrapped_milliseconds(now),
                     .echo = static_cast<std::uint16_t>(heard_.time + wrapped_milliseconds(silence(now)))};
    report.hears_nothing = silence(now) > silence_to_notice;
    const auto bytes = static_cast<double>(transmit(std::move(report)) + header_bytes_);
    busy_until_ = std::max(busy_until_, now - longest_report_burst) + bytes / report_bytes_a_second;
}

std::size_t PeerLink::transmit(wire::Message message) {
    Bytes bytes = wire::write_packet({token_, std::move(message)});
    const std::size_t size = bytes.size();
    if (!is_proven_) {
        if (size > credit_) return 0;
        credit_ -= size;
    }
    network_->send({address_, std::move(bytes)});
    return size;
}

}  // namespace pong
