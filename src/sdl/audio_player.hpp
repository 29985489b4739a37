#pragma once

#include <SDL_mixer.h>

#include <atomic>
#include <optional>
#include <span>
#include <vector>

#include "sdl/handle.hpp"
#include "storage/profile/settings.hpp"
#include "ui/play/sound.hpp"

namespace pong {

/// Plays the slam and the other sounds through SDL2_mixer. With no sound device it is silent,
/// and looks for one whenever it has something to play.
class AudioPlayer {
public:
    AudioPlayer();
    ~AudioPlayer();
    AudioPlayer(const AudioPlayer&) = delete;
    AudioPlayer& operator=(const AudioPlayer&) = delete;

    /// Starts one frame's sounds, and holds or ends the ball's tone.
    void play(std::span<const Sound> sounds, std::optional<Tone> tone, const Settings& settings);

private:
    /// What one channel is playing, at the pitch that was asked for.
    struct Voice {
        std::vector<Sint16> samples;
        Handle<Mix_Chunk, Mix_FreeChunk> chunk;  // points into `samples`
    };

    bool open();
    void close();
    bool is_open() const { return !voices_.empty(); }
    static int notice_unplugging(void* self, SDL_Event* event);
    static void add_tone(void* self, Uint8* bytes, int size);

    Uint64 tried_at_ = 0;  // milliseconds
    std::atomic<bool> is_unplugged_ = false;
    EnumTable<Cue, Handle<Mix_Chunk, Mix_FreeChunk>> chunks_;
    std::vector<Voice> voices_;

    // The tone is made on the audio thread, from these.
    std::atomic<double> hertz_ = 0;
    std::atomic<double> wanted_left_ = 0;
    std::atomic<double> wanted_right_ = 0;
    Vec2 level_;  // left and right; it glides to what is wanted, so as not to click
    double degrees_ = 0;
};

}  // namespace pong
