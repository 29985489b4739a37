#include "ui/replay/replay_screen.hpp"

#include <fmt/format.h>

#include "ui/lab/lab_screen.hpp"
#include "ui/picture/court_picture.hpp"
#include "ui/picture/hud.hpp"

namespace pong {
namespace {

constexpr Box court_area{play_area.low, {play_area.high.x, 626}};
constexpr Box bar{{150, 650}, {1130, 656}};
constexpr int most_doublings = 3;

std::string clock_time(Tick tick) {
    return fmt::format("{}:{:02}", tick / ticks_per_second / 60, tick / ticks_per_second % 60);
}

}  // namespace

void ReplayedGame::seek(Tick target) {
    playback_.seek(target);
    presenter_.clear();
}

ReplayScreen::ReplayScreen(Replay replay)
    : game_(std::make_shared<ReplayedGame>(std::move(replay))), marks_{0} {
    // A game of survival is all one point, so there every checkpoint is a mark.
    for (const Checkpoint& checkpoint : game_->playback().replay().checkpoints) {
        const Match& match = checkpoint.match;
        const bool is_mark = match.tick == match.serve_tick || scoring(game_->court()) != Scoring::points;
        if (is_mark && !checkpoint.is_edit) marks_.push_back(match.tick);
    }
    marks_.push_back(game_->length());
    // Jumping about would miss a difference, so the whole is tried now, as far as a moment allows.
    Playback trial(game_->replay());
    for (Tick budget = 300'000; budget > 0 && !trial.divergence() && !trial.has_ended(); trial.tick())
        budget -= 1 + std::ssize(trial.match().world.balls);
    differs_ = trial.divergence().has_value();
}

Navigation ReplayScreen::enter(AppState& app) {
    if (app.opens_lab) return std::make_shared<LabScreen>(game_);
    return Stay{};
}

Navigation ReplayScreen::handle(const Command& command, AppState& app) {
    const Action action = command.action;
    if (action == Action::release || action == Action::interrupt || action == Action::lab)
        is_scrubbing_ = false;
    if (action == Action::back) return GoBack{};
    if (action == Action::lab) return std::make_shared<LabScreen>(game_);
    if (action == Action::pause || action == Action::confirm) {
        game_->is_paused = !game_->is_paused && !game_->has_ended();
        if (game_->has_ended()) game_->seek(0);
    }
    if (action == Action::up) doublings_ = std::min(doublings_ + 1, most_doublings);
    if (action == Action::down) doublings_ = std::max(doublings_ - 1, -most_doublings);
    if (action == Action::left || action == Action::right) jump(action == Action::left ? -1 : 1);
    if (action == Action::step) game_->tick(app);
    if (action == Action::rewind) game_->seek(game_->match().tick - 1);
    game_->is_paused |= action == Action::step || action == Action::rewind;

    if (action == Action::press) is_scrubbing_ = contains(grown(bar, 14), command.at);
    if (is_scrubbing_ && (action == Action::press || action == Action::point)) {
        const double share = std::clamp((command.at.x - bar.low.x) / bar.size().x, 0.0, 1.0);
        game_->seek(static_cast<Tick>(share * static_cast<double>(game_->length())));
    }
    return Stay{};
}

void ReplayScreen::jump(int way) {
    // Just after a mark, back means the one before it, as on a music player.
    const Tick now = game_->match().tick;
    const auto later =
        std::ranges::upper_bound(marks_, way > 0 ? now : std::max(now - ticks_per_second / 2, Tick{0}));
    game_->seek(way > 0 && later != marks_.end() ? *later : *std::prev(later));
}

double ReplayScreen::pace(const AppState& /*app*/) const {
    return game_->is_paused || game_->is_still() || is_scrubbing_ ? 0 : std::ldexp(game_->pace(), doublings_);
}

void ReplayScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    const Scene scene = game_->scene(game_->is_paused || is_scrubbing_ ? 1 : blend);
    draw_court(canvas, scene, CourtView::fit(game_->court(), court_area), app.settings, Detail::full);
    draw_hud(canvas, scene, game_->setup().players, 0);
    if (game_->has_ended() && game_->session().is_over())
        draw_result(canvas, scene, game_->setup().players, {});
    draw_timeline(canvas);
    if (differs_ || game_->playback().divergence()) {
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
    canvas.text("REPLAY " + (game_->is_paused ? "PAUSED" : speed), {250, 30}, {18, palette.good});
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
