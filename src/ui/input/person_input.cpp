#include "ui/input/person_input.hpp"

#include "game/computer/sliding_tactics.hpp"
#include "game/key_ramp.hpp"
#include "game/slam/slam.hpp"
#include "ui/picture/court_view.hpp"

namespace pong {
namespace {

constexpr int one_button_push = 55;  // percent; the paddle never stops, so it goes gently

/// A person's keys, pad or pointer, as the push on their paddle.
class PersonInput : public InputSource {
public:
    PersonInput(Player player, const Setup& setup, const AppState& app)
        : player_(player), setup_(setup), app_(app) {}

    Input decide(const Court& court, const Match& match) override {
        const Paddle& paddle = match.world.paddles[player_].value();
        const PlayerControls held = controls_of(player_, setup_, app_);
        if (app_.settings.one_button) return one_button_input(court, match, paddle, held);

        Input input = held.push;
        if (app_.settings.fine_aim && !held.is_analogue)
            input = ramp_.ease(input, paddle, court.pace * app_.settings.game_speed / 100);
        const bool has_pointer = app_.input_mode == InputMode::play;
        if (held.pointer && has_pointer)
            input = steer_towards(paddle, CourtView::fit(court).court_point(*held.pointer));
        const bool slams = court.slam && held.is_firing && (has_pointer || !held.firing_at);
        return slams ? with_lunge(input, paddle) : input;
    }

private:
    /// A press turns the paddle round, unless it is in time to be a slam.
    Input one_button_input(const Court& court, const Match& match, const Paddle& paddle,
                           const PlayerControls& held) {
        const auto is_arriving = [&](const Ball& ball) { return urgency(paddle, ball) < slam_window; };
        const bool slams = court.slam && held.pressed && std::ranges::any_of(match.world.balls, is_arriving);
        if (held.pressed && !slams)
            one_button_push_ = one_button_push_ > 0 ? -one_button_push : one_button_push;
        const Input input =
            slide_axis(paddle.side) == Axis::x ? Input{one_button_push_, 0} : Input{0, one_button_push_};
        return slams ? with_lunge(input, paddle) : input;
    }

    Player player_;
    Setup setup_;
    const AppState& app_;
    KeyRamp ramp_;
    int one_button_push_ = 0;
};

/// A click adds one ball. Held, it pours: a trickle that grows to a flood.
int balls_to_pour(int ticks_held) {
    if (ticks_held < ticks_per_second / 4) return ticks_held == 0 ? 1 : 0;
    if (ticks_held < 2 * ticks_per_second) return ticks_held % 4 == 0 ? 1 : 0;
    return std::min((ticks_held - ticks_per_second) / 30, 60);
}

/// Adds the balls that a person pours to a seat's input, so that they can pour while the computer plays too.
class BallPourer : public InputSource {
public:
    BallPourer(std::shared_ptr<InputSource> seat, const AppState& app) : seat_(std::move(seat)), app_(app) {}

    Input decide(const Court& court, const Match& match) override {
        Input input = seat_->decide(court, match);
        const PlayerControls held = app_.controls.of_player(std::nullopt);
        if (held.pressed && held.is_firing && held.push == Input{}) ticks_held_ = 0;
        const int count = held.is_firing ? balls_to_pour(ticks_held_) : 0;
        ticks_held_ = held.is_firing ? ticks_held_ + 1 : 0;
        if (count == 0 || (held.firing_at && app_.input_mode != InputMode::play)) return input;

        const Vec2 size = court.world.size;
        const Vec2 place = held.firing_at
                               ? nearest_in({{}, size}, CourtView::fit(court).court_point(*held.firing_at))
                               : court.serve.position;
        input.drop = {count, static_cast<int>(place.x / size.x * drop_grid),
                      static_cast<int>(place.y / size.y * drop_grid)};
        return input;
    }

    void end_game(const Match& match) override { seat_->end_game(match); }

private:
    std::shared_ptr<InputSource> seat_;
    const AppState& app_;
    int ticks_held_ = 0;
};

}  // namespace

Seats with_people(Seats seats, const Setup& setup, const AppState& app) {
    for (const Player player : both_players) {
        if (setup.is_person(player)) seats[player] = std::make_shared<PersonInput>(player, setup, app);
    }
    if (setup.court.serve.limit > 0)
        seats[Player::one] = std::make_shared<BallPourer>(seats[Player::one], app);
    return seats;
}

PlayerControls controls_of(Player player, const Setup& setup, const AppState& app) {
    return app.controls.of_player(setup.has_two_people() ? std::optional(player) : std::nullopt);
}

std::string slam_key(Player player, const Setup& setup, const AppState& app) {
    const PlayerControls held = controls_of(player, setup, app);
    if (held.pointer && app.input_mode == InputMode::play) return "Click";
    if (held.pad) return std::string(app.pad_names[PadButton::a]);
    const auto [up, down, left, right] = move_controls[setup.has_two_people() ? player : Player::two];
    const Vec2 way = inward(setup.court.world.paddles[player].value().side);
    return app.key_labels[app.settings.keys[way.x > 0 ? right : way.x < 0 ? left : way.y > 0 ? up : down]];
}

std::vector<Hint> move_hints(const Setup& setup, const AppState& app) {
    const bool mouse_steers = app.input_mode == InputMode::play;
    std::vector<Hint> hints;
    bool can_swing = false;
    for (const Player player : both_players) {
        const std::optional<Paddle>& paddle = setup.court.world.paddles[player];
        if (!paddle || !setup.is_person(player)) continue;
        const Player seat = setup.has_two_people() ? player : Player::two;
        const bool roams = is_racket(*paddle) && !app.settings.one_button;
        can_swing = can_swing || roams;
        const std::string across = roams ? " " + move_keys(app, seat, Axis::x) : "";
        const std::string keys = move_keys(app, seat, slide_axis(paddle->side)) + across;
        if (setup.has_two_people()) {
            hints.push_back({keys, player == Player::one ? "player 1" : "player 2"});
        } else {
            const EnumTable<Device, std::string> names{{keys, mouse_steers ? "Mouse" : keys, "Stick"}};
            hints.push_back({names[app.controls.last_device()],
                             setup.court.slam && setup.court.slam->curve != 0 ? "move, and curve" : "move"});
        }
        if (app.settings.one_button) hints.back().words = "turn round";
        if (setup.court.slam && !app.settings.one_button)
            hints.push_back({slam_key(player, setup, app), "slam"});
    }
    if (can_swing && mouse_steers) hints.push_back({"Move as you hit", "drive or spin"});
    if (setup.court.serve.limit > 0)
        hints.push_back(
            {hint(app, Action::add_ball, "").keys + (mouse_steers ? " / Click" : ""), "add balls"});
    return hints;
}

}  // namespace pong
