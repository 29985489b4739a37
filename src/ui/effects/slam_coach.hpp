#pragma once

#include <string>

#include "game/session.hpp"
#include "paint/canvas.hpp"
#include "storage/profile/settings.hpp"
#include "ui/picture/court_view.hpp"

namespace pong {

struct AppState;
struct Scene;

/// Shows each person which key slams and when to tap it, until they have slammed once.
class SlamCoach {
public:
    /// Call after each tick of a game that people are playing.
    void observe(const Session& session, const AppState& app);

    void draw(Canvas& canvas, const Scene& scene, const CourtView& view, const Settings& settings) const;

private:
    PerPlayer<std::string> keys_;  // empty for a player who needs no teaching
    PerPlayer<bool> has_slammed_{};
};

}  // namespace pong
