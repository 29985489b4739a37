#include "game/replay/file_size.hpp"

#include "game/match_fields.hpp"

namespace pong {
namespace {

constexpr std::size_t longest_number = 24;  // such as -1.2345678901234567e-100

template <class Whole>
std::size_t width_of(Whole value) {
    auto number = static_cast<std::int64_t>(value);
    std::size_t width = number < 0 ? 2 : 1;
    while ((number /= 10) != 0) ++width;
    return width;
}

std::size_t width_of(double value) {
    const double size = std::abs(value);
    if (value == 0) return 2;  // it may be -0
    if (size < 0.01 || size > 1e9) return longest_number;
    const std::size_t sign = value < 0 ? 1 : 0;
    const std::size_t whole = sign + width_of(static_cast<std::int64_t>(size));
    if (std::floor(size) == size) return whole;
    if (std::floor(size * 1000 + 0.5) / 1000 == size) return whole + 4;  // three decimals, as a person types
    return sign + (size < 1 ? 20 : 18);  // 17 digits, after "0.0" or round a point
}

/// Numbers with a comma or a bracket after each.
template <class... Numbers>
std::size_t width_of_cells(Numbers... numbers) {
    return ((width_of(numbers) + 1) + ...);
}

std::size_t width_of(Vec2 pair) {
    return 1 + width_of_cells(pair.x, pair.y);
}

std::size_t width_of(const std::vector<int>& numbers) {
    std::size_t width = 2;
    for (const int number : numbers) width += width_of_cells(number);
    return width;
}

std::size_t width_of(const Ball& ball) {
    const bool is_plain = ball.slams == 0 && !ball.owner && !is_disc(ball);
    return width_of_cells(ball.id, ball.spin) + width_of(ball.position) + width_of(ball.velocity) +
           (is_plain ? 5 : 11) + (is_disc(ball) ? width_of_cells(ball.radius, ball.mass) : 0);
}

}  // namespace

std::size_t bytes_of_last_row(const std::vector<InputChange>& changes) {
    const std::size_t row = changes.size() - 1;
    const auto& [tick, input] = changes.back();
    const Drop& drop = input.drop;
    return (row % input_rows_per_line == 0 ? 3 : 2) +
           width_of_cells(tick - (row > 0 ? changes[row - 1].tick : 0), input.x, input.y) +
           (drop == Drop{} ? 0 : width_of_cells(drop.count, drop.x, drop.y));
}

std::size_t bytes_of(const Checkpoint& checkpoint) {
    std::size_t bytes = 40;  // its heading, and the brackets round the balls
    const auto add_line = [&](std::string_view name, const auto& value) {
        bytes += name.size() + 4 + width_of(value);
    };
    for_each_first_field(checkpoint.match, add_line);
    for_each_added_field(checkpoint.match,
                         [&]<class Value>(std::string_view name, const Value& value, bool /*is_in_use*/) {
                             if (value != Value{}) add_line(name, value);
                         });
    for (const Ball& ball : checkpoint.match.world.balls) bytes += width_of(ball) + 2;
    return bytes;
}

std::size_t bytes_to_keep_free(const Court& court) {
    constexpr std::size_t longest_ball = 7 * longest_number + 40;
    constexpr std::size_t layout = 64'000;  // headings and indents, and a checkpoint's other fields
    // Each brick may give a ball, and the lab may add discs.
    const std::size_t balls = static_cast<std::size_t>(std::max(court.serve.count, court.serve.limit)) +
                              court.world.barriers.size() + std::size_t{2} * most_discs;
    // The name is written twice, and a character may need an escape.
    return 4 * court.source.size() + layout + balls * longest_ball;
}

}  // namespace pong
