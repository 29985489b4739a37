#include "ui/match/sound.hpp"

namespace pong {
namespace {

constexpr std::size_t crowd = 40;  // balls
constexpr Tick patter = 8;         // in a crowd, one tick in this many is heard

double pan_of(const World& world, Vec2 position) {
    return 0.8 * std::clamp(2 * position.x / world.size.x - 1, -1.0, 1.0);
}

Sound modern_sound(const Court& court, const Contact& contact) {
    // Half as loud at the serve's speed as at two and a half times that.
    const double loudness =
        std::clamp((0.5 + length(contact.before.velocity) / court.serve.speed) / 3, 0.25, 1.0);
    const double pan = pan_of(court.world, contact.before.position);
    if (contact.touch == Touch::out) return {Cue::point, 1, pan};
    if (contact.after.struck_by) return {Cue::racket, loudness, pan};
    if (contact.surface == Surface::table) return {Cue::table, loudness, pan};
    if (contact.surface == Surface::net) return {Cue::net, loudness, pan};
    return {contact.touch == Touch::strike ? Cue::slam : Cue::wall, loudness, pan};
}

Sound arcade_sound(const Contact& contact) {
    if (contact.touch == Touch::out) return {Cue::beep_point};
    return {player_of(contact.surface) ? Cue::beep_paddle : Cue::beep_wall};
}

}  // namespace

void add_sounds(std::vector<Sound>& sounds, const Court& court, const Match& match, const Events& events) {
    // In table tennis a point is called, and a ball that leaves the court may be long dead.
    const bool has_umpire = std::holds_alternative<TableTennisRules>(court.rules);
    if (has_umpire && events.served)
        sounds.push_back({Cue::racket, 0.4, pan_of(match.world, match.next_serve.position)});
    if (has_umpire && events.ruling && events.ruling->scorer && match.phase != Phase::over)
        sounds.push_back({Cue::point});

    const bool is_crowded = match.world.balls.size() > crowd;
    for (const Contact& contact : events.contacts) {
        if (is_crowded && (contact.touch != Touch::strike || match.tick % patter != 0)) continue;
        Sound sound = court.look == Look::arcade ? arcade_sound(contact) : modern_sound(court, contact);
        if (sound.cue == Cue::point && (match.phase == Phase::over || has_umpire)) continue;
        if (sound.cue == Cue::point && !match.world.balls.empty()) sound.loudness = 0.4;
        sounds.push_back(sound);
        if (is_crowded) break;
    }
    if (match.phase == Phase::over && court.look != Look::arcade) sounds.push_back({Cue::game_over});
}

std::optional<Tone> ball_tone(const World& world) {
    if (world.balls.empty()) return std::nullopt;
    const Vec2 position = world.balls.front().position;
    return Tone{std::clamp(position.y / world.size.y, 0.0, 1.0), pan_of(world, position)};
}

}  // namespace pong
