#include "net/meeting/host_door.hpp"

#include <algorithm>
#include <utility>

#include "net/wire/bytes.hpp"

namespace pong {

HostDoor::HostDoor(std::shared_ptr<Network> network, PeerOptions options, const Court& court,
                   std::int64_t seed)
    : network_(std::move(network)),
      options_(std::move(options)),
      offer_{.build = {.version = options_.version},
             .name = options_.name,
             .court_name = wire::clean_court_name(court.name),
             .court_bytes = static_cast<std::uint32_t>(court.source.size()),
             .trial_hash = trial_hash(court),
             .seed = seed},
      key_{options_.random_bits(), options_.random_bits()} {}

void HostDoor::receive(const Datagram& datagram, const wire::Packet& packet, double now) {
    if (const auto* hello = std::get_if<wire::Hello>(&packet.message)) {
        const bool is_proven = hello->cookie == cookie_for(datagram.peer, packet.token);
        Bytes reply =
            wire::write_packet({packet.token, is_proven && hello->build.protocol == wire::protocol_number
                                                  ? answer(datagram.peer, packet.token, *hello, now)
                                                  : answer_stranger(datagram.peer, packet.token, *hello)});
        if (is_proven || reply.size() <= datagram.bytes.size())
            network_->send({datagram.peer, std::move(reply)});
    } else if (std::holds_alternative<wire::Report>(packet.message) && asker_ &&
               asker_->token == packet.token) {
        asker_.reset();  // an asker's only report is its farewell
        departed_asker_ = packet.token;
    }
}

wire::Message HostDoor::answer_stranger(const Address& from, std::uint64_t token, const wire::Hello& hello) {
    if (hello.build.protocol == wire::protocol_number) return wire::Challenge{cookie_for(from, token)};
    notice_ = "A caller was refused. " + mismatch_words(offer_.build, hello.build);
    return refusal(wire::Objection::protocol);
}

wire::Message HostDoor::answer(const Address& from, std::uint64_t token, const wire::Hello& hello,
                               double now) {
    if (guest_ && guest_->token == token) return guest_->offer;
    if (guest_) return refusal(wire::Objection::seat_taken);

    if (hello.code.empty()) {
        if (declined_.bars(from, now) || departed_asker_ == token) return refusal(wire::Objection::declined);
        // A second asker waits too, and has its turn when the first has gone.
        if (!asker_) asker_ = terms_for(from, token, hello);
        if (asker_->token == token) asker_heard_at_ = now;
        return wire::Wait{options_.name};
    }

    if (wrong_codes_.bars(from, now)) return refusal(wire::Objection::too_many_tries);
    if (hello.code != options_.code) {
        wrong_codes_.strike(from, now);
        return refusal(wire::Objection::wrong_code);
    }
    dismiss_asker(wire::Objection::seat_taken);
    guest_ = terms_for(from, token, hello);
    return guest_->offer;
}

void HostDoor::update(double now) {
    constexpr double longest_gap = 3;  // seconds between an asker's calls
    if (now - asker_heard_at_ > longest_gap) asker_.reset();
}

void HostDoor::accept() {
    if (!asker_) return;
    guest_ = std::exchange(asker_, std::nullopt);
    send_to(*guest_, guest_->offer);
}

void HostDoor::decline(double now) {
    if (asker_) declined_.strike(asker_->address, now);
    dismiss_asker(wire::Objection::declined);
}

void HostDoor::reopen(std::string notice) {
    guest_.reset();
    notice_ = std::move(notice);
    key_[0] = options_.random_bits();  // so that a late copy of a call cannot seat one who has gone
}

void HostDoor::close() {
    dismiss_asker(wire::Objection::closed);
}

std::uint64_t HostDoor::cookie_for(const Address& address, std::uint64_t token) const {
    ByteWriter writer;
    writer.bytes(address.ip);
    writer.number(address.port);
    writer.number(token);
    return sip_hash(key_, writer.take());
}

Terms HostDoor::terms_for(const Address& from, std::uint64_t token, const wire::Hello& hello) const {
    Terms terms{.token = token,
                .address = from,
                .rival_name = hello.name,
                .rival_build = hello.build,
                .offer = offer_};
    terms.offer.players = {{options_.kind, hello.kind}};
    terms.offer.assists = {std::min(options_.game_speed, hello.game_speed),
                           {{options_.wants_large_paddle, hello.wants_large_paddle}}};
    return terms;
}

void HostDoor::send_to(const Terms& caller, wire::Message message) {
    network_->send({caller.address, wire::write_packet({caller.token, std::move(message)})});
}

void HostDoor::dismiss_asker(wire::Objection objection) {
    if (asker_) send_to(*asker_, refusal(objection));
    asker_.reset();
}

}  // namespace pong
