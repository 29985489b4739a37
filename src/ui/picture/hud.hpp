#pragma once

#include <string>
#include <vector>

#include "ui/match/record_keeping.hpp"

// The words around and over a match.
namespace pong {

inline constexpr EnumTable<PlayerKind, std::string_view> player_labels{
    {"Second player", "Easy", "Normal", "Hard", "Expert", "Follow", "Still", "Program"}};

/// "YOU", "PLAYER 2", "CPU · HARD".
std::string player_name(const Court& court, const PerPlayer<PlayerKind>& players, Player player);

/// The players' names and the rally above the court, and the latest ruling within it.
void draw_hud(Canvas& canvas, const Scene& scene, const PerPlayer<PlayerKind>& players,
              const RecordToBeat& record);
void draw_hud(Canvas& canvas, const Scene& scene, const PerPlayer<std::string>& names,
              const RecordToBeat& record);

/// A heading and a line under it, in whichever half of the court the ball is not.
void draw_banner(Canvas& canvas, const World& world, std::string_view heading, std::string_view line);

/// A framed panel.
void draw_panel(Canvas& canvas, const Box& box);

}  // namespace pong
