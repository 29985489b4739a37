#pragma once

#include "ui/play/picture/hud.hpp"
#include "ui/screen.hpp"

namespace pong {

/// How a screen wants its game shown.
struct MatchView {
    const GameOnScreen& game;
    double blend = 1;
    Hud hud;
    const Setup* steered = nullptr;    ///< who has the controls, if anybody can steer
    Act pause;                         ///< without it there is no pause button, and no hints
    std::optional<TrailLength> trail;  ///< in place of the player's own
    Detail detail = Detail::full;      ///< with less, the court has its usual place and nothing round it
    bool has_banner = false;           ///< which would lie over the hints
    std::string_view pausing = to_tr("pause");  ///< what the hints call `pause`
};

/// A game with its top bar, its hints and the places for fingers. Says where the court went.
CourtView show_match(Page& page, Box area, const MatchView& shown, AppState& app);

/// How these people steer, and what else the court lets them do.
std::vector<Hint> hints_for(const GameOnScreen& game, const Setup& steered, const AppState& app, Hints which,
                            std::string_view pausing = to_tr("pause"));

/// Whether the mouse steers a paddle, or will again when it moves.
bool is_steered_by_mouse(const Setup& steered, const AppState& app);

/// The one pause menu.
struct PauseMenu {
    std::string score;  ///< since the menu may cover the court's own
    std::string note;
    Act resume;
    Act restart;  ///< may be empty
    std::vector<Button> extras;
    Act leave;
    std::vector<Hint> hints;
};

/// It keeps to the side of the court that the ball is not on.
void show_pause_menu(Page& page, const PauseMenu& menu, const World& world, const CourtView& view,
                     AppState& app);

}  // namespace pong
