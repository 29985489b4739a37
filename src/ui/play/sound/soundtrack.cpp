#include "ui/play/sound/soundtrack.hpp"

#include "ui/music/score.hpp"
#include "ui/play/game_on_screen.hpp"

namespace pong {
namespace {

constexpr int returns_per_layer = 4;

music::Track track_of(const Staging& staging) {
    using music::Track;
    if (staging.music == Music::quiet) return Track::quiet;
    if (staging.music == Music::none || !staging.place) return Track::none;
    constexpr std::array by_place{Track::rooftops, Track::orchard, Track::glacier, Track::forge,
                                  Track::orbit};
    return by_place.at(static_cast<std::size_t>(*staging.place));
}

std::uint8_t rung_on(const Paddle& paddle, Vec2 ball) {
    const double share = 0.5 + (ball.y - paddle.position.y) / paddle.size.y;
    return static_cast<std::uint8_t>(std::clamp(share * music::answer_notes, 0.0, music::answer_notes - 1.0));
}

}  // namespace

music::Mood mood_of(const GameOnScreen& game) {
    const Match& match = game.match();
    music::Mood mood{track_of(game.court().staging)};
    if (mood.track == music::Track::none || game.is_paused || game.has_ended()) return mood;
    if (match.phase == Phase::rally)
        mood.layer = static_cast<music::Layer>(
            std::min(match.rally / returns_per_layer, static_cast<int>(music::Layer::arpeggio)));
    // A game of one point would otherwise never hear its tune.
    const std::optional<Stakes> stakes = game.scene(1).stakes();
    mood.is_decisive = stakes && stakes->kind != Stakes::Kind::deuce && match.score != PerPlayer<int>{};
    return mood;
}

std::optional<music::Accent> accent_of(const Match& match, const Events& events) {
    using Kind = music::Accent::Kind;
    if (events.ruling && events.ruling->scorer) return music::Accent{Kind::point};
    const World& world = match.world;
    for (const Contact& contact : heard_contacts(match, events)) {
        const Vec2 ball = contact.before.position;
        const auto pan = static_cast<std::int8_t>(100 * pan_of(world, ball));
        const std::optional<Player> player = player_of(contact.surface);
        if (player && contact.touch == Touch::strike)
            return music::Accent{Kind::hit, rung_on(world.paddles[*player].value(), ball), pan};
        if (breaks_brick(world, contact)) return music::Accent{Kind::brick, 0, pan};
    }
    return std::nullopt;
}

Sound in_key(Sound sound, music::Track track) {
    if (track == music::Track::none) return sound;
    const music::Scale& key = music::score_of(track).key;
    switch (sound.cue) {
        case Cue::hit: {  // it climbs with the rally, from G4
            constexpr int recorded = 67;
            const int pitch = recorded + static_cast<int>(sound.semitones);
            sound.semitones = (key.has(pitch) ? pitch : pitch + 1) - recorded;
            break;
        }
        // These two are in C major once they are lowered, and the rest as they are.
        case Cue::point_lost: sound.semitones += key.shift - 3; break;
        case Cue::game_over: sound.semitones += key.shift - 1; break;
        case Cue::point:
        case Cue::ball_lost:
        case Cue::match_point:
        case Cue::deuce:
        case Cue::win:
        case Cue::prize:
        case Cue::bumper:
        case Cue::kick: sound.semitones += key.shift; break;
        default: break;
    }
    return sound;
}

}  // namespace pong
