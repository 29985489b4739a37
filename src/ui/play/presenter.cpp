#include "ui/play/presenter.hpp"

#include "ui/hooks.hpp"
#include "ui/play/controls/person_input.hpp"
#include "ui/play/sound/soundtrack.hpp"

namespace pong {
namespace {

void add_sounds(std::vector<Sound>& sounds, const Session& session, const Layers& layers) {
    std::vector<Sound> others;
    add_score_sounds(others, session.setup, session.match, session.events);
    for (const Contact& contact : heard_contacts(session.match, session.events)) {
        std::optional<Sound> sound =
            contact_sound(session.setup.court, session.match, session.events, contact);
        for (const auto& layer : layers) layer->voice(session, contact, sound);
        if (sound) sounds.push_back(*sound);
    }
    for (const auto& layer : layers) layer->edit_sounds(session, others);
    sounds.insert(sounds.end(), others.begin(), others.end());
}

}  // namespace

Presenter::Presenter(const Court& court, Audience shown_to) : audience(shown_to), layers(layers_for(court)) {}

void Presenter::present(const Session& session, AppState& app) {
    const Match& match = session.match;
    const Events& events = session.events;
    trails.observe(match, events);
    effects.observe(match, events, tick_seconds);
    points.observe(match, events, tick_seconds);
    for (const auto& layer : layers) {
        layer->grow_older(tick_seconds);
        layer->observe(session, audience);
    }
    if (events.served || match.tick > ruled_at + Tick{2} * ticks_per_second) ruling.reset();
    if (events.ruling) {
        ruling = events.ruling;
        ruled_at = match.tick;
    }
    if (audience == Audience::demo) return;

    add_sounds(app.sounds, session, layers);
    if (const std::optional<music::Accent> accent = accent_of(match, events)) app.accent = accent;
    app.tone = ball_tone(match.world);
    has_person_returned |=
        !session.setup.has_person() && match.returns > 0;  // a watcher has read the hints by now
    for (const Player player : both_players) {
        if (audience != Audience::player || !session.setup.is_person(player)) continue;
        has_person_moved |= match.world.paddles[player].value().velocity != Vec2{};
        if (std::ranges::count(events.contacts, surface_of(player), &Contact::surface) == 0) continue;
        has_person_returned |= has_person_moved;
        if (const std::optional<int> pad = controls_of(player, session.setup, app).pad)
            app.rumbles.push_back(*pad);
    }
}

void Presenter::fade(const Match& match, double seconds) {
    const Events nothing;
    effects.observe(match, nothing, seconds);
    points.observe(match, nothing, seconds);
    for (const auto& layer : layers) layer->grow_older(seconds);
}

void Presenter::clear() {
    trails.clear();
    effects.clear();
    points = {};
    for (const auto& layer : layers) layer->clear();
    ruling.reset();
}

}  // namespace pong
