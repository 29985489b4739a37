#include "ui/music/band.hpp"

#include <algorithm>
#include <cmath>

namespace pong::music {
namespace {

constexpr double ceiling = 32700;  // of a sample's 32767
constexpr double glide = 1 / (0.015 * sample_rate);
constexpr double limit_recovery = 1 / (0.1 * sample_rate);
constexpr double inaudible = 1e-4;

constexpr double ducked_gain = 0.2;
constexpr double duck_hold = 0.3;  // seconds, as is the next
constexpr double duck_rise = 0.5;
constexpr double gain_under_ball_tone = 0.5;

}  // namespace

void Band::add_to(std::span<std::int16_t> mix) {
    for (std::size_t i = 0; i + 1 < mix.size(); i += 2) {
        if (played_ == block_frames && !render_block()) return;
        const Frame frame = block_[played_++];
        limit_ += (1 - limit_) * limit_recovery;
        const double room = std::max(ceiling - std::max(std::abs(mix[i]), std::abs(mix[i + 1])), 0.0);
        const double peak = std::max(std::abs(frame.left), std::abs(frame.right));
        if (peak * limit_ > room) limit_ = room / peak;
        mix[i] = static_cast<std::int16_t>(mix[i] + frame.left * limit_);
        mix[i + 1] = static_cast<std::int16_t>(mix[i + 1] + frame.right * limit_);
    }
}

/// It is false if there is nothing to hear. One track fades out before the next starts.
bool Band::render_block() {
    const Mood mood = wanted_mood_;
    const Accent accent = accent_.exchange({});
    if (must_duck_.exchange(false)) duck_seconds_ = duck_hold + duck_rise;
    if (mood.track != track_ && gain_ < inaudible) start(mood.track);

    double wanted = conductor_ && mood.track == track_ ? wanted_volume_.load() : 0;
    if (wanted == 0 && gain_ < inaudible) {
        duck_seconds_ = 0;
        return false;
    }
    if (mood.has_ball_tone) wanted *= gain_under_ball_tone;
    wanted *= std::lerp(1.0, ducked_gain, std::min(duck_seconds_ / duck_rise, 1.0));
    duck_seconds_ = std::max(duck_seconds_ - block_seconds, 0.0);

    if (accent.kind != Accent::Kind::none) conductor_->hear(accent);
    if (frames_to_step_ <= 0) {
        for (const Note& note : conductor_->step(mood)) synth_.play(note);
        frames_to_step_ += conductor_->step_seconds() * sample_rate;
    }
    frames_to_step_ -= block_frames;

    synth_.render(block_);
    for (Frame& frame : block_) {
        gain_ += (wanted - gain_) * glide;
        frame = {frame.left * gain_ * ceiling, frame.right * gain_ * ceiling};
    }
    played_ = 0;
    return true;
}

void Band::start(Track track) {
    track_ = track;
    conductor_.reset();
    if (track == Track::none) return;
    conductor_.emplace(score_of(track));
    synth_.reset(60 / score_of(track).tempo);
    frames_to_step_ = 0;
}

}  // namespace pong::music
