#include "game/rules/return_speed.hpp"

#include "game/rules/rally.hpp"
#include "game/rules/serve.hpp"
#include "game/slam/slam.hpp"
#include "physics/pieces/piece.hpp"

namespace pong {
namespace {

/// Only a match and survival have one, and only a rally uses it.
const SpeedUp* speed_up_in_force(const Court& court, const Match& match) {
    if (match.phase != Phase::rally) return nullptr;
    if (const auto* rules = std::get_if<MatchRules>(&court.rules)) return &rules->speed_up;
    if (const auto* rules = std::get_if<SurvivalRules>(&court.rules)) return &rules->speed_up;
    return nullptr;
}

std::optional<double> gear_speed(const SpeedUp& rule, int hit) {
    std::optional<double> speed;
    for (const Gear& gear : rule.gears) {
        if (hit >= gear.hit) speed = gear.speed;
    }
    return speed;
}

/// A ball that is slower than this is crawling.
double crawl_speed(const Court& court) {
    return slowest_start(court) * (1 - court.serve.spread) / 2;
}

void raise_speed_to(Ball& ball, double least) {
    const double speed = length(ball.velocity);
    if (speed > 0 && speed < least) ball.velocity = ball.velocity * (least / speed);
}

/// A disc, a soft wall or a climb may have taken the extra speed already, so this stops short of a crawl.
void take_back(const Court& court, Ball& ball, double factor) {
    const double least = std::min(length(ball.velocity), crawl_speed(court));
    ball.velocity = ball.velocity / factor;
    raise_speed_to(ball, least);
}

/// A fast shot is fast on its way out only.
void apply_prize(const Court& court, Ball& ball, const Prizes& prizes) {
    if (ball.is_charged) take_back(court, ball, fast_shot_factor);
    ball.is_charged = prizes.fast_ticks > 0;
    if (ball.is_charged) ball.velocity = ball.velocity * fast_shot_factor;
}

void apply_speed_up(const SpeedUp& rule, Ball& ball) {
    const double speed = length(ball.velocity);
    if (speed > 0 && speed < rule.top_speed)
        ball.velocity = ball.velocity * std::min(rule.factor, rule.top_speed / speed);
}

void add_slam(const SlamRules& rules, Ball& ball) {
    if (ball.slams == most_slams || length(ball.velocity) >= largest_quantity) return;
    ++ball.slams;
    ball.velocity = ball.velocity * rules.boost;
}

void calm(const Court& court, Ball& ball) {
    for (; ball.slams > 0; --ball.slams) take_back(court, ball, court.slam.value().boost);
}

void set_crossing_speed(Ball& ball, Axis across, double speed) {
    ball.velocity[across] = ball.velocity[across] < 0 ? -speed : speed;
}

/// `hit` is the number of this return in the rally.
void set_return_speed(const Court& court, Match& match, const Contact& strike, int hit, Ball& ball,
                      Events& events) {
    const Player player = player_of(strike.surface).value();
    const SpeedUp* const rule = speed_up_in_force(court, match);
    const bool is_slam = court.slam && spend_lunge(match.lunges[player], strike);

    apply_prize(court, ball, match.prizes[player]);
    if (rule != nullptr) apply_speed_up(*rule, ball);
    if (is_slam) {
        add_slam(*court.slam, ball);
    } else if (court.slam) {
        calm(court, ball);
    }
    // A gear replaces the speed across the court, so it comes last and counts the slams and the prize in.
    if (const std::optional<double> gear = rule != nullptr ? gear_speed(*rule, hit) : std::nullopt) {
        set_crossing_speed(ball, strike.normal.x != 0 ? Axis::x : Axis::y, *gear * extra_speed(court, ball));
    }

    if (court.slam) ball.spin = curving_spin(*court.slam, match.world, player, ball);
    if (!is_slam) return;
    Slam slam{player, ball};
    slam.ball.position = strike.after.position;
    events.slam = events.slams.emplace_back(slam);
}

/// A disc or a mover can all but stop a ball, or leave it going straight up and down. In a game that is
/// scored, the ball keeps at least half a serve's speed. Once a gear applies, it instead crosses the court at
/// no less than half of that gear's speed.
void keep_going(const Court& court, const Match& match, const Contact& knock, int hit, Ball& ball) {
    const SpeedUp* const rule = speed_up_in_force(court, match);
    if (rule == nullptr || is_disc(ball)) return;
    if (const std::optional<double> gear = gear_speed(*rule, hit)) {
        const Axis across = normal_axis(side_of(match.world, Player::one));
        if (std::abs(ball.velocity[across]) < *gear / 2) set_crossing_speed(ball, across, *gear / 2);
    } else if (ball.velocity == Vec2{}) {
        ball.velocity = knock.normal * crawl_speed(court);
    } else {
        raise_speed_to(ball, crawl_speed(court));
    }
}

/// A ramp or a bumper can send the ball straight up and down a match's court. The side walls then turn it
/// towards a goal again. The pieces themselves do not, so that two ramps can still make a periscope.
void keep_crossing(const Court& court, const Match& match, const Contact& bounce, Ball& ball) {
    const Axis across = normal_axis(side_of(match.world, Player::one));
    const bool is_off_side_wall = !bounce.barrier && !player_of(bounce.surface) && bounce.normal[across] == 0;
    if (is_off_side_wall && !is_disc(ball) && std::abs(ball.velocity[across]) < crawl_speed(court))
        set_crossing_speed(ball, across, crawl_speed(court));
}

}  // namespace

double slowest_start(const Court& court) {
    double speed = court.serve.speed;
    for (const Ball& ball : court.world.balls) {
        if (length(ball.velocity) > 0) speed = std::min(speed, length(ball.velocity));
    }
    return speed;
}

double extra_speed(const Court& court, const Ball& ball) {
    double factor = ball.is_charged ? fast_shot_factor : 1;
    for (int slam = 0; court.slam && slam < ball.slams; ++slam) factor *= court.slam->boost;
    return factor;
}

void set_return_speeds(const Court& court, Match& match, Events& events) {
    int hit = match.rally;  // the referee has yet to count this tick's returns
    for (const Contact& contact : events.contacts) {
        const bool is_strike = contact.touch == Touch::strike;
        hit += is_strike ? 1 : 0;
        const bool is_knock =
            contact.other || (contact.surface_velocity != Vec2{} && match.world.gravity == 0);
        const bool may_crawl = std::holds_alternative<MatchRules>(court.rules) && has_pieces(match.world);
        Ball* const ball = is_strike || is_knock || may_crawl ? ball_of(match.world, contact) : nullptr;
        if (ball == nullptr) continue;

        const double before = length(ball->velocity);
        if (is_strike) {
            set_return_speed(court, match, contact, hit, *ball, events);
        } else if (is_knock) {
            keep_going(court, match, contact, hit, *ball);
        } else {
            keep_crossing(court, match, contact, *ball);
        }
        if (!events.boost && length(ball->velocity) != before)
            events.boost = {ball->id, length(ball->velocity)};
    }
}

}  // namespace pong
