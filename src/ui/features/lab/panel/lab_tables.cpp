#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "ui/features/lab/diagram.hpp"
#include "ui/features/lab/panel/lab_panel.hpp"

namespace pong {
namespace {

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

void show_rows(Column& column, const LabReadings& table) {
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
    const LabReadings table = readings_of(bench, canvas.palette);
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
