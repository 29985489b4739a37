#pragma once

#include <string>

#include "ui/features/online/going_online.hpp"
#include "ui/kit/column.hpp"

namespace pong {

/// What a host sees before the first game: the link as a QR code, who has come, and the way to a relay.
class InviteView {
public:
    /// All three must outlive it.
    InviteView(const Rendezvous& meeting, const Picture& court_picture, AppState& app)
        : meeting_(meeting), court_picture_(court_picture), app_(app) {}

    /// Call after each update of the peer.
    void follow();

    /// It is not for a guest, nor before a relay answers. A small window has no room for it once a guest
    /// has come.
    bool suits(const Page& page) const;

    void show(Page& page);

private:
    const PeerStatus& status() const { return meeting_.peer->status(); }

    void show_picture(Column& column, double most_height) const;
    void show_advice(Column& column) const;
    void show_code(Column& column) const;
    void show_arrival(Column& column);
    void show_relay_offer(Page& page);
    std::string news() const;
    void copy() const;
    void move_to_relay();

    const Rendezvous& meeting_;
    const Picture& court_picture_;
    AppState& app_;
    std::string link_;  // that the QR code holds
    Picture qr_code_;
    bool is_offering_relay_ = false;
    std::string typed_relay_;
};

}  // namespace pong
