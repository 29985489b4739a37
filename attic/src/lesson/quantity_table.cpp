#include "ui/features/lesson/quantity_table.hpp"

#include <cmath>
#include <string>
#include <string_view>

#include "game/enum_table.hpp"
#include "ui/features/lab/sums.hpp"
#include "ui/features/lesson/exercise.hpp"

namespace pong {

double QuantityTable::of_disc(std::size_t disc, const DiscVelocities& velocities) const {
    const double velocity = velocities.at(disc);
    if (quantity == Quantity::velocity) return velocity;
    const double momentum = masses.at(disc) * velocity;
    return quantity == Quantity::momentum ? momentum : momentum * velocity / 2;
}

bool QuantityTable::is_conserved() const {
    return after && std::abs(total(*after) - total(before)) < 1e-9;
}

void QuantityTable::draw(Canvas& canvas, Vec2 corner) const {
    constexpr EnumTable<Quantity, std::string_view> headings{
        {"velocity, m/s", "momentum, kg·m/s", "kinetic energy, J"}};
    const Palette& palette = canvas.palette;
    const double right = quantity_table_size.x - 16;
    const auto row = [&](double y, std::string_view name, const std::string& first, const std::string& second,
                         Colour colour) {
        canvas.text(name, corner + Vec2{16, y}, {22, colour});
        canvas.text(first, corner + Vec2{right - 106, y}, {22, colour, Align::right});
        canvas.text(second, corner + Vec2{right, y}, {22, colour, Align::right});
    };
    canvas.rect({corner, corner + quantity_table_size}, palette.panel, 10);
    canvas.text(headings[quantity], corner + Vec2{16, 24}, {22, palette.bright, Align::left, Face::bold});
    row(58, "", "before", is_guess ? "yours" : "after", palette.quiet);
    const DiscVelocities later = after.value_or(before);
    const auto [was, is] = rounded_to_add_up(
        {{of_disc(0, before), of_disc(1, before)}, {of_disc(0, later), of_disc(1, later)}}, 0.01);
    const auto once_known = [&](double value) { return after ? lesson_number(value) : "?"; };
    row(90, "A", lesson_number(was.first), once_known(is.first), palette.players[Player::one]);
    row(122, "B", lesson_number(was.second), once_known(is.second), palette.players[Player::two]);
    if (!has_total) return;
    canvas.line(corner + Vec2{16, 143}, corner + Vec2{right, 143}, 2, palette.lines);
    row(165, "total", lesson_number(was.total()), once_known(is.total()), palette.bright);
    if (after)
        canvas.text(is_conserved() ? "the same" : "not the same", corner + Vec2{right, 198},
                    {22, is_conserved() ? palette.good : palette.bad, Align::right, Face::bold});
}

}  // namespace pong
