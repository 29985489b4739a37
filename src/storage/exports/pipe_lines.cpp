#include "storage/exports/pipe_lines.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

#include "game/discs/plain_ball.hpp"
#include "physics/pieces/piece.hpp"
#include "storage/exports/quantities.hpp"
#include "storage/files.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

std::string ball_json(const Ball& ball) {
    const std::string body =
        is_disc(ball) ? fmt::format(R"(,"radius":{},"mass":{})", ball.radius, ball.mass) : "";
    // Adding zero turns -0 into 0.
    return fmt::format(R"({{"x":{},"y":{},"vx":{},"vy":{},"spin":{}{}}})", ball.position.x, ball.position.y,
                       ball.velocity.x + 0.0, ball.velocity.y + 0.0, ball.spin + 0.0, body);
}

std::string paddle_json(const std::optional<Paddle>& paddle) {
    if (!paddle) return "null";
    return fmt::format(R"({{"x":{},"y":{},"width":{},"height":{}}})", paddle->position.x, paddle->position.y,
                       paddle->size.x, paddle->size.y);
}

std::string point_json(Vec2 point) {
    return fmt::format("[{},{}]", point.x, point.y);
}

/// The keys that say what shape a barrier has, now that it has moved by `offset`.
std::string shape_json(const Barrier& barrier, Vec2 offset) {
    const Piece shape = shape_of(barrier);
    if (barrier.surface == Surface::bumper)
        return fmt::format(R"("radius":{},"kick":{})", shape.radius, shape.kick);
    if (barrier.surface == Surface::ramp)
        return fmt::format(R"("from":{},"to":{},"thickness":{})", point_json(shape.from + offset),
                           point_json(shape.to + offset), 2 * shape.radius);
    const Box box = box_between(shape.from, shape.to);
    const std::string exit =
        barrier.surface == Surface::portal ? R"(,"exit":)" + point_json(box.centre() + shape.travel) : "";
    return fmt::format(R"("width":{},"height":{}{})", box.size().x, box.size().y, exit);
}

std::string piece_json(const World& world, std::size_t index) {
    const Barrier& barrier = world.barriers[index];
    const Motion motion = motion_of(world, barrier);
    const Vec2 middle = middle_of(world, barrier);
    const std::string hits =
        barrier.hits > 0 ? fmt::format(R"(,"hits":{})", std::max(barrier.hits - damage_of(world, index), 0))
                         : "";
    return fmt::format(R"({{"kind":"{}","x":{},"y":{},"vx":{},"vy":{},{},"standing":{}{}}})",
                       name_of(barrier.surface), middle.x, middle.y, motion.velocity.x + 0.0,
                       motion.velocity.y + 0.0, shape_json(barrier, motion.offset), is_standing(world, index),
                       hits);
}

bool is_whole_within(double value, double low, double high) {
    return value >= low && value <= high && value == std::floor(value);
}

}  // namespace

std::string state_line(std::int64_t game, Phase phase, const Match& match) {
    const World& world = match.world;
    std::vector<std::string> balls;
    std::ranges::transform(world.balls, std::back_inserter(balls), ball_json);
    if (phase == Phase::waiting && !has_plain_ball(world)) balls.push_back(ball_json(match.next_serve));
    std::vector<std::string> pieces(world.barriers.size());
    for (std::size_t index = 0; index < pieces.size(); ++index) pieces[index] = piece_json(world, index);
    const std::string_view phase_name = phase == Phase::over    ? "over"
                                        : phase == Phase::rally ? "rally"
                                                                : "waiting";
    return fmt::format(R"({{"game":{},"tick":{},"phase":"{}","score":[{}],"rally":{},"size":[{},{}],)"
                       R"("balls":[{}],"paddles":[{},{}],"pieces":[{}]}})"
                       "\n",
                       game, match.tick, phase_name, fmt::join(match.score, ","), match.rally, world.size.x,
                       world.size.y, fmt::join(balls, ","), paddle_json(world.paddles[Player::one]),
                       paddle_json(world.paddles[Player::two]), fmt::join(pieces, ","));
}

Answer parse_answer(std::string_view line, std::int64_t line_number) {
    line = without_byte_order_mark(line);
    std::vector<double> numbers;
    std::istringstream words{std::string(line)};
    for (std::string word; words >> word;) {
        char* end = nullptr;
        const double number = std::strtod(word.c_str(), &end);
        numbers.push_back(end == word.data() + word.size() ? number : std::nan(""));
    }
    if (numbers.size() == 2) numbers.push_back(1);
    if (line.size() <= longest_answer && numbers.size() == 3 &&
        is_whole_within(numbers[0], -full_push, full_push) &&
        is_whole_within(numbers[1], -full_push, full_push) && is_whole_within(numbers[2], 1, longest_hold)) {
        return {{static_cast<int>(numbers[0]), static_cast<int>(numbers[1])}, static_cast<int>(numbers[2])};
    }

    std::string shown(line.substr(0, std::min<std::size_t>(line.find('\r'), 40)));
    std::ranges::replace_if(
        shown, [](char c) { return c < ' ' || c > '~'; }, '?');
    const std::string found =
        line.size() > longest_answer ? fmt::format("over {} bytes long", longest_answer) : '"' + shown + '"';
    throw BadInput(fmt::format(
        "line {} of the pipe player's input is {}. It must be X Y or X Y TICKS: whole numbers, with X and Y "
        "from -{} to {} and TICKS from 1 to {}",
        line_number, found, full_push, full_push, longest_hold));
}

}  // namespace pong
