#include "net/relay/relay_link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>
#include <variant>

#include "net/invitation.hpp"
#include "storage/files.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

constexpr double relay_redial_seconds = 0.25;
constexpr double relay_keep_alive_seconds = 1;  // also how soon the relay learns of a new address
constexpr double relay_patience_seconds = 9;    // so that the reason is known before a guest gives up
constexpr double relay_silence_seconds = 5;     // several answers lost in a row
constexpr int most_missing_rooms = 3;           // a second apart: the host may be a moment behind
constexpr int most_skipped_at_once = 256;

/// In 100::/64, which is set aside so that it leads nowhere.
Address address_of_seat(std::uint8_t seat) {
    return {{1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, seat}, usual_game_port};
}

}  // namespace

RelayLink::RelayLink(std::shared_ptr<Network> network, RelayCall call)
    : network_(std::move(network)),
      call_(std::move(call)),
      ticket_(call_.random_bits()),
      signer_(call_.random_bits) {
    if (clean_code(call_.code) != call_.code) throw BadInput(tr("a game through a relay needs its code"));
    const HostAndPort relay = split_address(call_.address, usual_relay_port);
    lookup_ = network_->look_up(relay.host, relay.port);
    const auto naming = std::make_shared<std::packaged_task<std::optional<RoomName>()>>(
        [code = call_.code] { return room_name(code); });
    naming_ = naming->get_future();
    network_->run_aside([naming] { (*naming)(); });
}

RelayLink::~RelayLink() {
    hang_up();
}

void RelayLink::hang_up() {
    if (std::exchange(state_, RelayLinkState::hung_up) == RelayLinkState::hung_up || !relay_) return;
    network_->send({*relay_, signed_relay_bytes({ticket_, RelayHangUp{}}, signer_)});
}

void RelayLink::update(double now) {
    now_ = now;
    if (!started_at_) started_at_ = next_dial_at_ = now;
    if (lookup_->is_done && lookup_->addresses.empty())
        give_up(RelayLinkState::no_answer,
                tr_later("The relay {address} was not found.", {{"address", call_.address}}));
    if (now - *started_at_ >= relay_patience_seconds)
        give_up(RelayLinkState::no_answer,
                tr_later("No relay answered at {address}. {advice}",
                         {{"address", call_.address},
                          {"advice", trouble().english.empty()
                                         ? tr_later("It may be off, or too old and need an update.")
                                         : trouble()}}));
    if (naming_.valid() && naming_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        room_ = naming_.get();
        if (!room_)
            give_up(RelayLinkState::refused,
                    tr_later("There is too little memory to hide the code from the relay."));
    }
    const bool is_wanted = state_ == RelayLinkState::dialling || state_ == RelayLinkState::seated;
    if (is_wanted && room_ && lookup_->is_done && now >= next_dial_at_) dial();
}

bool RelayLink::is_in_touch() const {
    return state_ == RelayLinkState::seated && now_ - seat_confirmed_at_ < relay_silence_seconds;
}

void RelayLink::dial() {
    const Bytes bytes = signed_relay_bytes(
        {ticket_, RelayDial{call_.role, *room_, cookie_, ++dials_, signer_.key()}}, signer_);
    for (const Address& address : relay_ ? std::vector{*relay_} : lookup_->addresses)
        network_->send({address, bytes});
    next_dial_at_ =
        now_ + (state_ == RelayLinkState::seated ? relay_keep_alive_seconds : relay_redial_seconds);
}

void RelayLink::send(const Datagram& datagram) {
    if (state_ != RelayLinkState::seated) return;
    network_->send({*relay_, relay_bytes({ticket_, RelayParcel{datagram.peer.ip.back(), datagram.bytes}})});
}

std::optional<Datagram> RelayLink::receive() {
    for (int count = 0; count < most_skipped_at_once; ++count) {
        const std::optional<Datagram> datagram = network_->receive();
        if (!datagram) break;
        std::optional<RelayMessage> message = read_relay_message(datagram->bytes);
        if (!message || message->ticket != ticket_) continue;
        if (std::ranges::count(lookup_->addresses, datagram->peer) == 0) continue;
        if (auto* parcel = std::get_if<RelayParcel>(&message->body))
            return Datagram{address_of_seat(parcel->seat), std::move(parcel->bytes), datagram->waited};
        if (!relay_) relay_ = datagram->peer;
        if (datagram->peer != *relay_) continue;
        if (const auto* verdict = std::get_if<RelayVerdict>(&message->body)) hear(*verdict);
        if (const auto* page = std::get_if<RelayPage>(&message->body)) {
            page_ = page->address;
            hear(RelayVerdict::seated);
        }
        if (const auto* cookie = std::get_if<RelayCookie>(&message->body)) {
            if (std::exchange(cookie_, cookie->cookie) != cookie->cookie) next_dial_at_ = now_;
        }
    }
    return std::nullopt;
}

std::shared_ptr<const Lookup> RelayLink::look_up(const std::string& /*host*/, std::uint16_t /*port*/) {
    return std::make_shared<Lookup>(Lookup{true, {address_of_seat(0)}});
}

/// The relay's word could be forged, and a link gives the code to whoever serves its page. So it is taken
/// only for the machine that the player named.
std::string RelayLink::page_address() const {
    if (std::string own = network_->page_address(); !own.empty() || page_.empty()) return own;
    const HostAndPort relay = split_address(call_.address, usual_relay_port);
    const std::string host = ascii_lower_case(host_in_link(relay.host));
    const std::string offered = ascii_lower_case(page_);
    const std::string secure = "https://" + host;
    if (!offered.starts_with(secure)) return fmt::format("http://{}:{}/", host, relay.port);
    const std::string_view port = std::string_view(offered).substr(secure.size());
    const std::size_t digits = port.starts_with(':') ? port.find_first_not_of("0123456789", 1) : 0;
    return fmt::format("{}{}/", secure, port.substr(0, digits));
}

void RelayLink::hear(RelayVerdict verdict) {
    if (verdict == RelayVerdict::seated) seat_confirmed_at_ = now_;
    if (state_ != RelayLinkState::dialling) return;
    const auto refuse = [&](Message reason) { give_up(RelayLinkState::refused, std::move(reason)); };
    switch (verdict) {
        case RelayVerdict::seated: state_ = RelayLinkState::seated; break;
        case RelayVerdict::no_such_room:
            next_dial_at_ = now_ + relay_keep_alive_seconds;
            if (++missing_rooms_ >= most_missing_rooms)
                refuse(tr_later("The relay has no game with the code {code}.",
                                {{"code", shown_code(call_.code)}}));
            break;
        case RelayVerdict::code_in_use: refuse(tr_later("Another game on the relay has that code.")); break;
        case RelayVerdict::room_full: refuse(tr_later("That game is full.")); break;
        case RelayVerdict::relay_full: refuse(tr_later("The relay is full. Try again later.")); break;
        default: refuse(tr_later("The relay has had too many tries from here. Wait a minute.")); break;
    }
}

void RelayLink::give_up(RelayLinkState state, Message reason) {
    if (state_ != RelayLinkState::dialling) return;
    state_ = state;
    reason_ = std::move(reason);
}

}  // namespace pong
