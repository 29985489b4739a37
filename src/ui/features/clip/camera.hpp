#pragma once

#include "game/replay/best_rally.hpp"
#include "paint/change_finder.hpp"
#include "storage/exports/gif_palette.hpp"
#include "ui/features/replay/replay_screen.hpp"

namespace pong {

/// Plays a stretch of a replay where nobody sees or hears it, and paints its frames as the viewer would.
class ClipCamera {
public:
    static constexpr int width = 640;
    static constexpr int height = 360;
    static constexpr int frames_per_second = 50;  ///< browsers slow down any GIF that is faster

    /// It takes the font and the settings from `app`.
    ClipCamera(const Playback& playback, TickRange range, const AppState& app);

    /// Does a slice of the play that leads to a frame, and says whether it has got there.
    bool wind_to(int frame);

    /// Paints the frame that it has been wound to, and says where that may differ from the last one painted.
    std::vector<PixelArea> paint();

    std::span<const Rgb> picture() const { return picture_; }
    int frames() const { return frames_; }

    /// The range's length by the game's clock or by the watcher's, whichever is less.
    double seconds() const;

    /// How far it has got with the seek that comes before the first frame, from 0 to 1.
    double share_sought() const { return seek_.share_done(); }

    /// Goes back to before the first frame.
    void start_again();

private:
    void draw();

    AppState app_;  // of its own, which takes the sounds
    TickRange range_;
    Snapshots snapshots_;
    Seek seek_;  // to a little before the range, so that the first frame has its trail
    std::optional<ReplayedGame> game_;
    double ticks_per_frame_;
    int frames_;
    Tick tick_ = 0;  // it runs on after the game's end, while the last effects play out
    double blend_ = 1;

    Canvas canvas_;
    Painter painter_;
    ChangeFinder change_finder_;
    std::vector<Rgb> picture_;
};

}  // namespace pong
