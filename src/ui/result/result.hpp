#pragma once

#include <functional>

#include "ui/screen.hpp"

namespace pong {

/// A number and what it counts.
struct ResultFigure {
    std::string value;
    std::string label;
};

/// A row of the result's menu.
struct ResultChoice {
    std::string label;
    std::function<Navigation(AppState&)> choose;
};

/// All that the result screen says and offers. The screen itself knows no rules.
struct Result {
    std::string heading;
    std::optional<Player> winner;          ///< whose colour the heading has
    std::optional<Colour> heading_colour;  ///< in place of that
    std::string score;
    std::string good_news;
    std::string note;
    std::function<void(Canvas&, const Box&)> draw_picture;  ///< in the middle of the panel; may be empty
    std::vector<ResultFigure> figures;
    std::vector<ResultChoice> choices;  ///< up to four; the first is selected
    std::optional<Tick> best_rally;     ///< where the watch key opens the replay, if not at its start
    bool has_confetti = false;
};

}  // namespace pong
