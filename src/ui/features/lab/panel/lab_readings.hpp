#pragma once

#include <string>
#include <vector>

#include "ui/features/lab/bench.hpp"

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

}  // namespace pong
