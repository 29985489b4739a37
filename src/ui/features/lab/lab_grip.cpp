#include "ui/features/lab/lab_grip.hpp"

#include <algorithm>

#include "storage/toml/field.hpp"
#include "ui/features/lab/lab_words.hpp"

namespace pong {
namespace {

constexpr double tip_radius = 10;  // where an arrow's tip lies over its own disc

Vec2 on_round_steps(Vec2 exact, double least_step) {
    const double step = round_step(least_step);
    return {rounded_to(exact.x, step), rounded_to(exact.y, step)};
}

}  // namespace

std::optional<LabGrip> grab(Bench& bench, const LabView& view, Vec2 at, double reach) {
    const bool has_discs = bench.world().collisions.has_value();
    std::optional<LabGrip> grip;
    int id = 0;
    const auto consider = [&](const Ball& body, LabGrip::Part part, double distance) {
        if (distance >= reach) return;
        reach = distance;
        id = body.id;
        grip = {part, at, is_disc(body) ? view.point(body.position) - at : Vec2{}};
    };
    for (const Ball& body : has_discs ? bench.shown_bodies() : bench.world().balls) {
        const double distance = length(at - view.point(body.position));
        consider(body, LabGrip::Part::body,
                 distance < body.radius * view.scale.y ? std::min(distance, tip_radius) : distance);
    }
    for (const Ball& body : bench.shown_bodies()) {
        const Vec2 ring = view.ring_of(body);
        const bool is_chosen = body.id == bench.watched_id();
        // A first press on a body at rest takes the body. Once it is chosen, its very centre is its ring.
        const bool is_on_centre = length(ring - view.point(body.position)) <= tip_radius;
        if (is_on_centre ? is_chosen && length(at - ring) <= tip_radius : is_chosen || has_discs)
            consider(body, LabGrip::Part::ring, length(at - ring) - 1);
    }
    if (grip) {
        bench.watch(id);
        bench.game().is_paused = true;
    }
    return grip;
}

void drag(Bench& bench, const LabView& view, const LabGrip& grip, Vec2 at) {
    if (bench.watched() == nullptr) return;
    const World& world = bench.world();
    Ball body = *bench.watched();
    if (grip.part == LabGrip::Part::body) {
        const Vec2 place = on_round_steps(view.court_point(at + grip.offset), world.size.x / 200);
        body.position = nearest_in(grown({{}, world.size}, -radius_of(world, body)), place);
    } else {
        const Vec2 pull = view.court_way(at - view.point(body.position)) / view.arrow_scale;
        body.velocity =
            nearest_in(grown(Box{}, largest_quantity), on_round_steps(pull, usual_speed(bench.court()) / 50));
    }
    bench.change_watched(body);
}

}  // namespace pong
