#pragma once

#include <string>

#include "ui/kit/page.hpp"
#include "ui/play/game_on_screen.hpp"
#include "ui/play/score/players.hpp"

// The words around and over a match.
namespace pong {

/// A row of dots beside a name, of which the first are filled.
struct Pips {
    int filled = 0;
    int count = 0;
};

struct Phrase {
    std::string words;
    std::optional<Colour> colour;  ///< quiet, if it has none
};

struct Hud {
    PerPlayer<std::string> names;  ///< empty where there is no paddle
    PerPlayer<Pips> pips;
    Phrase status;       ///< in the middle
    Phrase aside;        ///< after it
    std::string ruling;  ///< over the court
};

/// `best` is the record to beat, or 0.
Hud hud_of(const Scene& scene, const Setup& setup, int best = 0);

/// A narrow window has the status on a line of its own.
double hud_height(const Canvas& canvas);

/// Where two play on a court that has turned, the name of the one at the bottom goes under it. Cuts a line
/// for that off the area, if it is needed.
std::optional<Box> cut_hud_foot(Box& area, const Court& court, const CourtView& view);

/// `names_end` is how much of the bar's right end is taken by something else.
void draw_hud(Canvas& canvas, const Box& bar, const std::optional<Box>& foot, double names_end,
              const Hud& hud, const Scene& scene, const CourtView& view);

/// The middle of whichever half of the court the ball is not in.
Vec2 away_from_ball(const World& world, const CourtView& view);

/// A heading and a line under it, away from the ball.
void draw_banner(Page& page, const World& world, const CourtView& view, std::string_view heading,
                 std::string_view line);

}  // namespace pong
