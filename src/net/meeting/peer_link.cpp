#include "net/meeting/peer_link.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "net/meeting/timing.hpp"

namespace pong {
namespace {

constexpr std::size_t udp_and_ipv6_bytes = 48;
constexpr double report_bytes_a_second = 9000;  // with every header; a burst and a relay's dial make it 9,500
constexpr double longest_report_burst = 0.03;   // seconds' worth

std::uint16_t wrapped_milliseconds(double seconds) {
    return static_cast<std::uint16_t>(std::llround(seconds * 1000));
}

/// Never 0, which is the response of a side that has heard nothing.
std::uint32_t draw_challenge(const RandomBits& random_bits) {
    return static_cast<std::uint32_t>(random_bits()) | 1U;
}

}  // namespace

PeerLink::PeerLink(std::shared_ptr<Network> network, const PeerOptions& options, const Terms& terms,
                   double now)
    : network_(std::move(network)),
      random_bits_(options.random_bits),
      channel_(terms.channel),
      header_bytes_(udp_and_ipv6_bytes + (options.uses_relay ? relay_overhead : 0)),
      address_(terms.address),
      address_heard_at_(now),
      challenge_(draw_challenge(random_bits_)),
      busy_until_(now),
      heard_at_(now),
      arrived_at_(now) {}

std::optional<wire::Message> PeerLink::admit(const Datagram& datagram, double now) {
    std::optional<Heard> heard = open_message(*channel_, datagram.bytes);
    if (!heard) return std::nullopt;
    follow(datagram, heard->freshness, now);
    if (heard->freshness == Freshness::repeat) return std::nullopt;
    if (const auto* report = std::get_if<wire::Report>(&heard->message)) {
        if (heard->freshness == Freshness::late) return std::nullopt;
        is_proven_ = is_proven_ || report->stamps.response == challenge_;
        heard_ = report->stamps;
        heard_at_ = now;
        arrived_at_ = now - datagram.waited;
        time_round_trip(*report);
    }
    return std::move(heard->message);
}

/// A listener can send a copy of a packet from its own address, and get it here first. The true one then
/// still comes, so we move only when the old address has fallen silent.
void PeerLink::follow(const Datagram& datagram, Freshness freshness, double now) {
    constexpr double silence_to_move = 0.25;  // seconds
    if (datagram.peer != address_) {
        if (freshness != Freshness::newest || now - address_heard_at_ < silence_to_move) return;
        address_ = datagram.peer;
        is_proven_ = false;
        credit_ = 0;
        challenge_ = draw_challenge(random_bits_);
    }
    address_heard_at_ = now;
    if (!is_proven_) credit_ += datagram.bytes.size();
}

void PeerLink::time_round_trip(const wire::Report& report) {
    constexpr double smoothing = 0.05;
    constexpr double longest = 2;  // seconds; a slower report sat in the queue of a stopped process
    const double sample =
        static_cast<std::int16_t>(wrapped_milliseconds(arrived_at_) - report.stamps.echo) / 1000.0;
    if (report.stamps.response == 0 || report.hears_nothing || std::abs(sample) > longest) return;
    round_trip_ = std::max(std::lerp(round_trip_.value_or(sample), sample, smoothing), 0.0);
}

void PeerLink::send_report(wire::Report report, double now) {
    report.stamps = {
        .challenge = challenge_,
        .response = heard_.challenge,
        .time = wrapped_milliseconds(now),
        .echo = static_cast<std::uint16_t>(heard_.time + wrapped_milliseconds(now - arrived_at_))};
    report.hears_nothing = silence(now) > silence_to_notice;
    const auto bytes = static_cast<double>(send(std::move(report)) + header_bytes_);
    busy_until_ = std::max(busy_until_, now - longest_report_burst) + bytes / report_bytes_a_second;
}

std::size_t PeerLink::send(wire::Message message) {
    Bytes bytes = channel_->seal(wire::write_message(std::move(message)));
    const std::size_t size = bytes.size();
    if (!is_proven_) {
        if (size > credit_) return 0;
        credit_ -= size;
    }
    network_->send({address_, std::move(bytes)});
    return size;
}

}  // namespace pong
