#include "game/games.hpp"
#include "ui/features/bricks/brick_effects.hpp"
#include "ui/features/slam/slam_effects.hpp"
#include "ui/play/sound.hpp"
#include "ui/play/story.hpp"

namespace pong {
namespace {

std::ptrdiff_t times_heard(const Trial& trial, Cue cue) {
    std::vector<Sound> sounds;
    add_sounds(sounds, {trial.court}, trial.match, trial.events);
    return std::ranges::count(sounds, cue, &Sound::cue);
}

std::vector<Text> captions_on(const Canvas& canvas) {
    std::vector<Text> texts;
    for (const Shape& shape : canvas.shapes) {
        if (const Text* text = std::get_if<Text>(&shape)) texts.push_back(*text);
    }
    return texts;
}

TEST_CASE("Two slams in one tick are both shown, heard and counted, even in a crowd") {
    Trial trial(plain_match({"ball.velocity=[600,0]", "slam.boost=1.5"}));
    std::vector<Ball>& balls = trial.match.world.balls;
    balls = {{.position = {60, 300}, .velocity = {-600, 0}, .id = 0},
             {.position = {1140, 300}, .velocity = {600, 0}, .id = 1}};
    const int bystanders = GENERATE(0, 100);
    for (int id = 2; id < 2 + bystanders; ++id) balls.push_back({.position = {600, 300}, .id = id});
    step(trial.court, trial.match, {{Input{full_push, 0}, Input{-full_push, 0}}}, trial.events);

    CHECK(times_heard(trial, Cue::slam) == 2);
    SlamEffects effects;
    effects.observe(trial.events, tick_seconds);
    Canvas canvas;
    effects.draw_captions(canvas, trial.match.world, CourtView::fit(trial.court));
    CHECK(captions_on(canvas).size() == 2);
    Story story;
    story.observe(trial.match, trial.events);
    CHECK(story.slams.size() == 2);
}

TEST_CASE("Two prizes in one tick are both heard, and neither caption covers the other") {
    Trial trial(
        plain_match({"ball.velocity=[600,0]", "bricks=[{position=[800,300],size=[20,60],rows=['LF']}]"}));
    trial.match.world.balls = {
        {.position = {770, 300}, .velocity = {600, 0}, .id = 0, .owner = Player::one},
        {.position = {830, 300}, .velocity = {-600, 0}, .id = 1, .owner = Player::one}};
    trial.tick();

    CHECK(times_heard(trial, Cue::prize) == 2);
    BrickEffects effects;
    effects.observe(trial.match, trial.events, tick_seconds);
    Canvas canvas;
    effects.draw_captions(canvas, CourtView::fit(trial.court));
    const std::vector<Text> captions = captions_on(canvas);
    REQUIRE(captions.size() == 2);
    CHECK(captions[0].text != captions[1].text);
    CHECK(std::abs(captions[0].at.y - captions[1].at.y) >= 32);
}

}  // namespace
}  // namespace pong
