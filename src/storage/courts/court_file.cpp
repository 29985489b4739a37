#include "storage/courts/court_file.hpp"

#include <fmt/format.h>

#include "game/table_tennis/table.hpp"
#include "physics/pieces/piece.hpp"
#include "storage/courts/disc_file.hpp"
#include "storage/courts/goal_file.hpp"
#include "storage/courts/piece_checks.hpp"
#include "storage/courts/staging_file.hpp"
#include "storage/courts/world_file.hpp"
#include "storage/files.hpp"
#include "storage/text.hpp"
#include "storage/toml/field.hpp"

namespace pong {
namespace {

constexpr int most_points = 1'000'000;

/// The middle of the court, or the nearest point of a grid where a ball fits.
Vec2 open_spot(const World& world, const Field& serve_from) {
    constexpr int steps = 64;
    const Vec2 middle = world.size / 2;
    std::optional<Vec2> best;
    if (is_clear(world, middle)) return middle;
    for (int column = 1; column < steps; ++column) {
        for (int row = 1; row < steps; ++row) {
            const Vec2 spot{world.size.x * column / steps, world.size.y * row / steps};
            if ((!best || length(spot - middle) < length(*best - middle)) && is_clear(world, spot))
                best = spot;
        }
    }
    if (!best) serve_from.fail("is needed, as the barriers and paddles leave no open place to serve from");
    return *best;
}

Vec2 read_ball_position(const Field& field, const World& world) {
    const Vec2 position = field.pair(signed_range);
    const Box inside = grown({{}, world.size}, -world.ball_radius);
    if (!contains(inside, position)) {
        field.fail(fmt::format("puts the ball outside the court; x must be from {} to {} and y from {} to {}",
                               inside.low.x, inside.high.x, inside.low.y, inside.high.y));
    }
    if (!is_clear(world, position))
        field.fail(fmt::format("puts the ball inside {}; it must be in the open",
                               obstacle_at(world, position, world.ball_radius)));
    return position;
}

/// A position alone is where serves start. With a velocity it is where the first ball is at tick 0.
/// That may be in a mover's path, unless the court has a goal, which serves the same ball again later.
void read_balls(const Field& file, Court& court) {
    World& world = court.world;
    const Field ball = file["ball"];
    const Field serve_from = file["rules"]["serve_from"];
    const Field position = ball["position"];
    const Field velocity = ball["velocity"];
    const Field home = position && !velocity ? position : serve_from;
    if (serve_from) read_ball_position(serve_from, world);
    court.serve.position = home ? read_ball_position(home, world) : open_spot(world, serve_from);
    const World at_start = file["goal"] ? world : held_still(world);
    const Vec2 start = position ? read_ball_position(position, at_start) : court.serve.position;

    const double spin = ball["spin"].number(signed_range, 0);
    if (velocity) world.balls.push_back({start, velocity.pair(signed_range), spin});
    court.serve.spread = ball["spread"].number({0, 0.9}, 0);
    court.serve.count = ball["count"].integer(1, most_balls, 1);
    court.serve.limit = ball["limit"].integer(0, most_balls, 0);
}

SpeedUp read_speed_up(const Field& rules, double top_speed) {
    SpeedUp speed_up{rules["speed_up"].number({0.1, 10}, 1), top_speed};
    for (const Field& gear : rules["gears"].items(16)) {
        gear.allow({"hit", "speed"});
        speed_up.gears.push_back({gear["hit"].integer(1, most_points), gear["speed"].number(length_range)});
    }
    std::ranges::stable_sort(speed_up.gears, {}, &Gear::hit);
    return speed_up;
}

/// Every key is checked whatever the kind, and those of other kinds are left unused.
/// So `--set rules.kind=free` works on any court.
Rules read_rules(const Field& rules, const Court& court) {
    rules.allow(
        {"kind", "points", "win_by", "speed_up", "top_speed", "gears", "serve", "serve_from", "wait"});
    const Target target{rules["points"].integer(1, most_points, 11),
                        rules["win_by"].integer(1, most_points, 2)};
    const SpeedUp speed_up = read_speed_up(rules, court.world.top_speed);
    const ServeStyle style = rules["serve"].word<ServeStyle, 2>({{"random", "carry"}}, ServeStyle::random);

    const std::array<std::string_view, 4> names{"free", "match", "survival", "table-tennis"};
    const std::array<Rules, 4> kinds{FreeRules{}, MatchRules{target, speed_up, style},
                                     SurvivalRules{speed_up}, TableTennisRules{target}};
    const Rules& kind = kinds.at(rules["kind"].word_index(names, 0));
    if (!std::holds_alternative<TableTennisRules>(kind)) return kind;

    const World& world = court.world;
    const auto is_plain_paddle = [](const std::optional<Paddle>& paddle) {
        return paddle && !is_racket(*paddle);
    };
    if (!table_of(world) || !world.paddles[Player::one] ||
        std::ranges::any_of(world.paddles, is_plain_paddle) || court.serve.count > 1 ||
        court.serve.limit > 0) {
        rules["kind"].fail(
            "table-tennis needs a [table], one ball, and a paddle1 and any paddle2 with bounce = \"racket\"");
    }
    if (std::ranges::count(world.barriers, Prize::ball, &Barrier::gives) > 0)
        rules["kind"].fail("table-tennis has one ball, so no brick may give another");
    return world.paddles[Player::two] ? kind : PracticeRules{};
}

void read_slam(const Field& table, Court& court) {
    table.allow({"boost", "recovery", "curve"});
    if (!table) return;
    World& world = court.world;
    if (std::ranges::any_of(world.paddles, [](const auto& paddle) { return paddle && is_racket(*paddle); }))
        table.fail("cannot go with a racket, whose push towards the rival is a step");
    const SlamRules usual;
    court.slam = {table["boost"].number({1, 3}, usual.boost),
                  table["recovery"].number({0, 5}, usual.recovery),
                  table["curve"].number({0, 60}, usual.curve)};
    world.bounces_stop_spin = true;
    if (court.slam->curve > 0 && world.air.lift == 0) world.air.lift = 1;
}

std::optional<std::uint32_t> read_colour(const Field& field) {
    if (!field) return std::nullopt;
    std::string digits = field.text();
    std::erase(digits, ' ');
    if (digits.starts_with('#')) digits.erase(0, 1);
    const auto colour = whole_number_in<std::uint32_t>(digits, 16);
    if (digits.size() != 6 || !colour)
        field.fail("must be six hexadecimal digits in quotes, such as \"#56B4E9\"");
    return colour;
}

Units read_units(const Field& table) {
    table.allow({"length", "mass"});
    const auto read_unit = [](const Field& field) {
        std::string name = field.text("");
        std::erase(name, ' ');
        if (name.size() > 6) field.fail("must be a short symbol, such as \"m\" or \"kg\"");
        return name;
    };
    return {read_unit(table["length"]), read_unit(table["mass"])};
}

Colours read_colours(const Field& table, std::span<const Field> barrier_tables) {
    table.allow({"background", "lines", "paddle1", "paddle2"});
    Colours colours{read_colour(table["background"]),
                    read_colour(table["lines"]),
                    {{read_colour(table["paddle1"]), read_colour(table["paddle2"])}}};
    for (const Field& barrier : barrier_tables) colours.barriers.push_back(read_colour(barrier["colour"]));
    return colours;
}

}  // namespace

Court parse_court(std::string_view text, const std::string& origin, std::span<const std::string> overrides) {
    const Field file = Field::parse(text, origin, overrides);
    if (file["version"] && file["court"] && file["inputs"]) {
        throw BadInput(one_line(
            fmt::format("{0}: this is a replay, not a court. Watch it with: pong replay {0}", origin)));
    }
    Court court = read_court(file, text_of(path_from(valid_utf8(origin)).stem()));
    if (overrides.empty()) court.source = text;  // with its comments
    return court;
}

Court read_court(const Field& file, std::string_view usual_name) {
    file.allow({"name",       "description", "size",     "gravity",    "restitution", "drag",    "lift",
                "look",       "pace",        "edges",    "ball",       "paddle1",     "paddle2", "barrier",
                "table",      "rules",       "slam",     "colours",    "bricks",      "goal",    "disc",
                "collisions", "units",       "question", "elasticity", "ramp",        "bumper",  "portal",
                "place",      "music",       "rival"});
    const Field ball = file["ball"];
    ball.allow({"radius", "speed", "spread", "count", "limit", "position", "velocity", "spin", "mass"});

    Court court;
    court.name = file["name"].text(usual_name);
    court.description = file["description"].text("");
    court.look = file["look"].word<Look, 2>({{"modern", "arcade"}}, Look::modern);
    court.pace = file["pace"].number({0.1, 4}, 1);
    court.serve.speed = ball["speed"].number(length_range, file["size"].pair(length_range).x / 2);
    auto [world, barrier_tables] = read_world(file, court.serve.speed);
    court.world = std::move(world);
    read_balls(file, court);
    court.rules = read_rules(file["rules"], court);
    court.serve.wait = file["rules"]["wait"].number({0, 60}, 1);
    read_discs(file, court);
    check_pieces(court, barrier_tables);
    read_slam(file["slam"], court);
    court.units = read_units(file["units"]);
    court.question = file["question"].text("");
    court.colours = read_colours(file["colours"], barrier_tables);
    court.staging = read_staging(file, court);
    court.goal = read_goal(file["goal"], court);
    court.source = file.to_toml();
    return court;
}

}  // namespace pong
