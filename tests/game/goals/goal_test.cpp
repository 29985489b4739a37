#include "game/goals/goal.hpp"

#include "game/games.hpp"
#include "storage/scratch.hpp"

namespace pong {
namespace {

/// A still paddle sends the ball straight to one brick of three hits, so clearing it takes three returns.
Court court_with_goal(const std::string& goal, const std::string& more = "gravity=0") {
    return plain_match({"ball.velocity=[-600,0]", "rules.speed_up=1",
                        "barrier=[{position=[800,300],size=[20,60],hits=3}]", "goal={" + goal + "}", more});
}

TEST_CASE("The medal is the best whose limit was kept, and a game ends when bronze is out of reach") {
    const auto [limits, medal] =
        GENERATE(table<std::string, Medal>({{"gold=3,silver=4", Medal::gold},
                                            {"gold=2,silver=3", Medal::silver},
                                            {"gold=1,silver=2", Medal::bronze},
                                            {"gold=0,silver=1,bronze=2", Medal::none}}));
    Trial trial(court_with_goal("task='clear',within='returns'," + limits));
    REQUIRE(trial.finish());
    CHECK(measure_of(trial.court, trial.match) == 3);
    CHECK(medal_of(trial.court, trial.match) == medal);
    CHECK(winner(trial.court, trial.match) == (medal == Medal::none ? Player::two : Player::one));
}

TEST_CASE("Seconds are real ones, rounded up") {
    Trial trial(court_with_goal("task='clear',within='seconds',gold=15,silver=20", "pace=0.5"));
    REQUIRE(trial.finish());
    CHECK(measure_of(trial.court, trial.match) == 14);  // (541 + 5 × 722) / 600 / 0.5 = 13.8
}

TEST_CASE("Each life is a new serve") {
    Trial trial(plain_match({"ball.velocity=[-600,200]", GENERATE("rules.kind=survival", "rules.serve=carry"),
                             "paddle1.position=[43,80]", "paddle1.size=[14,1]", "paddle1.grace=0",
                             "goal={task='score',score=5,within='conceded',gold=0,silver=1,lives=3}"}));
    int serves = 1;
    trial.play_until([&] { return (serves += trial.events.served ? 1 : 0) < 0; });
    CHECK(trial.match.phase == Phase::over);
    CHECK((serves == 3 && trial.match.progress.conceded == 3));
    CHECK(medal_of(trial.court, trial.match) == Medal::none);
}

TEST_CASE("A bad or impossible goal is refused by its key") {
    const auto [goal, more, key] = GENERATE(table<std::string, std::string, std::string>({
        {"task='dance',within='returns',gold=1,silver=2", "gravity=0", "goal.task"},
        {"task='clear',within='returns',gold=1,silver=2", "barrier=[]", "needs bricks"},
        {"task='win',within='returns',gold=1,silver=2", "rules.kind=survival", "needs a match"},
        {"task='win',within='returns',gold=1,silver=2", "edges.right=wall", "cannot be done"},
        {"task='win',within='returns',gold=1,silver=2", "rules.kind=free", "rules.kind"},
        {"task='score',score=12,within='returns',gold=1,silver=2", "gravity=0", "ends at 11"},
        {"task='score',score=12,within='returns',gold=1,silver=2", "rules.kind=survival", "takes 12 returns"},
        {"task='win',within='returns',gold=1,silver=2,habit='naps'", "gravity=0", "goal.habit"},
        {"task='win',within='returns',gold=1,silver=2,habit='slams'", "gravity=0", "needs a [slam]"},
        {"task='win',within='returns',gold=1,silver=2,habit='high'", "paddle2.bounce=mirror", "can aim"},
        {"task='win',within='returns',gold=1,silver=2,habit='camps'", "paddle2.bounce=racket",
         "not a racket"},
        {"task='win',within='returns',gold=3,silver=2", "gravity=0", "goal.silver"},
        {"task='win',within='returns',gold=1,silver=2,opponent='still'", "gravity=0", "goal.opponent"},
    }));
    CHECK(mentions(refusal_of([&, goal = goal, more = more] { court_with_goal(goal, more); }), key));
}

}  // namespace
}  // namespace pong
