#include "ui/play/playing.hpp"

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

/// The colour of what is drawn in the first brick's place.
std::optional<Colour> first_brick_colour(Visit& visit) {
    const Box box = view_of(visit).box(visit.match().world.barriers[0].box);
    for (const Rect& rect : all_drawn<Rect>(visit.screens.draw(1))) {
        if (length(rect.box.size() - box.size()) < 2 && contains(box, rect.box.centre())) return rect.colour;
    }
    return std::nullopt;
}

TEST_CASE("A brick shows its damage and is gone once broken, in each look and in the lab") {
    Visit visit(court_with_a_brick(GENERATE("modern", "arcade"), "long"));
    const bool is_in_lab = GENERATE(false, true);
    const auto colour_after = [&](int ticks) {
        visit.wait(ticks);
        if (is_in_lab) visit.tap(Key::tab);
        const std::optional<Colour> colour = first_brick_colour(visit);
        if (is_in_lab) visit.tap(Key::tab);
        return colour;
    };
    const Colour whole = colour_after(1).value();
    CHECK(colour_after(ticks_per_second).value().red < whole.red);
    CHECK(visit.heard(Cue::brick) == 0);
    CHECK_FALSE(colour_after(2 * ticks_per_second));
    CHECK((visit.heard(Cue::brick) == 1 && visit.heard(Cue::prize) == 1));
}

TEST_CASE("A brick with a prize counts its hits too") {
    Visit visit(plain_match({"barrier=[{position=[800,500],size=[40,130],hits=37,gives='long'}]"}));
    const Box brick = view_of(visit).box(visit.match().world.barriers[0].box);
    CHECK(contains(brick, visit.find("37").value().at));
}

TEST_CASE("A prize is announced and counted down, and a fast shot is ringed") {
    Visit visit(court_with_a_brick("modern", "fast"));
    const auto is_announced = [&] {
        return std::ranges::count(all_drawn<Text>(visit.screens.draw(1)), "Faster shot", &Text::text) > 0;
    };
    visit.app().settings.reduced_motion = true;
    visit.wait(5 * ticks_per_second / 2);
    CHECK((is_announced() && visit.sees("Faster shot 12 s")));
    CHECK_FALSE(has_ring_round(visit, visit.match().world.balls.at(0).position));
    visit.wait(2 * ticks_per_second);
    CHECK((!is_announced() && visit.sees("Faster shot 10 s")));
    CHECK(has_ring_round(visit, visit.match().world.balls.at(0).position));
}

TEST_CASE("Two prizes in one tick are both heard, and neither caption covers the other") {
    Staged game(
        plain_match({"ball.velocity=[600,0]", "bricks=[{position=[800,300],size=[20,60],rows=['LF']}]"}));
    game.balls() = {{.position = {770, 300}, .velocity = {600, 0}, .id = 0, .owner = Player::one},
                    {.position = {830, 300}, .velocity = {-600, 0}, .id = 1, .owner = Player::one}};
    game.tick();

    CHECK(game.heard(Cue::prize) == 2);
    std::vector<Text> captions = game.captions();
    std::erase_if(captions, [](const Text& text) { return text.text.ends_with(" s"); });  // the timers
    REQUIRE(captions.size() == 2);
    CHECK(captions[0].text != captions[1].text);
    CHECK_FALSE(overlaps(grown(captions[0].box(), 4), captions[1].box()));
}

}  // namespace
}  // namespace pong
