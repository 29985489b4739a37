#include "game/computer/sliding_tactics.hpp"
#include "game/slam/slam.hpp"
#include "ui/features/slam/slam.hpp"
#include "ui/play/person_input.hpp"

namespace pong {
namespace {

class SlamInput : public InputSource {
public:
    SlamInput(std::shared_ptr<InputSource> steering, Player player, const Setup& setup, AppState& app)
        : steering_(std::move(steering)), player_(player), seat_(seat_of(player, setup)), app_(app) {}

    Input decide(const Court& court, const Match& match) override {
        const Paddle& paddle = match.world.paddles[player_].value();
        const PlayerControls held = app_.controls.of_player(seat_);
        bool slams = held.is_firing && (app_.input_mode == InputMode::play || !held.firing_at);
        if (app_.settings.one_button) {
            // The one button turns the paddle round, unless it is in time to be a slam.
            const auto is_arriving = [&](const Ball& ball) { return urgency(paddle, ball) < slam_window; };
            slams = held.pressed && std::ranges::any_of(match.world.balls, is_arriving);
            if (slams) app_.controls.spend_new_presses(seat_);
        }
        const Input input = steering_->decide(court, match);
        return slams ? with_lunge(input, paddle) : input;
    }

private:
    std::shared_ptr<InputSource> steering_;
    Player player_;
    std::optional<Player> seat_;
    AppState& app_;
};

}  // namespace

Seats with_slam_controls(Seats seats, const Setup& setup, AppState& app) {
    for (const Player player : both_players) {
        if (setup.is_person(player))
            seats[player] = std::make_shared<SlamInput>(seats[player], player, setup, app);
    }
    return seats;
}

}  // namespace pong
