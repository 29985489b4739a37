#include "game/games.hpp"
#include "storage/courts/game_key.hpp"
#include "storage/scratch.hpp"

namespace pong {
namespace {

std::string refusal_with(const std::vector<std::string>& keys) {
    return refusal_of([&] { plain_match(keys); });
}

TEST_CASE("Ramps, bumpers, portals and movers are read with their colours") {
    const Court court =
        plain_match({"ramp=[{from=[500,100],to=[640,220],hits=2,gives='long',colour='#9FE3F5'}]",
                     "bumper=[{position=[300,300],radius=26,kick=40}]",
                     "portal=[{position=[400,480],exit=[900,520],size=[18,100]}]",
                     "barrier=[{position=[800,200],size=[24,84],moves_to=[800,450],period=4}]"});
    const std::vector<Barrier>& all = court.world.barriers;
    REQUIRE(all.size() == 5);
    CHECK(all[0].box == Box{{788, 158}, {812, 492}});
    CHECK(all[1].piece.value().radius == 7);
    CHECK(all[1].gives == Prize::long_paddle);
    CHECK(court.colours.barriers.at(1) == 0x9FE3F5U);
    CHECK(all[2].piece.value().kick == 40);
    CHECK(all[4].piece.value().travel == Vec2{-500, -40});
}

TEST_CASE("A court with a piece that could trap a ball is refused, by cause") {
    const auto [keys, cause] = GENERATE(table<std::vector<std::string>, std::string>({
        {{"barrier=[{position=[800,200],size=[24,84],moves_to=[800,550],period=4}]"},
         "pinch a ball against a wall"},
        {{"bumper=[{position=[300,100],radius=20,moves_to=[300,400],period=4},{position=[350,250],radius=20}"
          "]"},
         "pinch a ball against the bumper at [350, 250]"},
        {{"bumper=[{position=[300,100],radius=20,moves_to=[300,500],period=4}]",
          "disc=[{position=[900,300],radius=45}]"},
         "keep the whole path over 90.45"},
        {{"portal=[{position=[400,300],exit=[800,30],size=[18,100]}]"}, "exit: is blocked by a wall"},
        {{"portal=[{position=[400,300],exit=[800,300],size=[18,100]}]",
          "ramp=[{from=[380,200],to=[420,250]}]"},
         "position: is blocked by the ramp"},
        {{"portal=[{position=[400,300],exit=[410,300],size=[18,100]}]"}, "is blocked by the portal"},
        {{"rules.serve_from=[600,300]",
          "bumper=[{position=[600,100],radius=20,moves_to=[600,500],period=4}]"},
         "inside the path of the moving bumper"},
        {{"ramp=[{from=[70,100],to=[200,100]}]"}, "in a paddle's way"},
        {{"ramp=[{from=[300,100],to=[300,100]}]"}, "apart from the ramp's other end"},
        {{"bumper=[{position=[300,100],radius=20,period=4}]"}, "needs moves_to"},
        {{"bumper=[{position=[300,100],radius=20,moves_to=[300,200]}]"}, "period: is missing"},
    }));
    const std::string refusal = refusal_with(keys);
    CAPTURE(refusal);
    CHECK(mentions(refusal, cause));
}

TEST_CASE("Portals may both touch a wall, and a mover may pass a slanted ramp that its box would not") {
    CHECK_NOTHROW(plain_match({"portal=[{position=[400,550],exit=[800,550],size=[18,100]}]"}));
    CHECK_NOTHROW(plain_match({"bumper=[{position=[200,100],radius=20,moves_to=[400,300],period=4}]",
                               "ramp=[{from=[200,200],to=[400,400]}]"}));
}

TEST_CASE("The first ball may start on a lift, but not in it, and no serve may start in its path") {
    const std::string lift = "barrier=[{position=[400,100],size=[100,20],moves_to=[400,400],period=4}]";
    const std::string free = "rules.kind=free";
    CHECK_NOTHROW(
        plain_match({lift, free, "ball.radius=10", "ball.position=[400,120]", "ball.velocity=[0,0]"}));
    CHECK(mentions(refusal_with({lift, "ball.position=[400,110]", "ball.velocity=[0,0]"}),
                   "inside the barrier"));
    CHECK(mentions(refusal_with({lift, "ball.position=[400,200]"}), "inside the path"));
    CHECK(mentions(refusal_with({lift, "ball.position=[400,200]", "ball.velocity=[0,0]", "goal.lives=3"}),
                   "inside the path"));
}

TEST_CASE("The serve moves off a piece in the middle, unless the court says where it is") {
    const Court court = plain_match({"bumper=[{position=[600,300],radius=26}]"});
    CHECK(length(court.serve.position - Vec2{600, 300}) >= 35);
}

TEST_CASE("Records are kept apart by all that a piece does, and not by its colour") {
    const auto key_with = [](const std::string& bumper) {
        return game_key(plain_match({"bumper=[{position=[300,300],radius=20" + bumper + "}]"}));
    };
    std::vector keys{key_with(""), key_with(",kick=5"), key_with(",moves_to=[300,400],period=4"),
                     key_with(",moves_to=[300,400],period=5"),
                     game_key(plain_match({"barrier=[{position=[300,300],size=[40,40]}]"}))};
    CHECK(key_with(",colour='#FF0000',kick=0") == keys[0]);
    std::ranges::sort(keys);
    CHECK(std::ranges::adjacent_find(keys) == keys.end());
}

}  // namespace
}  // namespace pong
