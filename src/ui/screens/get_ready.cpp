#include "ui/screens/get_ready.hpp"

#include <fmt/format.h>

#include "ui/picture/court_view.hpp"
#include "ui/picture/hud.hpp"

namespace pong {

void GetReady::notice_presses(const Controls& controls) {
    for (const Player player : both_players) {
        const PlayerControls held = controls.of_player(player);
        is_ready_[player] |= held.pressed || held.push != Input{};
    }
}

void GetReady::draw(Canvas& canvas, const Series& series, const AppState& app) const {
    const Palette& palette = canvas.palette;
    const World& world = series.setup.court.world;
    for (const Player player : both_players) {
        const Vec2 centre{player == left_player(world) ? 370.0 : 910.0, 370};
        const auto line = [&](std::string_view words, double down, double size, Colour colour) {
            canvas.text(words, centre + Vec2{0, down}, {size, colour, Align::centre, Weight::bold});
        };
        const bool is_first = player == Player::one;
        draw_panel(canvas, box_around(centre, {420, 220}));
        line(is_first ? "PLAYER 1" : "PLAYER 2", -66, 32, palette.players[player]);
        if (is_ready_[player]) {
            line("READY", 0, 40, palette.good);
        } else {
            const Axis axis = slide_axis(world.paddles[player].value().side);
            line(fmt::format("Press {} when ready", move_keys(app, player, axis)), -12, 22, palette.bright);
            line(is_first ? "or click, or A on the first pad" : "or A on the second pad", 20, 17,
                 palette.quiet);
        }
        std::string tally = fmt::format("Matches won {}", series.matches[player]);
        if (series.games_to_win > 1) tally += fmt::format(" · games {}", series.games[player]);
        line(tally, 72, 18, palette.quiet);
    }
}

}  // namespace pong
