#pragma once

#include <SDL_mixer.h>

#include <atomic>
#include <optional>
#include <span>
#include <vector>

#include "sdl/handle.hpp"
#include "storage/profile/settings.hpp"
#include "ui/music/band.hpp"
#include "ui/play/sound/sound.hpp"

namespace pong {

/// How many frames are mixed at a time. A page mixes between its pictures, so it needs enough to outlast a
/// slow one.
enum class AudioBuffer { desktop = 512, page = 2048 };  // 11 and 43 ms

/// Plays the sounds and the music through SDL2_mixer. With no sound device it is silent,
/// and looks for one whenever it has something to play.
class AudioPlayer {
public:
    explicit AudioPlayer(AudioBuffer buffer);
    ~AudioPlayer();
    AudioPlayer(const AudioPlayer&) = delete;
    AudioPlayer& operator=(const AudioPlayer&) = delete;

    /// Call before `play`. `volume` is from 0 to 1.
    void play_music(music::Mood mood, std::optional<music::Accent> accent, double volume);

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
    static void finish_mix(void* self, Uint8* bytes, int size);
    void add_tone(std::span<Sint16> samples);

    AudioBuffer buffer_;
    Uint64 tried_at_ = 0;  // milliseconds
    std::atomic<bool> is_unplugged_ = false;
    EnumTable<Cue, music::Samples> made_;  // each when it is first played
    std::vector<Voice> voices_;

    music::Band band_;
    music::Track heard_track_ = music::Track::none;

    // The tone is made on the audio thread, from these.
    std::atomic<double> hertz_ = 0;
    std::atomic<double> wanted_left_ = 0;
    std::atomic<double> wanted_right_ = 0;
    Vec2 level_;  // left and right; it glides to what is wanted, so as not to click
    double degrees_ = 0;
};

}  // namespace pong
