#include "net/meeting/lobby.hpp"

#include <utility>

#include "net/meeting/timing.hpp"
#include "storage/courts/court_file.hpp"
#include "storage/files.hpp"

namespace pong {
namespace {

constexpr double direct_pieces_a_second = 100;
constexpr double relayed_pieces_a_second = 25;  // within a relay's usual limit

}  // namespace

PeerLobby::PeerLobby(const Terms& terms, const PeerOptions& options, const std::optional<Court>& court,
                     double now)
    : offer_(terms.offer),
      build_{.version = options.version},
      rival_build_(terms.rival_build),
      court_(court),
      piece_came_at_(now),
      ack_due_at_(now) {
    if (court_) {
        court_->name = offer_.court_name;  // as the guest will have it, so that the replays are the same
        sender_.emplace(court_->source,
                        options.uses_relay ? relayed_pieces_a_second : direct_pieces_a_second);
    } else {
        receiver_.emplace(offer_.court_bytes);
    }
}

void PeerLobby::receive(const wire::Message& message, double now) {
    if (const auto* ack = std::get_if<wire::CourtAck>(&message); ack != nullptr && sender_)
        sender_->receive(*ack);
    if (const auto* piece = std::get_if<wire::CourtPiece>(&message); piece != nullptr && receiver_) {
        if (receiver_->receive(*piece)) piece_came_at_ = now;
        owes_ack_ = true;
    }
}

std::optional<Parting> PeerLobby::update(PeerLink& link, double now) {
    if (sender_) {
        if (link.silence(now) > silence_to_notice) return std::nullopt;
        while (auto piece = sender_->next(now, link.round_trip())) link.send(std::move(*piece));
        return std::nullopt;
    }
    if ((owes_ack_ || !court_) && now >= ack_due_at_) {
        constexpr double ack_interval = 0.05;
        link.send(receiver_->ack());
        ack_due_at_ = now + ack_interval;
        owes_ack_ = false;
    }
    if (court_) return std::nullopt;
    if (receiver_->is_complete()) return load_court();
    if (link.silence(now) > silence_to_notice) piece_came_at_ = now;  // silence has a patience of its own
    if (now - piece_came_at_ < patience_with_a_call) return std::nullopt;
    return Parting{wire::Farewell::lost, Ending::lost, tr_later("The host's court did not arrive.")};
}

std::optional<Parting> PeerLobby::load_court() {
    try {
        Court court = parse_court(receiver_->text(), "court");
        court.name = offer_.court_name;
        check_online_court(court);
        if (trial_hash(court) != offer_.trial_hash)
            return Parting{wire::Farewell::plays_differently, Ending::refused, mismatch()};
        court_ = std::move(court);
        return std::nullopt;
    } catch (const BadInput& error) {
        return Parting{
            wire::Farewell::bad_court, Ending::refused,
            tr_later(
                "Pong {version} cannot load the court that the host's Pong {other} sent: {reason}",
                {{"version", build_.version}, {"other", rival_build_.version}, {"reason", error.what()}})};
    }
}

Setup PeerLobby::setup(int game) const {
    return {*court_, offer_.players, (offer_.seed + game - 1) & largest_seed};
}

}  // namespace pong
