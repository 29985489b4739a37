#include "ui/features/clip/camera.hpp"

#include <cmath>

namespace pong {
namespace {

/// The smallest canvas of a clip's shape that has the desktop's layout, so that its words can be read.
constexpr Vec2 clip_canvas{1024, 576};

int count_frames(const Replay& replay, TickRange range, double ticks_per_frame) {
    const bool shows_the_result =
        range.to == replay.length() && replay.checkpoints.back().match.phase == Phase::over;
    const auto frames = static_cast<int>(std::lround(static_cast<double>(range.length()) / ticks_per_frame));
    return std::max(frames, 1) + (shows_the_result ? 2 * ClipCamera::frames_per_second : 0);
}

}  // namespace

ClipCamera::ClipCamera(const Playback& playback, TickRange range, const AppState& app)
    : app_{.profile = Profile(FilePath{}), .settings = app.settings, .font = app.font},
      range_(range),
      seek_(playback, range.from - Tick{2} * ticks_per_second, snapshots_),
      ticks_per_frame_(playback.replay().setup.court.pace * ticks_per_second / frames_per_second),
      frames_(count_frames(playback.replay(), range, ticks_per_frame_)),
      canvas_{.size = clip_canvas, .font = app_.font.get()},
      picture_(std::size_t{width} * height) {}

double ClipCamera::seconds() const {
    return std::min(static_cast<double>(range_.length()) * tick_seconds, 1.0 * frames_ / frames_per_second);
}

void ClipCamera::start_again() {
    game_.reset();
}

bool ClipCamera::wind_to(int frame) {
    if (!game_) {
        seek_.advance();
        if (!seek_.has_arrived()) return false;
        tick_ = game_.emplace(seek_.playback()).match().tick;
    }
    const double instant = static_cast<double>(range_.from) + frame * ticks_per_frame_;
    for (Tick work = work_per_slice; static_cast<double>(tick_) < instant; ++tick_) {
        if (work <= 0) return false;
        work -= work_of_tick(game_->match());
        game_->tick(app_);
        app_.sounds.clear();
    }
    blend_ = 1 - (static_cast<double>(tick_) - instant);
    return true;
}

void ClipCamera::draw() {
    canvas_.shapes.clear();
    canvas_.palette = app_.settings.high_contrast ? high_contrast_palette : Palette{};
    const Panel no_controls;
    Page page(canvas_, canvas_.whole(), no_controls, [](Action /*action*/) { return std::string(); });
    show_replayed_game(page, page.area, *game_, blend_, app_);
}

std::vector<PixelArea> ClipCamera::paint() {
    constexpr PixelArea everything{0, 0, width, height};
    constexpr double scale = width / clip_canvas.x;
    draw();
    std::vector<PixelArea> reaches;
    find_areas(canvas_, scale, everything, reaches);
    std::vector<PixelArea> changes = change_finder_.find(canvas_, reaches, everything);
    for (const PixelArea& change : changes) {
        painter_.begin(canvas_, scale, change);
        for (std::size_t i = 0; i < reaches.size(); ++i) painter_.paint_within(canvas_.shapes[i], reaches[i]);
        for (std::ptrdiff_t row = 0; row < change.height(); ++row) {
            std::copy_n(painter_.pixels() + row * change.width(), change.width(),
                        picture_.begin() + (change.top + row) * width + change.left);
        }
    }
    return changes;
}

}  // namespace pong
