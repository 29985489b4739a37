#include "sdl/audio_player.hpp"

#include "storage/output.hpp"
#include "ui/play/soundtrack.hpp"

namespace pong {
namespace {

using music::sample_rate;
constexpr Uint64 milliseconds_between_tries = 1000;

// Each kind of sound has one channel, where a new sound takes over from the last. The channels' shares of
// full scale and the tone's add up to less than 1, so the mix can never clip. Hits and points seldom
// overlap, so they share the one loud channel. The music takes what room is left.
enum class Channel { lead, surface, aside, count };
constexpr EnumTable<Channel, double> shares{{0.7, 0.14, 0.11}};
constexpr double tone_share = 0.045;

struct Source {
    std::string_view file;
    Channel channel;
};

constexpr EnumTable<Cue, Source> sources{{
    Source{"sounds/hit.wav", Channel::lead},          Source{"sounds/wall.wav", Channel::surface},
    Source{"sounds/point.wav", Channel::lead},        Source{"sounds/game-over.wav", Channel::lead},
    Source{"sounds/menu.wav", Channel::aside},        Source{"sounds/beep-paddle.wav", Channel::lead},
    Source{"sounds/beep-wall.wav", Channel::surface}, Source{"sounds/beep-point.wav", Channel::aside},
    Source{"sounds/racket.wav", Channel::lead},       Source{"sounds/table.wav", Channel::lead},
    Source{"sounds/net.wav", Channel::surface},       Source{"sounds/slam.wav", Channel::lead},
    Source{"sounds/mistimed.wav", Channel::surface},  Source{"sounds/point-lost.wav", Channel::lead},
    Source{"sounds/ball-lost.wav", Channel::aside},   Source{"sounds/match-point.wav", Channel::lead},
    Source{"sounds/deuce.wav", Channel::lead},        Source{"sounds/win.wav", Channel::lead},
    Source{"sounds/brick.wav", Channel::lead},        Source{"sounds/prize.wav", Channel::aside},
    Source{"sounds/knock.wav", Channel::lead},        Source{"sounds/ramp.wav", Channel::surface},
    Source{"sounds/bumper.wav", Channel::lead},       Source{"sounds/kick.wav", Channel::lead},
    Source{"sounds/portal.wav", Channel::aside},      Source{"sounds/mover.wav", Channel::surface},
}};

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// With no sound card ALSA prints a page of its own errors, where our one line says it all.
void hush_alsa() {
    static void* const alsa = SDL_LoadObject("libasound.so.2");  // kept, or the handler would go with it
    if (void* const set_handler =
            alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr) {
        reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(set_handler)(ignore_alsa_error);
    }
}

/// The left and right gains for a pan.
Vec2 gains(double pan) {
    return {std::min(1 - pan, 1.0), std::min(1 + pan, 1.0)};
}

/// A stereo sound played faster or slower, as a tape would be.
std::vector<Sint16> transposed(const Mix_Chunk& chunk, double semitones) {
    const std::span<const Sint16> from(reinterpret_cast<const Sint16*>(chunk.abuf),
                                       chunk.alen / sizeof(Sint16));
    const double speed = std::exp2(semitones / 12);
    std::vector<Sint16> samples;
    for (double frame = 0; 2 * frame + 4 <= static_cast<double>(from.size()); frame += speed) {
        const std::size_t left = 2 * static_cast<std::size_t>(frame);
        for (const std::size_t i : {left, left + 1})
            samples.push_back(
                static_cast<Sint16>(from[i] + (from[i + 2] - from[i]) * (frame - std::floor(frame))));
    }
    return samples;
}

}  // namespace

AudioPlayer::AudioPlayer(AudioBuffer buffer) : buffer_(buffer) {
    hush_alsa();
    SDL_AddEventWatch(notice_unplugging, this);
    if (!open()) print_warning(SdlError("no sound").what());
}

AudioPlayer::~AudioPlayer() {
    SDL_DelEventWatch(notice_unplugging, this);
    close();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

/// The mixer starts SDL's audio if need be. That is left running, so another try takes about 0.1 ms.
bool AudioPlayer::open() {
    tried_at_ = SDL_GetTicks64();
    // With no changes allowed, SDL converts to whatever the device wants.
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, static_cast<int>(buffer_), nullptr, 0) != 0)
        return false;
    for (std::size_t cue = 0; cue < count_of<Cue>; ++cue)
        chunks_.values[cue].reset(Mix_LoadWAV_RW(open_asset(sources.values[cue].file), 1));
    voices_.resize(count_of<Channel>);
    Mix_SetPostMix(finish_mix, this);
    return true;
}

void AudioPlayer::close() {
    if (!is_open()) return;
    Mix_SetPostMix(nullptr, nullptr);
    Mix_HaltChannel(-1);
    voices_.clear();
    chunks_ = {};
    Mix_CloseAudio();
}

/// SDL numbers only a device that is open, and ours is the only one.
int AudioPlayer::notice_unplugging(void* self, SDL_Event* event) {
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which != 0)
        static_cast<AudioPlayer*>(self)->is_unplugged_ = true;
    return 0;
}

void AudioPlayer::play_music(music::Mood mood, std::optional<music::Accent> accent, double volume) {
    heard_track_ = volume > 0 ? mood.track : music::Track::none;
    band_.follow(mood, volume);
    if (accent) band_.answer(*accent);
}

void AudioPlayer::play(std::span<const Sound> sounds, std::optional<Tone> tone, const Settings& settings) {
    if (is_unplugged_.exchange(false)) close();
    const bool is_wanted = !settings.muted && (!sounds.empty() || tone || heard_track_ != music::Track::none);
    if (!is_open() && is_wanted && SDL_GetTicks64() - tried_at_ >= milliseconds_between_tries) open();
    if (!is_open()) return;

    const double volume = settings.muted ? 0 : settings.volume / 100.0;
    if (volume == 0) Mix_HaltChannel(-1);

    EnumTable<Channel, std::optional<Sound>> loudest;
    for (const Sound& sound : sounds) {
        std::optional<Sound>& rival = loudest[sources[sound.cue].channel];
        if (sound.cue == Cue::slam) band_.duck();
        if (!rival || sound.loudness >= rival->loudness) rival = sound;
    }
    for (const std::optional<Sound>& sound : loudest) {
        if (!sound || volume == 0 || !chunks_[sound->cue]) continue;
        const Channel channel = sources[sound->cue].channel;
        const int number = static_cast<int>(channel);
        const Vec2 gain = gains(sound->pan) * (255 * sound->loudness * volume);
        Mix_HaltChannel(number);  // first, since the end of the old sound would take the new panning with it
        Mix_Volume(number, static_cast<int>(MIX_MAX_VOLUME * shares[channel]));
        Mix_SetPanning(number, static_cast<Uint8>(gain.x), static_cast<Uint8>(gain.y));
        Voice& voice = voices_[static_cast<std::size_t>(number)];
        voice.samples = transposed(*chunks_[sound->cue], in_key(*sound, heard_track_).semitones);
        voice.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(voice.samples.data()),
                                            static_cast<Uint32>(voice.samples.size() * sizeof(Sint16))));
        Mix_PlayChannel(number, voice.chunk.get(), 0);
    }

    const Vec2 level = tone ? gains(tone->pan) * (tone_share * volume) : Vec2{};
    wanted_left_ = level.x;
    wanted_right_ = level.y;
    if (tone) hertz_ = 220 * std::pow(4, tone->height);  // two octaves from bottom to top
}

void AudioPlayer::finish_mix(void* self, Uint8* bytes, int size) {
    AudioPlayer& player = *static_cast<AudioPlayer*>(self);
    const std::span<Sint16> samples(reinterpret_cast<Sint16*>(bytes),
                                    static_cast<std::size_t>(size) / sizeof(Sint16));
    player.add_tone(samples);
    player.band_.add_to(samples);
}

void AudioPlayer::add_tone(std::span<Sint16> samples) {
    const Vec2 wanted{wanted_left_, wanted_right_};
    if (wanted == Vec2{} && length(level_) < 1e-5) return;

    const double turn = 360 * hertz_ / sample_rate;
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        level_ = level_ + (wanted - level_) * 0.004;
        degrees_ = std::fmod(degrees_ + turn, 360);
        const Vec2 value = level_ * (SDL_MAX_SINT16 * direction(degrees_).y);
        samples[i] = static_cast<Sint16>(samples[i] + value.x);
        samples[i + 1] = static_cast<Sint16>(samples[i + 1] + value.y);
    }
}

}  // namespace pong
