#include "storage/courts/game_key.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "storage/courts/disc_file.hpp"
#include "storage/courts/fingerprint.hpp"

namespace pong {
namespace {

/// Named values, boiled down to one number. Their order does not matter.
class GameFacts {
public:
    /// Says nothing of a value that is `usual`. Twelve digits leave out the rounding in one that was worked
    /// out.
    void number(std::string_view name, double value, double usual = 0) {
        if (value != usual) word(name, fmt::format("{:.12g}", value + 0.0));  // adding 0 turns -0 into 0
    }
    void point(std::string_view name, Vec2 value) {
        number(fmt::format("{}.x", name), value.x);
        number(fmt::format("{}.y", name), value.y);
    }
    template <class Enum>
    void choice(std::string_view name, Enum value) {
        word(name, std::to_string(static_cast<int>(value)));
    }
    void word(std::string_view name, std::string_view value) {
        sum_ += text_fingerprint(fmt::format("{}={}", name, value));
    }
    void part(std::string_view name, const GameFacts& facts) { word(name, std::to_string(facts.sum_)); }

    std::uint64_t sum() const { return sum_; }

private:
    std::uint64_t sum_ = 0;
};

GameFacts facts_of(const Ball& ball) {
    GameFacts facts;
    facts.point("position", ball.position);
    facts.point("velocity", ball.velocity);
    facts.number("spin", ball.spin);
    facts.number("radius", ball.radius);
    facts.number("mass", ball.mass);
    return facts;
}

GameFacts facts_of(const Barrier& barrier, const World& world) {
    GameFacts facts;
    facts.point("position", barrier.box.centre());
    facts.point("size", barrier.box.size());
    facts.number("restitution", barrier.restitution.value_or(world.restitution));
    facts.choice("surface", barrier.surface);
    facts.number("friction", barrier.friction);
    facts.number("hits", barrier.hits);
    if (barrier.gives) facts.choice("gives", *barrier.gives);
    if (const std::optional<Piece>& piece = barrier.piece) {
        facts.point("from", piece->from);
        facts.point("to", piece->to);
        facts.number("radius", piece->radius);
        facts.number("kick", piece->kick);
        facts.point("travel", piece->travel);
        facts.number("period", piece->period);
        facts.number("top_speed", world.top_speed, largest_quantity);
    }
    return facts;
}

GameFacts facts_of(const Response& response) {
    GameFacts facts;
    facts.choice("kind", response.index());
    if (const auto* aimed = std::get_if<Aimed>(&response)) facts.number("aim", aimed->degrees_per_percent);
    if (const auto* racket = std::get_if<Racket>(&response)) {
        facts.number("swing", racket->swing);
        facts.number("scatter", racket->scatter);
    }
    return facts;
}

/// Only an end of the paddle's room that the court set. The others follow from the physics, which may be
/// mended.
GameFacts travel_of(const Paddle& paddle, Player player, const Court& court) {
    const Axis along = slide_axis(paddle.side);
    const Box room = room_among_discs(court, player, room_for(court.world, player));
    GameFacts facts;
    facts.number("low", paddle.room.low[along], room.low[along]);
    facts.number("high", paddle.room.high[along], room.high[along]);
    return facts;
}

GameFacts facts_of(const Paddle& paddle, Player player, const Court& court) {
    GameFacts facts;
    facts.choice("player", player);
    facts.choice("side", paddle.side);
    facts.point("position", paddle.position);
    facts.point("size", paddle.size);
    facts.number("speed", paddle.top_speed);
    facts.number("grace", paddle.grace);
    facts.part("bounce", facts_of(paddle.response));
    facts.part("travel", travel_of(paddle, player, court));
    return facts;
}

GameFacts facts_of(const World& world) {
    GameFacts facts;
    facts.point("size", world.size);
    for (const Side side : all_sides)
        facts.choice(fmt::format("edge{}", static_cast<int>(side)), world.edges[side]);
    facts.number("gravity", world.gravity);
    facts.number("restitution", world.restitution);
    facts.number("radius", world.ball_radius);
    facts.number("drag", world.air.drag);
    facts.number("lift", world.air.lift);
    for (const Ball& ball : world.balls) facts.part("ball", facts_of(ball));
    for (const Barrier& barrier : world.barriers) facts.part("barrier", facts_of(barrier, world));
    if (world.collisions) {
        facts.number("collisions.restitution", world.collisions->restitution);
        facts.number("collisions.mass", world.collisions->ball_mass);
        facts.choice("collisions.paddles", world.collisions->discs_meet_paddles);
    }
    return facts;
}

GameFacts facts_of(const Serve& serve) {
    GameFacts facts;
    facts.point("position", serve.position);
    facts.number("speed", serve.speed);
    facts.number("spread", serve.spread);
    facts.number("count", serve.count);
    facts.number("limit", serve.limit);
    facts.number("wait", serve.wait);
    return facts;
}

GameFacts facts_of(const SpeedUp& speed_up) {
    GameFacts facts;
    facts.number("factor", speed_up.factor);
    facts.number("top_speed", speed_up.top_speed, largest_quantity);
    for (const Gear& gear : speed_up.gears) facts.number(fmt::format("gear{}", gear.hit), gear.speed);
    return facts;
}

GameFacts facts_of(const Target& target) {
    GameFacts facts;
    facts.number("points", target.points);
    facts.number("win_by", target.win_by);
    return facts;
}

GameFacts facts_of(const Rules& rules) {
    GameFacts facts;
    facts.choice("kind", rules.index());
    if (const auto* match = std::get_if<MatchRules>(&rules)) {
        facts.part("target", facts_of(match->target));
        facts.part("speed_up", facts_of(match->speed_up));
        facts.choice("serve", match->serve);
    }
    if (const auto* survival = std::get_if<SurvivalRules>(&rules))
        facts.part("speed_up", facts_of(survival->speed_up));
    if (const auto* tennis = std::get_if<TableTennisRules>(&rules))
        facts.part("target", facts_of(tennis->target));
    return facts;
}

GameFacts facts_of(const SlamRules& slam) {
    GameFacts facts;
    facts.number("boost", slam.boost);
    facts.number("recovery", slam.recovery);
    facts.number("curve", slam.curve);
    return facts;
}

GameFacts facts_of(const Goal& goal, const Rules& rules) {
    const bool is_match =
        std::holds_alternative<MatchRules>(rules) || std::holds_alternative<TableTennisRules>(rules);
    GameFacts facts;
    facts.choice("task", goal.task);
    facts.number("score", goal.score);
    facts.choice("within", goal.measure);
    facts.number("bronze", goal.bronze.value_or(0));
    facts.number("silver", goal.silver);
    facts.number("gold", goal.gold);
    facts.number("lives", goal.lives.value_or(is_match ? 0 : 1));
    facts.word("opponent", goal.opponent);
    if (goal.habit) facts.choice("habit", *goal.habit);
    if (goal.twist) facts.choice("twist", *goal.twist);
    return facts;
}

}  // namespace

std::string game_key(const Court& court) {
    GameFacts facts;
    facts.part("world", facts_of(court.world));
    for (const Player player : both_players) {
        if (const std::optional<Paddle>& paddle = court.world.paddles[player])
            facts.part("paddle", facts_of(*paddle, player, court));
    }
    for (const Ball& disc : court.discs) facts.part("disc", facts_of(disc));
    facts.part("serve", facts_of(court.serve));
    facts.part("rules", facts_of(court.rules));
    facts.number("pace", court.pace);
    if (court.slam) facts.part("slam", facts_of(*court.slam));
    if (court.goal) facts.part("goal", facts_of(*court.goal, court.rules));
    return fmt::format("game:{:016x}", facts.sum());
}

}  // namespace pong
