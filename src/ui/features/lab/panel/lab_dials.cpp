#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "game/table_tennis/table.hpp"
#include "storage/courts/disc_file.hpp"
#include "storage/courts/world_file.hpp"
#include "storage/toml/field.hpp"
#include "ui/features/lab/diagram.hpp"
#include "ui/features/lab/lab_words.hpp"
#include "ui/features/lab/panel/lab_panel.hpp"

namespace pong {
namespace {

using SetNumber = std::function<void(double)>;

/// A number that slides and steps through round values, and can be typed exactly.
struct Dial {
    std::string label;
    std::string text;  // the value, with its unit
    double value = 0;
    Range track;  // what the knob covers
    double step = 1;
    std::optional<Range> typed;  // what may be typed
    SetNumber set;               // empty if it cannot be changed

    double at_share(double share) const {
        return std::clamp(rounded_to(track.low + share * (track.high - track.low), step), track.low,
                          track.high);
    }

    double stepped(int way) const {
        const double steps =
            way > 0 ? std::floor(value / step + 1e-6) + 1 : std::ceil(value / step - 1e-6) - 1;
        return std::clamp(rounded_to(steps * step, step), std::min(track.low, value),
                          std::max(track.high, value));
    }
};

Slider slider_for(const Dial& dial, AppState& app) {
    const double span = dial.track.high - dial.track.low;
    Slider slider{dial.label, dial.text, span > 0 ? (dial.value - dial.track.low) / span : 0};
    if (!dial.set) return slider;
    slider.slide = [dial](double share) { dial.set(dial.at_share(share)); };
    slider.adjust = [dial](int way) { dial.set(dial.stepped(way)); };
    if (!dial.typed) return slider;
    slider.type = [dial, range = *dial.typed, &app](double number) {
        if (number >= range.low && number <= range.high) return dial.set(number);
        app.notice = tr("{number} was not taken. {label} must be a number from {low} to {high}.",
                        {{"number", tr_number(fmt::to_string(number))},
                         {"label", dial.label},
                         {"low", tr_number(fmt::to_string(range.low))},
                         {"high", tr_number(fmt::to_string(range.high))}});
    };
    return slider;
}

/// A track of at most fifty round steps.
Dial number_dial(std::string label, double value, std::string_view symbol, Range track, Range typed,
                 SetNumber set) {
    track = {std::max(track.low, -largest_quantity), std::min(track.high, largest_quantity)};
    const double step = round_step((track.high - track.low) / 50);
    track = {rounded_to(track.low, step), rounded_to(track.high, step)};
    return {std::move(label), with_unit(figure(value), symbol), value, track, step, typed, std::move(set)};
}

/// Makes each dial. One reads the instant on show, and changes the game as it is when it is turned.
struct Dials {
    Bench& bench;
    AppState& app;
    Ball shown;  // the chosen body
    const Court& court = bench.court();
    const World& world = bench.world();
    Symbols symbols = symbols_of(court);
    double fast = 4 * usual_speed(court);

    SetNumber in_world(void (*set)(World&, double)) const {
        if (!bench.game().can_edit()) return {};
        return [&bench = bench, set](double value) {
            World changed = bench.world();
            set(changed, value);
            bench.change(changed);
        };
    }

    SetNumber in_body(std::function<void(Ball&, double)> set) const {
        if (!bench.game().can_edit()) return {};
        return [&bench = bench, &app = app, set = std::move(set)](double value) {
            if (bench.watched() == nullptr) return;
            Ball body = *bench.watched();
            set(body, value);
            if (!bench.change_watched(body)) app.notice = tr("There is no room there.");
        };
    }

    /// Enough to turn a serve back well within the court's height, or twice the court's own.
    Dial gravity() const {
        const double speed = usual_speed(court);
        const double most =
            court.world.gravity > 0 ? 2 * court.world.gravity : 4 * speed * speed / world.size.y;
        return number_dial(tr("Gravity"), world.gravity, symbols.gravity, {0, std::max(most, 0.001)},
                           size_or_zero_range,
                           in_world([](World& changed, double value) { changed.gravity = value; }));
    }

    Dial elasticity(std::string label, double value, void (*set)(World&, double)) const {
        return {std::move(label), figure(value), value, share_range, 0.05, share_range, in_world(set)};
    }

    /// A table and its net have their own, which leaves only the floor.
    Dial wall_elasticity() const {
        return elasticity(table_of(world) ? tr("Floor elasticity") : tr("Wall elasticity"), world.restitution,
                          [](World& changed, double value) { changed.restitution = value; });
    }

    Dial disc_elasticity() const {
        return elasticity(
            tr("Disc elasticity"), world.collisions.value().restitution,
            [](World& changed, double value) { changed.collisions.value().restitution = value; });
    }

    /// A plain ball's is set by its court.
    Dial mass() const {
        const double step = round_step(std::ranges::min(court.discs, {}, &Ball::mass).mass / 2);
        const double most =
            std::min(5 * std::ranges::max(court.discs, {}, &Ball::mass).mass, mass_range.high);
        const double now = mass_of(world, shown);
        Dial dial{tr("Mass"), with_unit(tr_number(fmt::format("{:g}", now)), symbols.mass),
                  now,        {step, most},
                  step,       mass_range};
        if (!bench.game().can_edit() || !is_disc(shown)) return dial;
        dial.set = [&bench = bench, id = shown.id](double value) {
            World changed = bench.world();
            for (Ball& body : changed.balls) body.mass = body.id == id ? value : body.mass;
            bench.change(changed);
        };
        return dial;
    }

    Dial discs() const {
        const double count = bench.disc_count();
        const double most = std::clamp<double>(2 * static_cast<double>(court.discs.size()), 10, most_discs);
        Dial dial{tr("Discs"), fmt::to_string(bench.disc_count()), count, {1, most}, 1, Range{1, most_discs}};
        if (bench.game().can_edit())
            dial.set = [&bench = bench](double value) { bench.set_disc_count(static_cast<int>(value)); };
        return dial;
    }

    Dial speed() const {
        return number_dial(world.collisions ? tr("Speed") : tr("Ball speed"), length(shown.velocity),
                           symbols.speed, {0, fast}, size_or_zero_range,
                           in_body([](Ball& body, double value) {
                               const double was = length(body.velocity);
                               body.velocity = (was > 0 ? body.velocity / was : Vec2{1, 0}) * value;
                           }));
    }

    Dial velocity(Axis axis) const {
        return number_dial(velocity_name(axis), shown.velocity[axis], symbols.speed, {-fast, fast},
                           signed_range,
                           in_body([axis](Ball& body, double value) { body.velocity[axis] = value; }));
    }

    Dial position(Axis axis) const {
        const Range across{0, world.size[axis]};
        return number_dial(axis == Axis::x ? "x" : "y", shown.position[axis], symbols.length, across, across,
                           in_body([axis](Ball& body, double value) { body.position[axis] = value; }));
    }

    Dial slow_motion() const {
        constexpr int most_halvings = 4;
        LabOptions& options = bench.options();
        return {.label = tr("Slow motion"),
                .text = options.halvings == 0 ? "×1" : fmt::format("×1/{}", 1 << options.halvings),
                .value = -1.0 * options.halvings,
                .track = {-most_halvings, 0},
                .set = [&options](double value) { options.halvings = -static_cast<int>(value); }};
    }

    /// Those that matter most come first.
    std::vector<Dial> all() const {
        if (!world.collisions)
            return {gravity(),         wall_elasticity(), speed(),           slow_motion(),
                    velocity(Axis::x), velocity(Axis::y), position(Axis::x), position(Axis::y)};
        return {mass(),
                speed(),
                disc_elasticity(),
                velocity(Axis::x),
                velocity(Axis::y),
                position(Axis::x),
                position(Axis::y),
                gravity(),
                wall_elasticity(),
                discs(),
                slow_motion()};
    }
};

Choice body_choice(Bench& bench, const Ball& shown) {
    return {tr("Body"), name_of(shown), [&bench](int step) {
                const std::vector<Ball>& bodies = bench.world().balls;
                if (bodies.empty()) return;
                const auto place = static_cast<std::size_t>(bench.watched() - bodies.data());
                bench.watch(bodies[cycled(place, step, bodies.size())].id);
            }};
}

}  // namespace

void show_dials(Column& column, Bench& bench, AppState& app) {
    const std::vector<Ball> bodies = bench.shown_bodies();
    const Ball* found = find_body(bodies, bench.watched_id());
    const Ball shown = found != nullptr ? *found : Ball{};
    const std::vector<Dial> dials = Dials{bench, app, shown}.all();
    const std::size_t choices = bench.world().collisions ? 1 : 0;

    Vec2 cell{column.width < 480 ? column.width : (column.width - spacing) / 2 - 1, 0};
    for (const Dial& dial : dials)
        cell.y = std::max(cell.y, height_of(column.page, Slider{dial.label, dial.text}, cell.x));
    column.grid(choices + dials.size(), cell, [&](std::size_t place, const Box& box) {
        if (place < choices) return add_choice(column.page, box, body_choice(bench, shown));
        add_slider(column.page, box, slider_for(dials[place - choices], app));
    });
    column.toggle(tr("Freeze on contact"), bench.options().freezes);
    if (bench.game().can_edit())
        column.button({tr("Undo every change and start again"), [&bench] { bench.undo_every_change(); }});
}

}  // namespace pong
