#include "ui/input/person_input.hpp"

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
        if (app_.settings.one_button) {
            if (held.pressed) one_button_push_ = one_button_push_ > 0 ? -one_button_push : one_button_push;
            return slide_axis(paddle.side) == Axis::x ? Input{one_button_push_, 0}
                                                      : Input{0, one_button_push_};
        }
        if (!held.pointer || app_.input_mode != InputMode::play) return held.push;
        return steer_towards(paddle, CourtView::fit(court).court_point(*held.pointer));
    }

private:
    Player player_;
    Setup setup_;
    const AppState& app_;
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
        if (held.pressed && held.adding_balls && held.push == Input{}) ticks_held_ = 0;
        const int count = held.adding_balls ? balls_to_pour(ticks_held_) : 0;
        ticks_held_ = held.adding_balls ? ticks_held_ + 1 : 0;
        if (count == 0 || (held.adding_at && app_.input_mode != InputMode::play)) return input;

        const Vec2 size = court.world.size;
        const Vec2 place = held.adding_at
                               ? nearest_in({{}, size}, CourtView::fit(court).court_point(*held.adding_at))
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
            hints.push_back({names[app.controls.last_device()], "move"});
        }
        if (app.settings.one_button) hints.back().words = "turn round";
    }
    if (can_swing && mouse_steers) hints.push_back({"Move as you hit", "drive or spin"});
    if (setup.court.serve.limit > 0)
        hints.push_back(
            {hint(app, Action::add_ball, "").keys + (mouse_steers ? " / Click" : ""), "add balls"});
    return hints;
}

}  // namespace pong
