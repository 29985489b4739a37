#include "ui/features/lab/lab_words.hpp"

#include <fmt/format.h>

#include <cmath>

#include "storage/languages/tr.hpp"

namespace pong {

std::string with_unit(std::string_view words, std::string_view symbol) {
    return fmt::format("{}{}{}", words, symbol.empty() ? "" : " ", symbol);
}

std::string figure(double value) {
    value *= 1 + 1e-12;  // so that 3.125 rounds to 3.13, as it does on paper
    const double size = std::abs(value);
    if (size < 1e-9) return tr_number("0.00");  // only rounding is left
    if (size >= 1e6) return tr_number(fmt::format("{:.1e}", value));
    if (size < 0.1) return tr_number(fmt::format("{:.2g}", value));
    return tr_number(fmt::format("{:.{}f}", value, size >= 10000 ? 0 : size >= 100 ? 1 : 2));
}

std::string signed_figure(double value) {
    return (value >= 1e-9 ? "+" : "") + figure(value);
}

double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

double rounded_to(double value, double step) {
    const double steps = std::round(value / step) + 0.0;  // adding zero turns -0 into 0
    return step < 1 ? steps / std::round(1 / step) : steps * step;
}

}  // namespace pong
