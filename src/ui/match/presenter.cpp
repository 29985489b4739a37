#include "ui/match/presenter.hpp"

#include "ui/input/person_input.hpp"

namespace pong {

void Presenter::present(const Session& session, AppState& app) {
    const Match& match = session.match;
    const Events& events = session.events;
    trails.observe(match, events);
    effects.observe(match, events);
    if (events.served || match.tick > ruled_at + Tick{2} * ticks_per_second) ruling.reset();
    if (events.ruling) {
        ruling = events.ruling;
        ruled_at = match.tick;
    }
    if (audience == Audience::demo) return;

    add_sounds(app.sounds, session.setup.court, match, events);
    app.tone = ball_tone(match.world);
    for (const Player player : both_players) {
        const bool has_hit = std::ranges::count(events.contacts, surface_of(player), &Contact::surface) > 0;
        if (!has_hit || audience != Audience::player || !session.setup.is_person(player)) continue;
        if (const std::optional<int> pad = controls_of(player, session.setup, app).pad)
            app.rumbles.push_back(*pad);
    }
}

void Presenter::fade(const Match& match) {
    effects.observe(match, {});
}

void Presenter::clear() {
    trails.clear();
    effects.clear();
    ruling.reset();
}

}  // namespace pong
