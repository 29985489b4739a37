#include <algorithm>

#include "ui/features/lab/bodies.hpp"
#include "ui/features/lab/lab_picture.hpp"
#include "ui/features/lab/lab_screen.hpp"

namespace pong {
namespace {

constexpr double grip_radius = 22;
constexpr double tip_radius = 10;  // where an arrow's tip lies over its own disc

Vec2 on_grid(Vec2 exact, double least_step) {
    const double step = round_step(least_step);
    return {rounded_to(exact.x, step), rounded_to(exact.y, step)};
}

}  // namespace

bool LabScreen::may_change(AppState& app) const {
    if (!game_->can_edit()) app.notice = "A replay cannot be changed. Open the lab in a game to experiment.";
    return game_->can_edit();
}

void LabScreen::turn_dial(const Turn& turn, AppState& app) {
    if (!may_change(app)) return;
    World world = game_->match().world;
    switch (turn.dial) {
        case Dial::gravity: world.gravity = turn.value; break;
        case Dial::wall_elasticity: world.restitution = turn.value; break;
        case Dial::disc_elasticity: world.collisions.value().restitution = turn.value; break;
        default:
            if (watched() == nullptr) return;
            if (turn.dial != Dial::mass)
                return change_body(with_dial(*watched(), turn.dial, turn.value), app);
            if (!is_disc(*watched())) {
                app.notice = "The ball's mass is set by its court. Choose a disc.";
                return;
            }
            world = with_ball(world, with_dial(*watched(), turn.dial, turn.value));
    }
    change(world);
}

void LabScreen::change_body(const Ball& body, AppState& app) {
    const World& world = game_->match().world;
    if (body.position != watched()->position) {
        if (!has_room(world, body)) {
            if (grip_ == Grip::nothing) app.notice = "There is no room there.";
            return;
        }
        log_.break_path();
    }
    arrange(with_ball(world, body));
}

/// The chosen disc is the first to go, and the last to be added is chosen.
void LabScreen::set_disc_count(int count, AppState& app) {
    if (!game_->match().world.collisions || !may_change(app)) return;
    World world = game_->match().world;
    const auto discs = [&] { return std::ranges::count_if(world.balls, is_disc); };
    if (count == discs()) return;
    if (count < 1) app.notice = "The last disc stays.";
    while (discs() > std::max(count, 1)) {
        const Ball* chosen = find_body(world.balls, ball_id_);
        const int id = chosen != nullptr && is_disc(*chosen)
                           ? ball_id_
                           : std::find_if(world.balls.rbegin(), world.balls.rend(), is_disc)->id;
        std::erase_if(world.balls, [&](const Ball& each) { return each.id == id; });
    }
    for (int id = game_->match().balls_served; discs() < count; ++id) {
        const std::optional<Ball> disc = new_disc(game_->court(), world, id);
        if (!disc) {
            app.notice = "There is no room for another disc.";
            break;
        }
        world.balls.push_back(*disc);
        ball_id_ = id;
    }
    if (world.balls.size() == game_->match().world.balls.size()) return;
    game_->is_paused = true;
    log_.break_path();
    arrange(world);
}

void LabScreen::grab(Vec2 at) {
    if (contains(lab_panel, at)) return;
    const CourtView view = CourtView::fit(game_->court(), lab_area);
    const bool has_discs = game_->match().world.collisions.has_value();
    double nearest = grip_radius;
    int id = ball_id_;
    const auto consider = [&](const Ball& body, Grip grip, double distance) {
        if (distance >= nearest) return;
        nearest = distance;
        grip_ = grip;
        id = body.id;
        grip_offset_ = is_disc(body) ? view.point(body.position) - at : Vec2{};
    };
    for (const Ball& body : has_discs ? shown_bodies() : game_->match().world.balls) {
        const Vec2 centre = view.point(body.position);
        const double from_centre = length(at - centre);
        consider(body, Grip::body,
                 from_centre < body.radius * view.scale.y ? std::min(from_centre, tip_radius) : from_centre);
    }
    for (const Ball& body : shown_bodies()) {
        const Vec2 tip = ring_place(game_->court(), view, body);
        // A first press on a disc at rest takes the disc. Once it is chosen, its centre is its arrow's tip.
        if (body.id == ball_id_ || (has_discs && length(tip - view.point(body.position)) > tip_radius))
            consider(body, Grip::arrow, length(at - tip) - (is_disc(body) ? 1 : 0));
    }
    if (grip_ == Grip::nothing) return;
    watch(id);
    game_->is_paused = true;
}

void LabScreen::drag(Vec2 at, AppState& app) {
    if (grip_ == Grip::nothing || watched() == nullptr || !may_change(app)) return;
    const Court& court = game_->court();
    const CourtView view = CourtView::fit(court, lab_area);
    Ball body = *watched();
    if (grip_ == Grip::body) {
        const Vec2 place = on_grid(view.court_point(at + grip_offset_), court.world.size.x / 200);
        body.position = nearest_in(grown({{}, court.world.size}, -radius_of(court.world, body)), place);
    } else {
        const Vec2 pull = flipped(at - view.point(body.position)) / arrow_scale(court);
        body.velocity = nearest_in(grown(Box{}, largest_quantity), on_grid(pull, usual_speed(court) / 50));
    }
    change_body(body, app);
}

void LabScreen::watch(int id) {
    if (id == ball_id_) return;
    ball_id_ = id;
    log_ = {};
    if (!game_->match().world.collisions) freezes_.clear();  // they were of the other ball alone
}

void LabScreen::arrange(const World& world) {
    game_->lab.arrangement = world.balls;
    change(world);
}

void LabScreen::change(const World& world) {
    pushes_.observe_change(game_->match(), world);
    game_->edit(world);
    game_->lab.earlier_run.reset();
    after_change();
}

/// Gives a game that is back at its start the sliders as they were left. An experiment also has its bodies
/// where they were last set out.
void LabScreen::carry_over(const World& left) {
    World world = game_->match().world;
    world.gravity = left.gravity;
    world.restitution = left.restitution;
    world.collisions = left.collisions;
    const auto fits = [&](const Ball& body) {
        return is_clear(world, body.position, 0.999 * radius_of(world, body));
    };
    if (is_experiment() && game_->lab.arrangement && game_->match().phase == Phase::rally &&
        std::ranges::all_of(*game_->lab.arrangement, fits))
        world.balls = *game_->lab.arrangement;
    for (Ball& body : world.balls) {
        const Ball* same = find_body(left.balls, body.id);
        if (same != nullptr && is_disc(*same) && is_disc(body)) body.mass = same->mass;
    }
    game_->edit(world);
}

void LabScreen::after_change() {
    freezes_.clear();
    pushes_.forget_after(game_->match().tick);
    if (const Ball* body = watched()) ball_id_ = body->id;
    log_.observe(game_->match(), watched());
}

}  // namespace pong
