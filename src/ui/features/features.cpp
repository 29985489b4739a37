// The one list of features. Each hangs off the game by one or more of these hooks.

#include "physics/pieces/piece.hpp"
#include "ui/features/editor/editor.hpp"
#include "ui/features/goals/goals.hpp"
#include "ui/features/lab/lab.hpp"
#include "ui/features/layers.hpp"
#include "ui/features/online/friends.hpp"
#include "ui/features/replay/replays.hpp"
#include "ui/features/rivals/rivals.hpp"
#include "ui/features/share/share.hpp"
#include "ui/features/tour/tour.hpp"
#include "ui/hooks.hpp"

namespace pong {

/// A later layer draws over an earlier one, and has the last word on a sound.
std::vector<std::unique_ptr<CourtLayer>> layers_for(const Court& court) {
    const World& world = court.world;
    const auto is_brick = [](const Barrier& barrier) { return barrier.hits > 0; };
    const auto is_table_or_net = [](const Barrier& barrier) {
        return barrier.surface == Surface::table || barrier.surface == Surface::net;
    };
    const auto has_racket = [](const std::optional<Paddle>& paddle) { return paddle && is_racket(*paddle); };
    const bool has_table_things = std::ranges::any_of(world.barriers, is_table_or_net) ||
                                  std::ranges::any_of(world.paddles, has_racket);

    std::vector<std::unique_ptr<CourtLayer>> layers;
    if (court.staging.place && court.look == Look::modern)
        layers.push_back(place_layer(*court.staging.place));
    if (has_pieces(world)) layers.push_back(piece_layer());
    if (std::ranges::any_of(world.barriers, is_brick)) layers.push_back(brick_layer());
    if (has_table_things) layers.push_back(table_layer());
    if (has_table_things || world.air.lift != 0 || world.edges[Side::top] == Edge::open)
        layers.push_back(flight_layer());
    if (court.slam) layers.push_back(slam_layer());
    if (world.collisions) layers.push_back(disc_layer());
    if (court.serve.limit > 0) layers.push_back(pouring_layer());
    if (!is_plain(court)) layers.push_back(face_layer());
    if (court.goal) layers.push_back(goal_layer());
    if (court.goal && court.goal->twist) layers.push_back(twist_layer());
    if (court.look == Look::arcade) layers.push_back(arcade_layer());
    return layers;
}

Seats with_feature_controls(Seats seats, const Setup& setup, AppState& app) {
    if (setup.court.slam) seats = with_slam_controls(std::move(seats), setup, app);
    if (setup.court.serve.limit > 0) seats = with_pouring_controls(std::move(seats), app);
    if (setup.court.staging.rival) seats = with_visitors_habit(std::move(seats), setup, app);
    return seats;
}

const Contest& contest_on(const Court& court) {
    static const Contest usual;
    return court.goal ? goal_contest() : usual;
}

Entrance entrance_for(const Series& series, AppState& app) {
    return rival_entrance(series, app);
}

std::vector<NamedOpponent> named_opponents(const Court& court, AppState& app) {
    return beaten_opponents(court, app);
}

void on_game_opened(const std::shared_ptr<RecordedGame>& game, AppState& app) {
    open_lab_if_wanted(game, app);
}

std::vector<Button> game_buttons(const std::shared_ptr<RecordedGame>& game, AppState& app) {
    std::vector<Button> buttons = replay_buttons(game, app);
    buttons.insert(buttons.begin(), share_button(game, app));
    buttons.push_back(lab_button(game, app));
    return buttons;
}

std::vector<Card> title_cards(AppState& app) {
    return {tour_card(app), friends_card(app), make_card(app), physics_card(app)};
}

std::vector<Button> records_buttons(AppState& app) {
    return {replay_list_button(app)};
}

void show_feature_settings(Column& column, AppState& app) {
    show_crest_choice(column, app);
}

}  // namespace pong
