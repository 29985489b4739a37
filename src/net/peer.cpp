#include "net/peer.hpp"

#include <algorithm>
#include <utility>

#include "net/meeting/guest_call.hpp"
#include "net/meeting/host_door.hpp"
#include "net/meeting/meeting.hpp"
#include "net/relay/relay_link.hpp"
#include "storage/profile/settings.hpp"

namespace pong {

Peer::Peer(std::shared_ptr<Network> network, PeerOptions options, const Court& court, std::int64_t seed)
    : network_(std::move(network)), options_(std::move(options)), court_(court) {
    check_online_court(court);
    prepare();
    listing_ = {options_.name, court.name, options_.random_bits()};
    door_ = std::make_unique<HostDoor>(network_, options_, court, seed & largest_seed);
    if (!relay_) status_->state = PeerState::open;
}

Peer::Peer(std::shared_ptr<Network> network, PeerOptions options)
    : network_(std::move(network)), options_(std::move(options)) {
    prepare();
    call_ = std::make_unique<GuestCall>(network_, options_);
}

Peer::Peer(Peer&& other) noexcept = default;
Peer& Peer::operator=(Peer&& other) noexcept = default;
Peer::~Peer() = default;

void Peer::prepare() {
    options_.game_speed = std::clamp(options_.game_speed, slowest_game, fastest_game);
    if (!options_.uses_relay) return;
    const RelayRole role = court_ ? RelayRole::host : RelayRole::guest;
    relay_ = std::make_shared<RelayLink>(
        network_, RelayCall{options_.address, options_.code, role, options_.random_bits()});
    network_ = relay_;
}

void Peer::update(double now, const TickViewer& view) {
    constexpr int most_datagrams = 512;  // so that a flood cannot hold up the frame
    now_ = now;
    if (relay_ && !has_ended()) follow_relay();
    for (int count = 0; count < most_datagrams; ++count) {
        const std::optional<Datagram> datagram = network_->receive();
        if (!datagram) break;
        receive(*datagram);
    }

    if (has_ended()) return;
    if (!meeting_ && door_) follow_door();
    if (!meeting_ && call_) call_->update(now, *status_);
    if (!meeting_) return;
    meeting_->update(now, view);

    const bool has_lost_guest = status_->ending == Ending::peer_left || status_->ending == Ending::lost;
    if (door_ && has_lost_guest && status_->games_started == 0) {
        meeting_.reset();
        door_->reopen(status_->reason);
        *status_ = {.is_pausing = {{status_->is_pausing[Player::one], false}}};
        follow_door();
    }
}

void Peer::receive(const Datagram& datagram) {
    const std::optional<wire::Packet> packet = wire::read_packet(datagram.bytes);
    if (packet && meeting_) meeting_->receive(datagram, *packet, now_);
    if (has_ended()) return;
    if (!packet) {
        if (door_ && !door_->guest()) answer_call(*network_, datagram, listing_);
    } else if (door_) {
        door_->receive(datagram, *packet, now_);
        if (!meeting_ && door_->guest()) meet(*door_->guest());
    } else if (!meeting_) {
        call_->receive(datagram.peer, *packet, now_, *status_);
        if (call_->terms()) meet(*call_->terms());
    }
}

void Peer::follow_relay() {
    relay_->update(now_);
    if (relay_->state() == RelayLinkState::refused) status_->end(Ending::refused, relay_->reason());
    if (relay_->state() == RelayLinkState::no_answer) status_->end(Ending::no_answer, relay_->reason());
}

void Peer::follow_door() {
    if (relay_ && relay_->state() != RelayLinkState::seated) return;
    door_->update(now_);
    status_->state = door_->asker() ? PeerState::asking : PeerState::open;
    status_->rival_name = door_->asker() ? door_->asker()->rival_name : "";
    const bool has_lost_relay = relay_ && !relay_->is_in_touch();
    status_->notice = has_lost_relay ? "The relay has stopped answering. No one can join until it is back."
                                     : door_->notice();
}

void Peer::meet(const Terms& terms) {
    meeting_ = std::make_unique<PeerMeeting>(network_, options_, terms, court_, *status_, now_);
}

const SeeSaw* Peer::game() const {
    return meeting_ ? meeting_->game() : nullptr;
}

void Peer::accept() {
    if (!door_ || meeting_ || status_->state != PeerState::asking) return;
    door_->accept();
    if (door_->guest()) meet(*door_->guest());
}

void Peer::decline() {
    if (door_) door_->decline(now_);
}

void Peer::get_ready() {
    if (meeting_) meeting_->get_ready();
}

void Peer::set_pausing(bool is_pausing) {
    if (meeting_) meeting_->set_pausing(is_pausing);
    status_->is_pausing[own()] = is_pausing;
}

void Peer::end_long_pause() {
    if (status_->may_end_pause) leave();
}

void Peer::leave() {
    if (has_ended()) return;
    if (meeting_) {
        meeting_->leave();
    } else if (door_) {
        door_->close();
    } else {
        call_->hang_up();
    }
    status_->end(Ending::left, "You left.");
}

}  // namespace pong
