#include "ui/input/person_input.hpp"

namespace pong {
namespace {

constexpr int one_button_push = 55;  // percent; the paddle never stops, so it goes gently

bool has_two_people(const Setup& setup) {
    return setup.is_person(Player::one) && setup.is_person(Player::two);
}

PlayerControls hands_of(Player player, const Setup& setup, const AppState& app) {
    return app.controls.hands(has_two_people(setup) ? std::optional(player) : std::nullopt);
}

/// A click adds one ball. Held, it pours: a trickle that grows to a flood.
int balls_to_pour(int ticks_held) {
    if (ticks_held < ticks_per_second / 4) return ticks_held == 0 ? 1 : 0;
    if (ticks_held < 2 * ticks_per_second) return ticks_held % 4 == 0 ? 1 : 0;
    return std::min((ticks_held - ticks_per_second) / 30, 60);
}

}  // namespace

Inputs People::inputs(const Game& game, const AppState& app, const std::optional<CourtView>& view) {
    Inputs inputs;
    for (const Player player : both_players) {
        const std::optional<Paddle>& paddle = game.match().world.paddles[player];
        if (!paddle || !game.setup().is_person(player)) continue;
        const PlayerControls hands = hands_of(player, game.setup(), app);
        if (app.settings.one_button) {
            int& way = one_button_way_[player];
            if (hands.pressed) way = way > 0 ? -1 : 1;
            (slide_axis(paddle->side) == Axis::x ? inputs[player].x : inputs[player].y) =
                way * one_button_push;
        } else {
            inputs[player] = hands.pointer && view ? steer_towards(*paddle, view->court_point(*hands.pointer))
                                                   : hands.push;
        }
    }
    inputs[Player::one].drop = drop(game, app.controls.hands(std::nullopt), view);
    return inputs;
}

Drop People::drop(const Game& game, const PlayerControls& hands, const std::optional<CourtView>& view) {
    if (hands.pressed && hands.adding_balls && hands.push == Input{}) ticks_pouring_ = 0;
    const int count = hands.adding_balls ? balls_to_pour(ticks_pouring_) : 0;
    ticks_pouring_ = hands.adding_balls ? ticks_pouring_ + 1 : 0;
    const Court& court = game.court();
    if (count == 0 || court.serve.limit == 0 || (hands.adding_at && !view)) return {};

    const Vec2 size = court.world.size;
    const Vec2 place = hands.adding_at && view ? nearest_in({{}, size}, view->court_point(*hands.adding_at))
                                               : court.serve.position;
    return {count, static_cast<int>(place.x / size.x * drop_grid),
            static_cast<int>(place.y / size.y * drop_grid)};
}

void add_rumbles(const Game& game, AppState& app) {
    for (const Player player : both_players) {
        if (!game.setup().is_person(player) ||
            std::ranges::count(game.events().contacts, surface_of(player), &Contact::surface) == 0)
            continue;
        if (const std::optional<int> pad = hands_of(player, game.setup(), app).pad)
            app.rumbles.push_back(*pad);
    }
}

std::vector<Hint> move_hints(const Setup& setup, const AppState& app, Mouse mouse) {
    std::vector<Hint> hints;
    bool can_swing = false;
    for (const Player player : both_players) {
        const std::optional<Paddle>& paddle = setup.court.world.paddles[player];
        if (!paddle || !setup.is_person(player)) continue;
        const Player seat = has_two_people(setup) ? player : Player::two;
        const bool roams = is_racket(*paddle) && !app.settings.one_button;
        can_swing = can_swing || roams;
        const std::string across = roams ? " " + move_keys(app, seat, Axis::x) : "";
        const std::string keys = move_keys(app, seat, slide_axis(paddle->side)) + across;
        if (has_two_people(setup)) {
            hints.push_back({keys, player == Player::one ? "player 1" : "player 2"});
        } else {
            const EnumArray<Device, std::string, 3> names{
                {keys, mouse == Mouse::steers ? "Mouse" : keys, "Stick"}};
            hints.push_back({names[app.controls.last_device()], "move"});
        }
        if (app.settings.one_button) hints.back().words = "turn round";
    }
    if (can_swing && mouse == Mouse::steers) hints.push_back({"Move as you hit", "drive or spin"});
    if (setup.court.serve.limit > 0)
        hints.push_back(
            {hint(app, Action::add_ball, "").keys + (mouse == Mouse::steers ? " / Click" : ""), "add balls"});
    return hints;
}

}  // namespace pong
