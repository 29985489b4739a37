#pragma once

#include "ui/match/live_game.hpp"
#include "ui/result/result.hpp"
#include "ui/result/series.hpp"

namespace pong {

/// Tells a game that has ended. The result may refer to the game, which outlives it.
using ResultMaker = std::function<Result(const LiveGame&, const Series&)>;

/// The result of a match, a run of survival or a goal.
Result game_result(const LiveGame& game, const Series& before);

/// "2 – 1", in the order in which the players stand on the screen.
std::string left_to_right(const PerPlayer<int>& counts, const Match& match);

/// The longest rally, the fastest ball and the like.
std::vector<ResultFigure> figures_of(const GameOnScreen& game, const Story& story);

/// "YOU WIN", "PLAYER 2 WINS", "GAME OVER" or "SILVER".
std::string outcome_heading(const GameOnScreen& game);

/// "11 – 9" or "23 returns".
std::string outcome_score(const GameOnScreen& game);

}  // namespace pong
