#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "ui/features/lab/bounce_parts.hpp"
#include "ui/features/lab/lab_picture.hpp"
#include "ui/features/lab/lab_words.hpp"
#include "ui/features/lab/panel/lab_panel.hpp"
#include "ui/features/lab/sums.hpp"
#include "ui/kit/words.hpp"

namespace pong {
namespace {

/// What steadily changes the total momentum, if anything does.
std::string momentum_note(const World& world) {
    const bool has_air = world.air != Air{};
    if (world.gravity > 0 && has_air) return tr("Gravity, air and supports change p too.");
    if (world.gravity > 0) return tr("Gravity and supports change total p too.");
    return has_air ? tr("The air changes total p too.") : tr("Momentum p is mass times velocity.");
}

/// Works out what the lab says of one instant.
struct LabTable {
    const Bench& bench;
    const Palette& palette;
    const World& world = bench.world();
    Symbols symbols = symbols_of(bench.court());
    std::vector<Ball> bodies = bench.shown_bodies();

    std::vector<std::string> headings;
    std::vector<LabRow> rows;
    std::vector<LabNote> notes;

    void add(const std::string& label, const std::string& unit, const std::vector<std::string>& cells) {
        rows.push_back({label, unit, palette.bright, cells});
    }

    /// The first rows of any table of one body, with a column for each of its states.
    void add_motion(const std::vector<Ball>& states) {
        rows = {{"vx", symbols.speed, colour_of(palette, Axis::x)},
                {"vy", symbols.speed, colour_of(palette, Axis::y)},
                {tr("Speed"), symbols.speed, palette.bright}};
        for (const Ball& body : states) {
            rows[0].cells.push_back(signed_figure(body.velocity.x));
            rows[1].cells.push_back(signed_figure(body.velocity.y));
            rows[2].cells.push_back(figure(length(body.velocity)));
        }
    }

    void read_body(const Ball& chosen) {
        std::vector<Totals> columns{totals_of(world, {&chosen, 1})};
        headings = {tr("Now")};
        add_motion({chosen});
        if (world.collisions) {
            columns.push_back(totals_of(world, bodies));
            headings = {name_of(chosen), tr("Total")};
            for (const Axis axis : both_axes)
                add(axis == Axis::x ? "px" : "py", symbols.momentum,
                    {signed_figure(columns[0].momentum[axis]), signed_figure(columns[1].momentum[axis])});
        }
        const std::array energies{tr("Kinetic"), tr("Potential"), tr("Total energy")};
        for (std::size_t part = 0; part < energies.size(); ++part) {
            add(energies.at(part), symbols.energy, {});
            for (const Totals& each : columns)
                rows.back().cells.push_back(figures_of(Sum{each.kinetic, each.potential}).at(part));
        }
        notes = {
            {std::string(bench.last_push()), palette.players[Player::two]},
            {world.collisions ? momentum_note(world) : tr("Energies are per unit mass."), palette.quiet}};
        if (world.gravity > 0) notes.push_back({tr("Potential energy is 0 on the floor."), palette.quiet});
        if (chosen.spin != 0)
            notes.push_back({tr("Spin {spin} rad/s, in kinetic.", {{"spin", signed_figure(chosen.spin)}}),
                             palette.quiet});
    }

    /// A bouncing body's px and py, in figures that agree with the total of all the bodies, and that total.
    void add_momenta(const Contact& contact) {
        Vec2 others;
        for (const Ball& body : bodies) {
            if (body.id != contact.before.id) others = others + momentum_of(world, body);
        }
        const auto along = [&](Axis axis) {
            return figures_of({{momentum_of(world, contact.before)[axis], others[axis]},
                               {momentum_of(world, contact.after)[axis], others[axis]}},
                              PlusSign::written);
        };
        const ChangeFigures px = along(Axis::x);
        const ChangeFigures py = along(Axis::y);
        add("px", symbols.momentum, {px.before.front(), px.after.front()});
        add("py", symbols.momentum, {py.before.front(), py.after.front()});
        add(tr("Total px"), symbols.momentum, {px.before.back(), px.after.back()});
        add(tr("Total py"), symbols.momentum, {py.before.back(), py.after.back()});
    }

    void add_both(const Contact& contact, const std::string& label, const std::string& unit,
                  const auto& write) {
        add(label, unit, {write(contact.before), write(contact.after)});
    }

    void begin_contact(const Contact& contact) {
        headings = {tr("Before"), tr("After")};
        add_motion({contact.before, contact.after});
        add_both(contact, tr("Kinetic"), symbols.energy,
                 [&](const Ball& body) { return figure(kinetic_energy_of(world, body)); });
        if (world.collisions) add_momenta(contact);
        if (!world.collisions) notes.push_back({tr("Energies are per unit mass."), palette.quiet});
    }

    void read_passage(const Contact& contact) {
        begin_contact(contact);
        add_both(contact, "x", symbols.length, [](const Ball& body) { return figure(body.position.x); });
        add_both(contact, "y", symbols.length, [](const Ball& body) { return figure(body.position.y); });
        if (world.gravity > 0)
            add_both(contact, tr("Potential"), symbols.energy,
                     [&](const Ball& body) { return figure(potential_energy_of(world, body)); });
        if (bench.moment() == Moment::before) return hold_back();
        notes.push_back({contact.before.velocity == contact.after.velocity
                             ? tr("A portal keeps the velocity.")
                             : tr("Slowed to the court's top speed."),
                         palette.good});
        if (potential_energy_of(world, contact.before) != potential_energy_of(world, contact.after))
            notes.push_back({tr("It changes the potential energy."), palette.quiet});
    }

    /// The part along `way` of the velocity that the surface sees.
    void add_seen_part(const Contact& contact, const std::string& label, Vec2 way) {
        const auto part = [&](const Ball& body) {
            return dot(body.velocity - contact.surface_velocity, way);
        };
        add_both(contact, label, symbols.speed, [&](const Ball& body) { return signed_figure(part(body)); });
        rows.back().is_lit =
            bench.moment() == Moment::after && part(contact.before) * part(contact.after) < -1e-18;
        if (rows.back().is_lit) rows.back().remark = tr("flipped");
    }

    /// The bounce as the surface sees it, where that is not plain from vx and vy.
    void add_surface_view(const Contact& contact) {
        const Vec2 wall = contact.surface_velocity;
        for (const Axis axis : both_axes) {
            if (wall[axis] == 0) continue;
            add(tr("Wall {part}", {{"part", velocity_name(axis)}}), symbols.speed,
                {signed_figure(wall[axis]), signed_figure(wall[axis])});
        }
        if (is_slanted(contact)) {
            add_seen_part(contact, wall == Vec2{} ? tr("Along normal") : tr("Relative, normal"),
                          contact.normal);
            add_seen_part(contact, wall == Vec2{} ? tr("Along surface") : tr("Relative, surface"),
                          way_along(contact));
        } else if (wall != Vec2{}) {
            for (const Axis axis : both_axes)
                add_seen_part(contact, tr("Relative {part}", {{"part", velocity_name(axis)}}),
                              on_axis(axis, 1));
        }
    }

    void read_bounce(const Contact& contact) {
        begin_contact(contact);
        add_both(contact, tr("To normal"), "", [&](const Ball& body) {
            return tr_number(
                fmt::format("{:.1f}°", angle_to_normal(normal_of(world, contact), body.velocity)));
        });
        add_surface_view(contact);
        if (contact.before.spin != 0 || contact.after.spin != 0)
            add_both(contact, tr("Spin"), "rad/s", [](const Ball& body) { return signed_figure(body.spin); });
        if (bench.moment() == Moment::before) return hold_back();

        const bool is_moving = contact.surface_velocity != Vec2{};
        if (contact.barrier && (is_moving || account_for(world, contact).kick > 0)) {
            give_account(contact);
        } else {
            judge_energy(kinetic_energy_of(world, contact.before), kinetic_energy_of(world, contact.after));
        }
        if (!is_moving && !is_slanted(contact)) mark_flips(contact);
        const std::optional<Boost>& boost = bench.game().events().boost;
        const bool is_boosted = boost && boost->ball == contact.after.id;
        if (is_boosted) {
            notes.push_back({tr("Then the rules set speed {speed}",
                                {{"speed", with_unit(figure(boost->speed), symbols.speed)}}),
                             palette.bright});
        }
        if (world.collisions && (!is_boosted || contact.touch != Touch::strike)) {
            notes.push_back({tr("Impulse from outside: {impulse}",
                                {{"impulse", with_unit(figure(impulse_on(contact)), symbols.impulse)}}),
                             palette.bright});
        }
    }

    /// For a mover or a kick, where a change in energy is not all heat.
    void give_account(const Contact& contact) {
        const EnergyAccount account = adding_up_as_shown(account_for(world, contact));
        const auto note = [&](std::string_view words, const std::string& energy) {
            notes.push_back(
                {tr(words, {{"energy", with_unit(energy, symbols.energy)}}), palette.players[Player::two]});
        };
        if (contact.surface_velocity != Vec2{})
            note(to_tr("Work by the wall: {energy}"), signed_figure(account.work));
        if (account.kick > 0)
            notes.push_back({tr("A kick of {speed} adds {energy}",
                                {{"speed", with_unit(figure(account.kick_speed), symbols.speed)},
                                 {"energy", with_unit(figure(account.kick), symbols.energy)}}),
                             palette.players[Player::two]});
        if (account.lost == 0) return;
        const bool is_capped = length(contact.after.velocity) >= world.top_speed * (1 - 1e-9);
        note(is_capped ? to_tr("Lost, at the top speed: {energy}") : to_tr("To heat and sound: {energy}"),
             figure(account.lost));
    }

    /// Lights the rows of vx and vy that a bounce turned round.
    void mark_flips(const Contact& contact) {
        const Paddle* paddle = striker_of(world, contact);
        const bool is_mirror = paddle == nullptr || std::holds_alternative<Mirror>(paddle->response);
        for (const Axis axis : both_axes) {
            LabRow& row = rows.at(static_cast<std::size_t>(axis));
            row.is_lit =
                contact.normal[axis] != 0 && contact.before.velocity[axis] * contact.after.velocity[axis] < 0;
            if (row.is_lit)
                row.remark = is_mirror ? tr("flipped") : is_racket(*paddle) ? tr("struck") : tr("aimed");
        }
        if (!is_mirror && !is_racket(*paddle))
            notes.push_back({tr("No mirror: this paddle aims."), palette.quiet});
    }

    void read_collision(const Contact& first, const Contact& second) {
        const auto figures = [&](PlusSign plus, const auto& measure) {
            return figures_of({{measure(first.before), measure(second.before)},
                               {measure(first.after), measure(second.after)}},
                              plus);
        };
        const ChangeFigures px =
            figures(PlusSign::written, [&](const Ball& body) { return momentum_of(world, body).x; });
        const ChangeFigures py =
            figures(PlusSign::written, [&](const Ball& body) { return momentum_of(world, body).y; });
        const ChangeFigures kinetic =
            figures(PlusSign::left_out, [&](const Ball& body) { return kinetic_energy_of(world, body); });
        const std::array names{name_of(first.before), name_of(second.before),
                               bodies.size() > 2 ? tr("Both") : tr("Total")};
        const std::array colours{colour_of(palette, first.before), colour_of(palette, second.before),
                                 palette.bright};
        headings = {tr("Before"), tr("After"), tr_in("difference", "Change")};
        for (std::size_t part = 0; part < names.size(); ++part) {
            const auto add_part = [&](std::string_view label, const std::string& unit,
                                      const ChangeFigures& all) {
                rows.push_back({tr(label, {{"body", names.at(part)}}),
                                unit,
                                colours.at(part),
                                {all.before.at(part), all.after.at(part), all.change.at(part)}});
                rows.back().is_lit = part == 2;
            };
            add_part(to_tr("{body} px"), symbols.momentum, px);
            add_part(to_tr("{body} py"), symbols.momentum, py);
            add_part(to_tr("{body} KE"), symbols.energy, kinetic);
        }
        if (bench.moment() == Moment::before) return hold_back();

        const Totals was = totals_of(world, std::array{first.before, second.before});
        const Totals is = totals_of(world, std::array{first.after, second.after});
        judge_energy(was.kinetic, is.kinetic);
        if (length(is.momentum - was.momentum) <= 1e-9 * (impulse_on(first) + length(was.momentum)))
            notes.push_back({tr("Momentum kept: the changes cancel"), palette.good});
        // Along an axis it is a cell of the table, without its sign.
        const std::string& change = (first.normal.x == 0 ? py : px).change.front();
        const std::string size = first.normal.x == 0 || first.normal.y == 0
                                     ? change.substr(change.find_first_not_of("+-"))
                                     : figure(impulse_on(first));
        notes.push_back({tr("Impulse on each: {impulse}", {{"impulse", with_unit(size, symbols.impulse)}}),
                         palette.bright});
    }

    double impulse_on(const Contact& contact) const {
        return length(momentum_of(world, contact.after) - momentum_of(world, contact.before));
    }

    void hold_back() {
        for (LabRow& row : rows) std::fill(row.cells.begin() + 1, row.cells.end(), "?");
        notes.push_back({tr("Predict the numbers after it."), palette.good});
    }

    void judge_energy(double before, double after) {
        const double gain = after - before;
        if (std::abs(gain) <= 1e-9 * before)
            return notes.push_back({tr("Elastic: no energy lost"), palette.good});
        notes.push_back({gain < 0 ? tr("{share}% of kinetic energy to heat and sound",
                                       {{"share", tr_number(fmt::format("{:.3g}", -100 * gain / before))}})
                                  : tr("Energy from the paddle: {energy}",
                                       {{"energy", with_unit(figure(gain), symbols.energy)}}),
                         palette.players[Player::two]});
    }
};

}  // namespace

LabReadings readings_of(const Bench& bench, const Palette& palette) {
    LabTable table{bench, palette};
    if (const Freeze* freeze = bench.freeze()) {
        const Contact& contact = freeze->contact;
        freeze->partner                ? table.read_collision(contact, *freeze->partner)
        : contact.touch == Touch::pass ? table.read_passage(contact)
                                       : table.read_bounce(contact);
    } else if (const Ball* chosen = bench.watched()) {
        table.read_body(*chosen);
    } else {
        table.notes = {{tr("No ball is in flight."), palette.quiet}};
    }
    return {table.headings, table.rows, table.notes};
}

}  // namespace pong
