#include "ui/picture/arcade_picture.hpp"

#include "ui/picture/brick_picture.hpp"
#include "ui/picture/disc_picture.hpp"
#include "ui/widgets/block_text.hpp"

namespace pong {
namespace {

constexpr Vec2 raster{375, 249};  // the net and the score are placed in the board's own units
constexpr Colour white{255, 255, 255};
constexpr Colour score_grey{199, 199, 199};

void draw_net_and_score(Canvas& canvas, const Scene& scene, const Box& frame) {
    const CourtView board{frame, {frame.size().x / raster.x, frame.size().y / raster.y}};
    const bool has_net = scoring(scene.court) == Scoring::points;
    for (int line = 0; has_net && line + 4 <= raster.y; line += 8)
        canvas.rect(board.box({{176, line + 0.0}, {177, line + 4.0}}), white);
    if (scoring(scene.court) == Scoring::nothing) return;

    for (const Player player : both_players) {
        if (scoring(scene.court) == Scoring::returns && !scene.match.world.paddles[player]) continue;
        const std::string digits = std::to_string(scene.match.score[player]);
        double left =
            (player == left_player(scene.match.world) ? 128 : 320) - 32 * static_cast<double>(digits.size());
        for (const char digit : digits) {
            for (const Box& bar : seven_segments(digit - '0', {{left, 199}, {left + 16, 231}}, {4, 4}))
                canvas.rect(board.box(bar), score_grey);
            left += 32;
        }
    }
}

}  // namespace

void draw_arcade(Canvas& canvas, const Scene& scene, const CourtView& view, const Settings& settings,
                 Detail detail) {
    const World& world = scene.match.world;
    canvas.palette.background = {0, 0, 0};
    canvas.palette.players = {{white, white}};
    // The board had no trail, so only one that was asked for in full is drawn.
    if (settings.trail == TrailLength::whole_path) {
        for (const Trail& trail : scene.presenter.trails)
            trail.draw(canvas, view, 2, scene.seconds(), settings.trail);
    }
    if (detail == Detail::full) draw_net_and_score(canvas, scene, view.frame);
    for (const Barrier& barrier : world.barriers) {
        if (barrier.hits == 0) canvas.rect(view.box(barrier.box), score_grey);
    }
    draw_bricks_and_prizes(canvas, scene, view, settings, detail);
    for (const Player player : both_players) {
        const bool is_recovering = scene.match.lunges[player].recovery_ticks > 0;  // from a mistimed slam
        if (const std::optional<Paddle>& paddle = world.paddles[player])
            canvas.rect(view.box(scene.box_of(*paddle)), faded(white, is_recovering ? 0.45 : 1));
    }
    for (const Ball& ball : world.balls) {
        const Vec2 position = scene.position_of(ball);
        const Box box = view.box(grown({position, position}, radius_of(world, ball)));
        if (is_disc(ball)) {
            draw_blocky_disc(canvas, box, mix(canvas.palette.background, score_grey, 0.75));
            continue;
        }
        if (ball.is_charged) canvas.rect(grown(box, 4), prize_colour);
        canvas.rect(box, white);
    }
}

}  // namespace pong
