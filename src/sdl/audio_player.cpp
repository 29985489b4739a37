#include "sdl/audio_player.hpp"

#include "storage/output.hpp"
#include "ui/play/sound/soundtrack.hpp"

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

Channel channel_of(Cue cue) {
    switch (cue) {
        case Cue::wall:
        case Cue::beep_wall:
        case Cue::net:
        case Cue::mistimed:
        case Cue::ramp:
        case Cue::mover: return Channel::surface;
        case Cue::menu:
        case Cue::beep_point:
        case Cue::ball_lost:
        case Cue::prize:
        case Cue::portal: return Channel::aside;
        default: return Channel::lead;
    }
}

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

/// A sound in stereo, played faster or slower, as a tape would be.
std::vector<Sint16> transposed(const music::Samples& from, double semitones) {
    const double speed = std::exp2(semitones / 12);
    std::vector<Sint16> stereo(2 * static_cast<std::size_t>(static_cast<double>(from.size() - 1) / speed));
    for (std::size_t i = 0; i < stereo.size(); i += 2) {
        const double place = static_cast<double>(i) / 2 * speed;
        const auto at = static_cast<std::size_t>(place);
        stereo[i] = stereo[i + 1] =
            static_cast<Sint16>(from[at] + (from[at + 1] - from[at]) * (place - static_cast<double>(at)));
    }
    return stereo;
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
    voices_.resize(count_of<Channel>);
    Mix_SetPostMix(finish_mix, this);
    return true;
}

void AudioPlayer::close() {
    if (!is_open()) return;
    Mix_SetPostMix(nullptr, nullptr);
    Mix_HaltChannel(-1);
    voices_.clear();
    Mix_CloseAudio();
}

/// Any output may be ours, since sdl2-compat does not say which has gone. Opening ours again does no harm.
int AudioPlayer::notice_unplugging(void* self, SDL_Event* event) {
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0)
        static_cast<AudioPlayer*>(self)->is_unplugged_ = true;
    return 0;
}

void AudioPlayer::play_music(music::Mood mood, std::optional<music::Accent> accent, double volume) {
    heard_track_ = volume > 0 ? mood.track : music::Track::none;
    band_.follow(mood, volume);
    if (accent) band_.answer(*accent);
}

void AudioPlayer::play(std::span<const Sound> sounds, std::optional<Tone> tone, const Settings& settings) {
    if (is_unplugged_.exchange(false)) {
        close();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);  // or sdl2-compat would open the lost device again
    }
    const bool is_wanted = !settings.muted && (!sounds.empty() || tone || heard_track_ != music::Track::none);
    if (!is_open() && is_wanted && SDL_GetTicks64() - tried_at_ >= milliseconds_between_tries) open();
    if (!is_open()) return;

    const double volume = settings.muted ? 0 : settings.volume / 100.0;
    if (volume == 0) Mix_HaltChannel(-1);

    EnumTable<Channel, std::optional<Sound>> loudest;
    for (const Sound& sound : sounds) {
        std::optional<Sound>& rival = loudest[channel_of(sound.cue)];
        if (sound.cue == Cue::slam) band_.duck();
        if (!rival || sound.loudness >= rival->loudness) rival = sound;
    }
    for (const std::optional<Sound>& sound : loudest) {
        if (!sound || volume == 0) continue;
        music::Samples& made = made_[sound->cue];
        if (made.empty()) made = samples_of(sound->cue);
        const Channel channel = channel_of(sound->cue);
        const int number = static_cast<int>(channel);
        const Vec2 gain = gains(sound->pan) * (255 * sound->loudness * volume);
        Mix_HaltChannel(number);  // first, since the end of the old sound would take the new panning with it
        Mix_Volume(number, static_cast<int>(MIX_MAX_VOLUME * shares[channel]));
        Mix_SetPanning(number, static_cast<Uint8>(gain.x), static_cast<Uint8>(gain.y));
        Voice& voice = voices_[static_cast<std::size_t>(number)];
        voice.samples = transposed(made, in_key(*sound, heard_track_).semitones);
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
