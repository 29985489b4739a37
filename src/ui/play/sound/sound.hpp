#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/enum_table.hpp"
#include "game/setup.hpp"
#include "pong/game/match.hpp"
#include "ui/music/recipe.hpp"

namespace pong {

enum class Cue {
    hit,  ///< any return off a paddle
    wall,
    point,      ///< won
    game_over,  ///< lost, or at the end of a run
    menu,
    beep_paddle,
    beep_wall,
    beep_point,
    racket,
    table,
    net,
    slam,  ///< a return with a well-timed push
    mistimed,
    point_lost,
    ball_lost,  ///< with nothing scored, or with others still in play
    match_point,
    deuce,
    win,
    brick,  ///< as it bursts
    prize,
    knock,  ///< a disc meets a ball or another disc
    ramp,
    bumper,
    kick,  ///< off a bumper that adds speed
    portal,
    mover,
    count
};

/// Makes the sound from its recipe. The longest takes a few milliseconds.
music::Samples samples_of(Cue cue);

struct Sound {
    Cue cue = Cue::hit;
    double loudness = 1;   ///< 0 to 1
    double pan = 0;        ///< -1 is left and 1 right
    double semitones = 0;  ///< above the recipe's pitch
};

/// A steady note that tells where the ball is.
struct Tone {
    double height = 0;  ///< 0 at the bottom of the court and 1 at the top
    double pan = 0;
};

inline double pan_of(const World& world, Vec2 position) {
    return 0.8 * std::clamp(2 * position.x / world.size.x - 1, -1.0, 1.0);
}

/// A ball that only slides onto a slope or off it makes no sound and no sparks.
inline bool is_glide(const Contact& contact) {
    return contact.touch == Touch::bounce && !contact.other &&
           contact.after.velocity == contact.before.velocity;
}

/// Whether the brick that this contact met is now gone.
inline bool breaks_brick(const World& world, const Contact& contact) {
    return contact.barrier && !is_standing(world, *contact.barrier);
}

/// In a crowd of balls they thin out to a patter.
std::span<const Contact> heard_contacts(const Match& match, const Events& events);

/// At twice the serve's speed a ball is 8 dB louder, which is as loud as it gets.
double loudness_of(const Court& court, const Contact& contact);

/// A hit is higher as the rally goes on.
std::optional<Sound> contact_sound(const Court& court, const Match& match, const Events& events,
                                   const Contact& contact);

/// A point, a call of match point, or the end.
void add_score_sounds(std::vector<Sound>& sounds, const Setup& setup, const Match& match,
                      const Events& events);

std::optional<Tone> ball_tone(const World& world);

}  // namespace pong
