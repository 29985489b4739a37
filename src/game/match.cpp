#include "pong/game/match.hpp"

#include <bit>

#include "game/bricks/bricks.hpp"
#include "game/goals/goal.hpp"
#include "game/match_fields.hpp"
#include "game/rules/rules.hpp"
#include "game/slam/slam.hpp"

namespace pong {
namespace {

template <class Value>
void mix_into(std::uint64_t& digest, Value value) {
    if constexpr (std::is_floating_point_v<Value>) {
        mix_into(digest, std::bit_cast<std::uint64_t>(value + 0.0));  // adding zero turns -0 into 0
    } else {
        digest = Random{digest ^ static_cast<std::uint64_t>(value)}.next();
    }
}

void mix_into(std::uint64_t& digest, Vec2 vector) {
    mix_into(digest, vector.x);
    mix_into(digest, vector.y);
}

void mix_into(std::uint64_t& digest, const std::vector<int>& numbers) {
    for (const int number : numbers) mix_into(digest, number);
}

void mix_into(std::uint64_t& digest, const Ball& ball) {
    mix_into(digest, ball.position);
    mix_into(digest, ball.velocity);
    mix_into(digest, ball.spin);
    if (is_disc(ball)) mix_into(digest, Vec2{ball.radius, ball.mass});
    if (ball.slams > 0) mix_into(digest, ball.slams);
    if (ball.owner) mix_into(digest, (ball.owner == Player::one ? 1 : 2) + (ball.is_charged ? 2 : 0));
    // The id and `struck_by` share one number. Saved replays hold these hashes, so that cannot change.
    mix_into(digest,
             ball.struck_by ? ~std::int64_t{ball.id} - (ball.struck_by == Player::two ? 1 : 0) : ball.id);
}

}  // namespace

Match start_match(const Court& court, std::uint64_t seed) {
    Match match{.world = court.world, .random = {scramble(seed)}};
    match.world.balls.reserve(static_cast<std::size_t>(std::max(court.serve.count, court.serve.limit) +
                                                       std::ssize(court.world.damage) +
                                                       std::ssize(court.discs)));
    match.receiver = match.random.sign() < 0 ? Player::one : Player::two;
    begin_game(court, match);
    return match;
}

void step(const Court& court, Match& match, const Inputs& inputs, Events& events) {
    events.contacts.clear();
    events.ruling.reset();
    events.boost.reset();
    events.served = false;
    events.slam.reset();
    events.prize.reset();
    events.mistimed.reset();
    if (match.phase == Phase::over) return;

    for (const Player player : both_players) apply_input(court, match, player, inputs[player]);
    if (court.slam) follow_lunges(*court.slam, match, inputs, events);
    step(match.world, events.contacts);
    ++match.tick;
    for (const Contact& contact : events.contacts) mix_into(match.digest, contact.after);
    if (!match.world.damage.empty()) apply_bricks(court, match, events);
    apply_rules(court, match, events);
    if (court.slam) apply_slams(*court.slam, match, events);
    if (court.goal) follow_goal(court, match, events);
}

std::optional<Player> winner(const Court& court, const Match& match) {
    if (match.phase != Phase::over || scoring(court) != Scoring::points) return std::nullopt;
    if (court.goal) return match.progress.is_done ? Player::one : Player::two;
    return match.score[Player::one] > match.score[Player::two] ? Player::one : Player::two;
}

std::uint64_t hash(const Match& match) {
    std::uint64_t digest = 0;
    for_each_field(match, [&](std::string_view /*name*/, const auto& value) { mix_into(digest, value); });
    for (const Ball& ball : match.world.balls) mix_into(digest, ball);
    return digest;
}

}  // namespace pong
