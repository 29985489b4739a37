#include "ui/features/lab/lab_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "physics/pieces/piece.hpp"
#include "ui/features/lab/bounce_parts.hpp"
#include "ui/features/lab/lab_words.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/words.hpp"
#include "ui/play/picture/court_picture.hpp"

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
                write(tr_number(fmt::format("{:g}", line * gap)),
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
        const std::string amount = with_unit(tr_number(fmt::format("{:g}", speed)), symbols_of(court).speed);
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

    /// At that instant a ball is in two places, and only the lab knows which to show.
    const Contact* passage_on_show() const {
        const Freeze* freeze = bench.freeze();
        return freeze != nullptr && freeze->contact.touch == Touch::pass ? &freeze->contact : nullptr;
    }

    /// The court, without the bodies if the lab is to draw those itself.
    void draw_apparatus(const Scene& scene) {
        const Settings plain{.trail = TrailLength::off, .reduced_motion = true};
        const Contact* passage = passage_on_show();
        if (!court.world.collisions && passage == nullptr)
            return draw_court({canvas, scene, view, plain, Detail::diagram});
        Match empty = scene.match;
        std::erase_if(empty.world.balls, [&](const Ball& body) {
            return court.world.collisions || body.id == passage->before.id;
        });
        draw_court({canvas,
                    {court, empty, scene.events, scene.presenter, scene.blend},
                    view,
                    plain,
                    Detail::diagram});
    }

    /// The surface and its normal.
    void draw_bounce(const Contact& contact) {
        const Vec2 normal = view.way(normal_of(bench.world(), contact));
        const Vec2 at = view.point(contact.before.position);
        const Vec2 touch = at - normal * view.radius(bench.world(), contact.before);
        const Vec2 along = Vec2{-normal.y, normal.x} * (2.5 * em);
        const Box limit = is_slanted(contact) ? canvas.whole() : grown(view.frame, 2);
        canvas.line(nearest_in(limit, touch - along), nearest_in(limit, touch + along), 4, palette.good);
        for (int dash = 1; dash <= 8; ++dash)
            canvas.line(at + normal * (dash * 0.8 * em), at + normal * ((dash * 0.8 + 0.3) * em), 1.2,
                        palette.good);
    }

    /// Once a contact has happened, the way in. A ring is left where a body went into a portal.
    void draw_way_in(const Contact& contact) {
        const Vec2 at = view.point(contact.before.position);
        const Vec2 way_in = view.arrow_of(contact.before);
        canvas.arrow(at - way_in * 1.12, at - way_in * 0.12, palette.quiet);
        if (contact.touch == Touch::pass)
            canvas.ring(at, view.radius(bench.world(), contact.before), 2, palette.quiet);
    }

    /// An arc from the normal to the line on which a body comes or goes, with its size in `words`. With no
    /// angle at all, the words go on the `side` of the normal, which is 1 or -1.
    void draw_angle(const Contact& contact, Vec2 line, std::string_view words, double side) {
        if (length(line) < 1e-9) return;
        Vec2 normal = view.way(normal_of(bench.world(), contact));
        const Vec2 ray = view.way(line);
        normal = normal /
                 (dot(ray, normal) < 0 ? -length(normal) : length(normal));  // a mover can hit from behind
        const double degrees = angle_to_normal(normal, ray);
        if (degrees > 1e-6) side = std::copysign(1.0, dot(ray, turned_left(normal)));
        const Vec2 aside = turned_left(normal) * side;
        const auto on_arc = [&](double share, double radius) {
            const Vec2 way = direction(share * degrees);
            return view.point(contact.before.position) + (normal * way.x + aside * way.y) * radius;
        };
        const double radius = view.radius(bench.world(), contact.before) + 1.8 * em;
        constexpr int chords = 10;
        for (int chord = 0; chord < chords; ++chord)
            canvas.line(on_arc(1.0 * chord / chords, radius), on_arc((chord + 1.0) / chords, radius), 2,
                        palette.good);
        std::vector<Vec2> places;
        for (int out = 2; out <= 7; ++out)
            places.push_back(on_arc(0.5, radius + (out + 1) * em) +
                             aside * (degrees < 40 ? (1.6 + std::abs(aside.x)) * em : 0));
        for (const double back : {0.0, 1.5, 3.0})  // for want of room by an edge
            places.push_back(on_arc(1, radius) + aside * (4 * em) - normal * (back * em));
        labels.write_near(tr(words, {{"angle", tr_number(fmt::format("{:.1f}", degrees))}}), palette.good,
                          places);
    }

    void draw_angles(const Contact& contact) {
        draw_angle(contact, contact.before.velocity * -1, to_tr("in {angle}°"), 1);
        if (bench.moment() == Moment::after)
            draw_angle(contact, contact.after.velocity, to_tr("out {angle}°"), -1);
    }

    /// To the same scale as the bodies' arrows.
    void draw_mover_arrows(const Scene& scene) {
        const World& world = bench.world();
        const double time = world.tick > 0 ? (scene.blend - 1) * tick_seconds : 0;
        for (std::size_t index = 0; index < world.barriers.size(); ++index) {
            const Barrier& barrier = world.barriers[index];
            if (!is_mover(barrier) || !is_standing(world, index)) continue;
            const Vec2 middle = view.point(middle_of(world, barrier, time));
            const Vec2 above =
                is_rounded(barrier)
                    ? Vec2{}
                    : Vec2{0, view.box({shape_of(barrier).from, shape_of(barrier).to}).size().y / 2 + em / 2};
            canvas.arrow(
                middle - above,
                middle - above + view.arrow_of({.velocity = motion_of(world, barrier, time).velocity}),
                palette.good);
        }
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
            if (passage_on_show() == nullptr) draw_bounce(bench.freeze()->contact);
            if (bench.moment() == Moment::after) draw_way_in(bench.freeze()->contact);
        }
        if (court.world.collisions) draw_discs(bodies);
        const Ball* chosen = find_body(bodies, bench.watched_id());
        if (chosen == nullptr) return;
        if (!court.world.collisions) {
            const Vec2 at = view.point(chosen->position);
            const Vec2 arrow = view.arrow_of(*chosen);
            if (passage_on_show() != nullptr) canvas.disc(at, view.ball_radius(court.world), palette.bright);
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
    picture.draw_mover_arrows(scene);
    picture.draw_bodies(scene);
    const Freeze* freeze = bench.freeze();
    if (freeze != nullptr && !freeze->partner && freeze->contact.touch != Touch::pass)
        picture.draw_angles(freeze->contact);
    picture.name_axes();
    canvas.shapes.emplace_back(Clip{canvas.whole()});
}

}  // namespace pong
