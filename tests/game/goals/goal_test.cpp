#include "game/goals/goal.hpp"

#include "game/games.hpp"
#include "storage/exports/summary.hpp"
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

/// The first ball passes player 2, to make the score 11-1 with the brick still standing.
Trial about_to_win() {
    Trial trial(court_with_goal("task='clear',within='conceded',gold=0,silver=1", "ball.velocity=[600,200]"));
    trial.match.score = {{10, 1}};
    return trial;
}

TEST_CASE("A match that is won before its bricks are cleared goes on, and the medal can still be earned") {
    Trial trial = about_to_win();
    REQUIRE(trial.await_serve());
    CHECK(trial.match.score == PerPlayer<int>{{11, 1}});
    trial.ball() = {{600, 300}, {600, 0}};
    REQUIRE(trial.finish());
    CHECK(medal_of(trial.court, trial.match) == Medal::silver);
    CHECK(winner(trial.court, trial.match) == Player::one);
}

TEST_CASE("After 15 minutes such a match ends, as a win with no medal") {
    Trial trial = about_to_win();
    trial.match.tick = trial.match.last_action = Tick{15} * 60 * ticks_per_second;
    REQUIRE(trial.finish());
    CHECK(trial.match.score == PerPlayer<int>{{11, 1}});
    CHECK(medal_of(trial.court, trial.match) == Medal::none);
    CHECK(winner(trial.court, trial.match) == Player::one);
}

TEST_CASE("A disc that breaks the last brick before a serve has cleared them") {
    Trial trial(plain_match({"barrier=[{position=[800,500],size=[20,60],hits=1}]",
                             "disc=[{position=[700,500],radius=20,velocity=[300,0]}]",
                             "goal={task='clear',within='returns',gold=0,silver=1}"}));
    CHECK_FALSE(trial.await_serve());
    CHECK(medal_of(trial.court, trial.match) == Medal::gold);
}

TEST_CASE("A summary gives the medal and its figure") {
    Trial trial(court_with_goal("task='clear',within='returns',gold=2,silver=3"));
    const Match unplayed = trial.match;
    REQUIRE(trial.finish());
    Summary summary;
    add_game(summary, trial.court, trial.match);
    CHECK(mentions(as_text(summary), "Medal          silver (returns: 3)"));
    add_game(summary, trial.court, unplayed);
    CHECK(mentions(as_text(summary), "0 gold, 1 silver, 0 bronze, 1 none"));
    for (const char* pair :
         {R"("medal" : "silver")", R"("figure" : 3)", R"("within" : "returns")", R"("none" : 1)"})
        CHECK(mentions(as_json(summary), pair));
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
