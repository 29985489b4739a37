#include "ui/features/rivals/face.hpp"

#include "ui/features/rivals/sketch.hpp"
#include "ui/play/picture/court_palette.hpp"

namespace pong {
namespace {

constexpr Colour face_ink{0x0B, 0x10, 0x20};
constexpr Colour eye_white{0xEC, 0xEF, 0xF7};  // a little dimmer than the ball
constexpr Colour tongue_pink{0xF2, 0x5F, 0x7C};
constexpr Colour tear_blue{0xA8, 0xE0, 0xFF};
constexpr double eye_radius = 0.235;  // heads, like every length in a sketch
constexpr double face_pen = 0.085;

/// How high a brow's ends are above the eye's centre.
struct Brow {
    double inner = 0;
    double outer = 0;
};

Brow brow_of(Mood mood, double side) {
    switch (mood) {
        case Mood::calm: return {0.38, 0.36};
        case Mood::stern: return {0.27, 0.42};
        case Mood::gloating: return side > 0 ? Brow{0.41, 0.44} : Brow{0.25, 0.32};
        default: return {0.43, 0.3};
    }
}

void draw_eye(const Sketch& face, double side, const Expression& expression) {
    const Brow brow = brow_of(expression.mood, side);
    face.line({{0.09 * side, brow.inner}, {0.41 * side, brow.outer}}, face_pen, face_ink);
    if (expression.mood == Mood::wincing)
        return face.line({{0.37 * side, 0.12}, {0.11 * side, 0}, {0.37 * side, -0.1}}, face_pen, face_ink);

    const Vec2 eye{0.24 * side, 0};
    const double pupil = expression.mood == Mood::straining ? 0.09 : 0.125;
    const Vec2 look = Vec2{expression.gaze.x, -expression.gaze.y} * (eye_radius - pupil - 0.01);
    face.disc(eye, eye_radius, eye_white);
    face.disc(eye + look, pupil, face_ink);
    if (face.head > 36) face.disc(eye + look + Vec2{0.04, 0.045}, 0.032, eye_white);
    if (expression.mood == Mood::beaten)
        face.taper({0.38 * side, -0.22}, {0.38 * side, -0.38}, 0.02, 0.12, tear_blue);
}

/// At rest each rival has a mouth of its own.
void draw_resting_mouth(const Sketch& mouth, std::optional<Crest> crest) {
    if (crest == Crest::crown) return mouth.line({{-0.14, -0.03}, {0.14, 0.03}}, face_pen, face_ink);
    if (crest == Crest::aerial) {
        for (const double x : {-0.18, -0.06, 0.06, 0.18}) mouth.line({{x, 0.05}, {x, -0.05}}, 0.07, face_ink);
        return;
    }
    if (crest == Crest::horns) {
        for (const double x : {-0.17, 0.17})
            mouth.triangle({x - 0.07, -0.02}, {x + 0.07, -0.02}, {x, 0.17}, eye_white);
        return mouth.line({{-0.25, -0.03}, {0.25, -0.03}}, face_pen, face_ink);
    }
    if (crest == Crest::ears) mouth.line({{0.03, -0.07}, {0.03, -0.14}}, 0.17, tongue_pink);
    mouth.curve({-0.17, 0.03}, {0.17, 0.03}, 0.07, face_pen, face_ink);
}

void draw_mouth(const Sketch& mouth, Mood mood, std::optional<Crest> crest) {
    switch (mood) {
        case Mood::straining:
            mouth.line({{-0.17, 0}, {0.17, 0}}, 0.24, face_ink);
            return mouth.line({{-0.17, 0}, {0.17, 0}}, 0.12, eye_white);
        case Mood::wincing: return mouth.disc({0, 0}, 0.13, face_ink);
        case Mood::gloating:
            mouth.curve({-0.26, 0.05}, {0.28, 0.09}, 0.11, 0.2, face_ink);
            return mouth.curve({-0.26, 0.05}, {0.28, 0.09}, 0.11, 0.09, eye_white);
        case Mood::beaten: return mouth.curve({-0.17, -0.05}, {0.17, -0.05}, -0.09, face_pen, face_ink);
        default: return draw_resting_mouth(mouth, crest);
    }
}

/// The sketch's origin is between the eyes.
void draw_face(const Sketch& face, double mouth_drop, const Character& character,
               const Expression& expression) {
    for (const double side : {-1.0, 1.0}) draw_eye(face, side, expression);
    draw_mouth({face.canvas, face.at({0, -mouth_drop}), face.head}, expression.mood, character.crest);
}

/// The paddle's box, thickened backwards.
Box body_of(const Stance& stance) {
    const double more = std::max(stance.thickness - std::abs(dot(stance.solid.size(), stance.back)), 0.0);
    const Vec2 growth = stance.back * more;
    return box_around(stance.solid.centre() + growth / 2,
                      stance.solid.size() + Vec2{std::abs(growth.x), std::abs(growth.y)});
}

}  // namespace

Character character_of(const Court& court, const Palette& palette) {
    const Palette own = palette.is_high_contrast ? palette : with_court_colours({}, court.colours);
    return {own.players[Player::two], court.staging.rival.value().crest};
}

Box draw_rival(Canvas& canvas, const Box& box, const Character& character, const Expression& expression) {
    constexpr double least_heads = 2.3;  // high
    constexpr double most_heads = 3.3;
    const double head = std::min(box.size().x / (1 + 2 * crest_overhang), box.size().y / least_heads);
    const Vec2 foot{box.centre().x, box.high.y};
    const Box body{foot - Vec2{head / 2, std::min(box.size().y, most_heads * head)},
                   foot + Vec2{head / 2, 0}};
    draw_character(canvas, {{body.low, body.high - Vec2{0.14 * head, 0}}, {1, 0}, head}, character,
                   expression);
    return body;
}

void draw_character(Canvas& canvas, const Stance& stance, const Character& character,
                    const Expression& expression) {
    Box body = body_of(stance);
    const bool is_tall = stance.back.x != 0;
    const Axis along = is_tall ? Axis::y : Axis::x;
    const double head = std::min(body.size()[other(along)], body.size()[along] / 2);

    // A crest takes up one end of the paddle's length. On one that lies with its back up, it sits behind.
    const bool is_crest_behind = stance.back.y < 0;
    if (character.crest && !is_crest_behind) body.low[along] += crest_height * head;
    canvas.rect(body, mix(character.colour, face_ink, 0.2), 0.2 * head);
    canvas.rect({nearest_in(body, stance.solid.low), stance.solid.high}, character.colour, 0.2 * head);

    const Vec2 top{body.centre().x, body.low.y};
    if (character.crest) {
        const Sketch crest = is_tall ? Sketch{canvas, top, head, stance.back}
                             : is_crest_behind
                                 ? Sketch{canvas, top - Vec2{0, 0.1 * head}, 1.1 * head}
                                 : Sketch{canvas, {body.low.x, body.centre().y}, head, stance.back, {-1, 0}};
        draw_crest(crest, *character.crest, character.colour);
    }
    const Sketch face = is_tall ? Sketch{canvas, top + Vec2{0, 0.68 * head}, head}
                                : Sketch{canvas, body.centre() - Vec2{0, 0.08 * head}, 0.88 * head};
    draw_face(face, is_tall ? 0.52 : 0.43, character, expression);
}

}  // namespace pong
