#include "ui/features/replay/replay_screen.hpp"

#include <fmt/format.h>

#include "ui/features/lab/lab_screen.hpp"
#include "ui/play/court_picture.hpp"
#include "ui/play/hud.hpp"
#include "ui/features/replay/jump.hpp"
#include "ui/features/replay/seek_job.hpp"
#include "ui/play/game_result.hpp"

namespace pong {
namespace {

constexpr Box court_area{play_area.low, {play_area.high.x, 626}};
constexpr Box bar{{150, 650}, {1130, 656}};
constexpr int most_doublings = 3;

std::string clock_time(Tick tick) {
    return fmt::format("{}:{:02}", tick / ticks_per_second / 60, tick / ticks_per_second % 60);
}

}  // namespace

void ReplayedGame::go_to(const Playback& place) {
    playback_ = place;
    presenter_.clear();
}

ReplayScreen::ReplayScreen(Replay replay, Tick start)
    : game_(std::make_shared<ReplayedGame>(std::move(replay))), start_(start), trial_(game_->playback()) {
    marks_ = marks_of(trial_.replay());
    try_ahead(2 * work_per_slice);
}

Navigation ReplayScreen::enter(AppState& app) {
    if (trial_.replay().is_cut_short)
        app.notice = "This replay ends before its game did: the recording was full";
    if (start_ > 0) seek(start_, app);
    if (app.opens_lab && start_ == 0) return std::make_shared<LabScreen>(game_);
    return Stay{};
}

Navigation ReplayScreen::handle(const Command& command, AppState& app) {
    const Action action = command.action;
    if (action == Action::release || action == Action::interrupt || action == Action::lab)
        is_scrubbing_ = false;
    if (action == Action::back || (action == Action::confirm && app.settings.one_button)) return GoBack{};
    if (action == Action::lab) return std::make_shared<LabScreen>(game_);
    if (action == Action::pause || action == Action::confirm) {
        game_->is_paused = !game_->is_paused && !game_->has_ended();
        if (game_->has_ended()) seek(0, app);
    }
    if (action == Action::up) doublings_ = std::min(doublings_ + 1, most_doublings);
    if (action == Action::down) doublings_ = std::max(doublings_ - 1, -most_doublings);
    if (action == Action::left || action == Action::right)
        app.job = jump_job(*game_, marks_, action == Action::left ? Jump::back : Jump::forward);
    if (action == Action::step) game_->tick(app);
    if (action == Action::rewind) seek(game_->match().tick - 1, app);
    game_->is_paused |= action == Action::step || action == Action::rewind;

    if (action == Action::press) is_scrubbing_ = contains(grown(bar, 14), command.at);
    if (is_scrubbing_ && (action == Action::press || action == Action::point)) {
        const double share = std::clamp((command.at.x - bar.low.x) / bar.size().x, 0.0, 1.0);
        seek(static_cast<Tick>(share * static_cast<double>(game_->length())), app);
    }
    return Stay{};
}

void ReplayScreen::seek(Tick target, AppState& app) {
    app.job = std::make_shared<SeekJob>(*game_, game_->playback(), target);
}

void ReplayScreen::tick(AppState& app) {
    game_->tick(app);
    try_ahead(work_per_slice / 20);
}

void ReplayScreen::try_ahead(Tick work) {
    const Tick stop_at = std::max(trial_work_left_ - work, Tick{0});
    for (; trial_work_left_ > stop_at && !trial_.divergence() && !trial_.has_ended(); trial_.tick())
        trial_work_left_ -= work_of_tick(trial_.match());
}

double ReplayScreen::pace(const AppState& /*app*/) const {
    return game_->is_paused || game_->is_still() || is_scrubbing_ ? 0 : std::ldexp(game_->pace(), doublings_);
}

void ReplayScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    const Scene scene = game_->scene(game_->is_paused || is_scrubbing_ ? 1 : blend);
    draw_court(canvas, scene, CourtView::fit(game_->court(), court_area), app.settings, Detail::full);
    draw_hud(canvas, scene, game_->setup().players, {});
    if (game_->is_still() && game_->session().is_over())
        draw_banner(canvas, scene.match.world, outcome_score(*game_), outcome_heading(*game_));
    draw_timeline(canvas);
    if (trial_.divergence() || game_->has_diverged()) {
        canvas.text(
            "This version plays the game differently, so the replay has resumed from its checkpoints.",
            {640, 49}, {14, canvas.palette.bad, Align::centre});
    }
}

void ReplayScreen::draw_timeline(Canvas& canvas) const {
    const Palette& palette = canvas.palette;
    const Tick length = game_->length();
    const double y = bar.centre().y;
    const auto x_of = [&](Tick tick) {
        return bar.low.x +
               bar.size().x * static_cast<double>(tick) / static_cast<double>(std::max(length, Tick{1}));
    };
    canvas.rect(bar, palette.lines, 3);
    for (const Tick mark : marks_) canvas.rect(box_around({x_of(mark), y}, {2, 12}), palette.quiet);
    canvas.disc({x_of(game_->match().tick), y}, 8, palette.good);
    canvas.text(clock_time(game_->match().tick), {bar.low.x - 20, y}, {16, palette.bright, Align::right});
    canvas.text(clock_time(length), {bar.high.x + 20, y}, {16, palette.quiet});

    const std::string speed =
        doublings_ < 0 ? fmt::format("×1/{}", 1 << -doublings_) : fmt::format("×{}", 1 << doublings_);
    canvas.text("REPLAY " + (game_->is_paused ? "PAUSED" : speed), {1070, 30},
                {18, palette.good, Align::right});
}

std::vector<Hint> ReplayScreen::hints(const AppState& app) const {
    return {hint(app, Action::pause,
                 game_->has_ended() ? "again"
                 : game_->is_paused ? "play"
                                    : "pause"),
            {"←", "last point", Action::left},
            {"→", "next", Action::right},
            {"↓", "slower", Action::down},
            {"↑", "faster", Action::up},
            hint(app, Action::rewind, "back"),
            hint(app, Action::step, "step"),
            hint(app, Action::lab, "lab"),
            hint(app, Action::back, "leave")};
}

}  // namespace pong
