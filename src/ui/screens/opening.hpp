#pragma once

#include <string>

#include "ui/screen.hpp"

// The screen for something that the player names. These throw `BadInput` if there is no such thing.
namespace pong {

/// A court, a replay, or progress, which is imported. Where the player cannot reach their courts folder, a
/// court is put in it for them.
std::shared_ptr<Screen> screen_for_file(const std::string& path, AppState& app);

/// `kind` is "court", "lesson" or "experiment", as in a web page's `?lesson=momentum`.
std::shared_ptr<Screen> screen_for_link(std::string_view kind, const std::string& name, AppState& app);

/// It starts the same way for every student.
std::shared_ptr<Screen> screen_for_experiment(const Court& court, AppState& app);

}  // namespace pong
