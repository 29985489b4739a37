#include "ui/play/charts.hpp"

#include "ui/kit/column.hpp"

namespace pong {
namespace {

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

}  // namespace

Fill lead_chart(const Story& story, Player upper) {
    return [scores = story.scores, upper](Column& column) {
        draw_lead(column.canvas, grown(column.take(is_compact(column.canvas) ? 56 : 72), -spacing), scores,
                  upper);
    };
}

Fill run_chart(int returns, int best_before) {
    if (best_before == 0) return {};
    return [=](Column& column) {
        const Palette& palette = column.canvas.palette;
        const auto show_bar = [&](const std::string& words, int count, Colour colour) {
            column.text(words, Style::small);
            Box track = column.take(10);
            column.canvas.rect(track, palette.background, 5);
            column.canvas.rect(
                cut_left(track, std::max(column.width * count / std::max(returns, best_before), 10.0)),
                colour, 5);
        };
        show_bar(tr("This time: {returns}", {{"returns", returns}}), returns, palette.players[Player::one]);
        show_bar(tr("Best before: {returns}", {{"returns", best_before}}), best_before, palette.quiet);
    };
}

}  // namespace pong
