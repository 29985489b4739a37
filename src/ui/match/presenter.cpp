#include "ui/match/presenter.hpp"

#include "ui/input/person_input.hpp"

namespace pong {

void Presenter::present(const Session& session, AppState& app) {
    const Match& match = session.match;
    const Events& events = session.events;
    trails.observe(match, events);
    effects.observe(match, events, tick_seconds);
    points.observe(match, events, tick_seconds);
    slams.observe(events, tick_seconds);
    bricks.observe(match, events, tick_seconds);
    if (events.served || match.tick > ruled_at + Tick{2} * ticks_per_second) ruling.reset();
    if (events.ruling) {
        ruling = events.ruling;
        ruled_at = match.tick;
    }
    if (audience == Audience::demo) return;

    if (audience == Audience::player) coach.observe(session, app);
    add_sounds(app.sounds, session.setup, match, events);
    app.tone = ball_tone(match.world);
    for (const Player player : both_players) {
        const bool has_hit = std::ranges::count(events.contacts, surface_of(player), &Contact::surface) > 0;
        if (!has_hit || audience != Audience::player || !session.setup.is_person(player)) continue;
        if (const std::optional<int> pad = controls_of(player, session.setup, app).pad)
            app.rumbles.push_back(*pad);
    }
}

void Presenter::fade(const Match& match, double seconds) {
    const Events nothing;
    effects.observe(match, nothing, seconds);
    points.observe(match, nothing, seconds);
    slams.observe(nothing, seconds);
    bricks.observe(match, nothing, seconds);
}

void Presenter::clear() {
    trails.clear();
    effects.clear();
    points = {};
    slams = {};
    bricks = {};
    ruling.reset();
}

}  // namespace pong
