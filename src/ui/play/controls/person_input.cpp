#include "ui/play/controls/person_input.hpp"

#include <utility>

#include "game/key_ramp.hpp"
#include "ui/hooks.hpp"
#include "ui/play/score/players.hpp"

namespace pong {
namespace {

constexpr int one_button_push = 55;  // percent; the paddle never stops, so it goes gently

/// A person's keys, pad, mouse or finger, as the push on their paddle.
class PersonInput : public InputSource {
public:
    PersonInput(Player player, const Setup& setup, const AppState& app)
        : player_(player), seat_(seat_of(player, setup)), app_(app) {}

    Input decide(const Court& court, const Match& match) override {
        const Paddle& paddle = match.world.paddles[player_].value();
        const PlayerControls held = app_.controls.of_player(seat_);
        if (app_.settings.one_button) return one_button_input(paddle, held);

        Input input = held.push;
        if (app_.settings.fine_aim && !held.is_analogue)
            input = ramp_.ease(input, paddle, court.pace * app_.settings.game_speed / 100);
        if (held.finger) return steer_towards(paddle, target_of(*held.finger, paddle));
        if (held.pointer && app_.input_mode == InputMode::play) return steer_towards(paddle, *held.pointer);
        return input;
    }

private:
    /// A press turns the paddle round.
    Input one_button_input(const Paddle& paddle, const PlayerControls& held) {
        if (held.pressed) one_button_push_ = one_button_push_ > 0 ? -one_button_push : one_button_push;
        return slide_axis(paddle.side) == Axis::x ? Input{one_button_push_, 0} : Input{0, one_button_push_};
    }

    Vec2 target_of(const Steering& finger, const Paddle& paddle) {
        if (!finger.moved) return finger.at;
        if (std::exchange(touch_, finger.touch) != finger.touch) anchor_ = paddle.position;
        // A finger that goes on past the paddle's limit takes the anchor with it, so that it answers at once
        // on the way back.
        const Vec2 target = nearest_in(grown(paddle.room, paddle.size * -0.5), anchor_ + *finger.moved);
        anchor_ = target - *finger.moved;
        return target;
    }

    Player player_;
    std::optional<Player> seat_;
    const AppState& app_;
    KeyRamp ramp_;
    int one_button_push_ = 0;
    std::int64_t touch_ = 0;
    Vec2 anchor_;  // where the paddle was when that touch began
};

}  // namespace

Seats with_people(Seats seats, const Setup& setup, AppState& app) {
    for (const Player player : both_players) {
        if (setup.is_person(player)) seats[player] = std::make_shared<PersonInput>(player, setup, app);
    }
    return with_feature_controls(std::move(seats), setup, app);
}

std::string push_key(Player player, const Setup& setup, const AppState& app, Vec2 way) {
    const auto [up, down, left, right] = move_controls[seat_of(player, setup).value_or(Player::two)];
    way = app.controls.view.way(way);
    return tr_in("key", app.key_labels[app.settings.keys[way.x > 0   ? right
                                                         : way.x < 0 ? left
                                                         : way.y < 0 ? up
                                                                     : down]]);
}

std::string move_keys(Player player, const Setup& setup, const AppState& app) {
    const Paddle& paddle = setup.court.world.paddles[player].value();
    const CourtView& view = app.controls.view;
    const auto pair = [&](Axis on_canvas) {
        const Vec2 way = view.court_way(on_axis(on_canvas, -1));
        return push_key(player, setup, app, way) + " " + push_key(player, setup, app, way * -1);
    };
    const Axis along = view.axis(slide_axis(paddle.side));
    return is_racket(paddle) && !app.settings.one_button ? pair(along) + " " + pair(other(along))
                                                         : pair(along);
}

std::vector<Hint> move_hints(const Setup& setup, const AppState& app) {
    const Device device = app.controls.last_device();
    std::vector<Hint> hints;
    for (const Player player : both_players) {
        if (!setup.is_person(player)) continue;
        using Names = EnumTable<Device, std::string>;
        const std::string keys = move_keys(player, setup, app);
        const Names names = app.settings.one_button
                                ? Names{{keys, tr("Click"), key_for(app, Action::fire), tr("Tap")}}
                                : Names{{keys, tr("Mouse"), tr("Stick"), tr("Drag")}};
        if (!setup.has_two_people()) {
            hints.push_back({names[device], app.settings.one_button ? tr("turn round") : tr("move")});
        } else if (device != Device::finger) {
            hints.push_back({names[Device::keyboard], player_name(setup, player)});
        }
    }
    return hints;
}

}  // namespace pong
