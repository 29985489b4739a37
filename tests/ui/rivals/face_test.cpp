#include "ui/features/rivals/face.hpp"

#include "paint/painted.hpp"
#include "ui/play/playing.hpp"

namespace pong {
namespace {

/// The box round every pixel that a character changes.
Box inked_by(const Stance& stance, const Character& character, Mood mood) {
    constexpr int side = 160;
    Canvas canvas{.size = {side, side}};
    canvas.rect(canvas.whole(), Colour{});
    draw_character(canvas, stance, character, {mood});
    const std::vector<std::uint32_t> pixels = painted(canvas, 1, {0, 0, side, side});
    Box inked{{side, side}, {}};
    for (std::size_t place = 0; place < pixels.size(); ++place) {
        if (pixels[place] == pixels.front()) continue;
        const std::size_t row = place / side;
        const Vec2 at{static_cast<double>(place % side), static_cast<double>(row)};
        inked = {{std::min(inked.low.x, at.x), std::min(inked.low.y, at.y)},
                 {std::max(inked.high.x, at.x + 1), std::max(inked.high.y, at.y + 1)}};
    }
    return inked;
}

TEST_CASE("A character is as long as its paddle, and has nothing in front of it") {
    const Vec2 back = GENERATE(Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1});
    const Crest crest = GENERATE(Crest::cap, Crest::crown, Crest::ears, Crest::horns, Crest::aerial);
    const Mood mood = GENERATE(Mood::stern, Mood::wincing, Mood::gloating, Mood::beaten);
    const Axis across = back.x != 0 ? Axis::x : Axis::y;
    const Axis along = other(across);
    const Box solid = box_around({80, 80}, on_axis(across, 14) + on_axis(along, 110));
    const Box inked = inked_by({solid, back, 30}, {Palette{}.accent, crest}, mood);
    CAPTURE(back.x, back.y, crest, mood);
    const auto front = [&](const Box& box) { return (back[across] > 0 ? box.low : box.high)[across]; };
    CHECK(front(inked) == Approx(front(solid)).margin(1));
    CHECK(inked.low[along] == Approx(solid.low[along]).margin(1));
    CHECK(inked.high[along] == Approx(solid.high[along]).margin(1));
}

constexpr std::string_view faced_court = R"(
size = [1200, 600]
edges = { left = "goal", right = "goal" }
ball = { position = [600, 500], velocity = [900, 0] }
paddle1 = { position = [43, 300] }
paddle2 = { position = [1157, 100] }
rules.kind = "match"
rival.name = "Max"
)";

/// The whites and the pupils of the eyes on a paddle, in pairs.
std::vector<Rect> eyes_of(const Staged& game, Player player) {
    Canvas canvas{.font = game.app.font.get()};
    const Session& session = game.session;
    const CourtView view = CourtView::fit(session.setup.court, canvas.whole());
    draw_court({canvas,
                {session.setup.court, session.match, session.events, game.presenter},
                view,
                game.app.settings,
                Detail::bare});
    const Box body = grown(view.box(session.match.world.paddles[player].value().box()), {20, 0});
    std::vector<Rect> discs = all_drawn<Rect>(canvas);
    std::erase_if(discs, [&](const Rect& each) {
        return !contains(body, each.box.centre()) || std::abs(each.box.size().y - 2 * each.corner) > 0.01 ||
               std::abs(each.box.size().x - each.box.size().y) > 0.01;
    });
    return discs;
}

TEST_CASE("Eyes follow the ball") {
    Staged game(parse_court(faced_court, "faced.toml"));
    game.tick();
    for (const Vec2 ball : {Vec2{600, 580}, Vec2{600, 20}}) {
        game.balls().front().position = ball;
        for (const Player player : both_players) {
            const std::vector<Rect> eyes = eyes_of(game, player);
            REQUIRE(eyes.size() == 4);
            const Vec2 look = eyes[1].box.centre() - eyes[0].box.centre();
            const Vec2 way = ball - game.session.match.world.paddles[player].value().position;
            CHECK(dot(look, {way.x, -way.y}) == Approx(length(look) * length(way)));
        }
    }
}

TEST_CASE(
    "A paddle strains for a ball that is out of reach, shuts its eyes as it concedes, and gets over it") {
    Staged game(parse_court(faced_court, "faced.toml"));
    const auto pupil = [&] { return eyes_of(game, Player::two).at(1).box.size().x; };
    const double at_rest = pupil();
    while (game.balls().front().position.x < 1050) game.tick();
    CHECK(pupil() < at_rest);
    while (game.session.match.score[Player::one] == 0) game.tick();
    CHECK(eyes_of(game, Player::two).size() == 1);  // its mouth
    CHECK(eyes_of(game, Player::one).size() == 4);
    game.presenter.fade(game.session.match, 2);
    CHECK(pupil() == Approx(at_rest));
}

TEST_CASE("A plain court has no faces, whatever crest has been chosen") {
    Staged game(court_named(GENERATE("classic", "mirror", "arcade")));
    game.app.settings.crest = Crest::crown;
    game.presenter.audience = Audience::player;
    game.session.setup.players[Player::one] = PlayerKind::human;
    game.tick();
    for (const Player player : both_players) CHECK(eyes_of(game, player).empty());
}

}  // namespace
}  // namespace pong
