#include "ui/play/controls/get_ready.hpp"

#include "ui/play/controls/person_input.hpp"
#include "ui/play/score/players.hpp"

namespace pong {

void GetReady::notice_presses(const Controls& controls) {
    for (const Player player : both_players) {
        const PlayerControls held = controls.of_player(player);
        is_ready_[player] |= held.pressed || held.push != Input{};
    }
}

void GetReady::show(Page& page, const CourtView& view, const Series& series, const AppState& app) const {
    const Palette& palette = page.canvas.palette;
    for (const Player player : both_players) {
        const auto fill = [&](Column& column) {
            column.text(player_name(series.setup, player), Style::heading, palette.players[player],
                        Align::centre);
            if (is_ready_[player]) {
                column.text(tr("Ready"), Style::strong, palette.good, Align::centre);
            } else if (app.controls.is_by_touch()) {
                column.text(tr("Touch your half when ready"), Style::body, Align::centre);
            } else {
                column.text(tr("Press {keys} when ready", {{"keys", move_keys(player, series.setup, app)}}),
                            Style::body, Align::centre);
                column.text(player == Player::one ? tr("or click, or use the first pad")
                                                  : tr("or use the second pad"),
                            Style::small, Align::centre);
            }
            if (series.is_first_game) return;
            const std::string games =
                series.games_to_win > 1 ? tr("Games won: {games}", {{"games", series.games[player]}}) : "";
            column.text(listed({tr("Matches won: {matches}", {{"matches", series.matches[player]}}), games}),
                        Style::small, Align::centre);
        };
        // Each is towards its own paddle, as far as the window's shape allows.
        const Axis along = is_upright(page.canvas) ? Axis::y : Axis::x;
        const auto place_of = [&](Player each) {
            return view.point(series.setup.court.world.paddles[each].value().position)[along];
        };
        const bool is_before =
            std::pair{place_of(player), player} < std::pair{place_of(other(player)), other(player)};
        const Vec2 size = page.area.size();
        const double width = std::min(along == Axis::x ? 0.31 * size.x : 0.7 * size.x, 340.0);
        const Vec2 centre = page.area.centre() + on_axis(along, (is_before ? -0.19 : 0.19) * size[along]);
        const Box box = box_around(centre, {width, page.height_of(fill, width)});
        draw_panel(page.canvas, grown(box, 1.5 * spacing));
        page.column(box, fill);
    }
}

}  // namespace pong
