#pragma once

#include "ui/play/score/series.hpp"
#include "ui/screen.hpp"

namespace pong {

/// Before two people's first serve, each presses one of their own keys or touches their own half.
class GetReady {
public:
    GetReady() = default;  ///< waits for nobody
    explicit GetReady(const Setup& setup) : is_ready_{{!setup.has_two_people(), !setup.has_two_people()}} {}

    bool is_waiting() const { return !is_ready_[Player::one] || !is_ready_[Player::two]; }

    /// Call after each command.
    void notice_presses(const Controls& controls);
    void show(Page& page, const CourtView& view, const Series& series, const AppState& app) const;

private:
    PerPlayer<bool> is_ready_{{true, true}};
};

}  // namespace pong
