#include "ui/features/lab/sums.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "storage/languages/tr.hpp"

namespace pong {
namespace {

constexpr std::size_t widest_figure = 7;  // characters
constexpr int most_decimals = 4;
constexpr double least_figure = 1e-9;  // below it only the noise of rounding is left

using Cells = std::array<double, 9>;

/// Before, after and change, each as two parts and a total.
Cells cells_of(const SumChange& sums) {
    const auto& [was, is] = sums;
    return {was.first,
            was.second,
            was.total(),
            is.first,
            is.second,
            is.total(),
            is.first - was.first,
            is.second - was.second,
            is.total() - was.total()};
}

/// Cleared of noise, so that 3.125 is a half and rounds away from zero, as it does on paper.
double in_steps(double value, double step) {
    return std::round(value / step * 1e6) / 1e6;
}

double nearest_steps(double value, double step) {
    return std::round(in_steps(value, step));
}

double largest_in(const SumChange& sums) {
    double largest = 0;
    for (const double cell : cells_of(sums)) largest = std::max(largest, std::abs(cell));
    return largest;
}

/// Those that `figure` gives the largest cell. From a million up they are negative.
int usual_decimals(const SumChange& sums) {
    const double size = largest_in(sums) * (1 + 1e-12);
    if (size < least_figure) return 2;
    if (size >= 1e6 || size < 0.1) return 1 - static_cast<int>(std::floor(std::log10(size)));
    return size >= 10000 ? 0 : size >= 100 ? 1 : 2;
}

double step_of(int decimals) {
    return std::pow(10.0, -decimals);
}

std::string cell_figure(double value, int decimals, PlusSign plus) {
    const bool is_plain = decimals >= 0 && decimals <= most_decimals;
    if (nearest_steps(value, step_of(decimals)) == 0)
        return tr_number(fmt::format("{:.{}f}", 0.0, is_plain ? decimals : 2));
    return (value > 0 && plus == PlusSign::written ? "+" : "") +
           tr_number(is_plain ? fmt::format("{:.{}f}", value, decimals) : fmt::format("{:.1e}", value));
}

ChangeFigures figures_at(const SumChange& sums, int decimals, PlusSign plus) {
    const Cells cells = cells_of(rounded_to_add_up(sums, step_of(decimals)));
    const auto column = [&](std::size_t top, PlusSign sign) -> SumFigures {
        return {cell_figure(cells.at(top), decimals, sign), cell_figure(cells.at(top + 1), decimals, sign),
                cell_figure(cells.at(top + 2), decimals, sign)};
    };
    return {column(0, plus), column(3, plus), column(6, PlusSign::written)};
}

/// Whether the usual rounding of every cell adds up, and makes none of them vanish.
bool rounds_well(const SumChange& sums, int decimals) {
    const double step = step_of(decimals);
    const double noise = least_figure * std::max(largest_in(sums), 1.0);
    return std::ranges::equal(
        cells_of(sums), cells_of(rounded_to_add_up(sums, step)), [&](double exact, double shown) {
            const double steps = nearest_steps(shown, step);
            return steps == nearest_steps(exact, step) && (steps != 0 || std::abs(exact) < noise);
        });
}

}  // namespace

SumChange rounded_to_add_up(const SumChange& exact, double step) {
    const Cells wanted = cells_of(exact);
    SumChange best;
    double least_error = std::numeric_limits<double>::infinity();
    // Each of the four bits sends one part down or up.
    for (unsigned ways = 0; ways < 16; ++ways) {
        const auto part = [&](double value, unsigned bit) {
            const double steps = in_steps(value, step);
            return step * ((ways & bit) == 0 ? std::floor(steps) : std::ceil(steps));
        };
        const SumChange tried{{part(exact.before.first, 1), part(exact.before.second, 2)},
                              {part(exact.after.first, 4), part(exact.after.second, 8)}};
        const Cells cells = cells_of(tried);
        double error = 0;
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            const double steps = nearest_steps(cells.at(cell), step);
            const bool is_total = cell == 2 || cell == 5;
            if (steps != nearest_steps(wanted.at(cell), step))
                error += (is_total ? 100 : 1) * std::abs(steps - in_steps(wanted.at(cell), step));
        }
        if (error >= least_error) continue;
        least_error = error;
        best = tried;
    }
    return best;
}

SumFigures figures_of(const Sum& sum) {
    const SumChange steady{sum, sum};
    return figures_at(steady, usual_decimals(steady), PlusSign::left_out).before;
}

ChangeFigures figures_of(const SumChange& sums, PlusSign plus) {
    const int usual = usual_decimals(sums);
    for (int decimals = usual; decimals >= 0 && decimals <= std::min(usual + 2, most_decimals); ++decimals) {
        const bool fits = cell_figure(largest_in(sums), decimals, PlusSign::written).size() <= widest_figure;
        if (fits && rounds_well(sums, decimals)) return figures_at(sums, decimals, plus);
    }
    return figures_at(sums, usual, plus);
}

}  // namespace pong
