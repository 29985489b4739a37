#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ui/play/court_layer.hpp"
#include "ui/play/score/contest.hpp"
#include "ui/screen.hpp"

// Where features hang off the game. features/features.cpp fills these in, and is the one list of them.
namespace pong {

/// A whole screen before the first serve, which finds room for the controls that start the game.
using Entrance = std::function<void(Page&, const Fill& controls)>;

/// An opponent that is a character, and plays at one of the levels.
struct NamedOpponent {
    std::string id;  ///< as the settings hold it
    std::string name;
    PlayerKind level = PlayerKind::normal;
    std::function<Series(Series)> joins;  ///< takes that level's place in a game
};

/// What they add to a game's picture and sound. The classic court has no layers.
std::vector<std::unique_ptr<CourtLayer>> layers_for(const Court& court);

/// The seats, with what people can do besides moving a paddle.
Seats with_feature_controls(Seats seats, const Setup& setup, AppState& app);

/// How a court is won, told and remembered.
const Contest& contest_on(const Court& court);

/// Empty if the game has none.
Entrance entrance_for(const Series& series, AppState& app);

/// Who can be played on this court, besides the levels.
std::vector<NamedOpponent> named_opponents(const Court& court, AppState& app);

/// Called when a game's screen has opened.
void on_game_opened(const std::shared_ptr<RecordedGame>& game, AppState& app);

/// What else can be done with a game that is paused or over, the most wanted first.
std::vector<Button> game_buttons(const std::shared_ptr<RecordedGame>& game, AppState& app);

std::vector<Card> title_cards(AppState& app);
std::vector<Button> records_buttons(AppState& app);
void show_feature_settings(Column& column, AppState& app);

/// The screen for a file that was dropped or chosen. Throws `BadInput` if it is none of ours.
std::shared_ptr<Screen> screen_for_file(const std::string& path, AppState& app);

/// The same for the link to a court or a replay in some text.
std::shared_ptr<Screen> screen_for_pasted_link(const std::string& text, AppState& app);

}  // namespace pong
