#include "ui/features/clip/clip_maker.hpp"

#include <cmath>

namespace pong {

Tick longest_clip(const Court& court) {
    return std::llround(court.pace * longest_clip_seconds * ticks_per_second);
}

TickRange cut_to_longest_clip(TickRange range, const Court& court) {
    return {std::max(range.from, range.to - longest_clip(court)), range.to};
}

ClipMaker::ClipMaker(const Playback& playback, std::optional<TickRange> range, const AppState& app)
    : app_(app), playback_(playback), search_(playback) {
    if (range) camera_.emplace(playback_, *range, app_);
}

std::optional<double> ClipMaker::advance() {
    if (!camera_) {
        if (const std::optional<TickRange> rally = search_.advance())
            camera_.emplace(playback_, cut_to_longest_clip(*rally, playback_.replay().setup.court), app_);
        return 0;
    }
    if (frame_ < camera_->frames()) {
        if (!camera_->wind_to(frame_)) return share_done();
        writer_ ? write_frame() : count_colours();
        ++frame_;
    } else if (!writer_) {
        writer_.emplace(ClipCamera::width, ClipCamera::height, census_.choose(GifWriter::most_colours));
        camera_->start_again();
        frame_ = 0;
    } else {
        gif_ = writer_->finish();
        return std::nullopt;
    }
    return share_done();
}

/// The whole picture counts now and then, for what stands still. Between, only what moves does.
void ClipMaker::count_colours() {
    if (frame_ % 2 != 0) return;  // its neighbours have the same colours
    const std::vector<PixelArea> changes = camera_->paint();
    if (frame_ % 10 == 0) return census_.add(camera_->picture());
    for (const PixelArea& change : changes) {
        for (int y = change.top; y < change.bottom; ++y) {
            const int start = y * ClipCamera::width + change.left;
            census_.add(camera_->picture().subspan(static_cast<std::size_t>(start),
                                                   static_cast<std::size_t>(change.width())));
        }
    }
}

/// A picture so busy that ten seconds of it would pass a megabyte loses frames, down to ten a second.
void ClipMaker::write_frame() {
    constexpr double bytes_at_start = 100'000;
    constexpr double bytes_per_second = 82'000;
    const double allowed =
        bytes_at_start + bytes_per_second * camera_->seconds() * frame_ / camera_->frames();
    const bool has_room = static_cast<double>(writer_->size()) <= allowed;
    if (has_room || frame_ - last_written_ >= ClipCamera::frames_per_second / 10) {
        camera_->paint();
        writer_->show(camera_->picture());
        last_written_ = frame_;
    }
    writer_->wait(100 / ClipCamera::frames_per_second);
}

double ClipMaker::share_done() const {
    const double filmed = static_cast<double>(frame_) / camera_->frames();
    return (writer_ ? 3 + 7 * filmed : camera_->share_sought() + 2 * filmed) / 10;
}

}  // namespace pong
