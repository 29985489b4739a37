#include "game/paddle_size.hpp"

namespace pong {

std::optional<World> with_paddle_size(const Session& session, Player player, PaddleSize size) {
    const Paddle& now = session.match.world.paddles[player].value();
    const Axis along = slide_axis(now.side);
    const double usual = session.setup.court.world.paddles[player]->length();
    const double with_prize = usual + session.match.prizes[player].extra_length;
    const double longest = std::max(with_prize, now.room.size()[along]);
    const double wanted = std::min(with_prize + (size == PaddleSize::large ? usual / 2 : 0), longest);
    if (std::abs(now.length() - wanted) < 1e-9 * usual) return std::nullopt;

    Paddle paddle = now;
    paddle.size[along] = wanted;
    paddle.position[along] = nearest_in(grown(paddle.room, paddle.size * -0.5), paddle.position)[along];

    const Match& match = session.match;
    const auto is_in_the_way = [&](const Ball& ball) {
        const Box box = grown({ball.position, ball.position}, radius_of(match.world, ball));
        return overlaps(paddle.box(), box) && !overlaps(now.box(), box);
    };
    if (std::ranges::any_of(match.world.balls, is_in_the_way) ||
        (match.phase == Phase::waiting && is_in_the_way(match.next_serve)))
        return std::nullopt;

    World world = match.world;
    world.paddles[player] = paddle;
    return world;
}

}  // namespace pong
