#pragma once

#include "ui/play/picture/court_picture.hpp"
#include "ui/visit.hpp"

namespace pong {

/// Where the court is in the window.
inline CourtView view_of(Visit& visit) {
    visit.screens.draw(1);
    return visit.app().controls.view;
}

/// The shapes of one kind, back to front.
template <class Kind>
std::vector<Kind> all_drawn(const Canvas& canvas) {
    std::vector<Kind> found;
    for (const Shape& shape : canvas.shapes) {
        if (const Kind* each = std::get_if<Kind>(&shape)) found.push_back(*each);
    }
    return found;
}

/// The lines on the court, which in a game with no sparks are its trails.
inline std::vector<Stroke> lines_on_court(Visit& visit) {
    const Box frame = view_of(visit).frame;
    std::vector<Stroke> lines = all_drawn<Stroke>(visit.screens.draw(1));
    std::erase_if(lines, [&](const Stroke& line) { return !contains(frame, line.from.at); });
    return lines;
}

inline bool has_ring_round(Visit& visit, Vec2 on_court, double within = 1) {
    const Vec2 at = view_of(visit).point(on_court);
    return std::ranges::any_of(all_drawn<Ring>(visit.screens.draw(1)),
                               [&](const Ring& ring) { return length(ring.centre - at) < within; });
}

/// The ball flies past a second paddle that cannot move, so the first player wins at once.
inline constexpr std::string_view walkover_court = R"(
name = "Walkover"
size = [1200, 600]
edges = { left = "goal", right = "goal" }
ball = { position = [600, 300], velocity = [900, 0] }
paddle1 = { position = [43, 300] }
paddle2 = { position = [1157, 100], speed = 0 }
rules = { kind = "match", points = 1, win_by = 1 }
)";

/// On the title, with a court of their own chosen.
struct OwnCourtVisit : Visit {
    explicit OwnCourtVisit(std::string_view text = walkover_court) {
        write_court(text);
        app().settings.court = court_sources(courts()).back().id;
    }
    void write_court(std::string_view text) { home.write("courts/own.toml", std::string(text)); }
    FilePath courts() { return app().profile.folder("courts"); }
    Record saved() { return Profile(home.folder).record(record_key(load_court("own", courts()), courts())); }
    void enter_and_finish() {
        tap(Key::enter);
        wait_until_still();
    }
};

/// A game with no screen, whose world can be set by hand before a tick is shown.
struct Staged {
    explicit Staged(const Court& court, Inputs pushes = {})
        : session({court, {{PlayerKind::still, PlayerKind::still}}},
                  {{pushing(pushes[Player::one]), pushing(pushes[Player::two])}}),
          presenter(court, Audience::spectator) {}

    static std::shared_ptr<InputSource> pushing(Input push) {
        return std::make_shared<Scripted>([push](const Match&) { return push; });
    }

    void tick() {
        session.tick();
        presenter.present(session, app);
    }
    std::vector<Ball>& balls() { return session.match.world.balls; }
    std::ptrdiff_t heard(Cue cue) const { return std::ranges::count(app.sounds, cue, &Sound::cue); }

    std::vector<Text> captions(const CourtView& view) const {
        Canvas canvas{.font = app.font.get()};
        draw_court(
            {canvas, {session.setup.court, session.match, session.events, presenter}, view, app.settings});
        return all_drawn<Text>(canvas);
    }
    std::vector<Text> captions() const {
        return captions(CourtView::fit(session.setup.court, Canvas{}.whole()));
    }

    AppState app{.profile = Profile(), .font = std::make_shared<Glyphs>()};
    Session session;
    Presenter presenter;
};

}  // namespace pong
