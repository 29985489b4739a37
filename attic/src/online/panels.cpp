#include "ui/features/online/panels.hpp"

#include <fmt/format.h>

#include <optional>

#include "game/rules/rules.hpp"
#include "ui/play/hud.hpp"

namespace pong {

void draw_online_panels(Canvas& canvas, std::string_view left_heading, std::string_view right_heading) {
    canvas.text("ONLINE", {40, 44}, {34, canvas.palette.bright, Align::left, Face::bold});
    for (const Player player : both_players) {
        const Box& panel = player == Player::one ? left_panel : right_panel;
        draw_panel(canvas, panel);
        canvas.text(shortened(player == Player::one ? left_heading : right_heading, 33),
                    row_of(panel, 128, 0).low,
                    {26, canvas.palette.players[player], Align::left, Face::bold});
    }
}

void draw_caption(Canvas& canvas, const Box& panel, double y, std::string_view words) {
    canvas.text(shortened(words, 44), row_of(panel, y, 0).low, {20, canvas.palette.quiet});
}

std::string length_of_game(const Court& court) {
    const std::optional<Target> target = target_of(court);
    return target ? fmt::format("First to {}", target->points) : "";
}

}  // namespace pong
