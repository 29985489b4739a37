#include "game/table_tennis/racket.hpp"
#include "game/table_tennis/table.hpp"

namespace pong {
namespace {

// clang-format off
constexpr EnumTable<PlayerKind, Skill> racket_skills{{
    //    reaction  error  per second  per bounce  stamina  aim   attack
    Skill{},                                                               // human
    Skill{0.38,     0.370, 0.45,       0.35,       30,      0.00, 0.10},   // easy
    Skill{0.29,     0.225, 0.31,       0.23,       40,      0.20, 0.40},   // normal
    Skill{0.21,     0.105, 0.21,       0.15,       90,      0.35, 0.65},   // hard
    Skill{0.15,     0.060, 0.14,       0.09,       90,      0.37, 0.80},   // expert
    Skill{}, Skill{}, Skill{},                                             // follow, still, pipe
}};
// clang-format on

class RacketTactics : public Tactics {
    Skill skill(PlayerKind level) const override { return racket_skills[level]; }

    double error(const Court& court, const Match& match, const Paddle& paddle, const Arrival& arrival,
                 const Skill& skill) const override {
        const double doubt = skill.error + skill.per_second * std::min(arrival.seconds, 2.0) +
                             skill.per_bounce * std::min(arrival.bounces, 4);
        // A ball that slides quickly along the paddle is the hardest to place, which is why aiming pays.
        // Spin is hard to read too.
        const Vec2 velocity = arrival.ball.velocity / court.serve.speed;
        const double rim_speed = std::abs(arrival.ball.spin) * match.world.ball_radius / court.serve.speed;
        const double haste = 0.4 + 0.3 * length(velocity) +
                             0.8 * std::abs(velocity[slide_axis(paddle.side)]) + 1.3 * rim_speed;
        const double fatigue = 1 + match.rally / skill.stamina;
        return doubt * haste * fatigue;
    }

    /// The ball is met after its bounce on the racket's half of the table.
    std::optional<Arrival> next_arrival(const Match& match, const Paddle& racket,
                                        const Skill& /*skill*/) const override {
        const World& world = match.world;
        if (world.balls.empty() || match.phase != Phase::rally) return std::nullopt;
        const Ball& ball = world.balls.front();
        const std::optional<Table> table = table_of(world);
        if (!table) return forecast(world, ball, racket);

        bool has_landed = match.due == Due::stroke && dot(ball.velocity, inward(racket.side)) < 0;
        Flight flight{ball};
        int bounces = 0;
        for (; !has_landed; ++bounces) {
            const std::optional<Contact> contact = next_contact(world, flight, 4);
            if (!contact || contact->touch == Touch::out || bounces == 4) return std::nullopt;
            const bool is_coming = dot(contact->after.velocity, inward(racket.side)) < 0;
            has_landed = is_coming && is_on_table(*contact) &&
                         table->half_at(contact->after.position.x) == racket.side;
        }
        // It is taken at the top of the hop, or sooner if that would be far behind the table.
        const Vec2 back = table->spot(racket.side, 1.3);
        const double until = flight.time + 2;
        while (flight.ball.velocity.y > 0 && dot(flight.ball.position - back, inward(racket.side)) > 0 &&
               flight.time < until) {
            if (next_contact(world, flight, flight.time + 2 * tick_seconds)) break;
        }
        return Arrival{flight.ball, flight.time, bounces};
    }

    Vec2 home(const Paddle& /*racket*/, Vec2 start) const override { return start; }

    /// The bolder the level, the more often it attacks: with topspin, and the harder the higher the ball.
    /// Otherwise it blocks or chops.
    Plan plan(const Court& /*court*/, const World& world, Player player, const Arrival& arrival,
              const Skill& skill, Random& random) const override {
        const Paddle& racket = world.paddles[player].value();
        const double mood = random.between(0, 1);
        const double height = (arrival.ball.position.y - racket.room.low.y) / racket.length();
        if (height < 1 || !world.paddles[other(player)]) return {};  // too low to get under, or no rival
        if (mood > 0.85) return {.swing = {0, -60}};
        if (mood > skill.attack) return {};
        const double drive = std::clamp(height - 0.5, 0.0, 1.0) * (20 + 100 * skill.attack);
        return {.swing = {static_cast<int>(drive * inward(racket.side).x), 80}};
    }
};

}  // namespace

const Tactics& racket_tactics() {
    static const RacketTactics tactics;
    return tactics;
}

}  // namespace pong
