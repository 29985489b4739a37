#include "game/discs/plain_ball.hpp"
#include "ui/features/arcade/blocky_shapes.hpp"
#include "ui/features/bricks/brick_picture.hpp"
#include "ui/features/layers.hpp"
#include "ui/play/picture/court_picture.hpp"

namespace pong {
namespace {

constexpr Vec2 raster{375, 249};  // the net and the score are placed in the board's own units
constexpr Colour white{255, 255, 255};

/// The bars of a seven-segment digit that fills `box`, with +y up.
std::vector<Box> seven_segments(int digit, const Box& box, Vec2 stroke) {
    const auto [left, bottom] = box.low;
    const auto [right, top] = box.high;
    const double middle = box.centre().y;
    const std::array<Box, 7> bars{{
        {{left, top - stroke.y}, {right, top}},         // a
        {{right - stroke.x, middle}, {right, top}},     // b
        {{right - stroke.x, bottom}, {right, middle}},  // c
        {{left, bottom}, {right, bottom + stroke.y}},   // d
        {{left, bottom}, {left + stroke.x, middle}},    // e
        {{left, middle}, {left + stroke.x, top}},       // f
        {{left, middle}, {right, middle + stroke.y}},   // g
    }};
    constexpr std::array<std::string_view, 10> lit{"abcdef", "bc",    "abdeg", "abcdg",   "bcfg",
                                                   "acdfg",  "cdefg", "abc",   "abcdefg", "abcfg"};
    std::vector<Box> boxes;
    for (const char bar : lit.at(static_cast<std::size_t>(digit)))
        boxes.push_back(bars.at(static_cast<std::size_t>(bar - 'a')));
    return boxes;
}

/// The digits stay upright on a court that has turned.
void draw_net_and_score(Canvas& canvas, const Scene& scene, const CourtView& view) {
    const Vec2 size = scene.match.world.size;
    const CourtView board{
        view.frame, {view.scale.x * size.x / raster.x, view.scale.y * size.y / raster.y}, view.right};
    const bool has_net = scoring(scene.court) == Scoring::points;
    for (int line = 0; has_net && line + 4 <= raster.y; line += 8)
        canvas.rect(board.box({{176, line + 0.0}, {177, line + 4.0}}), white);
    if (scoring(scene.court) == Scoring::nothing) return;

    for (const Player player : both_players) {
        if (scoring(scene.court) == Scoring::returns && !scene.match.world.paddles[player]) continue;
        const std::string digits = std::to_string(scene.match.score[player]);
        const double width = 32 * static_cast<double>(digits.size()) - 16;
        const Vec2 centre =
            board.point({(player == left_player(scene.match.world) ? 112 : 304) - width / 2, 215});
        const CourtView upright{box_around(centre, {width * board.scale.x, 32 * board.scale.y}), board.scale};
        double left = 0;
        for (const char digit : digits) {
            for (const Box& bar : seven_segments(digit - '0', {{left, 0}, {left + 16, 32}}, {4, 4}))
                canvas.rect(upright.box(bar), board_grey);
            left += 32;
        }
    }
}

void draw_board(const Drawing& drawing) {
    const auto& [canvas, scene, view, settings, detail] = drawing;
    const World& world = scene.match.world;
    canvas.palette.background = {0, 0, 0};
    canvas.palette.players = {{white, white}};
    // The board had no trail, so only one that was asked for in full is drawn.
    if (settings.trail == TrailLength::whole_path) {
        for (const Trail& trail : scene.presenter.trails)
            trail.draw(canvas, view, 2, scene.seconds(), settings.trail);
    }
    if (detail == Detail::full) draw_net_and_score(canvas, scene, view);
    for (const Barrier& barrier : world.barriers) {
        if (barrier.hits == 0 && !barrier.piece) canvas.rect(view.box(barrier.box), board_grey);
    }
    draw_layers(drawing, Pass::things);
    for (const Player player : both_players) {
        const bool is_recovering = scene.match.lunges[player].recovery_ticks > 0;  // from a mistimed slam
        if (const std::optional<Paddle>& paddle = world.paddles[player])
            canvas.rect(view.box(scene.box_of(*paddle)), faded(white, is_recovering ? 0.45 : 1));
    }
    for (const Ball& ball : world.balls) {
        const Vec2 position = scene.position_of(ball);
        const Box box = view.box(grown({position, position}, radius_of(world, ball)));
        if (is_disc(ball)) {
            draw_blocky_disc(canvas, box, mix(canvas.palette.background, board_grey, 0.75));
            continue;
        }
        if (ball.is_charged) canvas.rect(grown(box, 4), prize_colour);
        canvas.rect(box, white);
    }
}

class ArcadeLayer : public CourtLayer {
public:
    bool draw_court(const Drawing& drawing) const override {
        if (drawing.detail != Detail::diagram) draw_board(drawing);
        return drawing.detail != Detail::diagram;
    }

    void voice(const Session& session, const Contact& contact, std::optional<Sound>& sound) const override {
        if (is_echo(contact) || is_glide(contact) || breaks_brick(session.match.world, contact)) return;
        sound = {contact.touch == Touch::out  ? Cue::beep_point
                 : player_of(contact.surface) ? Cue::beep_paddle
                                              : Cue::beep_wall};
        if (contact.surface == Surface::bumper) sound->semitones = 7;
        if (contact.touch == Touch::pass) sound->semitones = -5;
    }

    void edit_sounds(const Session& /*session*/, std::vector<Sound>& sounds) const override {
        std::erase_if(sounds, [](const Sound& sound) { return sound.cue != Cue::prize; });
    }
};

}  // namespace

std::unique_ptr<CourtLayer> arcade_layer() {
    return std::make_unique<ArcadeLayer>();
}

}  // namespace pong
