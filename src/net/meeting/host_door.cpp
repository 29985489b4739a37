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
      key_(random_bytes<ShortHashKey{}.size()>(options_.random_bits)) {}

void HostDoor::receive(const Datagram& datagram, double now) {
    if (asker_ && asker_->terms.channel->open(datagram.bytes))
        return dismiss(asker_, wire::Objection::closed);  // an asker seals nothing but its farewell
    answer_former_guest(datagram);

    const std::optional<wire::Handshake> packet = wire::read_handshake(datagram.bytes);
    const auto* hello = packet ? std::get_if<wire::Hello>(&packet->body) : nullptr;
    if (hello == nullptr) return;
    has_been_called_ = true;

    const std::uint64_t cookie = cookie_for(datagram.peer, packet->token);
    Bytes reply;
    if (hello->build.protocol != wire::protocol_number) {
        notice_ =
            tr("A caller was refused. {reason}", {{"reason", mismatch_words(offer_.build, hello->build)}});
        reply = wire::write_handshake({packet->token, wire::protocol_refusal(offer_.build, hello->build)});
    } else if (hello->cookie != cookie) {
        reply = wire::write_handshake({packet->token, wire::Challenge{cookie}});
    } else {
        reply = answer(datagram.peer, packet->token, *hello, now);
    }
    if (!reply.empty() && (hello->cookie == cookie || reply.size() <= datagram.bytes.size()))
        network_->send({datagram.peer, std::move(reply)});
}

/// One who lost the seat while away would otherwise wait for us in vain. No message is shorter than this
/// answer.
void HostDoor::answer_former_guest(const Datagram& datagram) {
    if (!former_guest_) return;
    SealedChannel& channel = *former_guest_->terms.channel;
    const std::optional<Heard> heard = open_message(channel, datagram.bytes);
    if (!heard || heard->freshness != Freshness::newest) return;
    network_->send(
        {datagram.peer, channel.seal(wire::write_message(wire::Report{.farewell = wire::Farewell::lost}))});
}

Bytes HostDoor::answer(const Address& from, std::uint64_t token, const wire::Hello& hello, double now) {
    const auto refusal = [&](wire::Objection objection) {
        return wire::write_handshake({token, wire::Refusal{objection, offer_.build}});
    };
    const auto known = std::ranges::find_if(callers_, [&](const auto& each) {
        return each->cookie == hello.cookie && each->share == hello.share;
    });
    std::shared_ptr<Caller> caller = known == callers_.end() ? nullptr : *known;
    if (!caller) {
        if (const std::optional<wire::Objection> objection = bar(from, hello, now))
            return refusal(*objection);
        guesses_.strike(from, now);
        all_guesses_.strike({}, now);
        caller = exchange(from, token, hello);
        if (!caller) return {};
    }
    if (hello.host_share != caller->own_share)
        return wire::write_handshake({token, wire::Answer{caller->own_share}});
    if (!check_proof(*caller, hello)) return refusal(wire::Objection::wrong_code);
    return caller->terms.channel->seal(wire::write_message(place(caller, now)));
}

std::optional<wire::Objection> HostDoor::bar(const Address& from, const wire::Hello& hello,
                                             double now) const {
    if (!has_seat_for(hello.has_code)) return wire::Objection::seat_taken;
    if (!hello.has_code && options_.uses_relay) return wire::Objection::wrong_code;  // it is in the middle
    if (guesses_.bars(from, now) || all_guesses_.bars({}, now)) return wire::Objection::too_many_tries;
    return std::nullopt;
}

std::shared_ptr<HostDoor::Caller> HostDoor::exchange(const Address& from, std::uint64_t token,
                                                     const wire::Hello& hello) {
    constexpr std::size_t most_callers = 128;
    Cpace cpace(Role::host, wire::cpace_inputs(hello.has_code ? options_.code : "", token, hello.cookie),
                draw_scalar(options_.random_bits));
    const std::optional<SessionKey> key = cpace.finish(hello.share);
    if (!key) return nullptr;
    if (callers_.size() >= most_callers) {
        callers_.erase(std::ranges::find_if(
            callers_, [&](const auto& each) { return each != asker_ && each != guest_; }));
    }
    const Terms terms{.channel = std::make_shared<SealedChannel>(*key, Role::host),
                      .address = from,
                      .has_code = hello.has_code,
                      .rival_build = hello.build,
                      .offer = offer_};
    return callers_.emplace_back(
        std::make_shared<Caller>(Caller{hello.cookie, hello.share, cpace.share(), terms}));
}

bool HostDoor::check_proof(Caller& caller, const wire::Hello& hello) {
    if (caller.has_proven_key) return true;
    Terms& terms = caller.terms;
    const std::optional<Heard> heard = open_message(*terms.channel, hello.proof);
    const auto* guest = heard ? std::get_if<wire::Introduction>(&heard->message) : nullptr;
    if (guest == nullptr) {
        notice_ = tr("Someone tried a wrong code.");
        return false;
    }
    terms.rival_name = guest->name;
    terms.offer.players = {{options_.kind, guest->kind}};
    terms.offer.assists = {std::min(options_.game_speed, guest->game_speed),
                           {{options_.wants_large_paddle, guest->wants_large_paddle}}};
    caller.has_proven_key = true;
    return true;
}

wire::Message HostDoor::place(const std::shared_ptr<Caller>& caller, double now) {
    const Terms& terms = caller->terms;
    if (caller == guest_) return terms.offer;
    if (!has_seat_for(terms.has_code)) caller->dismissal = wire::Objection::seat_taken;
    if (!terms.has_code && declined_.bars(terms.address, now)) caller->dismissal = wire::Objection::declined;
    if (caller->dismissal) return wire::Dismissal{*caller->dismissal};

    if (!terms.has_code) {
        // A second asker waits too, and has its turn when the first has gone.
        if (!asker_) asker_ = caller;
        if (asker_ == caller) asker_heard_at_ = now;
        return wire::Wait{options_.name};
    }
    dismiss(asker_, wire::Objection::seat_taken);
    free_seat(wire::Objection::seat_taken);
    guest_ = caller;
    return terms.offer;
}

void HostDoor::update(double now) {
    constexpr double longest_gap = 3;  // seconds between an asker's calls
    if (now - asker_heard_at_ > longest_gap) asker_.reset();
}

void HostDoor::accept() {
    if (!asker_) return;
    guest_ = std::exchange(asker_, nullptr);
    send_to(*guest_, guest_->terms.offer);
}

void HostDoor::decline(double now) {
    if (asker_) declined_.strike(asker_->terms.address, now);
    dismiss(asker_, wire::Objection::declined);
}

void HostDoor::reopen(std::string notice) {
    free_seat(wire::Objection::closed);
    notice_ = std::move(notice);
}

void HostDoor::free_seat(wire::Objection objection) {
    is_guest_away_ = false;
    if (!guest_) return;
    guest_->dismissal = objection;
    former_guest_ = std::exchange(guest_, nullptr);
}

void HostDoor::close() {
    dismiss(asker_, wire::Objection::closed);
}

void HostDoor::turn_away(const Datagram& datagram) {
    const std::optional<wire::Handshake> packet = wire::read_handshake(datagram.bytes);
    if (!packet || !std::holds_alternative<wire::Hello>(packet->body)) return;
    Bytes reply = wire::write_handshake({packet->token, wire::Refusal{wire::Objection::closed}});
    if (reply.size() <= datagram.bytes.size()) network_->send({datagram.peer, std::move(reply)});
}

std::uint64_t HostDoor::cookie_for(const Address& address, std::uint64_t token) const {
    ByteWriter writer;
    writer.address(address);
    writer.number(token);
    return short_hash(key_, writer.take());
}

void HostDoor::send_to(const Caller& caller, wire::Message message) {
    network_->send(
        {caller.terms.address, caller.terms.channel->seal(wire::write_message(std::move(message)))});
}

void HostDoor::dismiss(std::shared_ptr<Caller>& caller, wire::Objection objection) {
    if (!caller) return;
    caller->dismissal = objection;
    send_to(*caller, wire::Dismissal{objection});
    caller.reset();
}

}  // namespace pong
