#include <set>

#include "paint/painted.hpp"
#include "storage/courts/staging_file.hpp"
#include "ui/features/pieces/piece_picture.hpp"
#include "ui/features/places/scenery.hpp"
#include "ui/play/picture/court_palette.hpp"
#include "ui/play/playing.hpp"

namespace pong {
namespace {

Place each_place() {
    return GENERATE(Place::rooftops, Place::orchard, Place::glacier, Place::forge, Place::orbit);
}

std::vector<std::uint32_t> pixels_of_whole(const Canvas& canvas) {
    return painted(canvas, 1, {0, 0, static_cast<int>(canvas.size.x), static_cast<int>(canvas.size.y)});
}

double luminance_of_pixel(std::uint32_t pixel) {
    return luminance({static_cast<std::uint8_t>(pixel >> 16U), static_cast<std::uint8_t>(pixel >> 8U),
                      static_cast<std::uint8_t>(pixel)});
}

TEST_CASE("A white ball has a contrast of 3 to 1 with every part of every place") {
    const Place place = each_place();
    for (const Vec2 size : {Vec2{240, 135}, Vec2{90, 195}, Vec2{300, 50}, Vec2{1, 40}}) {
        Canvas canvas{.size = size};
        draw_place(canvas, canvas.whole(), place);
        double brightest = 0;
        for (const std::uint32_t pixel : pixels_of_whole(canvas))
            brightest = std::max(brightest, luminance_of_pixel(pixel));
        CHECK((luminance(canvas.palette.bright) + 0.05) / (brightest + 0.05) >= 3);
    }
}

TEST_CASE("A game shows its place, but not in high contrast, the lab or the arcade look") {
    const auto stills = [](Visit& visit) { return all_drawn<Still>(visit.screens.draw(1)).size(); };
    Visit visit(plain_match({"place=orchard"}));
    CHECK(stills(visit) == 1);
    visit.app().settings.high_contrast = true;
    CHECK(stills(visit) == 0);
    visit.app().settings.high_contrast = false;
    visit.tap(Key::tab);
    CHECK(stills(visit) == 0);
    Visit arcade(plain_match({"place=orchard", "look=arcade"}));
    CHECK(stills(arcade) == 0);
    Visit plain(plain_match({}));
    CHECK(stills(plain) == 0);
}

TEST_CASE("The score can be seen through in a place or among bricks, but not in high contrast") {
    const auto faint_cells = [](Visit& visit) {
        return std::ranges::count_if(all_drawn<Rect>(visit.screens.draw(1)), [](const Rect& rect) {
            return rect.box.size().x == rect.box.size().y && rect.colour.alpha < 128;
        });
    };
    Visit plain(plain_match({}));
    Visit visit(
        plain_match({GENERATE("place=orchard", "bricks=[{position=[800,300],size=[20,60],rows=['1']}]")}));
    CHECK(faint_cells(visit) - faint_cells(plain) == 24);  // two noughts of 12 cells
    visit.app().settings.high_contrast = true;
    CHECK(faint_cells(visit) == faint_cells(plain));
}

TEST_CASE("A brick of any material and shape has the outline of a plain one") {
    const Place place = each_place();
    Court court;
    court.world.size = {120, 120};
    const auto covered = [&](Barrier brick, std::optional<Place> material) {
        Canvas canvas{.size = court.world.size};
        canvas.palette.background = {};
        brick.hits = 1;
        draw_barrier(canvas, CourtView::fit(court, canvas.whole()), brick,
                     {.colour = Colour{200, 200, 200}, .material = material});
        std::vector<bool> mask;
        for (const std::uint32_t pixel : pixels_of_whole(canvas)) mask.push_back((pixel & 0xFFU) > 40);
        return mask;
    };
    for (const Barrier& brick :
         {Barrier{.box = box_around({60, 60}, {29, 81})}, Barrier{.box = box_around({60, 60}, {101, 9})},
          as_barrier(Surface::ramp, {{20, 30}, {100, 80}, 8}),
          as_barrier(Surface::bumper, {{60, 60}, {60, 60}, 30})}) {
        const std::vector<bool> plain = covered(brick, std::nullopt);
        const std::vector<bool> dressed = covered(brick, place);
        int differing = 0;
        for (std::size_t i = 0; i < plain.size(); ++i) differing += plain[i] != dressed[i] ? 1 : 0;
        CHECK(differing <= std::ranges::count(plain, true) / 20);  // the smooth edge of another colour
    }
}

TEST_CASE("Each material cracks and breaks with sounds of its own") {
    std::set<std::pair<Cue, double>> heard;
    for (const std::string_view name : place_names) {
        Staged game(plain_match({"place=" + std::string(name), "ball.velocity=[600,0]",
                                 "bricks=[{position=[800,300],size=[20,60],rows=['2']}]"}));
        for (const std::size_t sounds : {1U, 2U}) {
            game.app.sounds.clear();
            game.balls() = {{.position = {778, 300}, .velocity = {600, 0}}};
            game.tick();
            REQUIRE(game.app.sounds.size() == sounds);
            for (const Sound& sound : game.app.sounds)
                CHECK(heard.emplace(sound.cue, sound.semitones).second);
        }
    }
}

}  // namespace
}  // namespace pong
