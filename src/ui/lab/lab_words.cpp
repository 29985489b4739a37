#include "ui/lab/lab_words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace pong {

Symbols symbols_of(const Court& court) {
    const auto& [length, mass] = court.units;
    if (length.empty()) return {.mass = mass};
    Symbols symbols{length, length + "/s", length + "/s²", mass};
    const bool is_si = length == "m" && mass == "kg";
    if (!mass.empty()) {
        symbols.momentum = mass + "·" + symbols.speed;
        symbols.impulse = is_si ? "N·s" : symbols.momentum;
        symbols.energy = is_si ? "J" : mass + "·" + length + "²/s²";
    }
    if (!court.world.collisions) symbols.energy = length == "m" ? "J/kg" : length + "²/s²";
    return symbols;
}

std::string with_unit(std::string_view words, std::string_view symbol) {
    return fmt::format("{}{}{}", words, symbol.empty() ? "" : " ", symbol);
}

std::string figure(double value) {
    value *= 1 + 1e-12;  // so that 3.125 rounds to 3.13, as it does on paper
    const double size = std::abs(value);
    if (size < 1e-9) return "0.00";  // only rounding is left
    if (size >= 1e6) return fmt::format("{:.1e}", value);
    if (size < 0.1) return fmt::format("{:.2g}", value);
    return fmt::format("{:.{}f}", value, size >= 10000 ? 0 : size >= 100 ? 1 : 2);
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

std::string_view name_of(Surface surface) {
    switch (surface) {
        case Surface::left: return "left wall";
        case Surface::right: return "right wall";
        case Surface::bottom: return "floor";
        case Surface::top: return "ceiling";
        case Surface::barrier: return "barrier";
        case Surface::paddle1: return "paddle 1";
        case Surface::paddle2: return "paddle 2";
        case Surface::table: return "table";
        case Surface::net: return "net";
        case Surface::ball: return "disc";
    }
    return "";
}

std::string name_of(const Ball& body) {
    return body.id < 26 ? std::string(1, static_cast<char>('A' + body.id)) : std::to_string(body.id + 1);
}

}  // namespace pong
