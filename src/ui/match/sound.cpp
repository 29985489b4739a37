#include "ui/match/sound.hpp"

#include "ui/match/table_sound.hpp"

namespace pong {
namespace {

constexpr std::size_t crowd = 40;  // balls
constexpr Tick patter = 8;         // in a crowd, one tick in this many is heard

Sound modern_sound(const Court& court, const Contact& contact) {
    // Half as loud at the serve's speed as at two and a half times that.
    const double loudness =
        std::clamp((0.5 + length(contact.before.velocity) / court.serve.speed) / 3, 0.25, 1.0);
    const double pan = pan_of(court.world, contact.before.position);
    if (contact.touch == Touch::out) return {Cue::point, 1, pan};
    if (is_racket_table_or_net(contact)) return {table_tennis_cue(contact), loudness, pan};
    return {contact.touch == Touch::strike ? Cue::slam : Cue::wall, loudness, pan};
}

Sound arcade_sound(const Contact& contact) {
    if (contact.touch == Touch::out) return {Cue::beep_point};
    return {player_of(contact.surface) ? Cue::beep_paddle : Cue::beep_wall};
}

}  // namespace

void add_sounds(std::vector<Sound>& sounds, const Court& court, const Match& match, const Events& events) {
    const bool has_umpire = std::holds_alternative<TableTennisRules>(court.rules);
    if (has_umpire) add_umpire_sounds(sounds, match, events);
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
