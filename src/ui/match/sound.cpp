#include "ui/match/sound.hpp"

#include "game/discs/plain_ball.hpp"
#include "ui/effects/brick_effects.hpp"
#include "ui/effects/stakes.hpp"
#include "ui/match/table_sound.hpp"
#include "ui/picture/court_view.hpp"

namespace pong {
namespace {

constexpr std::size_t crowd = 40;  // balls
constexpr Tick patter = 8;         // in a crowd, one tick in this many is heard
constexpr Tick call_before_serve = ticks_per_second / 2;

/// A harder knock is louder, and a larger disc lower.
Sound knock_sound(const Court& court, const Contact& contact) {
    const double jolt = length(contact.after.velocity - contact.before.velocity) / court.serve.speed;
    const double size = contact.before.radius / court.world.size.y;
    return {Cue::knock, std::clamp(0.4 + 3 * jolt, 0.4, 1.0), pan_of(court.world, contact.before.position),
            std::round(std::clamp(6 - 80 * size, -6.0, 6.0))};
}

/// The slam that this contact was, if any.
const Slam* slam_of(const Events& events, const Contact& contact) {
    const auto slam = std::ranges::find_if(events.slams, [&](const Slam& each) {
        return each.ball.id == contact.after.id && surface_of(each.player) == contact.surface;
    });
    return slam != events.slams.end() ? &*slam : nullptr;
}

Sound modern_sound(const Court& court, const Match& match, const Events& events, const Contact& contact) {
    // At twice the serve's speed a ball is 8 dB louder, which is as loud as it gets.
    const double speed = length(contact.before.velocity) / court.serve.speed;
    const double loudness = std::clamp(0.6 * speed - 0.2, 0.4, 1.0);
    const double pan = pan_of(court.world, contact.before.position);
    const double rise = 7 * rally_heat(match);  // a long rally climbs by a fifth
    if (contact.touch == Touch::out) return {Cue::ball_lost, 1, pan};
    if (contact.other) return knock_sound(court, contact);
    if (is_racket_table_or_net(contact))
        return {table_tennis_cue(contact), loudness, pan, contact.after.struck_by ? rise : 0};
    if (contact.touch != Touch::strike) return {Cue::wall, std::min(1.3 * loudness, 1.0), pan};
    if (const Slam* slam = slam_of(events, contact))
        return {Cue::power_slam, 1, pan / 2, slam->ball.slams - 1.0};
    return {Cue::slam, loudness, pan, rise};
}

/// Good news for a person who plays alone is their own. Between equals, all of it is.
bool is_bad_news(const Setup& setup, Player scorer) {
    return setup.is_person(other(scorer)) && !setup.is_person(scorer);
}

/// A point comes from its scorer's side, and rises or falls. Two equals have a pitch each.
Sound point_sound(const Setup& setup, const Match& match, Player scorer) {
    const bool is_left = scorer == left_player(match.world);
    const double pan = is_left ? -0.5 : 0.5;
    if (is_bad_news(setup, scorer)) return {Cue::point_lost, 1, pan};
    return {Cue::point, 1, pan, is_left ? 0.0 : -5.0};
}

void add_score_sounds(std::vector<Sound>& sounds, const Setup& setup, const Match& match,
                      const Events& events) {
    if (match.phase == Phase::over) {
        const std::optional<Player> victor = winner(setup.court, match);
        const bool is_won = match.progress.is_done || (victor && !is_bad_news(setup, *victor));
        sounds.push_back({is_won ? Cue::win : Cue::game_over});
    } else if (events.ruling && events.ruling->scorer) {
        sounds.push_back(point_sound(setup, match, *events.ruling->scorer));
    } else if (match.phase == Phase::waiting && match.serve_tick - match.tick == call_before_serve) {
        if (const std::optional<Stakes> stakes = stakes_of(setup.court, match))
            sounds.push_back({stakes->kind == Stakes::Kind::deuce ? Cue::deuce : Cue::match_point});
    }
}

/// Bricks higher up the court ring higher, so that a run of them is not one note.
Sound brick_sound(const World& world, const Contact& contact) {
    const Vec2 position = contact.before.position;
    return {Cue::brick, 1, pan_of(world, position),
            std::round(6 * std::clamp(position.y / world.size.y, 0.0, 1.0)) - 3};
}

Sound arcade_sound(const Contact& contact) {
    if (contact.touch == Touch::out) return {Cue::beep_point};
    return {player_of(contact.surface) ? Cue::beep_paddle : Cue::beep_wall};
}

}  // namespace

void add_sounds(std::vector<Sound>& sounds, const Setup& setup, const Match& match, const Events& events) {
    const Court& court = setup.court;
    const bool has_umpire = std::holds_alternative<TableTennisRules>(court.rules);
    if (has_umpire) add_serve_sound(sounds, match, events);
    const bool is_crowded = match.world.balls.size() > crowd;
    bool has_pattered = false;  // a crowd makes one sound in a tick, but every slam is heard
    for (const Contact& contact : events.contacts) {
        const bool is_burst = breaks_brick(match.world, contact);
        const bool is_hit = contact.touch == Touch::strike || contact.other;
        if (is_echo(contact)) continue;
        const bool is_patter = !has_pattered && (is_burst || (is_hit && match.tick % patter == 0));
        if (is_crowded && !is_patter && slam_of(events, contact) == nullptr) continue;
        const Sound sound = is_burst                     ? brick_sound(match.world, contact)
                            : court.look == Look::arcade ? arcade_sound(contact)
                                                         : modern_sound(court, match, events, contact);
        // A point is heard when it is called. In table tennis a ball that leaves may be long dead.
        if (sound.cue == Cue::ball_lost && (match.phase == Phase::over || has_umpire || events.ruling))
            continue;
        sounds.push_back(sound);
        has_pattered = true;
    }
    for (const PrizeWon& won : events.prizes)
        sounds.push_back({Cue::prize, 1, pan_of(match.world, won.position)});
    if (court.look == Look::arcade) return;
    if (events.mistimed)
        sounds.push_back(
            {Cue::mistimed, 1, pan_of(match.world, match.world.paddles[*events.mistimed].value().position)});
    add_score_sounds(sounds, setup, match, events);
}

std::optional<Tone> ball_tone(const World& world) {
    if (world.balls.empty()) return std::nullopt;
    const Vec2 position = main_ball(world).position;
    return Tone{std::clamp(position.y / world.size.y, 0.0, 1.0), pan_of(world, position)};
}

}  // namespace pong
