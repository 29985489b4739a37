#include <fmt/format.h>

#include "game/games.hpp"
#include "storage/courts/court_file.hpp"

namespace pong {
namespace {

/// Courts of every scale, with the extremes of each range far likelier than chance would make them.
std::string random_court(Random& random) {
    const auto scale = [&](double low, double high) {
        return std::clamp(std::pow(10, random.between(low - 1, high + 1)), std::pow(10, low),
                          std::pow(10, high));
    };
    const auto pick = [&](std::initializer_list<std::string_view> words) {
        return words.begin()[random.next() % words.size()];
    };
    const auto share = [&] { return std::clamp(random.between(-0.2, 1.4), 0.0, 1.0); };
    const double width = scale(0, 5);
    const Vec2 size{width, width * random.between(0.2, 3)};
    const auto within = [&](double low, double high) {
        const double x = size.x * random.between(low, high);
        return fmt::format("[{}, {}]", x, size.y * random.between(low, high));
    };

    std::string text = fmt::format("size = [{}, {}]\n", size.x, size.y);
    const auto add = [&](std::string_view key, const auto& value) {
        text += fmt::format("{} = {}\n", key, value);
    };
    add("gravity", random.sign() < 0 ? 0 : scale(-2, 6));
    add("restitution", share());
    add("drag", random.sign() < 0 ? 0 : scale(-4, 6));
    add("lift", random.sign() < 0 ? 0 : scale(-4, 3));
    for (const char* edge : {"edges.left", "edges.right", "edges.bottom", "edges.top"})
        add(edge, pick({"'wall'", "'wall'", "'goal'"}));
    add("ball.radius", width * scale(-5, -1.3));
    add("ball.speed", scale(-1, 6));
    add("ball.count", 1 + random.next() % 3);
    add("rules.kind", pick({"'free'", "'match'", "'survival'"}));
    add("rules.serve", pick({"'random'", "'carry'"}));
    add("rules.speed_up", scale(0, 1));
    add("rules.wait", 0.05);
    for (const char* paddle : {"[paddle1]\n", "[paddle2]\n"}) {
        text += paddle;
        add("side", pick({"'left'", "'right'", "'top'", "'bottom'"}));
        add("bounce", pick({"'mirror'", "'aimed'", "'segments'", "'racket'"}));
        add("swing", scale(-1, 6));
        add("size", within(0.02, 0.3));
        add("speed", scale(0, 6));
        add("grace", share());
    }
    for (std::uint64_t barrier = random.next() % 6; barrier > 0; --barrier) {
        text += "[[barrier]]\n";
        add("position", within(0, 1));
        add("friction", share());
        add("size", within(0.02, 0.3));
        if (random.sign() < 0) continue;
        add("hits", 1 + random.next() % 3);
        add("gives", pick({"'ball'", "'long'", "'fast'"}));
    }
    return text;
}

bool is_where_it_may_be(const World& world, const Ball& ball) {
    const double slack = 1e-9 * length(world.size);
    Box allowed{{}, world.size};
    for (const Side side : all_sides) {
        const Axis axis = normal_axis(side);
        const double inset = world.edges[side] == Edge::wall ? radius_of(world, ball) : 0;
        (inward(side)[axis] > 0 ? allowed.low : allowed.high)[axis] += inward(side)[axis] * inset;
    }
    const auto swallows = [&](const Barrier& barrier) {
        const Vec2 away = ball.position - nearest_in(barrier.box, ball.position);
        const double distance = is_disc(ball) ? length(away) : std::max(std::abs(away.x), std::abs(away.y));
        return is_standing(world, static_cast<std::size_t>(&barrier - world.barriers.data())) &&
               distance <= radius_of(world, ball) - slack;
    };
    return std::isfinite(length(ball.velocity)) && contains(grown(allowed, slack), ball.position) &&
           std::ranges::none_of(world.barriers, swallows);
}

TEST_CASE("Any court that is accepted plays without a hang, a NaN or a lost ball") {
    Random random{6};
    int accepted = 0;
    for (int attempt = 0; attempt < 600; ++attempt) {
        const std::string text = random_court(random);
        INFO(text);
        try {
            Trial trial(parse_court(text, "random.toml"), PlayerKind::expert, PlayerKind::follow,
                        random.next());
            ++accepted;
            const World& world = trial.match.world;
            const auto is_lost = [&](const Ball& ball) { return !is_where_it_may_be(world, ball); };
            REQUIRE_FALSE(trial.play_until([&] { return std::ranges::any_of(world.balls, is_lost); }, 2));
        } catch (const BadInput& refusal) {
            REQUIRE(mentions(refusal.what(), "paddle"));
        }
    }
    CHECK(accepted > 150);
}

/// A few discs, each in a column of its own, to follow a court's text.
std::string random_discs(Random& random, Vec2 size) {
    std::string text = fmt::format("[collisions]\nrestitution = {}\npaddles = {}\n",
                                   std::clamp(random.between(-0.5, 1.5), 0.0, 1.0), random.sign() < 0);
    for (const double column : {0.25, 0.4, 0.65}) {
        const double y = size.y * random.between(0.2, 0.8);
        const double radius = std::min(size.x, size.y) * random.between(0.001, 0.07);
        const double mass = std::pow(10, random.between(-6, 6));
        const double speed = std::pow(10, random.between(-1, 6));
        const Vec2 velocity = direction(random.between(-90, 90)) * speed;
        text += fmt::format("[[disc]]\nposition = [{}, {}]\nvelocity = [{}, {}]\nradius = {}\nmass = {}\n",
                            size.x * column, y, velocity.x, velocity.y, radius, mass);
    }
    return text;
}

TEST_CASE("Any court with discs that is accepted plays without a hang, a NaN or a lost disc") {
    Random random{14};
    int accepted = 0;
    for (int attempt = 0; attempt < 400; ++attempt) {
        std::string text = random_court(random);
        try {
            text += random_discs(random, parse_court(text, "random.toml").world.size);
            INFO(text);
            Trial trial(parse_court(text, "random.toml"), PlayerKind::expert, PlayerKind::follow,
                        random.next());
            ++accepted;
            const World& world = trial.match.world;
            const auto is_lost = [&](const Ball& ball) { return !is_where_it_may_be(world, ball); };
            REQUIRE_FALSE(trial.play_until([&] { return std::ranges::any_of(world.balls, is_lost); }, 1));
        } catch (const BadInput& refusal) {
            REQUIRE((mentions(refusal.what(), "paddle") || mentions(refusal.what(), "overlap")));
        }
    }
    CHECK(accepted > 40);
}

}  // namespace
}  // namespace pong
