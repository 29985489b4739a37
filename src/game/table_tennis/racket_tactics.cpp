#include "game/rules/serve.hpp"
#include "game/table_tennis/racket.hpp"
#include "game/table_tennis/table.hpp"

namespace pong {
namespace {

// clang-format off
constexpr EnumTable<PlayerKind, Skill> racket_skills{{
    //    reaction  error  per second  per bounce  stamina  aim   attack
    Skill{},                                                               // human
    Skill{0.38,     0.430, 0.45,       0.35,       20,      0.00, 0.10},   // easy
    Skill{0.29,     0.260, 0.31,       0.23,       22,      0.20, 0.40},   // normal
    Skill{0.21,     0.150, 0.23,       0.16,       15,      0.35, 0.65},   // hard
    Skill{0.15,     0.060, 0.13,       0.09,       12,      0.37, 0.80},   // expert
    Skill{}, Skill{}, Skill{},                                             // follow, still, pipe
}};
// clang-format on

/// A lob with backspin all but stops at its bounce, or turns round.
bool is_hardly_coming(const Ball& ball, const Paddle& racket) {
    return racket.top_speed > 0 && dot(ball.velocity, inward(racket.side)) > -0.2 * racket.top_speed;
}

/// The bolder levels put such a ball away, or a rival could lob until they tire.
bool smashes_lobs(const World& world, const Skill& skill) {
    return skill.attack > 0.5 && world.paddles[Player::one] && world.paddles[Player::two];
}

/// A hop is taken at its top, or sooner if it is getting away: behind the table, overhead, or back to the
/// net. One that is to be smashed is left to drop first, because a steep smash is easy to block.
bool is_worth_waiting_for(const Ball& ball, const Table& table, const Paddle& racket, bool smashes) {
    const Vec2 forward = inward(racket.side);
    const auto is_past = [&](double depth) {
        return dot(ball.position - table.spot(racket.side, depth), forward) > 0;
    };
    const double height = ball.position.y - table.top.high.y;
    const auto rises_below = [&](double highest) { return ball.velocity.y > 0 && height < highest; };
    if (!is_past(1.3)) return false;
    if (!is_hardly_coming(ball, racket)) return rises_below(3 * racket.length());
    if (is_past(0.15) && dot(ball.velocity, forward) > 0) return rises_below(racket.length());
    if (smashes && height > 1.85 * racket.length()) return true;
    return rises_below(racket.room.size().y - racket.length() / 2);
}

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
                             0.8 * std::abs(velocity[slide_axis(paddle.side)]) + 0.6 * rim_speed;
        // It tires late and then quickly, so that it outlasts a mere wall and yet its rallies end.
        const double tiredness = match.rally / skill.stamina;
        const double fatigue = 1 + tiredness * tiredness;
        return doubt * haste * fatigue;
    }

    /// The ball is met after its bounce on the racket's half of the table.
    std::optional<Arrival> next_arrival(const Match& match, const Paddle& racket,
                                        const Skill& skill) const override {
        const World& world = match.world;
        if (world.balls.empty() || match.phase != Phase::rally) return std::nullopt;
        const Ball& ball = world.balls.front();
        const std::optional<Table> table = table_of(world);
        if (!table) return forecast(world, ball, racket);

        // Which way the ball leaves the table is no guide: backspin can turn it round.
        const bool is_ours = !world.paddles[Player::two] || side_of(world, match.striker) != racket.side;
        bool has_landed = match.due == Due::stroke && is_ours;
        Flight flight{ball};
        int bounces = 0;
        for (; !has_landed; ++bounces) {
            const std::optional<Contact> contact = next_contact(world, flight, 4);
            if (!contact || contact->touch == Touch::out || bounces == 4) return std::nullopt;
            const bool is_coming = dot(contact->before.velocity, inward(racket.side)) < 0;
            has_landed = is_coming && is_on_table(*contact) &&
                         table->half_at(contact->before.position.x) == racket.side;
        }
        const double hop_start = flight.ball.position.x;
        const double until = flight.time + 2;
        const bool smashes = smashes_lobs(world, skill);
        while (is_worth_waiting_for(flight.ball, *table, racket, smashes) && flight.time < until) {
            if (next_contact(world, flight, flight.time + 2 * tick_seconds)) break;
        }
        // It stays behind a ball that hops back until the stroke is near, or it would be in the ball's way.
        if (flight.time > 0.3 && (flight.ball.position.x - hop_start) * inward(racket.side).x > 0)
            flight.ball.position.x = hop_start;
        return Arrival{flight.ball, flight.time, bounces};
    }

    Vec2 home(const World& /*world*/, const Paddle& /*racket*/, Vec2 start) const override { return start; }

    /// The bolder the level, the more often it attacks: with topspin, and the harder the higher the ball.
    /// Otherwise it blocks or chops.
    Plan plan(const Court& /*court*/, const World& world, Player player, const Arrival& arrival,
              const Skill& skill, Random& random) const override {
        const Paddle& racket = world.paddles[player].value();
        const double mood = random.between(0, 1);
        const double height = (arrival.ball.position.y - racket.room.low.y) / racket.length();
        const double forward = inward(racket.side).x;
        if (is_hardly_coming(arrival.ball, racket)) {
            // A smash is taken above the centre, where the twist lifts it clear of the net.
            const bool has_dropped = arrival.ball.velocity.y < -0.4 * racket.top_speed;
            if (has_dropped && smashes_lobs(world, skill) && mood < 1.25 * skill.attack)
                return {.offset = 0.4 * racket.length(), .swing = {static_cast<int>(90 * forward), 55}};
            // Otherwise it has to be fetched.
            const double retreat = arrival.ball.velocity.x * forward;
            const double push = std::min(retreat / racket.top_speed + 0.45, 1.0);
            return {.swing = {static_cast<int>(full_push * push * forward), 0}};
        }
        if (!world.paddles[other(player)]) return {};
        // Heavy backspin drags a block into the net, so it is lifted.
        const double backspin = -forward * arrival.ball.spin * world.ball_radius;
        if (backspin > 0.6 * racket.top_speed && mood < 1.25 * skill.attack) return {.swing = {0, 65}};
        // A low ball cannot be got under. The bolder levels push it back flat, which troubles a mere block.
        if (height < 1 && mood < 2 * skill.attack - 1) return {.swing = {static_cast<int>(30 * forward), 0}};
        if (height < 1) return {};
        // Chops mixed with drives keep a rival from settling at one height.
        if (mood > 1 - 0.45 * skill.attack * skill.attack) return {.swing = {0, -60}};
        if (mood > skill.attack) return {};
        const double drive = std::clamp(height - 0.5, 0.0, 1.0) * (20 + 45 * skill.attack);
        return {.swing = {static_cast<int>(drive * forward), 80}};
    }
};

}  // namespace

const Tactics& racket_tactics() {
    static const RacketTactics tactics;
    return tactics;
}

}  // namespace pong
