#include "ui/play/score/result.hpp"

#include <fmt/format.h>

#include "ui/hooks.hpp"
#include "ui/kit/column.hpp"
#include "ui/play/picture/sparks.hpp"
#include "ui/play/score/players.hpp"

namespace pong {
namespace {

constexpr int deaf_ticks = ticks_per_second / 2;  // a press this early was meant for the game
constexpr std::size_t most_result_buttons = 4;

void show_figures(Column& column, const std::vector<ResultFigure>& figures) {
    if (figures.empty()) return;
    Canvas& canvas = column.canvas;
    const TextStyle value = styled(canvas, Style::heading, Align::centre);
    const TextStyle label = styled(canvas, Style::small, Align::centre);
    const double width = cell_of({{}, {column.width, 0}}, 0, figures.size()).size().x;
    double label_height = 0;
    for (const ResultFigure& figure : figures)
        label_height = std::max(label_height, text_height(canvas, figure.label, width, label));
    const Box row = column.take(value.size * line_spacing + label_height);
    for (std::size_t place = 0; place < figures.size(); ++place) {
        Box cell = cell_of(row, place, figures.size());
        draw_text(canvas, figures[place].label, cut_bottom(cell, label_height), label);
        draw_text(canvas, figures[place].value, cell, value);
    }
}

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

Result outcome_of(const GameOnScreen& game) {
    Result result = contest_on(game.court()).outcome(game);
    for (const auto& layer : game.layers()) {
        layer->add_figures(game.session(), result.figures);
        layer->edit_result(game.session(), result);
    }
    return result;
}

Player first_in_score(const Setup& setup) {
    return setup.has_person() && !setup.has_two_people() ? first_person(setup)
                                                         : left_player(setup.court.world);
}

std::string score_text(const PerPlayer<int>& counts, const Setup& setup) {
    const Player first = first_in_score(setup);
    return fmt::format("{} – {}", counts[first], counts[other(first)]);
}

bool ResultView::is_throwing_confetti(const Settings& settings) const {
    return result.has_confetti && !settings.reduced_motion && age_ * tick_seconds < confetti_seconds;
}

double ResultView::pace(const Settings& settings) const {
    return age_ < deaf_ticks || is_throwing_confetti(settings) ? 1 : 0;
}

void ResultView::show(Page& page, const std::vector<Button>& extras, AppState& app, double blend) {
    const Palette& palette = page.canvas.palette;
    draw_backdrop(page.canvas, 0.85);
    if (is_throwing_confetti(app.settings)) draw_confetti(page.canvas, (age_ + blend) * tick_seconds);

    const Colour colour =
        result.heading_colour.value_or(result.winner ? palette.players[*result.winner] : palette.bright);
    const auto body = [&](Column& column) {
        if (result.emblem) result.emblem(column);
        const TextStyle heading = styled(page.canvas, Style::title, colour, Align::centre);
        draw_text(page.canvas, result.heading, column.take(heading.size * 1.1), heading);
        column.text(result.score, Style::heading, Align::centre);
        column.text(result.good_news, Style::body, palette.good, Align::centre);
        for (const std::string& note : result.notes) column.text(note, Style::small, Align::centre);
        if (result.remark) result.remark(column);
        if (result.details) result.details(column);
        show_figures(column, result.figures);
    };
    const Act go_back = [&app] { app.go(GoBack{}); };
    const Act leave = [&app, go_back, words = result.leaving_question] {
        words.empty() ? go_back() : app.go(Question{words, tr("Leave"), go_back});
    };
    page.dialog(shows_more_ ? "more" : "result", body,
                [&](Column& column) { show_choices(column, extras, leave); });
    for (const Button& extra : extras) {
        if (extra.press && extra.shortcut != Action::none) page.on(extra.shortcut, extra.press);
    }
    page.announce(listed({result.heading, result.score, result.good_news}));
    // A key that is still held from the last rally must not move the focus.
    page.listen([is_deaf = age_ < deaf_ticks](const Command& command) {
        return command.is_repeat || (is_deaf && command.action != Action::fullscreen);
    });
}

void ResultView::show_choices(Column& column, const std::vector<Button>& extras, const Act& leave) {
    std::vector<Button> rest = extras;
    if (shows_more_) {
        rest.push_back({tr("Back"), [this] { shows_more_ = false; }, Action::back});
        return column.buttons(rest);
    }
    std::vector<Button> choices = result.choices;
    if (!choices.empty()) choices.front().emphasis = Emphasis::primary;
    const std::size_t room = most_result_buttons - 1 - std::min(choices.size(), most_result_buttons - 2);
    if (rest.size() > room) {
        choices.insert(choices.end(), extras.begin(), extras.begin() + static_cast<std::ptrdiff_t>(room - 1));
        rest = {{tr("More"), [this] { shows_more_ = true; }}};
    }
    for (const Button& choice : choices) column.button(choice);
    rest.push_back({tr("Leave"), leave, Action::back});
    column.buttons(rest);
}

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
