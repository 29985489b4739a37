#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "ui/features/lab/lab_panel.hpp"
#include "ui/features/lab/lab_picture.hpp"
#include "ui/features/lab/lab_words.hpp"
#include "ui/features/lab/sums.hpp"

namespace pong {
namespace {

struct LabRow {
    std::string label;
    std::string unit;
    Colour colour;
    std::vector<std::string> cells;
    std::string remark;  // after the unit
    bool is_lit = false;
};

struct LabNote {
    std::string words;
    Colour colour;
};

/// Degrees between a velocity and the normal of a surface.
double angle_to_normal(Vec2 normal, Vec2 velocity) {
    return std::atan2(std::abs(dot({-normal.y, normal.x}, velocity)), std::abs(dot(normal, velocity))) * 180 /
           std::numbers::pi;
}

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

    void read_bounce(const Contact& contact) {
        const auto add_both = [&](const std::string& label, const std::string& unit, const auto& write) {
            add(label, unit, {write(contact.before), write(contact.after)});
        };
        headings = {tr("Before"), tr("After")};
        add_motion({contact.before, contact.after});
        add_both(tr("Kinetic"), symbols.energy,
                 [&](const Ball& body) { return figure(kinetic_energy_of(world, body)); });
        if (world.collisions) add_momenta(contact);
        add_both(tr("To normal"), "", [&](const Ball& body) {
            return fmt::format("{:.1f}°", angle_to_normal(normal_of(world, contact), body.velocity));
        });
        if (contact.before.spin != 0 || contact.after.spin != 0)
            add_both(tr("Spin"), "rad/s", [](const Ball& body) { return signed_figure(body.spin); });
        if (!world.collisions) notes.push_back({tr("Energies are per unit mass."), palette.quiet});
        if (bench.moment() == Moment::before) return hold_back();

        judge_energy(kinetic_energy_of(world, contact.before), kinetic_energy_of(world, contact.after));
        mark_flips(contact);
        const std::optional<Boost>& boost = bench.game().events().boost;
        if (boost && boost->ball == contact.after.id && contact.touch == Touch::strike) {
            notes.push_back({tr("Then the rules set speed {speed}",
                                {{"speed", with_unit(figure(boost->speed), symbols.speed)}}),
                             palette.bright});
        } else if (world.collisions) {
            notes.push_back({tr("Impulse from outside: {impulse}",
                                {{"impulse", with_unit(figure(impulse_on(contact)), symbols.impulse)}}),
                             palette.bright});
        }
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
        headings = {tr("Before"), tr("After"), tr("Change")};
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
                                       {{"share", fmt::format("{:.3g}", -100 * gain / before)}})
                                  : tr("Energy from the paddle: {energy}",
                                       {{"energy", with_unit(figure(gain), symbols.energy)}}),
                         palette.players[Player::two]});
    }
};

LabTable table_for(const Bench& bench, const Palette& palette) {
    LabTable table{bench, palette};
    if (const Freeze* freeze = bench.freeze()) {
        freeze->partner ? table.read_collision(freeze->contact, *freeze->partner)
                        : table.read_bounce(freeze->contact);
    } else if (const Ball* chosen = bench.watched()) {
        table.read_body(*chosen);
    } else {
        table.notes = {{tr("No ball is in flight."), palette.quiet}};
    }
    return table;
}

double lab_row_pitch(const Canvas& canvas) {
    return diagram_style(canvas, {}).size + 3;
}

/// The next line of a table, which has no gap under it.
Box take_line(Column& column, double height) {
    const Box line = column.take(height);
    column.space(-spacing);
    return line;
}

void draw_cells(Canvas& canvas, const Box& line, const std::vector<std::string>& cells, double left,
                double width, const TextStyle& style) {
    for (const std::string& cell : cells) canvas.text(cell, {left += width, line.centre().y}, style);
}

void show_rows(Column& column, const LabTable& table) {
    Canvas& canvas = column.canvas;
    const Palette& palette = canvas.palette;
    const TextStyle quiet = diagram_style(canvas, palette.quiet, Align::right);
    const TextStyle figures = diagram_style(canvas, palette.bright, Align::right, Face::fixed);
    double width = canvas.width_of("+00.000", figures);
    for (const std::string& heading : table.headings)
        width = std::max(width, canvas.width_of(heading, quiet));
    const double gap = quiet.size / 4;
    width += gap;
    const double room = column.width - width * static_cast<double>(table.headings.size());

    const auto next_line = [&](bool is_lit) {
        const Box line = take_line(column, lab_row_pitch(canvas));
        if (is_lit) canvas.rect(grown(line, {spacing / 2, 0}), faded(palette.quiet, 0.15));
        return line;
    };
    Box line = next_line(false);
    draw_cells(canvas, line, table.headings, line.low.x + room, width, quiet);
    for (const LabRow& row : table.rows) {
        line = next_line(row.is_lit);
        draw_cells(canvas, line, row.cells, line.low.x + room, width, figures);
        double used = 0;
        for (const auto& [words, colour] :
             {LabNote{row.label, row.colour}, {row.unit, palette.quiet}, {row.remark, row.colour}}) {
            if (words.empty()) continue;
            const double needed = canvas.width_of(words, quiet);
            if (used > 0 && used + needed > room) {
                line = next_line(row.is_lit);
                used = 0;
            }
            canvas.text(words, {line.low.x + used, line.centre().y}, diagram_style(canvas, colour));
            used += needed + gap;
        }
    }
}

}  // namespace

double usual_numbers_height(const Canvas& canvas, const Bench& bench) {
    return std::round(lab_row_pitch(canvas) * (bench.world().collisions ? 17.75 : 16));
}

void show_numbers(Column& column, const Bench& bench) {
    Canvas& canvas = column.canvas;
    const double top = column.height() > 0 ? column.height() + spacing : 0;
    const LabTable table = table_for(bench, canvas.palette);
    show_rows(column, table);
    for (const auto& [words, colour] : table.notes) {
        if (words.empty()) continue;
        const TextStyle style = diagram_style(canvas, colour);
        const Box box = take_line(column, text_height(canvas, words, column.width, style) - 3);
        draw_text(canvas, words, grown(box, {0, 1.5}), style);  // as closely set as the rows
    }
    column.space();
    const double left = top + usual_numbers_height(canvas, bench) - column.height() - spacing;
    const Box graph = column.take(std::max(left, 3.5 * lab_row_pitch(canvas)));
    if (column.page.shows(graph)) draw_lab_graph(canvas, graph, bench);
}

}  // namespace pong
