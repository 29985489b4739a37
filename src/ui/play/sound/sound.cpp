#include "ui/play/sound/sound.hpp"

#include "ui/play/picture/court_view.hpp"
#include "ui/play/score/stakes.hpp"

namespace pong {
namespace {

constexpr std::size_t crowd = 40;  // balls
constexpr Tick patter = 8;         // in a crowd, one tick in this many is heard
constexpr Tick call_before_serve = ticks_per_second / 2;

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

}  // namespace

std::span<const Contact> heard_contacts(const Match& match, const Events& events) {
    if (match.world.balls.size() <= crowd) return events.contacts;
    const auto heard = std::ranges::find_if(events.contacts, [&](const Contact& contact) {
        const bool is_hit = contact.touch == Touch::strike || contact.other > contact.before.id;
        return breaks_brick(match.world, contact) || (is_hit && match.tick % patter == 0);
    });
    return {heard, heard == events.contacts.end() ? heard : heard + 1};
}

double loudness_of(const Court& court, const Contact& contact) {
    return std::clamp(0.6 * length(contact.before.velocity) / court.serve.speed - 0.2, 0.4, 1.0);
}

std::optional<Sound> contact_sound(const Court& court, const Match& match, const Events& events,
                                   const Contact& contact) {
    if (is_glide(contact)) return std::nullopt;
    const double loudness = loudness_of(court, contact);
    const double pan = pan_of(court.world, contact.before.position);
    if (contact.touch == Touch::strike)
        return Sound{Cue::hit, loudness, pan, 7 * rally_heat(match)};  // up to a fifth
    if (contact.touch != Touch::out) return Sound{Cue::wall, std::min(1.3 * loudness, 1.0), pan};
    if (match.phase == Phase::over || events.ruling)
        return std::nullopt;  // a point is heard when it is called
    return Sound{Cue::ball_lost, 1, pan};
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

std::optional<Tone> ball_tone(const World& world) {
    if (world.balls.empty()) return std::nullopt;
    const auto plain = std::ranges::find(world.balls, 0.0, &Ball::radius);
    const Vec2 position = (plain != world.balls.end() ? *plain : world.balls.front()).position;
    return Tone{std::clamp(position.y / world.size.y, 0.0, 1.0), pan_of(world, position)};
}

}  // namespace pong
