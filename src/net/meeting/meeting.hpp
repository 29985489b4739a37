#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "net/meeting/game_link.hpp"
#include "net/meeting/lobby.hpp"
#include "net/meeting/peer_link.hpp"

namespace pong {

/// All that follows a handshake: getting ready, games, pauses, silences and the parting.
class PeerMeeting {
public:
    /// A host has the court, and a guest has none. The status is kept up to date, and must outlive this.
    PeerMeeting(std::shared_ptr<Network> network, PeerOptions options, const Terms& terms,
                const std::optional<Court>& court, PeerStatus& status, double now);

    void receive(const Datagram& datagram, double now);
    void update(double now, const TickViewer& view);

    void get_ready();
    void set_pausing(bool is_pausing);
    void end_long_pause();
    void leave();

    const SeeSaw* game() const { return game_ ? &game_->game() : nullptr; }

private:
    void hear(const wire::Report& report);
    void start_game();
    PeerState wait_in_lobby();
    PeerState play(double seconds, const TickViewer& view);
    PeerState finish(double seconds);
    bool is_out_of_touch() const;
    double patience() const;
    std::optional<Parting> reason_to_part() const;
    Parting rivals_parting() const;
    void part(const Parting& parting);
    void send_report();
    void update_status();

    PeerOptions options_;
    Player own_;
    PeerLink link_;
    PeerLobby lobby_;
    std::unique_ptr<GameLink> game_;
    PeerStatus& status_;

    wire::Report rival_;  // the latest
    bool has_shown_end_ = false;
    std::uint16_t ready_for_ = 0;
    wire::Farewell farewell_ = wire::Farewell::none;

    // In seconds.
    double now_;
    double report_due_at_;
    double count_left_ = 0;
    double waited_ = 0;      // out of touch
    double paused_for_ = 0;  // by the rival, since the last tick of play
    double finished_for_ = 0;
};

}  // namespace pong
