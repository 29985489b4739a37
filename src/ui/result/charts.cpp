#include "ui/result/charts.hpp"

namespace pong {

void draw_lead(Canvas& canvas, const Box& box, const std::vector<Story::Score>& scores, Player upper) {
    const auto lead = [&](const Story::Score& score) {
        return score.points[upper] - score.points[other(upper)];
    };
    int highest = 1;
    int lowest = -1;
    for (const Story::Score& score : scores) {
        highest = std::max(highest, lead(score));
        lowest = std::min(lowest, lead(score));
    }
    const auto y_of = [&](int points) {
        return box.low.y + box.size().y * (highest - points) / (highest - lowest);
    };
    const Palette& palette = canvas.palette;
    canvas.line({box.low.x, y_of(0)}, {box.high.x, y_of(0)}, 2, palette.lines);

    constexpr std::size_t most_steps = 120;  // a longer game is sampled
    const std::size_t steps = std::min(scores.size() - 1, most_steps);
    Vec2 from{box.low.x, y_of(0)};
    for (std::size_t index = 1; index <= steps; ++index) {
        const Vec2 to{box.low.x + box.size().x * static_cast<double>(index) / static_cast<double>(steps),
                      y_of(lead(scores[index * (scores.size() - 1) / steps]))};
        canvas.line(from, to, 4, palette.players[to.y < from.y ? upper : other(upper)]);
        from = to;
    }
    canvas.disc(from, 6, palette.bright);
}

void draw_run(Canvas& canvas, const Box& box, int returns, int best_before) {
    const Palette& palette = canvas.palette;
    const auto draw_bar = [&](double y, std::string_view label, int count, Colour colour) {
        const Box track{{box.low.x + 130, y - 9}, {box.high.x - 70, y + 9}};
        const double width = track.size().x * count / std::max({returns, best_before, 1});
        canvas.text(label, {box.low.x, y}, {17, palette.quiet});
        canvas.rect(track, palette.background, 5);
        if (count > 0)
            canvas.rect({track.low, {track.low.x + std::max(width, 10.0), track.high.y}}, colour, 5);
        canvas.text(std::to_string(count), {box.high.x, y}, {20, palette.bright, Align::right});
    };
    const double y = box.centre().y;
    draw_bar(best_before > 0 ? y - 22 : y, "this run", returns, palette.players[Player::one]);
    if (best_before > 0) draw_bar(y + 22, "best before", best_before, palette.quiet);
}

}  // namespace pong
