#include "game/bricks/bricks.hpp"

#include "game/goals/twist.hpp"
#include "game/rules/rally.hpp"
#include "game/rules/serve.hpp"
#include "physics/pieces/piece.hpp"

namespace pong {
namespace {

constexpr double long_paddle_gain = 0.5;  // of the paddle's usual length
constexpr double growing_ticks = 24;

/// The new ball starts from the brick's place, heading away from the winner, so that it is never a trap.
void add_prize_ball(const Court& court, Match& match, Player player, const Contact& contact) {
    if (std::ssize(match.world.balls) >= (match.world.collisions ? most_discs : most_balls)) return;
    if (is_disc(contact.after) && !is_clear(match.world, contact.after.position))
        return;  // a smaller disc fits there
    Ball ball = random_serve(court, match.random, {side_of(match.world, player), 15, 45});
    ball.position = contact.after.position;
    ball.owner = player;
    put_in_play(match, ball);
}

void give_prize(const Court& court, Match& match, Player player, const Contact& contact, Events& events) {
    const Barrier& brick = match.world.barriers[contact.barrier.value()];
    switch (brick.gives.value()) {
        case Prize::ball: add_prize_ball(court, match, player, contact); break;
        case Prize::long_paddle: match.prizes[player].long_ticks = prize_ticks; break;
        case Prize::fast_shot: match.prizes[player].fast_ticks = prize_ticks; break;
    }
    events.prize = events.prizes.emplace_back(PrizeWon{player, *brick.gives, middle_of(match.world, brick)});
}

/// With one paddle on the court every ball is that player's, even before it has been hit.
std::optional<Player> lone_player(const World& world) {
    if (world.paddles[Player::one].has_value() == world.paddles[Player::two].has_value()) return std::nullopt;
    return world.paddles[Player::one] ? Player::one : Player::two;
}

/// Bricks come back only once the balls have gone. Discs stay, and must be clear of them.
bool is_ready_to_rebuild(const World& world) {
    return std::ranges::all_of(world.balls, [&](const Ball& ball) {
        return is_disc(ball) && std::ranges::none_of(world.barriers, [&](const Barrier& each) {
                   return each.hits > 0 &&
                          overlaps(grown(each.box, ball.radius), {ball.position, ball.position});
               });
    });
}

}  // namespace

int count_bricks(const World& world) {
    return static_cast<int>(
        std::ranges::count_if(world.barriers, [](const Barrier& each) { return each.hits > 0; }));
}

int count_standing_bricks(const World& world) {
    int count = 0;
    for (std::size_t index = 0; index < world.barriers.size(); ++index)
        count += damage_of(world, index) < world.barriers[index].hits ? 1 : 0;
    return count;
}

void fit_paddle(const Court& court, Match& match, Player player) {
    Prizes& prizes = match.prizes[player];
    Paddle paddle = match.world.paddles[player].value();
    const Axis along = slide_axis(paddle.side);
    const double gain = long_paddle_gain * court.world.paddles[player].value().length();
    const double wanted = (prizes.long_ticks > 0 ? gain : 0) + length_from_twist(court, match, player);
    const double spare_room = std::max(paddle.room.size()[along] - paddle.length(), 0.0);
    const double change = std::min(
        std::clamp(wanted - prizes.extra_length, -gain / growing_ticks, gain / growing_ticks), spare_room);
    if (change == 0) return;

    paddle.size[along] += change;
    paddle.position[along] = nearest_in(grown(paddle.room, paddle.size * -0.5), paddle.position)[along];
    const auto is_swallowed = [&](const Ball& ball) {
        return overlaps(grown(paddle.box(), radius_of(match.world, ball)), {ball.position, ball.position});
    };
    if (change > 0 &&
        (std::ranges::any_of(match.world.balls, is_swallowed) || is_swallowed(match.next_serve)))
        return;
    match.world.paddles[player] = paddle;
    prizes.extra_length += change;
}

void apply_bricks(const Court& court, Match& match, Events& events) {
    World& world = match.world;
    for (auto contact = events.contacts.begin(); contact != events.contacts.end(); ++contact) {
        Ball* const ball = ball_of(world, *contact);
        if (contact->touch == Touch::strike && ball != nullptr) ball->owner = player_of(contact->surface);
        if (!contact->barrier || world.barriers[*contact->barrier].hits == 0) continue;

        match.last_action = match.tick;  // a ball that is breaking bricks is not stuck
        const bool is_last_hit =
            !is_standing(world, *contact->barrier) &&
            std::ranges::count(contact + 1, events.contacts.end(), contact->barrier, &Contact::barrier) == 0;
        const std::optional<Player> owner = ball != nullptr ? ball->owner : contact->before.owner;
        const std::optional<Player> breaker = owner ? owner : lone_player(world);
        if (is_last_hit && breaker && world.barriers[*contact->barrier].gives)
            give_prize(court, match, *breaker, *contact, events);
    }

    for (const Player player : both_players) {
        if (!world.paddles[player]) continue;
        fit_paddle(court, match, player);
        // Time stops between points, so that missing on purpose cannot run down a rival's prize.
        for (int* left : {&match.prizes[player].long_ticks, &match.prizes[player].fast_ticks})
            *left -= *left > 0 && match.phase == Phase::rally ? 1 : 0;
    }
    // A disc can break the last brick between points, and a task to clear them must see them gone.
    if (court.goal && court.goal->task == Task::clear) return;
    if (match.phase == Phase::waiting && count_standing_bricks(world) == 0 && is_ready_to_rebuild(world))
        std::ranges::fill(world.damage, 0);
}

}  // namespace pong
