#include "net/meeting/guest_call.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "net/invitation.hpp"
#include "net/meeting/timing.hpp"

namespace pong {
namespace {

void end_with(wire::Objection objection, PeerStatus& status) {
    switch (objection) {
        case wire::Objection::wrong_code:
            return status.end(Ending::refused, tr_later("That is not the host's code."));
        case wire::Objection::too_many_tries:
            return status.end(Ending::refused,
                              tr_later("The host has had too many wrong codes. Wait a minute."));
        case wire::Objection::declined: return status.end(Ending::refused, tr_later("The host declined."));
        case wire::Objection::seat_taken:
            return status.end(Ending::refused, tr_later("The host already has a guest."));
        case wire::Objection::relay:
            return status.end(Ending::refused,
                              tr_later("That is a relay, which finds a game by its code. Add the code."));
        default: return status.end(Ending::peer_left, tr_later("The host has left."));
    }
}

}  // namespace

GuestCall::GuestCall(std::shared_ptr<Network> network, PeerOptions options)
    : network_(std::move(network)), options_(std::move(options)) {
    const HostAndPort place =
        split_address(options_.address, options_.uses_relay ? usual_relay_port : usual_game_port);
    lookup_ = network_->look_up(place.host, place.port);
    begin_attempt();
}

void GuestCall::begin_attempt() {
    ++attempts_;
    token_ = options_.random_bits();
    hello_ = {.build = {.version = options_.version}, .has_code = !options_.code.empty()};
    cpace_.reset();
    channel_.reset();
    called_at_.reset();
}

void GuestCall::receive(const Datagram& datagram, double now, PeerStatus& status) {
    if (terms_ || std::ranges::count(addresses_, datagram.peer) == 0) return;
    const std::optional<Heard> heard = channel_ ? open_message(*channel_, datagram.bytes) : std::nullopt;
    if (heard && heard->freshness != Freshness::repeat) {
        has_host_proven_key_ = true;
        waiting_since_ = now;
        doubt_.reset();
        return hear_sealed(heard->message, status);
    }
    const std::optional<wire::Handshake> packet = wire::read_handshake(datagram.bytes);
    if (!packet || packet->token != token_ || has_host_proven_key_) return;
    if (std::holds_alternative<wire::Challenge>(packet->body)) addresses_ = {datagram.peer};
    hear_open(*packet, now);
}

void GuestCall::hear_open(const wire::Handshake& packet, double now) {
    if (const auto* challenge = std::get_if<wire::Challenge>(&packet.body)) {
        if (challenge->cookie == hello_.cookie) return;
        if (channel_) {
            doubt(now).has_two_answers = true;
            return;
        }
        hello_.cookie = challenge->cookie;
        cpace_.reset();  // `update` makes the next, so that a flood costs no more than one a frame
        called_at_.reset();
        doubt_.reset();
    } else if (const auto* answer = std::get_if<wire::Answer>(&packet.body)) {
        if (cpace_ && !channel_) prove_key(answer->share);
        if (channel_ && answer->share != hello_.host_share) doubt(now).has_two_answers = true;
    } else if (const auto* refusal = std::get_if<wire::Refusal>(&packet.body)) {
        const bool is_of_protocol = refusal->objection == wire::Objection::protocol;
        if (refusal->objection == wire::Objection::too_many_tries) {
            is_held_back_ = true;  // it soon passes, so the calls go on
        } else if (!is_of_protocol || refusal->build.protocol != wire::protocol_number) {
            doubt(now).refusal = *refusal;
        }
    }
}

void GuestCall::prove_key(const Share& host_share) {
    const std::optional<SessionKey> key = cpace_->finish(host_share);
    called_at_.reset();
    doubt_.reset();
    if (!key) return cpace_.reset();
    channel_ = std::make_shared<SealedChannel>(*key, Role::guest);
    hello_.host_share = host_share;
    hello_.proof = channel_->seal(wire::write_message(
        wire::Introduction{options_.name, options_.kind, options_.wants_large_paddle, options_.game_speed}));
}

void GuestCall::hear_sealed(const wire::Message& message, PeerStatus& status) {
    if (const auto* wait = std::get_if<wire::Wait>(&message)) {
        status.state = PeerState::asking;
        status.rival_name = wait->name;
    } else if (const auto* dismissal = std::get_if<wire::Dismissal>(&message)) {
        end_with(dismissal->objection, status);
    } else if (const auto* offer = std::get_if<wire::Offer>(&message)) {
        terms_ = Terms{channel_, addresses_.front(), hello_.has_code, offer->name, offer->build, *offer};
    } else if (const auto* report = std::get_if<wire::Report>(&message)) {
        // The host has seated us and gone before its offer got here.
        if (report->farewell != wire::Farewell::none) end_with(wire::Objection::closed, status);
    }
}

void GuestCall::update(double now, PeerStatus& status) {
    constexpr double call_interval = 0.2;
    constexpr double longest_doubt = 0.5;
    constexpr std::size_t most_addresses = 8;
    if (!waiting_since_) waiting_since_ = now;
    if (lookup_->is_done && addresses_.empty()) {
        addresses_ = lookup_->addresses;
        addresses_.resize(std::min(addresses_.size(), most_addresses));
    }
    if (doubt_ && now - doubt_->since > longest_doubt) return settle_doubt(status);
    if (now - *waiting_since_ >= patience_with_a_call || (lookup_->is_done && addresses_.empty()))
        return give_up(status);
    if (addresses_.empty() || (called_at_ && now - *called_at_ < call_interval)) return;

    if (hello_.cookie != 0 && !cpace_) {
        cpace_.emplace(Role::guest, wire::cpace_inputs(options_.code, token_, hello_.cookie),
                       draw_scalar(options_.random_bits));
        hello_.share = cpace_->share();
    }
    called_at_ = now;
    send_to_host(wire::write_handshake({token_, hello_}));
}

void GuestCall::settle_doubt(PeerStatus& status) {
    constexpr int most_attempts = 3;  // a false host gets a guess at the code from each
    const Doubt doubt = *std::exchange(doubt_, std::nullopt);
    if (doubt.has_two_answers && attempts_ < most_attempts) return begin_attempt();
    if (!doubt.refusal) return;
    const wire::Objection objection = doubt.refusal->objection;
    if (objection == wire::Objection::relay && hello_.has_code && !options_.uses_relay) {
        has_found_relay_ = true;
    } else if (objection == wire::Objection::protocol) {
        status.end(Ending::refused, mismatch_words(hello_.build, doubt.refusal->build));
    } else if (objection == wire::Objection::closed) {
        status.end(Ending::refused, tr_later("That game has ended. Ask the host for a new invitation."));
    } else {
        end_with(objection, status);
    }
}

void GuestCall::give_up(PeerStatus& status) const {
    const std::string& typed = options_.address;
    if (is_held_back_) {
        end_with(wire::Objection::too_many_tries, status);
    } else if (addresses_.empty()) {
        const bool may_be_code = !hello_.has_code && shown_code(clean_code(typed).value_or("")) == typed;
        status.end(
            Ending::no_answer,
            tr_later(
                may_be_code
                    ? to_tr("No machine called {address} was found. If that is a code, put --code before it.")
                    : to_tr("No machine called {address} was found."),
                {{"address", typed}}));
    } else {
        const Message trouble = network_->trouble();
        status.end(
            Ending::no_answer,
            tr_later("No answer from {address} in {seconds} seconds. {advice}",
                     {{"address", typed},
                      {"seconds", std::llround(patience_with_a_call)},
                      {"advice",
                       trouble.english.empty()
                           ? tr_later("Check the address, and that the host is waiting and can be reached.")
                           : trouble}}));
    }
}

void GuestCall::hang_up() {
    if (channel_)
        send_to_host(channel_->seal(wire::write_message(wire::Report{.farewell = wire::Farewell::left})));
}

void GuestCall::send_to_host(const Bytes& bytes) {
    for (const Address& address : addresses_) network_->send({address, bytes});
}

}  // namespace pong
