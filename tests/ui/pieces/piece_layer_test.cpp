#include "ui/play/playing.hpp"

namespace pong {
namespace {

/// A ball sets off from [200, 300] at 600 a second, towards these pieces.
Court court_with_pieces(const std::string& pieces) {
    return parse_court("size = [1200, 600]\nball = { position = [200, 300], velocity = [600, 0] }\n" + pieces,
                       "pieces.toml");
}

/// On this view a court's x is the canvas's.
Canvas picture_of(const Staged& game, double blend = 1) {
    const Session& session = game.session;
    Canvas canvas{.font = game.app.font.get()};
    draw_court({canvas,
                {session.setup.court, session.match, session.events, game.presenter, blend},
                CourtView::fit(session.setup.court, {{}, {1200, 600}}),
                game.app.settings});
    return canvas;
}

void play_ticks(Staged& game, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) game.tick();
}

bool is_painted_in(const Canvas& canvas, Colour colour) {
    return std::ranges::count(all_drawn<Rect>(canvas), colour, &Rect::colour) > 0 ||
           std::ranges::any_of(all_drawn<Stroke>(canvas),
                               [&](const Stroke& line) { return line.from.colour == colour; });
}

TEST_CASE("Each kind of piece has its own sound") {
    const auto [pieces, cue] = GENERATE(table<std::string, Cue>(
        {{"ramp = [{ from = [250, 250], to = [350, 350] }]", Cue::ramp},
         {"bumper = [{ position = [300, 300], radius = 20 }]", Cue::bumper},
         {"bumper = [{ position = [300, 300], radius = 20, kick = 50 }]", Cue::kick},
         {"bumper = [{ position = [300, 300], radius = 20, hits = 1 }]", Cue::brick},
         {"portal = [{ position = [300, 300], exit = [900, 300], size = [18, 90] }]", Cue::portal},
         {"barrier = [{ position = [300, 300], size = [20, 90], moves_to = [300, 400], period = 9 }]",
          Cue::mover}}));
    Staged game(court_with_pieces(pieces));
    play_ticks(game, 30);
    REQUIRE(game.app.sounds.size() == 1);
    CHECK(game.app.sounds[0].cue == cue);
}

TEST_CASE("A ball that slides down a ramp is silent") {
    Staged game(
        parse_court("size = [1200, 600]\ngravity = 500\nrestitution = 0\nball = { position = [200, 400], "
                    "velocity = [0, 0] }\n"
                    "ramp = [{ from = [100, 400], to = [1100, 100] }]",
                    "slope.toml"));
    play_ticks(game, 2 * ticks_per_second);
    CHECK(game.app.sounds.size() == 1);  // its landing
}

TEST_CASE("Neither the ball nor its trail is ever drawn between the two ends of a portal") {
    Staged game(
        court_with_pieces("portal = [{ position = [302, 300], exit = [900, 300], size = [18, 90] }]"));
    game.app.settings.trail = TrailLength::whole_path;
    for (int tick = 0; tick < 30; ++tick) {
        game.tick();
        for (const double blend : {0.0, 0.3, 0.7, 1.0}) {
            const Canvas canvas = picture_of(game, blend);
            for (const Stroke& line : all_drawn<Stroke>(canvas))
                CHECK((line.to.at.x < 294 || line.from.at.x > 890));
            for (const Rect& rect : all_drawn<Rect>(canvas))
                CHECK_FALSE(contains({{320, 280}, {880, 320}}, rect.box.centre()));
        }
    }
    CHECK(game.balls().at(0).position.x > 900);
}

TEST_CASE("A mover is drawn where it is between two ticks, on its track") {
    Staged game(court_with_pieces(
        "barrier = [{ position = [400, 100], size = [20, 90], moves_to = [640, 100], period = 2 }]"));
    play_ticks(game, 10);  // it goes 2 a tick
    const Canvas canvas = picture_of(game, 0.25);
    CHECK(std::ranges::count_if(all_drawn<Rect>(canvas), [](const Rect& rect) {
              return length(rect.box.low - Vec2{408.5, 455}) < 1e-6 && rect.box.size().x < 21;
          }) == 1);
    CHECK(std::ranges::any_of(all_drawn<Stroke>(canvas), [](const Stroke& line) {
        return line.from.at == Vec2{400, 500} && line.to.at == Vec2{640, 500};
    }));
}

TEST_CASE("A piece, a barrier or a brick has the court's colour for it, except in high contrast") {
    const std::string keys = GENERATE("[[ramp]]\nfrom = [500, 100]\nto = [600, 200]",
                                      "[[bumper]]\nposition = [600, 100]\nradius = 20",
                                      "[[portal]]\nposition = [600, 100]\nexit = [900, 100]\nsize = [18, 90]",
                                      "[[barrier]]\nposition = [600, 100]\nsize = [18, 90]",
                                      "[[bricks]]\nposition = [600, 100]\nsize = [18, 90]\nrows = ['1']");
    Staged game(court_with_pieces(keys + "\ncolour = '#E09040'"));
    CHECK(is_painted_in(picture_of(game), {0xE0, 0x90, 0x40}));
    game.app.settings.high_contrast = true;
    CHECK_FALSE(is_painted_in(picture_of(game), {0xE0, 0x90, 0x40}));
}

TEST_CASE("No ramp on warp covers the hints") {
    Visit visit(court_named("warp"));
    visit.wait(1);
    const CourtView view = view_of(visit);
    REQUIRE(visit.sees("pause"));
    for (const Text& text : all_drawn<Text>(visit.screens.draw(1))) {
        for (const Barrier& piece : visit.match().world.barriers)
            CHECK_FALSE(overlaps(text.box(), view.box(piece.box)));
    }
}

TEST_CASE("A bumper flashes as it is hit, unless motion is reduced") {
    Staged game(court_with_pieces("bumper = [{ position = [300, 300], radius = 20, colour = '#E09040' }]"));
    game.app.settings.reduced_motion = GENERATE(false, true);
    play_ticks(game, 18);
    CHECK(is_painted_in(picture_of(game), {0xE0, 0x90, 0x40}) == game.app.settings.reduced_motion);
    play_ticks(game, 40);
    CHECK(is_painted_in(picture_of(game), {0xE0, 0x90, 0x40}));
}

}  // namespace
}  // namespace pong
