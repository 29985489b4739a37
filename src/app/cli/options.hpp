#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <string>

#include "app/commands.hpp"

// The options that several commands share.
namespace pong {

/// Lets through only decimal whole numbers in the range. Left alone, CLI11 would read 010 as octal.
CLI::Validator whole_number(std::int64_t low, std::int64_t high);

std::string check_seconds(const std::string& text);

/// Whether a command has a window for a person to play in.
enum class Humans { welcome, absent };

CLI::Option* add_file(CLI::App& command, const std::string& flag, FilePath& path, const std::string& help);
void add_player(CLI::App& command, const std::string& flag, PlayerKind& who, Humans humans);

/// The court, its overrides and the seed.
void add_court_options(CLI::App& command, GameOptions& game);

/// Those, the players and the replay.
void add_game_options(CLI::App& command, GameOptions& game, Humans humans);

/// Full screen, sound and the renderer.
void add_display_options(CLI::App& command, WindowOptions& window);

/// Those, and the lab.
void add_window_options(CLI::App& command, WindowOptions& window);

void add_report_options(CLI::App& command, ReportOptions& report);

/// Call after adding the other options of `replay`, which a clip cannot go with.
void add_clip_options(CLI::App& command, ReplayOptions& replay);

}  // namespace pong
