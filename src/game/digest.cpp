#include "game/digest.hpp"

#include <bit>

#include "game/match_fields.hpp"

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

void add_to_digest(Match& match, const std::vector<Contact>& contacts) {
    for (const Contact& contact : contacts) {
        Ball ball = contact.after;
        ball.velocity = contact.settled.value_or(ball.velocity);
        mix_into(match.digest, ball);
    }
}

std::uint64_t hash(const Match& match) {
    std::uint64_t digest = 0;
    for_each_field(match, [&](std::string_view /*name*/, const auto& value) { mix_into(digest, value); });
    for (const Ball& ball : match.world.balls) mix_into(digest, ball);
    return digest;
}

}  // namespace pong
