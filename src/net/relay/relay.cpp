#include "net/relay/relay.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <variant>

#include "net/wire/bytes.hpp"
#include "net/wire/handshake.hpp"

namespace pong {
namespace {

constexpr double relay_cookie_seconds = 30;  // one lasts from once to twice this
constexpr std::size_t relay_origins_tracked = 1U << 14U;
constexpr std::size_t ip_and_udp_header_bytes = 48;
constexpr int most_relayed_an_update = 4096;  // so that even a flood lets the clock move on

/// Nothing, unless the bytes are a `Hello`.
std::optional<wire::Handshake> relays_refusal(const Bytes& bytes) {
    std::optional<wire::Handshake> packet = wire::read_handshake(bytes);
    const auto* hello = packet ? std::get_if<wire::Hello>(&packet->body) : nullptr;
    if (hello == nullptr) return std::nullopt;
    packet->body = hello->build.protocol == wire::protocol_number ? wire::Refusal{wire::Objection::relay}
                                                                  : wire::protocol_refusal({}, hello->build);
    return packet;
}

/// Tells a guest who took the relay for a host, or whose game is too old, why it gets no further.
Bytes answer_to_stray(const Bytes& bytes) {
    if (const std::optional<wire::Handshake> refusal = relays_refusal(bytes))
        return write_handshake(*refusal);

    // An older guest listens only to a host. So it is told that it has a seat, and its call is then refused.
    if (const std::optional<RelayMessage> message = read_relay_message(bytes)) {
        const auto* parcel = std::get_if<RelayParcel>(&message->body);
        const auto refusal = parcel != nullptr ? relays_refusal(parcel->bytes) : std::nullopt;
        if (!refusal || std::get<wire::Refusal>(refusal->body).objection == wire::Objection::relay) return {};
        return relay_bytes({message->ticket, RelayParcel{0, write_handshake(*refusal)}});
    }
    ByteReader dial(bytes);
    dial.require(dial.number<std::uint8_t>() == relay_mark && dial.number<std::uint8_t>() == 0);
    const auto ticket = dial.number<std::uint64_t>();
    dial.require(dial.number<std::uint8_t>() == static_cast<std::uint8_t>(Role::guest));
    return dial.is_ok() ? relay_bytes({ticket, RelayVerdict::seated}) : Bytes{};
}

void answer_stray(Network& network, const Datagram& datagram) {
    Bytes answer = answer_to_stray(datagram.bytes);
    if (!answer.empty() && answer.size() <= datagram.bytes.size())
        network.send({datagram.peer, std::move(answer)});
}

}  // namespace

bool Relay::Usage::add(double amount, const RelayLimits::Rate& rate, double now) {
    level = std::max(0.0, level - rate.per_second * (now - std::exchange(measured_at, now)));
    if (level + amount > rate.burst) return false;
    level += amount;
    return true;
}

Relay::Relay(std::shared_ptr<Network> network, const RandomBits& random_bits, const RelayLimits& limits)
    : network_(std::move(network)),
      limits_(limits),
      key_(random_bytes<ShortHashKey{}.size()>(random_bits)),
      tries_(relay_origins_tracked) {}

void Relay::update(double now) {
    now_ = now;
    if (now - swept_at_ >= 1) forget_idle_seats();
    for (int count = 0; count < most_relayed_an_update; ++count) {
        const std::optional<Datagram> datagram = network_->receive();
        if (!datagram) break;
        take(*datagram);
    }
}

void Relay::take(const Datagram& datagram) {
    std::optional<RelayMessage> message = read_relay_message(datagram.bytes);
    if (const auto* dial = message ? std::get_if<RelayDial>(&message->body) : nullptr)
        return answer_dial(datagram, message->ticket, *dial);

    const auto found = message ? seats_.find(message->ticket) : seats_.end();
    if (found == seats_.end()) return answer_stray(*network_, datagram);
    Seat& seat = found->second;
    const auto cost = static_cast<double>(datagram.bytes.size() + ip_and_udp_header_bytes);
    if (seat.address != datagram.peer || !seat.bytes.add(cost, limits_.bytes, now_)) return;
    if (auto* parcel = std::get_if<RelayParcel>(&message->body)) return forward(seat, std::move(*parcel));
    if (std::holds_alternative<RelayHangUp>(message->body) &&
        is_signed_relay_message(datagram.bytes, seat.key))
        unseat(message->ticket);
}

void Relay::answer_dial(const Datagram& datagram, std::uint64_t ticket, const RelayDial& dial) {
    const Address& from = datagram.peer;
    const auto found = seats_.find(ticket);
    const bool is_known = found != seats_.end() && found->second.address == from;
    const std::uint64_t cookie = cookie_for(from, ticket, now_);
    if (!is_known && dial.cookie != cookie &&
        dial.cookie != cookie_for(from, ticket, now_ - relay_cookie_seconds))
        return network_->send({from, relay_bytes({ticket, RelayCookie{cookie}})});

    RelayVerdict verdict = RelayVerdict::seated;
    if (found == seats_.end()) {
        verdict = find_seat(from, ticket, dial);
    } else {
        Seat& seat = found->second;
        if (!is_known) {  // a router or a phone has changed its address, unless this is a listener
            if (dial.number <= seat.last_dial || !may_try(from) ||
                !is_signed_relay_message(datagram.bytes, seat.key))
                return;
            seat.address = from;
            seat.last_dial = dial.number;
        }
        seat.heard_at = now_;
    }
    if (verdict == RelayVerdict::seated && dial.role == Role::host && !page_.empty())
        return network_->send({from, relay_bytes({ticket, RelayPage{page_}})});
    network_->send({from, relay_bytes({ticket, verdict})});
}

bool Relay::may_try(const Address& from) {
    return tries_[origin_of(from) % tries_.size()].add(1, limits_.tries, now_);
}

RelayVerdict Relay::find_seat(const Address& from, std::uint64_t ticket, const RelayDial& dial) {
    // Hosting counts as a try too, since it also shows whether a code is in use.
    if (!may_try(from)) return RelayVerdict::too_many_tries;
    const std::uint64_t origin = origin_of(from);

    auto room = rooms_.find(dial.room);
    if (dial.role == Role::host) {
        if (room != rooms_.end()) return RelayVerdict::code_in_use;
        const auto held =
            std::ranges::count_if(rooms_, [&](const auto& entry) { return entry.second.origin == origin; });
        if (rooms_.size() >= limits_.rooms || std::cmp_greater_equal(held, limits_.rooms_per_origin))
            return RelayVerdict::relay_full;
        room = rooms_.emplace(dial.room, Room{.origin = origin}).first;
    } else if (room == rooms_.end()) {
        return RelayVerdict::no_such_room;
    }
    auto& tickets = room->second.tickets;
    for (std::size_t number = 0; number < tickets.size(); ++number) {
        if (tickets[number]) continue;
        tickets[number] = ticket;
        seats_[ticket] = {dial.room, static_cast<std::uint8_t>(number), from, now_, dial.key, dial.number};
        return RelayVerdict::seated;
    }
    return RelayVerdict::room_full;
}

void Relay::forward(const Seat& sender, RelayParcel parcel) {
    const Room& room = rooms_.at(sender.room);
    const bool is_between_host_and_guest = (sender.number == 0) != (parcel.seat == 0);
    if (!is_between_host_and_guest || parcel.seat >= room.tickets.size() || !room.tickets[parcel.seat])
        return;
    const std::uint64_t ticket = *room.tickets[parcel.seat];
    parcel.seat = sender.number;
    network_->send({seats_.at(ticket).address, relay_bytes({ticket, std::move(parcel)})});
}

/// A room goes with its host.
void Relay::unseat(std::uint64_t ticket) {
    const auto seat = seats_.extract(ticket);
    if (seat.empty()) return;
    const auto room = rooms_.find(seat.mapped().room);
    room->second.tickets[seat.mapped().number].reset();
    if (seat.mapped().number != 0) return;
    for (const std::optional<std::uint64_t>& guest : room->second.tickets) {
        if (guest) seats_.erase(*guest);
    }
    rooms_.erase(room);
}

void Relay::forget_idle_seats() {
    swept_at_ = now_;
    std::vector<std::uint64_t> idle;
    for (const auto& [ticket, seat] : seats_) {
        if (now_ - seat.heard_at > limits_.idle_seconds) idle.push_back(ticket);
    }
    for (const std::uint64_t ticket : idle) unseat(ticket);
}

std::uint64_t Relay::cookie_for(const Address& address, std::uint64_t ticket, double time) const {
    ByteWriter writer;
    writer.address(address);
    writer.number(ticket);
    writer.number(
        static_cast<std::uint64_t>(static_cast<std::int64_t>(std::floor(time / relay_cookie_seconds))));
    return short_hash(key_, writer.take());
}

std::uint64_t Relay::origin_of(const Address& address) const {
    return short_hash(key_, std::span(address.ip).first(is_ipv4(address) ? 16 : 6));
}

}  // namespace pong
