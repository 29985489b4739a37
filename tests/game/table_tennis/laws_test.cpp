#include "game/table_tennis/laws.hpp"
#include "game/games.hpp"
#include "game/table_tennis/racket_beginner.hpp"

namespace pong {
namespace {

Contact on(Surface surface, double x) {
    const Ball ball{{x, 0.78}, {0, 3}};
    return {player_of(surface) ? Touch::strike : Touch::bounce, surface, 0, {0, 1}, ball, ball};
}

const Contact left_half = on(Surface::table, 1.3);
const Contact right_half = on(Surface::table, 2.9);
const Contact net = on(Surface::net, 2.1);
const Contact floor = on(Surface::bottom, 4.1);
const Contact wall = on(Surface::barrier, 3.45);
const Contact left_racket = on(Surface::paddle1, 0.4);
const Contact right_racket = on(Surface::paddle2, 3.8);

/// Player 1, on the left, has served, and then the ball touches these in turn.
template <class Laws = TableTennisRules>
Trial after(std::initializer_list<Contact> contacts, const std::string& court = "table-tennis") {
    Trial trial(court_named(court, {"ball.position=[0.6,1]", "ball.velocity=[5,-2]"}));
    trial.events.contacts = contacts;
    referee(std::get<Laws>(trial.court.rules), trial.court, trial.match, trial.events);
    return trial;
}

bool is_call(const Trial& trial, Call call, std::optional<Player> scorer) {
    const PerPlayer<int> score{{scorer == Player::one ? 1 : 0, scorer == Player::two ? 1 : 0}};
    return trial.events.ruling && trial.events.ruling->call == call && trial.match.score == score;
}

TEST_CASE("A serve bounces on the server's half and then on the receiver's") {
    CHECK_FALSE(after({left_half, right_half}).events.ruling);
    CHECK(is_call(after({right_half}), Call::bad_serve, Player::two));
    CHECK(is_call(after({left_half, left_half}), Call::bad_serve, Player::two));
    CHECK(is_call(after({left_half, floor}), Call::bad_serve, Player::two));
}

TEST_CASE("A serve that touches the net is a let if it is otherwise good") {
    CHECK(is_call(after({left_half, net, right_half}), Call::let, std::nullopt));
    CHECK(is_call(after({left_half, net, left_half}), Call::bad_serve, Player::two));
    CHECK(is_call(after({left_half, net, floor}), Call::bad_serve, Player::two));
}

TEST_CASE("A return may touch the net, but must land on the far half") {
    CHECK_FALSE(after({left_half, right_half, right_racket, net, left_half}).events.ruling);
    CHECK(
        is_call(after({left_half, right_half, right_racket, net, right_half}), Call::not_over, Player::one));
    CHECK(is_call(after({left_half, right_half, right_racket, floor}), Call::out, Player::one));
    Contact table_side = left_half;
    table_side.normal = {-1, 0};
    CHECK(is_call(after({left_half, right_half, right_racket, table_side}), Call::out, Player::one));
}

TEST_CASE("A second bounce, a miss or a second hit loses the point") {
    CHECK(is_call(after({left_half, right_half, right_half}), Call::double_bounce, Player::one));
    CHECK(is_call(after({left_half, right_half, floor}), Call::missed, Player::one));
    CHECK(is_call(after({left_half, right_half, right_racket, net, right_racket}), Call::double_hit,
                  Player::one));
}

TEST_CASE("A volley over the table loses the point, but behind the table the ball was already out") {
    CHECK(is_call(after({left_half, right_half, right_racket, on(Surface::paddle1, 1.1)}), Call::volley,
                  Player::two));
    CHECK(is_call(after({left_half, right_half, right_racket, left_racket}), Call::out, Player::one));
}

TEST_CASE("A point is scored once, whatever the dead ball then touches") {
    Trial trial = after({left_half, right_half, right_half, right_half, right_racket, floor});
    REQUIRE(trial.await_serve());
    CHECK(trial.match.score == PerPlayer<int>{{1, 0}});
    CHECK(trial.match.world.balls.size() == 1);
}

TEST_CASE("Service changes every two points, and every point from 10 all") {
    Trial trial = after({});
    std::string servers;
    for (int played = 0; played < 24; ++played) {
        trial.match.score = {{played / 2, played - played / 2}};
        servers += server(TableTennisRules{}, trial.match) == Player::one ? '1' : '2';
    }
    CHECK(servers == "112211221122112211221212");
}

TEST_CASE(
    "In practice a ball that comes back off the wall scores, and one that goes out or dies ends the game") {
    const auto practice = [](std::initializer_list<Contact> contacts) {
        return after<PracticeRules>(contacts, "table-practice").match;
    };
    const Match going =
        practice({left_half, left_racket, right_half, wall, left_half, left_racket, wall, left_racket});
    CHECK((going.phase == Phase::rally && going.score[Player::one] == 3));
    CHECK(practice({left_half, left_half}).phase == Phase::over);
    CHECK(practice({left_half, left_racket, wall, floor}).phase == Phase::over);
    CHECK(practice({left_half, left_racket, net, left_half}).phase == Phase::over);
}

TEST_CASE("In practice a ball is dead once it lacks the energy to rise over the net") {
    const auto is_dead = [](double speed) {
        Contact hop = right_half;
        hop.after.velocity = {0, speed};
        return after<PracticeRules>({left_half, left_racket, wall, hop}, "table-practice")
            .events.ruling.has_value();
    };
    const double just_enough = std::sqrt(2 * 9.81 * (0.1525 - 0.02));
    CHECK(is_dead(0.99 * just_enough));
    CHECK_FALSE(is_dead(1.01 * just_enough));
}

TEST_CASE("A server who runs in after the serve does not hit it again") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Trial trial(court_named("table-tennis"), PlayerKind::human, PlayerKind::still, seed);
        trial.match.receiver = Player::two;
        while (!trial.events.ruling && trial.match.due != Due::stroke) {
            const bool is_low = trial.match.phase == Phase::rally && seed % 2 == 0;
            trial.tick(Input{100, is_low ? -100 : 0});
        }
        CHECK((!trial.events.ruling || trial.events.ruling->call == Call::let));
    }
}

TEST_CASE("Serves are good even where the court's gravity and ball speed do not suit each other") {
    const std::string change = GENERATE("gravity=1.62", "gravity=25", "ball.speed=3", "ball.speed=12");
    int good = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Trial trial(court_named("table-tennis", {change}), PlayerKind::still, PlayerKind::still, seed);
        trial.play_until([&] { return trial.events.ruling || trial.match.due == Due::stroke; });
        good += trial.events.ruling ? 0 : 1;
    }
    INFO(change);
    CHECK(good >= 8);
}

TEST_CASE("A racket left parked in the best place mostly loses to easy, and soon misses in practice") {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Trial game(court_named("table-tennis", {"paddle1.position=[0.7,1]"}), PlayerKind::still,
                   PlayerKind::easy, seed);
        REQUIRE(game.finish());
        wins += winner(game.court, game.match) == Player::one ? 1 : 0;
        Trial practice(court_named("table-practice", {"paddle1.position=[0.7,1]"}), PlayerKind::still,
                       PlayerKind::still, seed);
        CHECK(practice.play_until([&] { return practice.match.phase == Phase::over; }, 60));
    }
    CHECK(wins < 6);
}

TEST_CASE("An upward stroke gives enough topspin for the ball to kick on off the table") {
    Trial trial = after({left_half, right_half, right_racket, left_half});
    trial.paddle(Player::one).position = {0.6, 1};
    trial.ball() = {{0.66, 1.03}, {-4, 0}};
    for (int tick = 0; tick < 3; ++tick) trial.tick(Input{0, 100});
    REQUIRE(trial.await(Touch::bounce));
    const Contact& landing = trial.events.contacts.at(0);
    CHECK(trial.match.due == Due::stroke);
    CHECK(landing.after.velocity.x > landing.before.velocity.x);
}

TEST_CASE("Normal against normal makes 3 to 12 returns a point, and games go to 11 by 2") {
    int returns = 0;
    int points = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Trial trial(court_named("table-tennis"), PlayerKind::normal, PlayerKind::normal, seed);
        REQUIRE(trial.finish());
        const auto [low, high] = std::minmax(trial.match.score[Player::one], trial.match.score[Player::two]);
        CHECK(high == std::max(11, low + 2));
        returns += trial.match.returns;
        points += low + high;
    }
    CHECK(returns >= 3 * points);
    CHECK(returns <= 12 * points);
}

TEST_CASE("At table tennis each level beats the one below", "[balance]") {
    for (std::size_t level = 1; level < levels.size(); ++level) {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            Trial trial(court_named("table-tennis"), levels[level], levels[level - 1], seed);
            REQUIRE(trial.finish());
            wins += winner(trial.court, trial.match) == Player::one ? 1 : 0;
        }
        CHECK(wins >= 4);
    }
}

TEST_CASE("The scripted beginner returns at least 70% of easy's shots", "[balance]") {
    int faced = 0;
    int returned = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Trial trial(court_named("table-tennis"), PlayerKind::human, PlayerKind::easy, seed);
        RacketBeginner beginner;
        const Match& match = trial.match;
        while (match.phase != Phase::over) {
            const bool was_due = match.due == Due::stroke;
            trial.tick(beginner.decide(trial.court, match));
            const bool has_landed = !was_due && match.due == Due::stroke;
            const std::optional<Ruling>& ruling = trial.events.ruling;
            faced += (has_landed && match.striker == Player::two) ||
                             (ruling && ruling->call == Call::volley && ruling->scorer == Player::two)
                         ? 1
                         : 0;
            returned += has_landed && match.striker == Player::one && match.rally > 0 ? 1 : 0;
        }
    }
    CHECK(returned >= 0.7 * faced);
}

TEST_CASE("The assist lands a plain stroke, but not a greedy drive at a low ball") {
    const auto lands = [](double height, Input swing) {
        Trial trial = after({left_half, right_half, right_racket, left_half});
        trial.paddle(Player::one).position = {0.6, height};
        trial.ball() = {{0.66, height}, {-4, 0}};
        for (int tick = 0; tick < 3; ++tick) trial.tick(swing);
        REQUIRE(trial.match.striker == Player::one);
        trial.play_until([&] { return trial.events.ruling || trial.match.due == Due::stroke; });
        return !trial.events.ruling;
    };
    CHECK(lands(0.9, {}));
    CHECK(lands(1.3, {100, 0}));
    CHECK_FALSE(lands(0.9, {100, 0}));
}

}  // namespace
}  // namespace pong
