#include "ui/features/bricks/brick_picture.hpp"

#include "ui/visit.hpp"

namespace pong {
namespace {

/// The brick is hit at 0.3 s and broken at 2.2 s, and the ball is returned again before 3.5 s.
Court court_with_a_brick(const std::string& look, const std::string& prize) {
    return parse_court(
        "size = [1200, 600]\nlook = '" + look +
            "'\n"
            "ball = { position = [600, 300], velocity = [900, 0] }\npaddle1 = { position = [43, 300] }\n"
            "barrier = [{ position = [900, 300], size = [30, 100], hits = 2, gives = '" +
            prize +
            "' },"
            " { position = [300, 50], size = [30, 30], hits = 1 }]\n",
        "brick.toml");
}

/// The colour of the tall box that has these proportions, at whatever scale it is drawn.
std::optional<Colour> tall_brick_colour(Visit& visit, const Vec2 size) {
    for (const Shape& shape : visit.screens.draw(1).shapes) {
        const Rect* rect = std::get_if<Rect>(&shape);
        if (rect == nullptr || rect->box.size().y < 40) continue;
        const Vec2 drawn = rect->box.size() + Vec2{1, 1};
        if (std::abs(drawn.x / drawn.y - size.x / size.y) < 0.001) return rect->colour;
    }
    return std::nullopt;
}

TEST_CASE("A brick shows its damage and is gone once broken, in each look and in the lab") {
    const std::string look = GENERATE("modern", "arcade");
    const bool is_in_lab = GENERATE(false, true);
    Visit visit(court_with_a_brick(look, "long"));
    const Vec2 size = CourtView::fit(visit.game().court()).box(visit.match().world.barriers[0].box).size();
    const auto colour_after = [&](int ticks) {
        visit.wait(ticks);
        if (is_in_lab) visit.tap(Key::tab);
        const std::optional<Colour> colour = tall_brick_colour(visit, size);
        if (is_in_lab) visit.tap(Key::tab);
        return colour;
    };
    const Colour whole = colour_after(1).value();
    CHECK(colour_after(ticks_per_second).value().red < whole.red);
    CHECK(visit.heard(Cue::brick) == 0);
    CHECK_FALSE(colour_after(2 * ticks_per_second));
    CHECK((visit.heard(Cue::brick) == 1 && visit.heard(Cue::prize) == 1));
}

TEST_CASE("A prize is announced and counted down, and a fast shot is ringed") {
    Visit visit(court_with_a_brick("modern", "fast"));
    visit.app().settings.reduced_motion = true;
    visit.wait(5 * ticks_per_second / 2);
    CHECK(visit.sees("FASTER SHOT"));
    CHECK(visit.sees("Faster shot 12 s"));
    CHECK(visit.count<Ring>() == 0);
    visit.wait(2 * ticks_per_second);
    CHECK_FALSE(visit.sees("FASTER SHOT"));
    CHECK(visit.sees("Faster shot 10 s"));
    CHECK(visit.count<Ring>() == 1);
}

}  // namespace
}  // namespace pong
