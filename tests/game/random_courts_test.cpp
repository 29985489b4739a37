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
        const double inset = world.edges[side] == Edge::wall ? world.ball_radius : 0;
        (inward(side)[axis] > 0 ? allowed.low : allowed.high)[axis] += inward(side)[axis] * inset;
    }
    const auto swallows = [&](const Barrier& barrier) {
        return is_standing(world, static_cast<std::size_t>(&barrier - world.barriers.data())) &&
               contains(grown(barrier.box, world.ball_radius - slack), ball.position);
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

}  // namespace
}  // namespace pong
