#include "ui/features/lab/lab_tables.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "ui/features/lab/bodies.hpp"
#include "ui/features/lab/lab_picture.hpp"
#include "ui/features/lab/sums.hpp"

namespace pong {
namespace {

constexpr double column_width = 98;
constexpr int first_note_row = 10;

// Places in `motion_rows`.
constexpr std::size_t kinetic_row = 4;
constexpr std::size_t px_row = 5;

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

/// Gives the px and py of a bounce figures that agree with the total of all the bodies, and adds that total.
void add_total_momentum(std::vector<TableRow>& rows, const World& world, const Contact& contact,
                        std::span<const Ball> bodies) {
    Vec2 others;
    for (const Ball& body : bodies) {
        if (body.id != contact.before.id) others = others + momentum_of(world, body);
    }
    for (const Axis axis : both_axes) {
        const ChangeFigures figures = figures_of({{momentum_of(world, contact.before)[axis], others[axis]},
                                                  {momentum_of(world, contact.after)[axis], others[axis]}},
                                                 PlusSign::written);
        TableRow& own = rows.at(px_row + static_cast<std::size_t>(axis));
        own.cells = {figures.before.front(), figures.after.front()};
        rows.push_back(
            {"total " + own.label, own.unit, own.colour, {figures.before.back(), figures.after.back()}});
    }
}

/// What steadily changes the total momentum, if anything does.
std::string_view momentum_note(const World& world) {
    const bool has_air = world.air != Air{};
    if (world.gravity > 0 && has_air) return "Gravity, air and supports change p too.";
    if (world.gravity > 0) return "Gravity and supports change total p too.";
    if (has_air) return "The air changes total p too.";
    return "Momentum p is mass times velocity.";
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
                    {lab_text, colour_of(canvas.palette, axis), Align::left, Face::bold});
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
                   const Ball* chosen, std::string_view last_push) {
    const Palette& palette = canvas.palette;
    const Symbols symbols = symbols_of(court);
    std::vector<TableRow> rows = motion_rows(palette, court);
    rows.insert(rows.end(), {{"potential", symbols.energy, palette.bright},
                             {"total energy", symbols.energy, palette.bright}});
    if (chosen == nullptr) {
        rows.front().cells = {"no ball in flight"};
        return draw_rows(canvas, rows);
    }
    const auto add_with_energies = [&](std::vector<std::string> column, const Totals& totals) {
        const auto [kinetic, potential, total] = figures_of(Sum{totals.kinetic, totals.potential});
        column.at(kinetic_row) = kinetic;
        column.insert(column.end(), {potential, total});
        add_column(rows, column);
    };
    add_with_energies(motion_cells(world, world.collisions ? name_of(*chosen) : "now", *chosen),
                      totals_of(world, {chosen, 1}));
    if (world.collisions) {
        const Totals all = totals_of(world, bodies);
        add_with_energies(
            {"total", "", "", "", "", signed_figure(all.momentum.x), signed_figure(all.momentum.y)}, all);
    }
    draw_rows(canvas, rows);
    if (!last_push.empty())
        draw_note(canvas, -1, fmt::format("Total p changed: {}", last_push), palette.players[Player::two]);
    draw_note(canvas, 0, world.collisions ? momentum_note(world) : "Energies are per unit mass.",
              palette.quiet);
    if (world.gravity > 0) draw_note(canvas, 1, "Potential energy is 0 on the floor.", palette.quiet);
    if (chosen->spin != 0)
        draw_note(canvas, 2, fmt::format("Spin {} rad/s, in kinetic.", signed_figure(chosen->spin)),
                  palette.quiet);
}

void draw_bounce_table(Canvas& canvas, const Court& court, const World& world, const Contact& contact,
                       std::span<const Ball> bodies, const std::optional<Boost>& boost, Moment moment) {
    const Palette& palette = canvas.palette;
    const Symbols symbols = symbols_of(court);
    std::vector<TableRow> rows = motion_rows(palette, court);
    add_column(rows, motion_cells(world, "before", contact.before));
    add_column(rows, motion_cells(world, "after", contact.after));
    if (world.collisions) add_total_momentum(rows, world, contact, bodies);
    const auto angle = [&](const Ball& body) {
        return fmt::format("{:.1f}°", angle_to(normal_of(world, contact), body.velocity));
    };
    rows.push_back({"to normal", "", palette.bright, {angle(contact.before), angle(contact.after)}});
    if (contact.before.spin != 0 || contact.after.spin != 0) {
        if (rows.size() == first_note_row) rows.pop_back();  // there is room for only one of the two
        rows.push_back({"spin",
                        "rad/s",
                        palette.bright,
                        {signed_figure(contact.before.spin), signed_figure(contact.after.spin)}});
    }
    if (moment == Moment::before) {
        for (TableRow& row : std::span(rows).subspan(1)) row.cells.back() = "?";
    }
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
                          std::size_t bodies_on_court, Moment moment) {
    const Palette& palette = canvas.palette;
    const Symbols symbols = symbols_of(court);
    const std::array before{first.before, second.before};
    const std::array after{first.after, second.after};
    const auto figures = [&](PlusSign plus, const auto& measure) {
        return figures_of(
            {{measure(first.before), measure(second.before)}, {measure(first.after), measure(second.after)}},
            plus);
    };
    const ChangeFigures px =
        figures(PlusSign::written, [&](const Ball& body) { return momentum_of(court.world, body).x; });
    const ChangeFigures py =
        figures(PlusSign::written, [&](const Ball& body) { return momentum_of(court.world, body).y; });
    const ChangeFigures kinetic =
        figures(PlusSign::left_out, [&](const Ball& body) { return kinetic_energy_of(court.world, body); });
    std::vector<TableRow> rows{{.cells = {"before", "after", "change"}}};
    const auto add_rows = [&](const std::string& name, Colour colour, std::size_t part) {
        const auto cells = [&](const ChangeFigures& all) -> std::vector<std::string> {
            if (moment == Moment::before) return {all.before.at(part), "?", "?"};
            return {all.before.at(part), all.after.at(part), all.change.at(part)};
        };
        rows.push_back({name + " px", symbols.momentum, colour, cells(px)});
        rows.push_back({name + " py", symbols.momentum, colour, cells(py)});
        rows.push_back({name + " KE", symbols.energy, colour, cells(kinetic)});
    };
    add_rows(name_of(first.before), colour_of(palette, first.before), 0);
    add_rows(name_of(second.before), colour_of(palette, second.before), 1);
    add_rows(bodies_on_court > 2 ? "both" : "total", palette.bright, 2);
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
    // Along an axis it is a cell of the table, without its sign.
    const std::string& change = (first.normal.x == 0 ? py : px).change.front();
    const std::string size = first.normal.x == 0 || first.normal.y == 0
                                 ? change.substr(change.find_first_not_of("+-"))
                                 : figure(impulse);
    draw_note(canvas, 2, "Impulse on each: " + with_unit(size, symbols.impulse), palette.bright);
}

}  // namespace pong
