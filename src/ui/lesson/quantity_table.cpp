#include "ui/lesson/quantity_table.hpp"

#include <cmath>
#include <string>
#include <string_view>

#include "game/enum_table.hpp"
#include "ui/lesson/exercise.hpp"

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
    canvas.text(headings[quantity], corner + Vec2{16, 24}, {22, palette.bright, Align::left, Weight::bold});
    row(58, "", "before", is_guess ? "yours" : "after", palette.quiet);
    for (const Player colour : both_players) {
        const auto disc = static_cast<std::size_t>(colour);
        row(disc == 0 ? 90 : 122, disc == 0 ? "A" : "B", lesson_number(of_disc(disc, before)),
            after ? lesson_number(of_disc(disc, *after)) : "?", palette.players[colour]);
    }
    if (!has_total) return;
    canvas.line(corner + Vec2{16, 143}, corner + Vec2{right, 143}, 2, palette.lines);
    row(165, "total", lesson_number(total(before)), after ? lesson_number(total(*after)) : "?",
        palette.bright);
    if (after)
        canvas.text(is_conserved() ? "the same" : "not the same", corner + Vec2{right, 198},
                    {22, is_conserved() ? palette.good : palette.bad, Align::right, Weight::bold});
}

}  // namespace pong
