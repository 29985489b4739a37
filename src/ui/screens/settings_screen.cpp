#include "ui/screens/settings_screen.hpp"

#include <fmt/format.h>

#include "storage/courts/court_library.hpp"
#include "ui/match/live_game.hpp"
#include "ui/picture/court_picture.hpp"
#include "ui/screens/keys_screen.hpp"

namespace pong {
namespace {

struct OpenKeys {};

struct Percent {
    int Settings::*value;
    int low;
    int high;
};

struct SettingRow {
    std::string_view label;
    std::variant<Percent, bool Settings::*, TrailLength Settings::*, OpenKeys, GoBack> target;
    std::string_view help;
};

constexpr std::array rows{
    SettingRow{"Volume", Percent{&Settings::volume, 0, 100}, ""},
    SettingRow{"Mute", &Settings::muted, ""},
    SettingRow{"Ball tone", &Settings::ball_tone,
               "A note that rises and falls with the ball, and moves with it from ear to ear."},
    SettingRow{"Trail", &Settings::trail, "The whole path starts afresh at each serve."},
    SettingRow{"Reduced motion", &Settings::reduced_motion, "No shake, flash, sparks or confetti."},
    SettingRow{"High contrast", &Settings::high_contrast, "Brighter lines and words, on black."},
    SettingRow{"Full screen", &Settings::fullscreen, ""},
    SettingRow{"Game speed", Percent{&Settings::game_speed, slowest_game, fastest_game},
               "Only games at 100% set records."},
    SettingRow{"Larger paddle", &Settings::large_paddle, "50% longer. Such games set no record."},
    SettingRow{"One-button play", &Settings::one_button,
               "The paddle keeps moving; any move key, click or A turns it round. Sets no record."},
    SettingRow{"Fine aim", &Settings::fine_aim,
               "A key starts the paddle gently, so that a tap moves it only a little."},
    SettingRow{"Keys", OpenKeys{}, "Choose your own keys."},
    SettingRow{"Back", GoBack{}, ""},
};

std::string value_of(const SettingRow& row, const Settings& settings) {
    if (const auto* percent = std::get_if<Percent>(&row.target))
        return fmt::format("{}%", settings.*percent->value);
    if (const auto* flag = std::get_if<bool Settings::*>(&row.target)) return settings.**flag ? "On" : "Off";
    if (!std::holds_alternative<TrailLength Settings::*>(row.target)) return "";
    return EnumTable<TrailLength, std::string>{{"Off", "Short", "Whole path"}}[settings.trail];
}

/// A step of 0 is Enter, which goes up and then round to the start.
void change(const SettingRow& row, int step, Settings& settings) {
    if (const auto* percent = std::get_if<Percent>(&row.target)) {
        int& value = settings.*percent->value;
        value = step == 0 && value == percent->high
                    ? percent->low
                    : std::clamp(value + (step < 0 ? -10 : 10), percent->low, percent->high);
    } else if (const auto* flag = std::get_if<bool Settings::*>(&row.target)) {
        settings.** flag = !(settings.**flag);
    } else {
        settings.trail = static_cast<TrailLength>(
            cycled(static_cast<std::size_t>(settings.trail), step, count_of<TrailLength>));
    }
}

std::vector<MenuItem> items(const Settings& settings) {
    std::vector<MenuItem> list;
    for (const SettingRow& row : rows) {
        const bool is_link =
            std::holds_alternative<OpenKeys>(row.target) || std::holds_alternative<GoBack>(row.target);
        list.push_back({std::string(row.label), value_of(row, settings), !is_link});
    }
    return list;
}

}  // namespace

SettingsScreen::SettingsScreen(AppState& app) : demo_(load_court(""), app.new_seed()) {}

Navigation SettingsScreen::handle(const Command& command, AppState& app) {
    if (command.action == Action::back) return GoBack{};
    const std::optional<MenuChoice> choice = menu_.handle(command, items(app.settings));
    if (!choice) return Stay{};
    const SettingRow& row = rows.at(choice->item);
    if (std::holds_alternative<OpenKeys>(row.target)) return std::make_shared<KeysScreen>();
    if (std::holds_alternative<GoBack>(row.target)) return GoBack{};
    change(row, choice->step, app.settings);
    const auto* percent = std::get_if<Percent>(&row.target);
    const bool is_volume = percent != nullptr && percent->value == &Settings::volume;
    app.sounds.push_back(is_volume ? Sound{Cue::slam, 0.6} : Sound{Cue::menu});
    return Stay{};
}

void SettingsScreen::tick(AppState& app) {
    if (demo_.is_still()) demo_ = Demo(demo_.court(), app.new_seed());
    if (const std::optional<World> world = with_fitted_paddle(demo_.session(), Player::one, app.settings))
        demo_.world() = *world;
    demo_.tick(app);
    app.tone = ball_tone(demo_.match().world);
}

double SettingsScreen::pace(const AppState& app) const {
    return app.settings.game_speed / 100.0;
}

void SettingsScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    draw_court(canvas, demo_.scene(blend), CourtView::fit(demo_.court()), app.settings, Detail::bare);
    canvas.rect({{344, 72}, {936, 606}}, faded(canvas.palette.background, 0.8), 12);
    canvas.text("SETTINGS", {640, 100}, {28, canvas.palette.bright, Align::centre, Weight::bold});
    menu_.draw(canvas, items(app.settings));
    canvas.text(rows.at(menu_.selected()).help, {640, 630}, {18, canvas.palette.quiet, Align::centre});
}

std::vector<Hint> SettingsScreen::hints(const AppState& app) const {
    return {menu_hint(Axis::y, "choose"), menu_hint(Axis::x, "change"), hint(app, Action::confirm, "select"),
            hint(app, Action::back, "back")};
}

}  // namespace pong
