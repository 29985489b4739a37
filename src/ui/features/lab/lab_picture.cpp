#include "ui/features/lab/lab_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "ui/features/lab/lab_words.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/words.hpp"
#include "ui/play/court_picture.hpp"

namespace pong {
namespace {

constexpr std::size_t most_labelled_bodies = 8;  // in a bigger crowd only those of interest have words
constexpr double velocity_ring_radius = 10;

void draw_mass_cross(Canvas& canvas, Vec2 at) {
    const double arm = is_compact(canvas) ? 5 : 9;
    for (const Axis axis : both_axes)
        canvas.line(at - on_axis(axis, arm), at + on_axis(axis, arm), 0.75 * arm, canvas.palette.background);
    for (const Axis axis : both_axes)
        canvas.line(at - on_axis(axis, arm), at + on_axis(axis, arm), arm / 3, canvas.palette.bright);
}

/// One drawing of the bench.
struct BenchPicture {
    Canvas& canvas;
    const Bench& bench;
    const LabView& view;
    DiagramLabels labels{canvas, view.area};
    const Court& court = bench.court();
    const Palette& palette = canvas.palette;
    double em = diagram_style(canvas, {}).size;

    void write(std::string_view words, Vec2 at, Align align) {
        labels.write(words, at, diagram_style(canvas, palette.quiet, align));
    }

    void draw_grid() {
        const Vec2 size = court.world.size;
        for (const Axis axis : both_axes) {
            const double gap = round_step(3 * em / view.scale[axis]);
            for (int line = 0; line * gap <= size[axis] * (1 + 1e-9); ++line) {
                const Vec2 foot = on_axis(axis, line * gap);
                canvas.rect(grown(view.box({foot, foot + on_axis(other(axis), size[other(axis)])}), 0.5),
                            mix(palette.background, palette.lines, 0.5));
                write(fmt::format("{:g}", line * gap),
                      view.point(foot) + (axis == Axis::x ? Vec2{0, em + 2.5} : Vec2{-5, 0}),
                      axis == Axis::x ? Align::centre : Align::right);
            }
        }
    }

    void name_axes() {
        const auto name = [&](const char* axis) {
            const std::string& unit = court.units.length;
            return unit.empty() ? axis : tr("{axis} in {unit}", {{"axis", axis}, {"unit", unit}});
        };
        write(name("x"), view.frame.high - Vec2{5, 0.75 * em}, Align::right);
        write(name("y"), view.frame.low + Vec2{5, 0.75 * em}, Align::left);
    }

    /// Under the court: the scale of the arrows, and the mark for the centre of mass.
    void draw_legend() {
        const Vec2 start{view.area.low.x + spacing, view.frame.high.y + 2.2 * em + 3};
        const double speed = round_step(usual_speed(court) / 2.5);
        const Vec2 tip = start + Vec2{speed * view.arrow_scale, 0};
        const std::string amount = with_unit(fmt::format("{:g}", speed), symbols_of(court).speed);
        canvas.arrow(start, tip, palette.bright);
        write(is_compact(canvas) ? amount : tr("A speed of {speed}", {{"speed", amount}}), tip + Vec2{5, 0},
              Align::left);
        if (!court.world.collisions) return;
        const std::string name = tr("Centre of mass");
        const Vec2 end{view.area.high.x - spacing, start.y};
        write(name, end, Align::right);
        draw_mass_cross(canvas, end - Vec2{canvas.width_of(name, diagram_style(canvas, {})) + em, 0});
    }

    /// A dot for every twentieth of a second. Wider gaps mean a faster ball.
    void draw_path() {
        const auto& samples = bench.log().samples();
        for (const LabLog::Sample& sample : samples) {
            const double age = static_cast<double>(samples.back().tick - sample.tick) / LabLog::span;
            if (sample.is_on_path && sample.tick % 6 == 0)
                canvas.disc(view.point(sample.position), em / 10,
                            faded(palette.quiet, 1 - 0.2 * std::floor(age * 4)));
        }
    }

    /// The court, without the bodies if the lab is to draw those itself.
    void draw_apparatus(const Scene& scene) {
        const Settings plain{.trail = TrailLength::off, .reduced_motion = true};
        if (!court.world.collisions) return draw_court({canvas, scene, view, plain, Detail::diagram});
        Match empty = scene.match;
        empty.world.balls.clear();
        draw_court({canvas,
                    {court, empty, scene.events, scene.presenter, scene.blend},
                    view,
                    plain,
                    Detail::diagram});
    }

    /// The surface, its normal, and once it has happened the way in.
    void draw_bounce(const Contact& contact) {
        const Vec2 normal = view.way(normal_of(bench.world(), contact));
        const Vec2 at = view.point(contact.before.position);
        const Vec2 touch = at - normal * view.radius(bench.world(), contact.before);
        const Vec2 along = Vec2{-normal.y, normal.x} * (2.5 * em);
        const Box limit = grown(view.frame, 2);
        canvas.line(nearest_in(limit, touch - along), nearest_in(limit, touch + along), 4, palette.good);
        for (int dash = 1; dash <= 8; ++dash)
            canvas.line(at + normal * (dash * 0.8 * em), at + normal * ((dash * 0.8 + 0.3) * em), 1.2,
                        palette.good);
        const Vec2 way_in = view.arrow_of(contact.before);
        if (bench.moment() == Moment::after)
            canvas.arrow(at - way_in * 1.12, at - way_in * 0.12, palette.quiet);
    }

    /// Each with its name, mass and velocity, and their centre of mass.
    void draw_discs(std::span<const Ball> bodies) {
        const Freeze* freeze = bench.freeze();
        const auto is_of_interest = [&](int id) {
            return freeze != nullptr ? id == freeze->contact.before.id || id == freeze->contact.other
                                     : id == bench.watched_id();
        };
        std::vector<DrawnBody> drawn;
        for (const Ball& body : bodies) {
            const Vec2 centre = view.point(body.position);
            const double radius = std::max(radius_of(court.world, body) * view.scale.y, 3.0);
            canvas.disc(centre, radius, colour_of(palette, body));
            if (body.id == bench.watched_id()) canvas.ring(centre, radius + 1, 3, palette.bright);
            drawn.push_back({body, colour_of(palette, body), centre, radius, centre + view.arrow_of(body),
                             bodies.size() <= most_labelled_bodies || is_of_interest(body.id)});
        }
        for (const DrawnBody& each : drawn) {
            if (each.has_words) canvas.arrow(each.centre, each.tip, palette.bright);
        }
        labels.describe(court, drawn);
        if (!bodies.empty()) draw_mass_cross(canvas, view.point(centre_of_mass(court.world, bodies)));
    }

    void draw_bodies(const Scene& scene) {
        std::vector<Ball> bodies = bench.shown_bodies();
        if (bench.freeze() == nullptr) {
            for (Ball& body : bodies) body.position = scene.position_of(body);
        } else if (!bench.freeze()->partner) {
            draw_bounce(bench.freeze()->contact);
        }
        if (court.world.collisions) draw_discs(bodies);
        const Ball* chosen = find_body(bodies, bench.watched_id());
        if (chosen == nullptr) return;
        if (!court.world.collisions) {
            const Vec2 at = view.point(chosen->position);
            const Vec2 arrow = view.arrow_of(*chosen);
            // A ball that has yet to bounce would have its arrow inside the wall, so there it ends at the
            // ball.
            draw_velocity(canvas, labels, bench.moment() == Moment::before ? at - arrow : at, arrow,
                          view.frame);
        }
        if (bench.game().is_paused && bench.game().can_edit())
            canvas.ring(view.ring_of(*chosen), velocity_ring_radius, 1.5, palette.bright);
    }
};

}  // namespace

LabView LabView::in(const Box& area, const Court& court, const Canvas& canvas) {
    const double em = diagram_style(canvas, {}).size;
    const CourtView view = fit(court, {area.low + Vec2{2.6, 0.6} * em, area.high - Vec2{em, 2.8 * em + 4}});
    const double span = std::max(view.frame.size().x, view.frame.size().y * 4 / 3);
    return {view, area, span * (court.world.collisions ? 0.23 : 0.18) / usual_speed(court)};
}

Vec2 LabView::ring_of(const Ball& body) const {
    const Box reach = grown(area, -velocity_ring_radius - 1);
    const Vec2 centre = point(body.position);
    const Vec2 arrow = arrow_of(body);
    const Vec2 allowed = nearest_in(reach, centre + arrow) - centre;
    double share = 1;
    for (const Axis axis : both_axes) {
        if (arrow[axis] != 0) share = std::min(share, std::max(allowed[axis] / arrow[axis], 0.0));
    }
    return nearest_in(reach, centre + arrow * share);
}

Colour colour_of(const Palette& palette, const Ball& body) {
    const std::array colours{palette.players[Player::one], palette.players[Player::two], palette.good,
                             palette.bad, mix(palette.players[Player::one], palette.bad, 0.5)};
    return is_disc(body) ? colours.at(static_cast<std::size_t>(body.id) % colours.size()) : palette.bright;
}

void draw_bench(Canvas& canvas, const Bench& bench, const Scene& scene, const LabView& view) {
    BenchPicture picture{canvas, bench, view};
    canvas.shapes.emplace_back(Clip{view.area});
    picture.draw_grid();
    picture.draw_path();
    picture.draw_apparatus(scene);
    picture.draw_legend();
    picture.draw_bodies(scene);
    picture.name_axes();
    canvas.shapes.emplace_back(Clip{canvas.whole()});
}

}  // namespace pong
