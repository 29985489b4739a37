#include "ui/menus/settings_screen.hpp"

#include <utility>

#include "storage/courts/court_library.hpp"
#include "ui/hooks.hpp"
#include "ui/menus/keys_screen.hpp"
#include "ui/play/live_game.hpp"

namespace pong {
namespace {

/// It moves in tens, and plays `sound` as it does.
Slider percent_slider(std::string label, int& percent, int low, int high, Sound sound, AppState& app) {
    const auto set = [&percent, low, high, sound, &app](double wanted) {
        const int next = std::clamp(10 * static_cast<int>(std::lround(wanted / 10)), low, high);
        if (std::exchange(percent, next) != next) app.sounds.push_back(sound);
    };
    return {.label = std::move(label),
            .value = tr("{percent}%", {{"percent", percent}}),
            .share = static_cast<double>(percent - low) / (high - low),
            .slide = [=](double share) { set(low + share * (high - low)); },
            .adjust = [set, &percent](int step) { set(percent + 10 * step); }};
}

}  // namespace

SettingsScreen::SettingsScreen(AppState& app)
    : Screen(app), demo_(std::in_place, load_court(""), app.new_seed()) {}

void SettingsScreen::tick() {
    if (demo_->is_still()) demo_.emplace(Court(demo_->court()), app_.new_seed());
    if (const std::optional<World> world = with_fitted_paddle(demo_->session(), Player::one, app_.settings))
        demo_->world() = *world;
    demo_->tick(app_);
    app_.tone = ball_tone(demo_->match().world);
}

void SettingsScreen::show(Page& page, double blend) {
    draw_demo(page.canvas, page.area, *demo_, blend, app_.settings);
    page.split(
        at_most(page.frame(tr("Settings"), go_back(), 0.7), {1080, 2000}),
        [this](Column& column) { show_sound_and_picture(column); },
        [this](Column& column) { show_play(column); });
}

void SettingsScreen::show_sound_and_picture(Column& column) {
    constexpr EnumTable<TrailLength, std::string_view> trails{
        {to_tr("Off"), to_tr("Short"), to_tr("Whole path")}};
    Settings& settings = app_.settings;
    column.slider(percent_slider(tr("Volume"), settings.volume, 0, 100, {Cue::hit, 0.6}, app_));
    column.slider(percent_slider(tr("Music"), settings.music_volume, 0, 100, {Cue::menu}, app_));
    column.toggle(tr("Mute"), settings.muted);
    column.toggle(tr("Ball tone"), settings.ball_tone,
                  tr("A note that rises and falls with the ball, and moves with it from ear to ear."));
    column.choice({tr("Trail"), tr(trails[settings.trail]), [&settings](int step) {
                       settings.trail = static_cast<TrailLength>(
                           cycled(static_cast<std::size_t>(settings.trail), step, count_of<TrailLength>));
                   }});
    column.toggle(tr("Reduced motion"), settings.reduced_motion, tr("No shake, flash, sparks or confetti."));
    column.toggle(tr("High contrast"), settings.high_contrast, tr("Brighter lines and words, on black."));
    column.toggle(tr("Full screen"), settings.fullscreen);
}

void SettingsScreen::show_play(Column& column) {
    Settings& settings = app_.settings;
    column.slider(
        percent_slider(tr("Game speed"), settings.game_speed, slowest_game, fastest_game, {Cue::menu}, app_));
    column.toggle(tr("Larger paddle"), settings.large_paddle, tr("Half as long again."));
    column.toggle(tr("One-button play"), settings.one_button,
                  tr("The paddle keeps moving, and a press turns it round. In menus, tap a move key to go on "
                     "and hold it to choose."));
    column.text(tr("A game sets no record at another speed, with a larger paddle or with one button."),
                Style::small);
    column.toggle(tr("Fine aim"), settings.fine_aim,
                  tr("A key starts the paddle gently, so that a tap moves it only a little."));
    show_feature_settings(column, app_);
    column.button({tr("Choose your own keys"), open<KeysScreen>()});
}

}  // namespace pong
