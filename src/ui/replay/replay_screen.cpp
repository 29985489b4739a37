#include "ui/replay/replay_screen.hpp"

#include <fmt/format.h>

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

ReplayScreen::ReplayScreen(Replay replay, const AppState& app) : game_(std::move(replay)), marks_{0} {
    // A game of survival is all one point, so there every checkpoint is a mark.
    for (const Checkpoint& checkpoint : game_.timeline().checkpoints()) {
        const Match& match = checkpoint.match;
        const bool is_mark = match.tick == match.serve_tick || scoring(game_.court()) != Scoring::points;
        if (is_mark && !checkpoint.is_edit) marks_.push_back(match.tick);
    }
    marks_.push_back(game_.timeline().length());
    // Jumping about would miss a difference, so the whole is tried now, as far as a moment allows.
    Timeline trial(game_.timeline().replay());
    for (Tick budget = 300'000; budget > 0 && !trial.divergence() && trial.match().tick < trial.length();
         trial.play()) {
        budget -= 1 + std::ssize(trial.match().world.balls);
    }
    differs_ = trial.divergence().has_value();
    if (app.opens_lab) lab_.emplace(game_, Lab::Start::running);
}

Navigation ReplayScreen::handle(const Command& command, AppState& app) {
    const Action action = command.action;
    if (lab_ && (action == Action::lab || action == Action::back)) {
        is_paused_ = lab_->pace() == 0;
        lab_.reset();
        return Stay{};
    }
    if (lab_) {
        lab_->handle(command, game_, app);
        return Stay{};
    }

    if (action == Action::back) return GoBack{};
    if (action == Action::lab) lab_.emplace(game_, is_paused_ ? Lab::Start::halted : Lab::Start::running);
    if (action == Action::pause || action == Action::confirm) {
        is_paused_ = !is_paused_ && !game_.has_ended();
        if (game_.has_ended()) game_.seek(0);
    }
    if (action == Action::up) doublings_ = std::min(doublings_ + 1, most_doublings);
    if (action == Action::down) doublings_ = std::max(doublings_ - 1, -most_doublings);
    if (action == Action::left || action == Action::right) jump(action == Action::left ? -1 : 1);
    if (action == Action::step) game_.tick({});
    if (action == Action::rewind) game_.seek(game_.match().tick - 1);
    is_paused_ |= action == Action::step || action == Action::rewind;

    if (action == Action::press) is_scrubbing_ = contains(grown(bar, 14), command.at);
    if (action == Action::release || action == Action::interrupt || action == Action::lab)
        is_scrubbing_ = false;
    if (is_scrubbing_ && (action == Action::press || action == Action::point)) {
        const double share = std::clamp((command.at.x - bar.low.x) / bar.size().x, 0.0, 1.0);
        game_.seek(static_cast<Tick>(share * static_cast<double>(game_.timeline().length())));
    }
    return Stay{};
}

void ReplayScreen::jump(int way) {
    // Just after a mark, back means the one before it, as on a music player.
    const Tick now = game_.match().tick;
    const auto later =
        std::ranges::upper_bound(marks_, way > 0 ? now : std::max(now - ticks_per_second / 2, Tick{0}));
    game_.seek(way > 0 && later != marks_.end() ? *later : *std::prev(later));
}

void ReplayScreen::tick(AppState& app) {
    const bool had_ended = game_.has_ended();
    game_.tick({});
    if (had_ended) return;
    add_sounds(app.sounds, game_.court(), game_.match(), game_.events());
    app.tone = ball_tone(game_.match().world);
    if (lab_) lab_->observe(game_);
}

double ReplayScreen::pace(const AppState& /*app*/) const {
    if (game_.is_still() || is_scrubbing_) return 0;
    return game_.court().pace * (lab_ ? lab_->pace() : is_paused_ ? 0 : std::ldexp(1, doublings_));
}

void ReplayScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    if (lab_) {
        lab_->draw(canvas, game_, app, blend);
    } else {
        const Scene scene = game_.scene(is_paused_ || is_scrubbing_ ? 1 : blend);
        draw_court(canvas, scene, CourtView::fit(game_.court(), court_area), app.settings, Detail::full);
        draw_hud(canvas, scene, game_.setup().players, 0);
        if (game_.has_ended() && game_.match().phase == Phase::over)
            draw_result(canvas, scene, game_.setup().players, "");
        draw_timeline(canvas);
    }
    if (differs_ || game_.timeline().divergence()) {
        canvas.text(
            "This version plays the game differently, so the replay has resumed from its checkpoints.",
            {640, 49}, {14, canvas.palette.bad, Align::centre});
    }
}

void ReplayScreen::draw_timeline(Canvas& canvas) const {
    const Palette& palette = canvas.palette;
    const Tick length = game_.timeline().length();
    const double y = bar.centre().y;
    const auto x_of = [&](Tick tick) {
        return bar.low.x +
               bar.size().x * static_cast<double>(tick) / static_cast<double>(std::max(length, Tick{1}));
    };
    canvas.rect(bar, palette.lines, 3);
    for (const Tick mark : marks_) canvas.rect(box_around({x_of(mark), y}, {2, 12}), palette.quiet);
    canvas.disc({x_of(game_.match().tick), y}, 8, palette.good);
    canvas.text(clock_time(game_.match().tick), {bar.low.x - 20, y}, {16, palette.bright, Align::right});
    canvas.text(clock_time(length), {bar.high.x + 20, y}, {16, palette.quiet});

    const std::string speed =
        doublings_ < 0 ? fmt::format("×1/{}", 1 << -doublings_) : fmt::format("×{}", 1 << doublings_);
    canvas.text("REPLAY " + (is_paused_ ? "PAUSED" : speed), {250, 30}, {18, palette.good});
}

std::vector<Hint> ReplayScreen::hints(const AppState& app) const {
    if (lab_) return lab_->hints(game_, app);
    return {hint(app, Action::pause,
                 game_.has_ended() ? "again"
                 : is_paused_      ? "play"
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
