#include "storage/courts/game_key.hpp"

#include <set>

#include "storage/courts/court_file.hpp"
#include "storage/courts/court_library.hpp"
#include "storage/scratch.hpp"

namespace pong {
namespace {

constexpr std::string_view court_with_everything = R"(size = [1200, 600]
edges = { left = "goal", right = "goal" }
ball = { position = [600, 300], velocity = [900, 0] }
paddle1 = { bounce = "aimed" }
paddle2 = {}
rules = { kind = "match", serve_from = [600, 300] }
bricks = [{ position = [600, 560], size = [60, 20], rows = ["1 1 1"] }]
disc = [{ position = [400, 100], radius = 20 }]
slam = {}
goal = { task = "score", score = 3, within = "conceded", gold = 0, silver = 2 }
)";

constexpr std::string_view court_with_a_table = R"(size = [6, 3]
ball = { radius = 0.02, speed = 5 }
table = { position = [3, 0.76], length = 2.74 }
paddle1 = { bounce = "racket", position = [1, 1.2], size = [0.02, 0.2] }
rules = { kind = "table-tennis", serve_from = [1.5, 1.2] }
)";

std::string key_with(const std::vector<std::string>& changes, std::string_view text = court_with_everything) {
    return game_key(parse_court(text, "own.toml", changes));
}

std::string bricks_of(const std::string& keys) {
    return "bricks=[{position=[600,560], size=[60,20], " + keys + "}]";
}

TEST_CASE("Game keys never move, since users' records are filed under them") {
    CHECK(key_with({}) == "game:3f292a214026a367");
    CHECK(key_with({}, court_with_a_table) == "game:aaa6c198ba26ba38");
}

TEST_CASE("Game keys are the same however the game is spelt") {
    const std::string change = GENERATE(
        bricks_of("rows=['1.1.1']"), bricks_of("rows=['1 1 1'], gap=0"), bricks_of("rows=['.1.1.1.']"),
        "bricks=[{position=[720,560], size=[60,20], rows=['1']}, {position=[540,560], size=[60,20], "
        "rows=['1.1']}]",
        "name='N'", "description='D'", "look='arcade'", "colours.lines='#112233'", "units.length='m'",
        "question='Why?'", "gravity=-0.0", "elasticity=1", "ball.radius=9", "ball.speed=600", "ball.mass=1",
        "paddle1.size=[14,104]", "paddle1.position=[43,300]", "paddle1.travel=[0,600]",
        "paddle2.side='right'", "paddle2.aim=3", "rules.gears=[]", "rules.top_speed=1e6", "slam.boost=1.45",
        "collisions.paddles='on'", "disc=[{position=[400,100], radius=20, mass=1, velocity=[0,0]}]");
    CAPTURE(change);
    CHECK(key_with({change}) == key_with({}));
    CHECK(key_with({"bricks=[]", "barrier=[{position=[600,560], size=[60,20], hits=1, restitution=1}]"}) ==
          key_with({bricks_of("rows=['1']")}));
}

TEST_CASE("Game keys differ with each thing that changes play") {
    std::set<std::string> keys{key_with({}), key_with({}, court_with_a_table)};
    const auto check_is_new = [&](const std::string& change, std::string_view text = court_with_everything) {
        CAPTURE(change);
        CHECK(keys.insert(key_with({change}, text)).second);
    };
    for (const char* change : {"size=[1200,601]",
                               "gravity=1",
                               "gravity=1.000001",
                               "restitution=0.9",
                               "drag=0.1",
                               "lift=2",
                               "pace=2",
                               "edges.top='open'",
                               "edges.bottom='goal'",
                               "ball.radius=8",
                               "ball.speed=500",
                               "ball.spread=0.1",
                               "ball.count=2",
                               "ball.limit=3",
                               "ball.position=[601,300]",
                               "ball.velocity=[0,900]",
                               "ball.spin=1",
                               "ball.mass=2",
                               "paddle1.position=[44,300]",
                               "paddle1.size=[14,100]",
                               "paddle1.speed=1",
                               "paddle2.speed=1",
                               "paddle1.bounce='segments'",
                               "paddle1.aim=1",
                               "paddle1.grace=0.1",
                               "paddle1.travel=[200,600]",
                               "paddle1.travel=[0,400]",
                               "rules.kind='survival'",
                               "rules.points=5",
                               "rules.win_by=1",
                               "rules.speed_up=1.1",
                               "rules.top_speed=900",
                               "rules.gears=[{hit=1,speed=9}]",
                               "rules.gears=[{hit=2,speed=9}]",
                               "rules.serve='carry'",
                               "rules.serve_from=[500,300]",
                               "rules.wait=0",
                               "slam.boost=2",
                               "slam.recovery=0",
                               "slam.curve=9",
                               "collisions.restitution=0",
                               "collisions.paddles='off'",
                               "goal.score=4",
                               "goal.within='returns'",
                               "goal.gold=1",
                               "goal.silver=3",
                               "goal.bronze=3",
                               "goal.lives=1",
                               "goal.opponent='easy'",
                               "goal.habit='camps'",
                               "goal.twist='pulls'",
                               "disc=[]"})
        check_is_new(change);
    for (const std::string rest : {"rows=['111  ']", "rows=['1 2 1']", "rows=['1 # 1']", "rows=['1 B 1']",
                                   "rows=['1 L 1']", "rows=['1 1 1'], gap=1"})
        check_is_new(bricks_of(rest));
    for (const std::string rest : {"radius=21", "radius=20, mass=2", "radius=20, velocity=[1,0]"})
        check_is_new("disc=[{position=[400,100], " + rest + "}]");
    for (const char* change : {"table.length=2", "table.net=0.1", "table.restitution=0.5", "table.friction=1",
                               "paddle1.swing=1", "paddle1.scatter=1"})
        check_is_new(change, court_with_a_table);
}

TEST_CASE("Game keys tell all the built-in courts apart") {
    std::set<std::string> keys;
    for (const CourtEntry& entry : list_courts({}, Listing::all)) {
        CAPTURE(entry.id);
        CHECK(keys.insert(game_key(entry.court.value())).second);
    }
}

}  // namespace
}  // namespace pong
