#include "storage/profile/settings_file.hpp"

#include <fmt/format.h>

namespace pong {
namespace {

constexpr EnumTable<TrailLength, std::string_view> trail_names{{"off", "short", "whole"}};
constexpr EnumTable<Control, std::string_view> control_names{
    {"up1", "down1", "left1", "right1", "up2", "down2", "left2", "right2", "pause", "lab", "mute", "add_ball",
     "step", "rewind", "save", "watch"}};

constexpr std::array<std::pair<std::string_view, bool Settings::*>, 8> switches{{
    {"mute", &Settings::muted},
    {"fullscreen", &Settings::fullscreen},
    {"maximised", &Settings::maximised},
    {"reduced_motion", &Settings::reduced_motion},
    {"high_contrast", &Settings::high_contrast},
    {"large_paddle", &Settings::large_paddle},
    {"one_button", &Settings::one_button},
    {"ball_tone", &Settings::ball_tone},
}};

Bindings read_bindings(const Field& table) {
    table.allow(control_names.values);
    Bindings keys;
    for (std::size_t index = 0; index < count_of<Control>; ++index) {
        const auto control = static_cast<Control>(index);
        const Field field = table[control_names[control]];
        const auto key =
            static_cast<Key>(field.integer(1, key_count - 1, static_cast<int>(default_bindings[control])));
        if (!may_bind(control, key)) field.fail("this key is kept for the menus");
        if (std::ranges::count(keys, key) > 0) field.fail("this key is bound twice");
        keys[control] = key;
    }
    return keys;
}

}  // namespace

Settings read_settings(const Field& file) {
    std::vector<std::string_view> keys{"version", "volume",   "trail",  "game_speed",
                                       "court",   "opponent", "window", "keys"};
    for (const auto& [name, member] : switches) keys.push_back(name);
    file.allow(keys);
    file["window"].allow({"width", "height"});

    Settings settings;
    for (const auto& [name, member] : switches) settings.*member = file[name].is_on();
    settings.volume = file["volume"].integer(0, 100, settings.volume);
    settings.trail = file["trail"].word(trail_names, settings.trail);
    settings.game_speed = file["game_speed"].integer(slowest_game, fastest_game, settings.game_speed);
    settings.court = file["court"].text("");
    settings.opponent = file["opponent"].word(player_kind_names, settings.opponent);
    if (settings.opponent == PlayerKind::pipe)
        file["opponent"].fail("a program can be chosen only with --p2");
    settings.window = {file["window"]["width"].integer(1, 65535, settings.window.width),
                       file["window"]["height"].integer(1, 65535, settings.window.height)};
    settings.keys = read_bindings(file["keys"]);
    return settings;
}

std::string settings_text(const Settings& settings) {
    std::string text = fmt::format(
        "version = {}\nvolume = {}\ntrail = \"{}\"\ngame_speed = {}\ncourt = {}\nopponent = \"{}\"\n",
        settings_version, settings.volume, trail_names[settings.trail], settings.game_speed,
        toml_string(settings.court), player_kind_names[settings.opponent]);
    for (const auto& [name, member] : switches)
        text += fmt::format("{} = \"{}\"\n", name, settings.*member ? "on" : "off");
    text += fmt::format("\n[window]\nwidth = {}\nheight = {}\n\n[keys]  # SDL scancodes\n",
                        settings.window.width, settings.window.height);
    for (std::size_t index = 0; index < count_of<Control>; ++index) {
        text += fmt::format("{} = {}\n", control_names.values[index],
                            static_cast<int>(settings.keys.values[index]));
    }
    return text;
}

Settings with_changes(Settings base, const Settings& before, const Settings& after) {
    const auto take = [&](auto... members) {
        ((base.*members = before.*members == after.*members ? base.*members : after.*members), ...);
    };
    take(&Settings::volume, &Settings::trail, &Settings::game_speed, &Settings::court, &Settings::opponent,
         &Settings::window, &Settings::keys);
    for (const auto& [name, member] : switches) take(member);
    return base;
}

}  // namespace pong
