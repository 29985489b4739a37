#include <fmt/format.h>

#include <cmath>

#include "storage/exports/exports.hpp"
#include "ui/features/clip/clip_maker.hpp"
#include "ui/features/clip/clips.hpp"
#include "ui/features/replay/replays.hpp"
#include "ui/features/replay/seeking.hpp"
#include "ui/play/picture/court_picture.hpp"

namespace pong {
namespace {

class ClipJob : public LongJob {
public:
    ClipJob(Playback playback, std::optional<TickRange> range, const AppState& app)
        : playback_(std::move(playback)), maker_(playback_, range, app) {}

    std::optional<double> advance(AppState& app) override {
        try {
            if (const std::optional<double> share = maker_.advance()) return share;
            app.notice =
                hand_over(app, save_clip(playback_.replay(), maker_.gif(), app.profile.folder("exports")));
        } catch (const std::runtime_error& error) {
            app.notice = tr("Not saved: {reason}", {{"reason", error.what()}});
        }
        return std::nullopt;
    }

    std::string label() const override { return tr("Making the clip"); }

private:
    Playback playback_;
    ClipMaker maker_;
};

constexpr Tick trim_step = ticks_per_second / 2;  // and the shortest clip

class BestRallyJob : public LongJob {
public:
    BestRallyJob(Playback playback, std::function<void(TickRange)> on_found)
        : search_(std::move(playback)), on_found_(std::move(on_found)) {}

    std::optional<double> advance(AppState& /*app*/) override {
        const std::optional<TickRange> rally = search_.advance();
        if (!rally) return search_.share_done();
        on_found_(*rally);
        return std::nullopt;
    }

    std::string label() const override { return tr("Finding the best rally"); }

private:
    BestRallySearch search_;
    std::function<void(TickRange)> on_found_;
};

/// The clip plays round and round beside the sliders that trim it.
class ClipScreen : public Screen {
public:
    ClipScreen(const Playback& viewed, AppState& app)
        : Screen(app),
          game_(std::make_shared<ReplayedGame>(viewed)),
          at_start_(viewed),
          viewed_(viewed.match().tick),
          range_(cut_to_longest_clip(ending_of(viewed.replay()), game_->court())) {
        centre_sliders();
    }

    void enter() override { take_best_rally(); }
    double pace() const override { return game_->is_paused || range_.length() == 0 ? 0 : game_->pace(); }

    void tick() override {
        if (game_->match().tick < range_.to) return game_->tick(app_);
        at_start_.match().tick == range_.from ? game_->go_to(at_start_) : play_from(range_.from);
    }

    void show(Page& page, double blend) override {
        Box room = page.frame(tr("Save a clip or the replay"), go_back());
        const Vec2 size = room.size();
        const bool is_narrow = Page::is_narrow(room);
        const Box place = is_narrow ? cut_top(room, std::min(size.x * 9 / 16, 0.36 * size.y))
                                    : cut_left(room, std::max(0.4 * size.x, size.x - 420));
        is_narrow ? cut_top(room, spacing) : cut_left(room, 3 * spacing);
        draw_preview(page.canvas, at_most(place, {place.size().x, place.size().x * 9 / 16}), blend);
        page.column(
            room, [this](Column& column) { add_controls(column); }, is_narrow ? Anchor::top : Anchor::middle);
    }

private:
    void draw_preview(Canvas& canvas, const Box& box, double blend) const {
        Canvas preview{canvas.size, canvas.font, canvas.palette};  // a court may have colours of its own
        const CourtView view = CourtView::fit(game_->court(), grown(box, -spacing));
        draw_scenery(preview, game_->scene(1), box, rounding);
        draw_court({preview, game_->scene(pace() > 0 ? blend : 1), view, app_.settings, Detail::bare});
        canvas.shapes.emplace_back(Clip{box});
        canvas.rect(box, preview.palette.background, rounding);
        canvas.shapes.insert(canvas.shapes.end(), preview.shapes.begin(), preview.shapes.end());
        canvas.shapes.emplace_back(Clip{canvas.whole()});
    }

    void add_controls(Column& column) {
        Button save = clip_button(game_, range_, app_);
        save.emphasis = Emphasis::primary;
        save.is_first = true;
        column.slider(time_slider(tr("Start"), range_.from, &ClipScreen::set_start));
        column.slider(time_slider(tr("End"), range_.to, &ClipScreen::set_end));
        const Act start_where_viewed = [this] {
            range_.to = viewed_ + Tick{10} * ticks_per_second;
            set_start(viewed_);
            centre_sliders();
        };
        column.buttons({{tr("Best rally"), [this] { take_best_rally(); }},
                        {tr("From where I was"), start_where_viewed}});
        column.button(save);
        column.button(save_button(game_, app_));
    }

    Slider time_slider(const std::string& label, Tick now, void (ClipScreen::*set)(Tick)) {
        const TickRange span = span_;  // a drag keeps the scale that it began with
        const auto ticks = static_cast<double>(span.length());
        const auto type = [this, set](double seconds) {
            (this->*set)(std::llround(std::clamp(seconds, 0.0, 1e9) * ticks_per_second));
        };
        // The start stops a step short of the end, and the one button must still come round.
        const double share = now + trim_step >= span.to ? 1 : share_between(span.from, span.to, now);
        return {.label = label,
                .value = tr(
                    "{seconds} s",
                    {{"seconds", tr_number(fmt::format("{:.1f}", static_cast<double>(now) * tick_seconds))}}),
                .share = share,
                .slide = [this, set, span,
                          ticks](double to) { (this->*set)(span.from + std::llround(to * ticks)); },
                .adjust = [this, set, now](int step) { (this->*set)(now + step * trim_step); },
                .type = type};
    }

    /// Each takes the other along if the clip would be too short or too long.
    void set_start(Tick tick) {
        range_.from = std::max(std::min(tick, game_->length() - trim_step), Tick{0});
        range_.to = std::min(
            std::clamp(range_.to, range_.from + trim_step, range_.from + longest_clip(game_->court())),
            game_->length());
        play_from(range_.from);
    }

    void set_end(Tick tick) {
        range_.to = std::min(std::max(tick, trim_step), game_->length());
        range_.from =
            std::max(std::clamp(range_.from, range_.to - longest_clip(game_->court()), range_.to - trim_step),
                     Tick{0});
        play_from(std::max(range_.to - ticks_per_second, range_.from));
    }

    /// Over a whole match they would be too coarse for a finger. Keys can go beyond their ends.
    void centre_sliders() {
        constexpr Tick margin = Tick{15} * ticks_per_second;
        span_ = {std::max(range_.from - margin, Tick{0}), std::min(range_.to + margin, game_->length())};
    }

    void take_best_rally() {
        game_->is_paused = true;
        app_.job = std::make_shared<BestRallyJob>(game_->playback(), [this](TickRange rally) {
            range_ = cut_to_longest_clip(rally, game_->court());
            centre_sliders();
            play_from(range_.from);
        });
    }

    /// If the seek is cancelled the picture stays still, or the next tick would start it again.
    void play_from(Tick tick) {
        if (range_.from < span_.from || range_.to > span_.to) centre_sliders();
        game_->is_paused = true;
        app_.job = std::make_shared<SeekJob>(*game_, game_->playback(), tick, [this, tick] {
            if (tick == range_.from) at_start_ = game_->playback();
            game_->is_paused = false;
        });
    }

    std::shared_ptr<ReplayedGame> game_;
    Playback at_start_;  // so that coming round needs no seek
    Tick viewed_;        // where the viewer was
    TickRange range_;
    TickRange span_;  // of the sliders
};

}  // namespace

Button clip_button(const std::shared_ptr<RecordedGame>& game, std::optional<TickRange> range, AppState& app) {
    return {tr("Save a clip"),
            [game, range, &app] { app.job = std::make_shared<ClipJob>(game->playback(), range, app); }};
}

std::shared_ptr<Screen> screen_for_saving(const Playback& viewed, AppState& app) {
    return std::make_shared<ClipScreen>(viewed, app);
}

}  // namespace pong
