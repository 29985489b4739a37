#include "net/peer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "net/invitation.hpp"
#include "net/meeting/guest_call.hpp"
#include "net/meeting/host_door.hpp"
#include "net/meeting/meeting.hpp"
#include "net/meeting/timing.hpp"
#include "net/relay/relay_link.hpp"
#include "storage/profile/settings.hpp"

namespace pong {
namespace {

constexpr double seconds_to_arrive = 30;  // enough to fetch a phone and open a link

}  // namespace

Peer::Peer(std::shared_ptr<Network> network, PeerOptions options, const Court& court, std::int64_t seed)
    : network_(std::move(network)), options_(std::move(options)), court_(court) {
    check_online_court(court);
    prepare();
    listing_ = {options_.name, court.name, options_.random_bits()};
    door_ = std::make_unique<HostDoor>(network_, options_, court, seed & largest_seed);
    if (!relay_) status_.state = PeerState::open;
}

Peer::Peer(std::shared_ptr<Network> network, PeerOptions options)
    : network_(std::move(network)), options_(std::move(options)) {
    prepare();
    call_ = std::make_unique<GuestCall>(network_, options_);
}

Peer::~Peer() = default;

void Peer::prepare() {
    options_.game_speed = std::clamp(options_.game_speed, slowest_game, fastest_game);
    status_.has_code = !options_.code.empty();
    if (!options_.uses_relay) return;
    relay_ = std::make_shared<RelayLink>(
        network_,
        RelayCall{options_.address, options_.code, court_ ? Role::host : Role::guest, options_.random_bits});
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

    if (!has_ended()) carry_on(view);
    // A room has few seats, and a guest who was turned away may leave the news on screen for long.
    if (has_ended() && relay_ && call_ && status_.games_started == 0) relay_->hang_up();
}

bool Peer::needs_updates() const {
    const bool may_be_called = status_.games_started > 0 && status_.ending != Ending::lost;
    return !has_ended() || (may_be_called && now_ - carried_on_at_ < patience_with_silence);
}

void Peer::carry_on(const TickViewer& view) {
    carried_on_at_ = now_;
    if (!meeting_ && door_) follow_door();
    if (!meeting_ && call_) follow_call();
    if (!meeting_) return;
    meeting_->update(now_, view);
    status_.notice = status_.state == PeerState::silent ? network_->trouble().translated() : "";
    if (!door_) return;

    const bool is_before_play = status_.games_started == 0;
    door_->set_guest_away(is_before_play && status_.state == PeerState::silent);
    if (is_before_play && (status_.ending == Ending::peer_left || status_.ending == Ending::lost)) {
        door_->reopen(status_.reason);
        forget_guest();
        follow_door();
    }
}

void Peer::receive(const Datagram& datagram) {
    if (meeting_) meeting_->receive(datagram, now_);
    if (has_ended()) {
        if (door_) door_->turn_away(datagram);
    } else if (door_) {
        if (door_->guest() == nullptr) answer_call(*network_, datagram, listing_);
        const Terms* const seated = door_->guest();
        door_->receive(datagram, now_);
        if (door_->guest() == seated) return;
        forget_guest();
        meet(*door_->guest());
    } else if (!meeting_) {
        call_->receive(datagram, now_, status_);
        if (call_->terms()) meet(*call_->terms());
    }
}

void Peer::forget_guest() {
    meeting_.reset();
    status_ = {.is_pausing = {{status_.is_pausing[Player::one], false}}, .link = status_.link};
}

void Peer::follow_call() {
    call_->update(now_, status_);
    if (!call_->has_found_relay()) return;
    const HostAndPort relay = split_address(options_.address, usual_game_port);
    options_.address = fmt::format("{}:{}", host_in_link(relay.host), relay.port);
    options_.uses_relay = true;
    prepare();
    call_ = std::make_unique<GuestCall>(network_, options_);
}

void Peer::follow_relay() {
    relay_->update(now_);
    if (relay_->state() == RelayLinkState::refused) status_.end(Ending::refused, relay_->reason());
    if (relay_->state() == RelayLinkState::no_answer) status_.end(Ending::no_answer, relay_->reason());
}

void Peer::follow_door() {
    if (relay_ && relay_->state() != RelayLinkState::seated) return;
    door_->update(now_);
    if (!opened_at_) opened_at_ = now_;
    const Terms* const asker = door_->asker();
    const std::string page = network_->page_address();
    status_.state = asker != nullptr ? PeerState::asking : PeerState::open;
    status_.rival_name = asker != nullptr ? asker->rival_name : "";
    status_.has_code = asker == nullptr;
    status_.link = page.empty() ? "" : page + "#join=" + shown_code(options_.code);
    status_.page_trouble = network_->page_trouble().translated();
    status_.is_unreached = !relay_ && !door_->has_been_called() && now_ - *opened_at_ > seconds_to_arrive;
    status_.notice = door_notice();
}

std::string Peer::door_notice() const {
    if (std::string trouble = network_->trouble().translated(); !trouble.empty()) return trouble;
    if (relay_ && !relay_->is_in_touch())
        return tr("The relay has stopped answering. No one can join until it is back.");
    if (!status_.is_unreached) return door_->notice();
    const std::vector<Address> own = network_->own_addresses();
    if (own.empty()) return tr("This machine seems to be on no network.");
    return tr(
        "Nobody has reached this machine yet. Its firewall may be blocking port {port} ({kinds}), "
        "or the Wi-Fi may keep its users apart. A relay gets round both.",
        {{"port", own.front().port}, {"kinds", status_.link.empty() ? "UDP" : tr("TCP and UDP")}});
}

void Peer::meet(const Terms& terms) {
    meeting_ = std::make_unique<PeerMeeting>(network_, options_, terms, court_, status_, now_);
}

const SeeSaw* Peer::game() const {
    return meeting_ ? meeting_->game() : nullptr;
}

void Peer::accept() {
    if (!door_ || meeting_ || status_.state != PeerState::asking) return;
    door_->accept();
    if (door_->guest() != nullptr) meet(*door_->guest());
}

void Peer::decline() {
    if (door_) door_->decline(now_);
}

void Peer::get_ready() {
    if (meeting_) meeting_->get_ready();
}

void Peer::set_pausing(bool is_pausing) {
    if (meeting_) meeting_->set_pausing(is_pausing);
    status_.is_pausing[own()] = is_pausing;
}

void Peer::end_long_pause() {
    if (meeting_) meeting_->end_long_pause();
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
    status_.end(Ending::left, tr_later("You left."));
}

}  // namespace pong
