#pragma once

#include "storage/exports/gif.hpp"
#include "ui/features/clip/camera.hpp"

namespace pong {

inline constexpr int longest_clip_seconds = 60;

/// That time in a court's ticks, which may be shown slower or faster than they count.
Tick longest_clip(const Court& court);

/// The range, less as much of its start as makes it too long.
TickRange cut_to_longest_clip(TickRange range, const Court& court);

/// Makes an animated GIF of a replay, a slice at a time. It films twice: once to choose the palette from the
/// real pixels, and once to write them. So it never holds more than a frame of them.
class ClipMaker {
public:
    /// With no range it takes the best rally. `app` must outlive it.
    ClipMaker(const Playback& playback, std::optional<TickRange> range, const AppState& app);

    /// Gives the share that is done, or nothing once `gif` is whole.
    std::optional<double> advance();

    const std::string& gif() const { return gif_; }

private:
    void count_colours();
    void write_frame();
    double share_done() const;

    const AppState& app_;
    Playback playback_;
    BestRallySearch search_;
    std::optional<ClipCamera> camera_;  // once the range is known
    ColourCensus census_;
    std::optional<GifWriter> writer_;  // for the second filming
    int frame_ = 0;
    int last_written_ = 0;  // frame
    std::string gif_;
};

}  // namespace pong
