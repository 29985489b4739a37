#include "ui/game.hpp"

namespace pong {

Game::Game(const Setup& setup)
    : setup_(setup),
      match_(start_match(setup.court, static_cast<std::uint64_t>(setup.seed))),
      opponents_(make_opponents(setup.players, static_cast<std::uint64_t>(setup.seed))) {}

void Game::tick(Inputs inputs) {
    for (const Player player : both_players) {
        if (setup_.is_person(player)) continue;
        const Input move = opponents_[player].decide(court(), match_);
        inputs[player] = {move.x, move.y, inputs[player].drop};
    }
    if (inputs[Player::one].drop.count > 0) mark_changed();  // a flood of balls scores with no skill
    step(court(), match_, inputs, events_);
    stage_.observe(match_, events_);
}

void Game::fit_paddle(Player player, const Settings& settings) {
    Paddle& paddle = match_.world.paddles[player].value();
    const Axis along = slide_axis(paddle.side);
    const double usual = court().world.paddles[player]->length();
    const double wanted =
        settings.large_paddle ? std::max(usual, std::min(1.5 * usual, paddle.room.size()[along])) : usual;
    if (paddle.length() == wanted) return;
    paddle.size[along] = wanted;
    paddle.position[along] = nearest_in(grown(paddle.room, paddle.size * -0.5), paddle.position)[along];
}

}  // namespace pong
