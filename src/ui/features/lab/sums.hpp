#pragma once

#include <array>
#include <string>

// Rounding for tables, whose figures must add up as they are shown.
namespace pong {

/// Two parts and their total.
struct Sum {
    double first = 0;
    double second = 0;

    double total() const { return first + second; }
};

/// A sum before and after something happens.
struct SumChange {
    Sum before;
    Sum after;
};

/// The parts as multiples of `step`, such that each total is the true one rounded. A part is its own nearest
/// multiple where that allows, and otherwise the one on its other side.
SumChange rounded_to_add_up(const SumChange& exact, double step);

/// The first part, the second and the total.
using SumFigures = std::array<std::string, 3>;

struct ChangeFigures {
    SumFigures before;
    SumFigures after;
    SumFigures change;
};

enum class PlusSign { left_out, written };

/// For figures that move, and so keep their decimals from one frame to the next.
SumFigures figures_of(const Sum& sum);

/// For a frozen table, which adds up both down and across. It takes up to two more decimals if they let every
/// figure be rounded in the usual way.
ChangeFigures figures_of(const SumChange& sums, PlusSign plus);

}  // namespace pong
