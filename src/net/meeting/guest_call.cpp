#include "net/meeting/guest_call.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "net/invitation.hpp"
#include "net/meeting/timing.hpp"

namespace pong {
namespace {

std::string objection_words(wire::Objection objection) {
    switch (objection) {
        case wire::Objection::wrong_code: return "That is not the host's code.";
        case wire::Objection::too_many_tries:
            return "The host has had too many wrong codes from this address.";
        case wire::Objection::declined: return "The host declined.";
        case wire::Objection::seat_taken: return "The host already has a guest.";
        default: return "The host has left.";
    }
}

}  // namespace

GuestCall::GuestCall(std::shared_ptr<Network> network, const PeerOptions& options)
    : network_(std::move(network)),
      typed_address_(options.address),
      token_(options.random_bits()),
      hello_{.build = {.version = options.version},
             .code = options.code,
             .name = options.name,
             .kind = options.kind,
             .wants_large_paddle = options.wants_large_paddle,
             .game_speed = options.game_speed} {
    const HostAndPort place =
        split_address(options.address, options.uses_relay ? usual_relay_port : usual_game_port);
    lookup_ = network_->look_up(place.host, place.port);
}

void GuestCall::receive(const Address& from, const wire::Packet& packet, double now, PeerStatus& status) {
    if (packet.token != token_ || terms_) return;
    // A host with several addresses may answer from one that was not called.
    const bool was_called = std::ranges::count(addresses_, from) > 0;
    if (const auto* challenge = std::get_if<wire::Challenge>(&packet.message)) {
        if (was_called) addresses_ = {from};
        if (hello_.cookie == 0) called_at_.reset();
        hello_.cookie = challenge->cookie;
    } else if (const auto* wait = std::get_if<wire::Wait>(&packet.message)) {
        status.state = PeerState::asking;
        status.rival_name = wait->name;
        waiting_since_ = now;
    } else if (const auto* refusal = std::get_if<wire::Refusal>(&packet.message)) {
        hear_refusal(*refusal, status);
    } else if (const auto* offer = std::get_if<wire::Offer>(&packet.message)) {
        terms_ = Terms{token_, from, was_called, offer->name, offer->build, *offer};
    } else if (const auto* report = std::get_if<wire::Report>(&packet.message)) {
        // The host has seated us and gone before its offer got here.
        if (report->farewell == wire::Farewell::left && report->sender == Player::one)
            status.end(Ending::peer_left, objection_words(wire::Objection::closed));
    }
}

void GuestCall::hear_refusal(const wire::Refusal& refusal, PeerStatus& status) {
    if (refusal.objection == wire::Objection::too_many_tries) {
        is_held_back_ = true;  // it soon passes, so the calls go on
    } else if (refusal.objection == wire::Objection::protocol) {
        status.end(Ending::refused, mismatch_words(hello_.build, refusal.build));
    } else {
        status.end(refusal.objection == wire::Objection::closed ? Ending::peer_left : Ending::refused,
                   objection_words(refusal.objection));
    }
}

void GuestCall::update(double now, PeerStatus& status) {
    constexpr double call_interval = 0.2;
    constexpr std::size_t most_addresses = 8;
    if (!waiting_since_) waiting_since_ = now;
    if (lookup_->is_done && addresses_.empty()) {
        addresses_ = lookup_->addresses;
        addresses_.resize(std::min(addresses_.size(), most_addresses));
    }
    if (now - *waiting_since_ >= patience_before_play || (lookup_->is_done && addresses_.empty())) {
        give_up(status);
    } else if (!addresses_.empty() && (!called_at_ || now - *called_at_ >= call_interval)) {
        called_at_ = now;
        send_to_host(hello_);
    }
}

void GuestCall::give_up(PeerStatus& status) const {
    if (is_held_back_) {
        status.end(Ending::refused, objection_words(wire::Objection::too_many_tries));
    } else if (addresses_.empty()) {
        const bool may_be_code =
            hello_.code.empty() && shown_code(clean_code(typed_address_).value_or("")) == typed_address_;
        status.end(Ending::no_answer,
                   fmt::format("No machine called {} was found.{}", typed_address_,
                               may_be_code ? " If that is a code, put --code before it." : ""));
    } else {
        status.end(Ending::no_answer,
                   fmt::format("No answer from {} in {} seconds. Check the address, and that the host is "
                               "waiting and can be reached.",
                               typed_address_, patience_before_play));
    }
}

void GuestCall::hang_up() {
    send_to_host(
        wire::Report{.stamps = {.sequence = 1}, .sender = Player::two, .farewell = wire::Farewell::left});
}

void GuestCall::send_to_host(const wire::Message& message) {
    for (const Address& address : addresses_)
        network_->send({address, wire::write_packet({token_, message})});
}

}  // namespace pong
