#include "ui/settings_screen.hpp"

#include <fmt/format.h>

#include "storage/court_library.hpp"
#include "ui/court_picture.hpp"

namespace pong {
namespace {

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
    SettingRow{"Reduced motion", &Settings::reduced_motion, "No shake, flash or sparks."},
    SettingRow{"High contrast", &Settings::high_contrast, "Brighter lines and words, on black."},
    SettingRow{"Full screen", &Settings::fullscreen, ""},
    SettingRow{"Game speed", Percent{&Settings::game_speed, slowest_game, fastest_game},
               "Only games at 100% set records."},
    SettingRow{"Larger paddle", &Settings::large_paddle, "Half as long again. Such games set no record."},
    SettingRow{"One-button play", &Settings::one_button,
               "The paddle keeps moving; any move key, click or A turns it round. Sets no record."},
    SettingRow{"Keys", OpenKeys{}, "Choose your own keys."},
    SettingRow{"Back", GoBack{}, ""},
};

std::string value_of(const SettingRow& row, const Settings& settings) {
    if (const auto* percent = std::get_if<Percent>(&row.target))
        return fmt::format("{}%", settings.*percent->value);
    if (const auto* flag = std::get_if<bool Settings::*>(&row.target)) return settings.**flag ? "On" : "Off";
    if (!std::holds_alternative<TrailLength Settings::*>(row.target)) return "";
    return EnumArray<TrailLength, std::string, 3>{{"Off", "Short", "Whole path"}}[settings.trail];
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
        settings.trail = static_cast<TrailLength>(cycled(static_cast<std::size_t>(settings.trail), step, 3));
    }
}

std::vector<MenuItem> items(const Settings& settings) {
    std::vector<MenuItem> list;
    for (const SettingRow& row : rows) {
        const std::string value = value_of(row, settings);
        list.push_back({std::string(row.label), value, !value.empty()});
    }
    return list;
}

Setup demo_setup(Shell& shell) {
    return {load_court(""), {{Who::hard, Who::hard}}, shell.new_seed()};
}

}  // namespace

SettingsScreen::SettingsScreen(Shell& shell) : demo_(demo_setup(shell)) {}

Next SettingsScreen::handle(const Command& command, Shell& shell) {
    if (command.action == Action::back) return GoBack{};
    const std::optional<Choice> choice = menu_.handle(command, items(shell.settings));
    if (!choice) return Stay{};
    const SettingRow& row = rows.at(choice->item);
    if (std::holds_alternative<OpenKeys>(row.target)) return OpenKeys{};
    if (std::holds_alternative<GoBack>(row.target)) return GoBack{};
    change(row, choice->step, shell.settings);
    shell.sounds.push_back(choice->item == 0 ? Sound{Cue::slam, 0.6}
                                             : Sound{Cue::menu});  // the volume is heard as it is set
    return Stay{};
}

void SettingsScreen::tick(Shell& shell) {
    if (demo_.is_still()) demo_ = Game(demo_setup(shell));
    demo_.fit_paddle(Player::one, shell.settings);
    demo_.tick({});
    shell.tone = ball_tone(demo_.match().world);
}

double SettingsScreen::pace(const Shell& shell) const {
    return shell.settings.game_speed / 100.0;
}

void SettingsScreen::draw(Canvas& canvas, const Shell& shell, double blend) const {
    draw_court(canvas, demo_.scene(blend), View::fit(demo_.court()), shell.settings, Detail::bare);
    canvas.rect({{344, 72}, {936, 606}}, faded(canvas.palette.background, 0.8), 12);
    canvas.text("SETTINGS", {640, 100}, {28, canvas.palette.bright, Align::centre, Weight::bold});
    menu_.draw(canvas, items(shell.settings));
    canvas.text(rows.at(menu_.selected()).help, {640, 630}, {18, canvas.palette.quiet, Align::centre});
}

std::vector<Hint> SettingsScreen::hints(const Shell& shell) const {
    return {menu_hint(Axis::y, "choose"), menu_hint(Axis::x, "change"),
            hint(shell, Action::confirm, "select"), hint(shell, Action::back, "back")};
}

}  // namespace pong
