#include "ui/match/game.hpp"

namespace pong {

Game::Game(const Setup& setup)
    : timeline_(setup), opponents_(make_opponents(setup.players, static_cast<std::uint64_t>(setup.seed))) {}

Game::Game(Replay replay) : timeline_(std::move(replay)) {}

void Game::tick(Inputs inputs) {
    has_news_ = !has_ended();
    if (!has_news_) return presenter_.effects.observe(match(), no_events_);

    if (opponents_) {
        for (const Player player : both_players) {
            if (setup().is_person(player)) continue;
            const Input move = (*opponents_)[player].decide(court(), match());
            inputs[player] = {move.x, move.y, inputs[player].drop};
        }
        if (inputs[Player::one].drop.count > 0) mark_changed();  // a flood of balls scores with no skill
        timeline_.record(inputs);
    } else {
        timeline_.play();
    }
    presenter_.observe(match(), events());
}

void Game::seek(Tick tick) {
    if (timeline_.is_full()) return;  // the ticks just played were not recorded
    timeline_.seek(tick);
    presenter_.clear();
    has_news_ = false;
    if (is_replay()) return;
    timeline_.cut();
    opponents_ = make_opponents(setup().players, match().random.state);
    mark_changed();
}

void Game::edit(const World& world) {
    timeline_.edit(world);
    presenter_.clear();
    mark_changed();
}

void Game::fit_paddle(Player player, const Settings& settings) {
    const Paddle& now = match().world.paddles[player].value();
    const Axis along = slide_axis(now.side);
    const double usual = court().world.paddles[player]->length();
    const double wanted =
        settings.large_paddle ? std::max(usual, std::min(1.5 * usual, now.room.size()[along])) : usual;
    if (now.length() == wanted) return;

    World world = match().world;
    Paddle& paddle = world.paddles[player].value();
    paddle.size[along] = wanted;
    paddle.position[along] = nearest_in(grown(paddle.room, paddle.size * -0.5), paddle.position)[along];
    edit(world);
}

}  // namespace pong
