#include "ui/lab/lab_tables.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "ui/lab/bodies.hpp"
#include "ui/lab/lab_picture.hpp"

namespace pong {
namespace {

constexpr double column_width = 98;
constexpr int first_note_row = 10;

struct TableRow {
    std::string label;
    std::string unit;
    Colour colour;
    std::vector<std::string> cells;
};

double row_y(int row) {
    return lab_panel.low.y + 20 + 24 * row;
}

/// The first row is the headings. The last cell of each is at the right edge.
void draw_rows(Canvas& canvas, const std::vector<TableRow>& rows) {
    for (int index = 0; const TableRow& row : rows) {
        const double y = row_y(index);
        canvas.text(row.label, {panel_left, y}, {lab_text, row.colour});
        canvas.text(row.unit, {panel_left + text_width(row.label + " ", lab_text), y},
                    {lab_text, canvas.palette.quiet});
        double x = panel_right - column_width * static_cast<double>(row.cells.size());
        for (const std::string& cell : row.cells) {
            x += column_width;
            canvas.text(cell, {x, y},
                        {lab_text, index == 0 ? canvas.palette.quiet : canvas.palette.bright, Align::right});
        }
        ++index;
    }
}

void draw_note(Canvas& canvas, int line, std::string_view words, Colour colour) {
    canvas.text(shortened(words, 42), {panel_left, row_y(first_note_row + line) + 4}, {lab_text, colour});
}

void draw_prompt(Canvas& canvas) {
    draw_note(canvas, 0, "Predict the numbers after it.", canvas.palette.good);
}

/// Degrees between a velocity and the normal of a surface.
double angle_to(Vec2 normal, Vec2 velocity) {
    return std::atan2(std::abs(dot({-normal.y, normal.x}, velocity)), std::abs(dot(normal, velocity))) * 180 /
           std::numbers::pi;
}

/// The rows that every table of one body has, with no cells yet.
std::vector<TableRow> motion_rows(const Palette& palette, const Court& court) {
    const Symbols symbols = symbols_of(court);
    std::vector<TableRow> rows{{},
                               {"vx", symbols.speed, colour_of(palette, Axis::x)},
                               {"vy", symbols.speed, colour_of(palette, Axis::y)},
                               {"speed", symbols.speed, palette.bright},
                               {"kinetic", symbols.energy, palette.bright}};
    if (court.world.collisions)
        rows.insert(rows.end(),
                    {{"px", symbols.momentum, palette.bright}, {"py", symbols.momentum, palette.bright}});
    return rows;
}

std::vector<std::string> motion_cells(const World& world, const std::string& heading, const Ball& body) {
    std::vector<std::string> cells{heading, signed_figure(body.velocity.x), signed_figure(body.velocity.y),
                                   figure(length(body.velocity)), figure(kinetic_energy_of(world, body))};
    if (world.collisions) {
        for (const Axis axis : both_axes) cells.push_back(signed_figure(momentum_of(world, body)[axis]));
    }
    return cells;
}

void add_column(std::vector<TableRow>& rows, const std::vector<std::string>& cells) {
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row].cells.push_back(cells.at(row));
}

struct Totals {
    Vec2 momentum;
    double kinetic = 0;
    double potential = 0;
};

Totals totals_of(const World& world, std::span<const Ball> bodies) {
    Totals totals;
    for (const Ball& body : bodies) {
        totals.momentum = totals.momentum + momentum_of(world, body);
        totals.kinetic += kinetic_energy_of(world, body);
        totals.potential += potential_energy_of(world, body);
    }
    return totals;
}

/// Lights the rows of vx and vy that a bounce turned round.
void mark_flips(Canvas& canvas, const Paddle* paddle, const Contact& contact) {
    const bool is_mirror = paddle == nullptr || std::holds_alternative<Mirror>(paddle->response);
    for (const Axis axis : both_axes) {
        if (contact.normal[axis] == 0 || contact.before.velocity[axis] * contact.after.velocity[axis] >= 0)
            continue;
        const double y = row_y(1 + static_cast<int>(axis));
        canvas.rect({{panel_left - 8, y - 12}, {panel_right + 8, y + 12}}, canvas.palette.lines, 5);
        canvas.text(is_mirror            ? "flipped"
                    : is_racket(*paddle) ? "struck"
                                         : "aimed",
                    {panel_left + 180, y},
                    {lab_text, colour_of(canvas.palette, axis), Align::left, Weight::bold});
    }
    if (!is_mirror && !is_racket(*paddle))
        draw_note(canvas, 1, "No mirror: this paddle aims.", canvas.palette.quiet);
}

void draw_energy_verdict(Canvas& canvas, const Symbols& symbols, double before, double after) {
    const Palette& palette = canvas.palette;
    const double gain = after - before;
    if (std::abs(gain) <= 1e-9 * before) return draw_note(canvas, 0, "Elastic: no energy lost", palette.good);
    draw_note(canvas, 0,
              gain < 0 ? fmt::format("{:.3g}% of kinetic energy to heat and sound", -100 * gain / before)
                       : "The paddle added " +
                             with_unit(figure(gain), symbols.energy.empty() ? "energy" : symbols.energy),
              palette.players[Player::two]);
}

}  // namespace

void draw_readings(Canvas& canvas, const Court& court, const World& world, std::span<const Ball> bodies,
                   const Ball* chosen) {
    const Palette& palette = canvas.palette;
    const Symbols symbols = symbols_of(court);
    std::vector<TableRow> rows = motion_rows(palette, court);
    rows.insert(rows.end(), {{"potential", symbols.energy, palette.bright},
                             {"total energy", symbols.energy, palette.bright}});
    if (chosen == nullptr) {
        rows.front().cells = {"no ball in flight"};
        return draw_rows(canvas, rows);
    }
    std::vector<std::string> cells =
        motion_cells(world, world.collisions ? name_of(*chosen) : "now", *chosen);
    const double potential = potential_energy_of(world, *chosen);
    cells.insert(cells.end(), {figure(potential), figure(kinetic_energy_of(world, *chosen) + potential)});
    add_column(rows, cells);
    if (world.collisions) {
        const Totals all = totals_of(world, bodies);
        add_column(rows, {"total", "", "", "", figure(all.kinetic), signed_figure(all.momentum.x),
                          signed_figure(all.momentum.y), figure(all.potential),
                          figure(all.kinetic + all.potential)});
    }
    draw_rows(canvas, rows);
    draw_note(canvas, 0,
              world.collisions ? "Momentum p is mass times velocity." : "Energies are per unit mass.",
              palette.quiet);
    if (world.gravity > 0) draw_note(canvas, 1, "Potential energy is 0 on the floor.", palette.quiet);
    if (chosen->spin != 0)
        draw_note(canvas, 2, fmt::format("Spin {} rad/s, in kinetic.", signed_figure(chosen->spin)),
                  palette.quiet);
}

void draw_bounce_table(Canvas& canvas, const Court& court, const World& world, const Contact& contact,
                       const std::optional<Boost>& boost, Moment moment) {
    const Palette& palette = canvas.palette;
    const Symbols symbols = symbols_of(court);
    std::vector<TableRow> rows = motion_rows(palette, court);
    rows.push_back({"to normal", "", palette.bright});
    if (contact.before.spin != 0 || contact.after.spin != 0)
        rows.push_back({"spin", "rad/s", palette.bright});
    const auto column = [&](const std::string& heading, const Ball& body) {
        std::vector<std::string> cells = motion_cells(world, heading, body);
        cells.insert(cells.end(), {fmt::format("{:.1f}°", angle_to(normal_of(world, contact), body.velocity)),
                                   signed_figure(body.spin)});
        return cells;
    };
    std::vector<std::string> after = column("after", contact.after);
    if (moment == Moment::before) std::fill(after.begin() + 1, after.end(), "?");
    add_column(rows, column("before", contact.before));
    add_column(rows, after);
    if (moment == Moment::after) mark_flips(canvas, striker_of(world, contact), contact);
    draw_rows(canvas, rows);
    if (!world.collisions) draw_note(canvas, -1, "Energies are per unit mass.", palette.quiet);
    if (moment == Moment::before) return draw_prompt(canvas);

    draw_energy_verdict(canvas, symbols, kinetic_energy_of(world, contact.before),
                        kinetic_energy_of(world, contact.after));
    if (boost && boost->ball == contact.after.id && contact.touch == Touch::strike) {
        draw_note(canvas, 2, "Then the rules set speed " + with_unit(figure(boost->speed), symbols.speed),
                  palette.bright);
    } else if (world.collisions) {
        const double impulse = length(momentum_of(world, contact.after) - momentum_of(world, contact.before));
        draw_note(canvas, 2, "Impulse from outside: " + with_unit(figure(impulse), symbols.impulse),
                  palette.bright);
    }
}

void draw_collision_table(Canvas& canvas, const Court& court, const Contact& first, const Contact& second,
                          Moment moment) {
    const Palette& palette = canvas.palette;
    const Symbols symbols = symbols_of(court);
    const std::array before{first.before, second.before};
    const std::array after{first.after, second.after};
    const auto cells = [&](double was, double is, const auto& write) -> std::vector<std::string> {
        if (moment == Moment::before) return {write(was), "?", "?"};
        const bool is_same = std::abs(is - was) <= 1e-9 * std::abs(was);
        return {write(was), write(is), signed_figure(is_same ? 0 : is - was)};
    };
    std::vector<TableRow> rows{{.cells = {"before", "after", "change"}}};
    const auto add_rows = [&](const std::string& name, Colour colour, std::size_t start, std::size_t count) {
        const Totals was = totals_of(court.world, std::span(before).subspan(start, count));
        const Totals is = totals_of(court.world, std::span(after).subspan(start, count));
        rows.push_back(
            {name + " px", symbols.momentum, colour, cells(was.momentum.x, is.momentum.x, signed_figure)});
        rows.push_back(
            {name + " py", symbols.momentum, colour, cells(was.momentum.y, is.momentum.y, signed_figure)});
        rows.push_back({name + " KE", symbols.energy, colour, cells(was.kinetic, is.kinetic, figure)});
    };
    add_rows(name_of(first.before), colour_of(palette, first.before), 0, 1);
    add_rows(name_of(second.before), colour_of(palette, second.before), 1, 1);
    add_rows("total", palette.bright, 0, 2);
    canvas.rect({{panel_left - 8, row_y(7) - 12}, {panel_right + 8, row_y(9) + 12}},
                faded(palette.lines, 0.65), 5);
    draw_rows(canvas, rows);
    if (moment == Moment::before) return draw_prompt(canvas);

    const Totals was = totals_of(court.world, before);
    const Totals is = totals_of(court.world, after);
    const double impulse =
        length(momentum_of(court.world, first.after) - momentum_of(court.world, first.before));
    draw_energy_verdict(canvas, symbols, was.kinetic, is.kinetic);
    if (length(is.momentum - was.momentum) <= 1e-9 * (impulse + length(was.momentum)))
        draw_note(canvas, 1, "Momentum kept: the changes cancel", palette.good);
    draw_note(canvas, 2, "Impulse on each: " + with_unit(figure(impulse), symbols.impulse), palette.bright);
}

}  // namespace pong
