#pragma once

#include "ui/app_state.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/play/game_on_screen.hpp"

namespace pong {

/// The computer playing itself, behind a menu.
class Demo : public GameOnScreen {
public:
    Demo(const Court& court, std::int64_t seed)
        : Demo(Setup{court, {{PlayerKind::hard, PlayerKind::hard}}, seed}) {}

    const Session& session() const override { return session_; }
    World& world() { return session_.match.world; }

private:
    explicit Demo(const Setup& setup)
        : GameOnScreen(setup.court, Audience::demo), session_(setup, make_seats(setup)) {}
    void advance() override { session_.tick(); }

    Session session_;
};

/// Behind a menu: as large as fits in the box, with no walls, score or words.
void draw_demo(Canvas& canvas, const Box& box, const Demo& demo, double blend, const Settings& settings);

/// A small picture of a court a moment after its first serve, on a ground of the court's own colour.
Picture thumbnail_of(const Court& court, AppState& app);

}  // namespace pong
