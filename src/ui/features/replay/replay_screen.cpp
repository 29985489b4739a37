#include "ui/features/replay/replay_screen.hpp"

#include <fmt/format.h>

#include <utility>

#include "ui/features/clip/clips.hpp"
#include "ui/features/lab/lab.hpp"
#include "ui/features/replay/replays.hpp"
#include "ui/features/replay/seeking.hpp"
#include "ui/features/share/share.hpp"
#include "ui/play/match_view.hpp"
#include "ui/play/score/result.hpp"

namespace pong {
namespace {

constexpr int most_doublings = 3;
constexpr double speed_room = 36;                                  // for "×1/8"
constexpr double transport_width = 7 * least_target + speed_room;  // with no keys shown

std::string clock_time(Tick tick) {
    return fmt::format("{}:{:02}", tick / ticks_per_second / 60, tick / ticks_per_second % 60);
}

/// With its key beside it, if the box has room.
void add_keyed_icon(Page& page, Box box, Icon icon, const Button& button) {
    const std::string key = page.key_for(button.shortcut);
    const double width = least_target + key_cap_width(page.canvas, key);
    if (!key.empty() && width < box.size().x) {
        Box cap = at_most(box, {width, least_target});
        box = cut_left(cap, least_target);
        draw_key_cap(page.canvas, key, {cap.low.x, cap.centre().y}, page.canvas.palette.quiet);
    }
    add_icon_button(page, at_most(box, {least_target, least_target}), icon, button);
}

}  // namespace

void ReplayedGame::go_to(const Playback& place) {
    playback_ = place;
    presenter_.clear();
}

void show_replayed_game(Page& page, const Box& area, const ReplayedGame& game, double blend, AppState& app) {
    MatchView shown{.game = game, .blend = blend};
    shown.hud = hud_of(game.scene(1), game.setup());
    const CourtView view = show_match(page, area, shown, app);
    if (!game.is_still() || !game.session().is_over()) return;
    const Result result = outcome_of(game);
    draw_banner(page, game.match().world, view, result.heading, result.score);
}

ReplayScreen::ReplayScreen(Replay replay, AppState& app, Tick start)
    : Screen(app),
      game_(std::make_shared<ReplayedGame>(Playback(std::move(replay)))),
      start_(start),
      trial_(game_->playback()) {
    marks_ = marks_of(trial_.replay());
    try_ahead(2 * work_per_slice);
}

void ReplayScreen::enter() {
    if (start_ > 0) return seek(start_);
    open_lab_if_wanted(game_, app_);
}

void ReplayScreen::tick() {
    game_->tick(app_);
    try_ahead(work_per_slice / 20);
}

void ReplayScreen::try_ahead(Tick work) {
    const Tick stop_at = std::max(trial_work_left_ - work, Tick{0});
    for (; trial_work_left_ > stop_at && !trial_.divergence() && !trial_.has_ended(); trial_.tick())
        trial_work_left_ -= work_of_tick(trial_.match());
}

double ReplayScreen::pace() const {
    return game_->is_paused || game_->is_still() || scrubbed_to_ ? 0 : std::ldexp(game_->pace(), doublings_);
}

/// Every control has a key and a pad's button, so only one-button play needs a focus.
InputMode ReplayScreen::input_mode() const {
    return app_.settings.one_button ? InputMode::menu : InputMode::play_without_pointer;
}

void ReplayScreen::show(Page& page, double blend) {
    const Canvas& canvas = page.canvas;
    const double margin = is_compact(canvas) ? spacing : 40;
    Box area = page.area;
    cut_bottom(area, is_compact(canvas) ? spacing : 2 * spacing);
    const auto cut_row = [&](double height) { return grown(cut_bottom(area, height), {-margin, 0}); };
    Box others = cut_row(least_target);
    const double width = others.size().x;
    const bool is_stacked = width < transport_width + 260;
    cut_bottom(area, is_stacked ? spacing : 0);
    const Box transport =
        is_stacked ? cut_row(least_target) : cut_left(others, width < 1000 ? transport_width : 0.62 * width);
    cut_left(others, is_stacked ? 0 : spacing);
    cut_bottom(area, is_compact(canvas) ? 0 : spacing);
    const Box timeline = cut_row(least_target);

    const std::string warning =
        trial_.divergence() || game_->has_diverged()
            ? tr("This version plays the game differently, so the replay has resumed from its checkpoints.")
        : trial_.replay().is_cut_short ? tr("This replay ends before its game did: the recording was full.")
                                       : "";
    const TextStyle style = styled(canvas, Style::small, canvas.palette.bad, Align::centre);
    const Box warning_row = cut_row(text_height(canvas, warning, width, style));

    show_replayed_game(page, area, *game_, pace() > 0 ? blend : 1, app_);
    draw_text(page.canvas, warning, warning_row, style);
    show_timeline(page, timeline);
    show_transport(page, transport);
    add_button_row(page, others, other_buttons());
    if (input_mode() != InputMode::menu) page.on(Action::confirm, [this] { play_or_pause(); });
    page.announce(tr("Replay"));
}

void ReplayScreen::show_timeline(Page& page, Box row) {
    Canvas& canvas = page.canvas;
    const Palette& palette = canvas.palette;
    add_keyed_icon(page, cut_left(row, is_compact(canvas) ? least_target : 2 * least_target), Icon::to_start,
                   {tr("From the start"), [this] { seek(0); }, Action::again});

    const Tick length = game_->length();
    const TextStyle clock = styled(canvas, Style::figures, Align::centre);
    const double clock_width = canvas.width_of(clock_time(length), clock) + spacing;
    draw_text(canvas, clock_time(game_->match().tick), cut_left(row, clock_width), clock);
    draw_text(canvas, clock_time(length), cut_right(row, clock_width),
              styled(canvas, Style::figures, palette.quiet, Align::centre));

    const Box track = at_most(row, {row.size().x - 3 * spacing, 6});
    const auto place_of = [&](Tick tick) {
        const double share = static_cast<double>(tick) / static_cast<double>(std::max(length, Tick{1}));
        return Vec2{track.low.x + share * track.size().x, track.centre().y};
    };
    const Vec2 knob = place_of(game_->match().tick);
    canvas.rect(track, palette.lines, 3);
    canvas.rect({track.low, {knob.x, track.high.y}}, palette.accent, 3);
    for (const Tick mark : marks_)
        canvas.rect(box_around(place_of(mark), {2, 12}), faded(palette.quiet, 0.6));
    canvas.disc(knob, 9, palette.accent);
    const auto drag = [this, track](DragStage stage, Vec2 at) {
        scrub(stage, std::clamp((at.x - track.low.x) / track.size().x, 0.0, 1.0));
    };
    page.add({.box = row, .label = tr("Timeline"), .drag = drag, .takes_focus = false});
}

void ReplayScreen::show_transport(Page& page, Box row) {
    const double each = (row.size().x - speed_room) / 7;
    const auto add = [&](Icon icon, const Button& button) {
        add_keyed_icon(page, cut_left(row, each), icon, button);
    };
    const auto jump = [this](Jump way) -> Act {
        return [this, way] { app_.job = jump_job(*game_, marks_, way); };
    };
    const auto step = [this](int ticks) -> Act {
        return [this, ticks] {
            game_->is_paused = true;
            ticks > 0 ? game_->tick(app_) : seek(game_->match().tick - 1);
        };
    };
    const auto speed_up = [this](int by) -> Act {
        return [this, by] { doublings_ = std::clamp(doublings_ + by, -most_doublings, most_doublings); };
    };
    const bool is_playing = !game_->is_paused && !game_->has_ended();
    add(Icon::rewind, {tr("Previous point"), jump(Jump::back), Action::left});
    add(Icon::back, {tr("Step back"), step(-1), Action::rewind});
    add(is_playing ? Icon::pause : Icon::play,
        {is_playing ? tr("Pause") : tr("Play"), [this] { play_or_pause(); }, Action::pause});
    add(Icon::on, {tr("Step on"), step(1), Action::step});
    add(Icon::wind_on, {tr("Next point"), jump(Jump::forward), Action::right});
    add(Icon::less, {tr("Slower"), speed_up(-1), Action::down});
    draw_text(page.canvas,
              doublings_ < 0 ? fmt::format("×1/{}", 1 << -doublings_) : fmt::format("×{}", 1 << doublings_),
              cut_left(row, speed_room), styled(page.canvas, Style::strong, Align::centre));
    add(Icon::more, {tr("Faster"), speed_up(1), Action::up});
}

std::vector<Button> ReplayScreen::other_buttons() {
    const Act save = [this] {
        game_->is_paused = true;
        app_.go(screen_for_saving(game_->playback(), app_));
    };
    return {{tr("Save"), save, Action::save},
            share_replay_button(game_, app_),
            lab_button(game_, app_),
            {.label = tr("Back"), .press = go_back(), .shortcut = Action::back, .is_first = true}};
}

void ReplayScreen::play_or_pause() {
    game_->is_paused = !game_->is_paused && !game_->has_ended();
    if (game_->has_ended()) seek(0);
}

/// A place is asked for only once, so that letting go does not start a cancelled seek again.
void ReplayScreen::scrub(DragStage stage, double share) {
    if (stage == DragStage::end) return scrubbed_to_.reset();
    const Tick target = std::llround(share * static_cast<double>(game_->length()));
    if (std::exchange(scrubbed_to_, target) != target) seek(target);
}

void ReplayScreen::seek(Tick target) {
    app_.job = std::make_shared<SeekJob>(*game_, game_->playback(), target);
}

}  // namespace pong
