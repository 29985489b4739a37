#pragma once

#include <vector>

#include "ui/features/online/meeting.hpp"
#include "ui/widgets/buttons.hpp"

namespace pong {

/// All that comes before the first game: the host's invitation, the guest's call, and getting ready.
class Lobby {
public:
    Navigation handle(const Command& command, const Rendezvous& meeting, AppState& app);
    void draw(Canvas& canvas, const Rendezvous& meeting) const;
    std::vector<Hint> hints(const Rendezvous& meeting, const AppState& app) const;

    /// Call when the buttons have changed.
    void select_first() { buttons_ = {}; }

private:
    ButtonRow buttons_;
    bool has_copied_ = false;
};

}  // namespace pong
