#pragma once

#include <optional>

#include "pong/game/match.hpp"
#include "ui/music/mood.hpp"
#include "ui/play/sound/sound.hpp"

// What a game asks of the music.
namespace pong {

class GameOnScreen;

/// The court's track, with a layer more for every four returns of the rally.
music::Mood mood_of(const GameOnScreen& game);

/// The point, return or broken brick of this tick, if it had one.
std::optional<music::Accent> accent_of(const Match& match, const Events& events);

/// A sound that has a clear pitch is moved into the track's key.
Sound in_key(Sound sound, music::Track track);

}  // namespace pong
