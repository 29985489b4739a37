#include "storage/profile/settings_file.hpp"

#include <fmt/format.h>

#include "storage/courts/staging_file.hpp"
#include "storage/links/page_address.hpp"

namespace pong {
namespace {

constexpr EnumTable<TrailLength, std::string_view> trail_names{{"off", "short", "whole"}};
constexpr EnumTable<Control, std::string_view> control_names{
    {"up1", "down1", "left1", "right1", "up2", "down2", "left2", "right2", "pause", "lab", "mute", "add_ball",
     "step", "rewind", "save", "watch"}};

// The ways in which a setting is spelt in the file. Each reads a field that is there, and writes a value.

struct AsSwitch {
    static bool read(const Field& field) { return field.is_on(); }
    static std::string text(bool is_on) { return is_on ? "\"on\"" : "\"off\""; }
};

struct AsText {
    static std::string read(const Field& field) { return field.text(); }
    static std::string text(const std::string& value) { return toml_string(value); }
};

struct AsPageAddress : AsText {
    static std::string read(const Field& field) {
        if (!is_page_address(field.text())) field.fail(page_address_advice);
        return field.text();
    }
};

struct AsInteger {
    int low = 0;
    int high = 0;

    int read(const Field& field) const { return field.integer(low, high); }
    static std::string text(int value) { return std::to_string(value); }
};

template <class Enum>
struct AsWord {
    EnumTable<Enum, std::string_view> names;

    Enum read(const Field& field) const { return field.word(names, Enum{}); }
    std::string text(Enum value) const { return toml_string(names[value]); }
};

struct AsOpponent {
    static PlayerKind read(const Field& field) {
        const PlayerKind kind = field.word(player_kind_names, PlayerKind::normal);
        if (kind == PlayerKind::pipe) field.fail("a program can be chosen only with --p2");
        return kind;
    }
    static std::string text(PlayerKind kind) { return toml_string(player_kind_names[kind]); }
};

struct AsCrest {
    static std::optional<Crest> read(const Field& field) {
        return field.text().empty() ? std::nullopt : std::optional(field.word(crest_names, Crest::cap));
    }
    static std::string text(std::optional<Crest> crest) {
        return toml_string(crest ? crest_names[*crest] : "");
    }
};

/// Every setting outside [window] and [keys]. A line here has a new one read, written and merged.
template <class Visitor>
void for_each_setting(const Visitor& visit) {
    visit("volume", &Settings::volume, AsInteger{0, 100});
    visit("music_volume", &Settings::music_volume, AsInteger{0, 100});
    visit("trail", &Settings::trail, AsWord<TrailLength>{trail_names});
    visit("game_speed", &Settings::game_speed, AsInteger{slowest_game, fastest_game});
    visit("court", &Settings::court, AsText{});
    visit("opponent", &Settings::opponent, AsOpponent{});
    visit("rival", &Settings::rival, AsText{});
    visit("crest", &Settings::crest, AsCrest{});
    visit("match_points", &Settings::match_points, AsInteger{0, most_match_points});
    visit("best_of_three", &Settings::best_of_three, AsSwitch{});
    visit("name", &Settings::name, AsText{});
    visit("language", &Settings::language, AsText{});
    visit("relay", &Settings::relay, AsText{});
    visit("page", &Settings::page, AsPageAddress{});
    visit("mute", &Settings::muted, AsSwitch{});
    visit("fullscreen", &Settings::fullscreen, AsSwitch{});
    visit("maximised", &Settings::maximised, AsSwitch{});
    visit("reduced_motion", &Settings::reduced_motion, AsSwitch{});
    visit("high_contrast", &Settings::high_contrast, AsSwitch{});
    visit("large_paddle", &Settings::large_paddle, AsSwitch{});
    visit("one_button", &Settings::one_button, AsSwitch{});
    visit("fine_aim", &Settings::fine_aim, AsSwitch{});
    visit("ball_tone", &Settings::ball_tone, AsSwitch{});
}

WindowSize read_window_size(const Field& table, Mistakes& mistakes) {
    mistakes.note_unknown_keys(table, std::array<std::string_view, 2>{"width", "height"});
    WindowSize size;
    mistakes.forgive([&] { size.width = table["width"].integer(1, 65535, size.width); });
    mistakes.forgive([&] { size.height = table["height"].integer(1, 65535, size.height); });
    return size;
}

/// A control that has been moved to a key which another has too.
std::optional<Control> clashing_control(const Bindings& keys) {
    for (std::size_t index = count_of<Control>; index-- > 0;) {
        const auto control = static_cast<Control>(index);
        if (keys[control] != default_bindings[control] && std::ranges::count(keys, keys[control]) > 1)
            return control;
    }
    return std::nullopt;
}

Bindings read_bindings(const Field& table, Mistakes& mistakes) {
    mistakes.note_unknown_keys(table, control_names.values);
    Bindings keys = default_bindings;
    for (std::size_t index = 0; index < count_of<Control>; ++index) {
        const auto control = static_cast<Control>(index);
        mistakes.forgive([&] {
            const Field field = table[control_names[control]];
            const auto key =
                static_cast<Key>(field.integer(1, key_count - 1, static_cast<int>(keys[control])));
            if (!may_bind(control, key)) field.fail("this key is kept for the menus");
            keys[control] = key;
        });
    }
    while (const std::optional<Control> control = clashing_control(keys)) {
        keys[*control] = default_bindings[*control];
        mistakes.forgive([&] { table[control_names[*control]].fail("this key is bound twice"); });
    }
    return keys;
}

}  // namespace

Settings read_settings(const Field& file, Mistakes& mistakes) {
    Settings settings;
    std::vector<std::string_view> known{"version", "window", "keys"};
    for_each_setting([&](std::string_view name, auto member, const auto& spelling) {
        known.push_back(name);
        if (file[name]) mistakes.forgive([&] { settings.*member = spelling.read(file[name]); });
    });
    mistakes.note_unknown_keys(file, known);
    settings.window = read_window_size(file["window"], mistakes);
    settings.keys = read_bindings(file["keys"], mistakes);
    return settings;
}

std::string settings_text(const Settings& settings) {
    std::string text = fmt::format(
        "# Pong rewrites this file when a setting changes. Your values are kept, but not your comments.\n"
        "version = {}\n",
        settings_version);
    for_each_setting([&](std::string_view name, auto member, const auto& spelling) {
        text += fmt::format("{} = {}\n", name, spelling.text(settings.*member));
    });
    text += fmt::format("\n[window]\nwidth = {}\nheight = {}\n\n[keys]  # SDL scancodes\n",
                        settings.window.width, settings.window.height);
    for (std::size_t index = 0; index < count_of<Control>; ++index) {
        text += fmt::format("{} = {}\n", control_names.values[index],
                            static_cast<int>(settings.keys.values[index]));
    }
    return text;
}

Settings with_changes(Settings base, const Settings& before, const Settings& after) {
    const auto take = [&](auto member) {
        if (before.*member != after.*member) base.*member = after.*member;
    };
    for_each_setting([&](std::string_view, auto member, const auto&) { take(member); });
    take(&Settings::window);
    take(&Settings::keys);
    return base;
}

}  // namespace pong
