#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/meeting/strike_list.hpp"
#include "net/meeting/terms.hpp"
#include "net/network.hpp"

namespace pong {

/// The host's half of the handshake. It keeps nothing about a caller, and does no curve arithmetic for one,
/// until the caller has proven its address.
class HostDoor {
public:
    HostDoor(std::shared_ptr<Network> network, PeerOptions options, const Court& court, std::int64_t seed);

    void receive(const Datagram& datagram, double now);
    void update(double now);

    /// Who waits to be accepted, and who has the seat. Each may be null.
    const Terms* asker() const { return asker_ ? &asker_->terms : nullptr; }
    const Terms* guest() const { return guest_ ? &guest_->terms : nullptr; }

    void accept();
    void decline(double now);

    /// While the guest is not there, another who has the code may take the seat.
    void set_guest_away(bool is_away) { is_guest_away_ = is_away; }

    /// Frees the seat.
    void reopen(std::string notice);

    /// Tells whoever is asking that the host has gone.
    void close();

    /// In place of `receive`, once the meeting has ended: a page that was reloaded in play calls again.
    void turn_away(const Datagram& datagram);

    bool has_been_called() const { return has_been_called_; }
    const std::string& notice() const { return notice_; }

private:
    /// One exchange of shares, and so one guess at the code.
    struct Caller {
        std::uint64_t cookie = 0;
        Share share{};
        Share own_share{};
        Terms terms;
        bool has_proven_key = false;
        std::optional<wire::Objection> dismissal;  // kept, since a late copy of its call may yet come
    };

    void answer_former_guest(const Datagram& datagram);
    void free_seat(wire::Objection objection);
    Bytes answer(const Address& from, std::uint64_t token, const wire::Hello& hello, double now);
    std::optional<wire::Objection> bar(const Address& from, const wire::Hello& hello, double now) const;
    std::shared_ptr<Caller> exchange(const Address& from, std::uint64_t token, const wire::Hello& hello);
    bool check_proof(Caller& caller, const wire::Hello& hello);
    wire::Message place(const std::shared_ptr<Caller>& caller, double now);
    bool has_seat_for(bool has_code) const { return !guest_ || (has_code && is_guest_away_); }
    std::uint64_t cookie_for(const Address& address, std::uint64_t token) const;
    void send_to(const Caller& caller, wire::Message message);
    void dismiss(std::shared_ptr<Caller>& caller, wire::Objection objection);

    std::shared_ptr<Network> network_;
    PeerOptions options_;
    wire::Offer offer_;  // before a guest's wishes are added
    ShortHashKey key_;
    StrikeList guesses_{5, 2};
    StrikeList all_guesses_{100, 0.2};  // as from one machine, since a relay can invent addresses
    StrikeList declined_{1, 5};
    std::vector<std::shared_ptr<Caller>> callers_;  // the oldest first
    std::shared_ptr<Caller> asker_;
    std::shared_ptr<Caller> guest_;
    std::shared_ptr<Caller> former_guest_;
    double asker_heard_at_ = 0;
    bool is_guest_away_ = false;
    bool has_been_called_ = false;
    std::string notice_;
};

}  // namespace pong
