#pragma once

#include <string>
#include <vector>

#include "ui/features/lab/bench.hpp"
#include "ui/kit/column.hpp"

// What the lab shows beside its court: lab_readings.cpp, lab_tables.cpp, lab_graphs.cpp and lab_dials.cpp.
namespace pong {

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

/// What the lab says of one instant.
struct LabReadings {
    std::vector<std::string> headings;
    std::vector<LabRow> rows;
    std::vector<LabNote> notes;
};

LabReadings readings_of(const Bench& bench, const Palette& palette);

/// The table for the instant on show, what it means, and a graph. While a student predicts, all that follows
/// a contact is held back. It keeps one height while the words allow, so that what is under it stays put.
void show_numbers(Column& column, const Bench& bench);

/// That height.
double usual_numbers_height(const Canvas& canvas, const Bench& bench);

/// With discs, the momenta tip to tail and their total. Otherwise the watched ball's energy through time.
void draw_lab_graph(Canvas& canvas, const Box& box, const Bench& bench);

/// Everything that can be set in the lab. In a replay, what would change the game is dimmed.
void show_dials(Column& column, Bench& bench, AppState& app);

}  // namespace pong
