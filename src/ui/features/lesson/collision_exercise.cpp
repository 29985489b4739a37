// The exercises of the momentum lesson.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "game/enum_table.hpp"
#include "ui/features/lab/sums.hpp"
#include "ui/features/lesson/disc_track.hpp"
#include "ui/features/lesson/exercise.hpp"

namespace pong {
namespace {

using PageKind = LessonPage::Kind;
using DiscQuantity = CollisionQuestion::Quantity;

/// One quantity of two discs, before and after they meet.
struct QuantityTable {
    DiscQuantity quantity = DiscQuantity::momentum;
    Sum before;
    std::optional<Sum> after;  ///< nothing until they have met
    bool has_total = true;
    bool is_guess = false;  ///< `after` is a prediction, and not what really happens

    bool is_conserved() const { return after && std::abs(after->total() - before.total()) < 1e-9; }
};

Sum sum_of(DiscQuantity quantity, const CollisionQuestion& question, const DiscVelocities& velocities) {
    const auto of_disc = [&](std::size_t disc) {
        const double velocity = velocities.at(disc);
        if (quantity == DiscQuantity::velocity) return velocity;
        const double momentum = question.masses.at(disc) * velocity;
        return quantity == DiscQuantity::momentum ? momentum : momentum * velocity / 2;
    };
    return {of_disc(0), of_disc(1)};
}

constexpr EnumTable<DiscQuantity, std::string_view> quantity_headings{
    {to_tr("Velocity, m/s"), to_tr("Momentum, kg·m/s"), to_tr("Kinetic energy, J")}};

/// The room that a table needs for its words.
Vec2 table_size(const Canvas& canvas, const QuantityTable& table) {
    const TextStyle bold = diagram_style(canvas, {}, Align::left, Face::bold);
    const double width = std::max(canvas.width_of(tr(quantity_headings[table.quantity]), bold),
                                  3 * canvas.width_of(tr("before"), bold));
    return {width + margin_of(canvas), (table.has_total ? 6 : 4) * lesson_line(canvas) + 2 * spacing};
}

void draw_quantity_table(Canvas& canvas, const Box& box, const QuantityTable& table) {
    const Palette& palette = canvas.palette;
    Box room = lesson_ground(canvas, box);
    const auto next_line = [&] { return cut_top(room, lesson_line(canvas)); };
    const auto row = [&](const std::array<std::string, 3>& cells, Colour colour, Face face = Face::fixed) {
        Box line = next_line();
        const double third = line.size().x / 3;
        draw_text(canvas, cells[0], cut_left(line, third), diagram_style(canvas, colour));
        draw_text(canvas, cells[1], cut_left(line, third), diagram_style(canvas, colour, Align::right, face));
        draw_text(canvas, cells[2], line, diagram_style(canvas, colour, Align::right, face));
    };
    draw_text(canvas, tr(quantity_headings[table.quantity]), next_line(),
              diagram_style(canvas, palette.bright, Align::left, Face::bold));
    row({"", tr("before"), table.is_guess ? tr("yours") : tr("after")}, palette.quiet, Face::regular);
    const auto [was, is] = rounded_to_add_up({table.before, table.after.value_or(table.before)}, 0.01);
    const auto once_known = [&](double value) { return table.after ? lesson_number(value) : "?"; };
    row({"A", lesson_number(was.first), once_known(is.first)}, palette.players[Player::one]);
    row({"B", lesson_number(was.second), once_known(is.second)}, palette.players[Player::two]);
    if (!table.has_total) return;
    canvas.line(room.low, {room.high.x, room.low.y}, 1, palette.quiet);
    row({tr("total"), lesson_number(was.total()), once_known(is.total())}, palette.bright);
    if (!table.after) return;
    const bool is_same = table.is_conserved();
    draw_text(canvas, is_same ? tr("the same") : tr("not the same"), next_line(),
              diagram_style(canvas, is_same ? palette.good : palette.bad, Align::right, Face::bold));
}

CollisionQuestion question_with(const LessonPage& page, double answer) {
    CollisionQuestion question = page.collision;
    if (page.kind == PageKind::soften) question.elasticity = answer;
    if (page.kind == PageKind::compare)
        question.shows = {page.collision.shows.at(static_cast<std::size_t>(answer))};
    return question;
}

/// What is to happen in place of the real collision, if anything. A disc that is not asked about does as it
/// really would.
std::optional<DiscVelocities> imagined_outcome(const LessonPage& page, double answer) {
    using Unknown = CollisionQuestion::Unknown;
    if (page.kind == PageKind::ghosts) return page.collision.velocities;
    if (page.kind != PageKind::predict) return std::nullopt;
    DiscTrack real(page.collision);
    while (!real.is_done()) real.tick();
    const Unknown unknown = page.collision.predicts;
    return DiscVelocities{unknown == Unknown::b ? real.velocities()[0] : answer,
                          unknown == Unknown::a ? real.velocities()[1] : answer};
}

/// A collision with its tables, and the real one under it if it is a prediction.
class CollisionExercise : public Exercise {
public:
    CollisionExercise(const LessonPage& page, double answer);

    Motion motion() const override { return page_->dials.empty() ? Motion::loops : Motion::when_tried; }
    void tick() override;
    bool is_done() const override { return track_.is_done(); }
    std::optional<LessonVerdict> verdict() const override;
    void show(Column& column, double height, double blend) const override;

private:
    QuantityTable table(DiscQuantity quantity) const;
    bool is_right() const;
    std::string verdict_key() const;

    const LessonPage* page_;
    CollisionQuestion question_;  // the page's, with the student's elasticity or quantity
    DiscTrack track_;             // the one that the tables are about
    std::optional<DiscTrack> real_track_;
};

CollisionExercise::CollisionExercise(const LessonPage& page, double answer)
    : page_(&page),
      question_(question_with(page, answer)),
      track_(question_, imagined_outcome(page, answer)) {
    if (page.kind == PageKind::predict) real_track_.emplace(question_);
}

void CollisionExercise::tick() {
    track_.tick();
    if (real_track_) real_track_->tick();
}

QuantityTable CollisionExercise::table(DiscQuantity quantity) const {
    return {.quantity = quantity,
            .before = sum_of(quantity, question_, question_.velocities),
            .after = track_.has_collided() ? std::optional(sum_of(quantity, question_, track_.velocities()))
                                           : std::nullopt,
            .has_total = quantity != DiscQuantity::velocity || page_->kind == PageKind::compare,
            .is_guess = real_track_ && track_.has_collided() && !is_right()};
}

bool CollisionExercise::is_right() const {
    if (!real_track_) return table(question_.shows.back()).is_conserved();
    return std::ranges::equal(
        track_.velocities(), real_track_->velocities(),
        [](double predicted, double real) { return std::abs(predicted - real) < 1e-9; });
}

std::string CollisionExercise::verdict_key() const {
    constexpr EnumTable<DiscQuantity, const char*> names{{"velocity", "momentum", "energy"}};
    if (page_->kind == PageKind::compare) return names[question_.shows.back()];
    if (is_right()) return "right";
    if (page_->kind == PageKind::soften) return question_.elasticity == 0 ? "stuck" : "inelastic";

    const DiscVelocities after = track_.velocities();
    if (after[0] > after[1] + 1e-9) return "through";
    const auto momentum = [&](const DiscVelocities& velocities) {
        return sum_of(DiscQuantity::momentum, question_, velocities).total();
    };
    const std::string key = momentum(after) > momentum(question_.velocities) ? "too_high" : "too_low";
    return question_.shows.back() == DiscQuantity::momentum ? "total_" + key : key;
}

std::optional<LessonVerdict> CollisionExercise::verdict() const {
    if (page_->dials.empty() || !track_.has_collided()) return std::nullopt;
    // The page's question is about the last of its tables.
    const DiscVelocities after = track_.velocities();
    const double was = sum_of(question_.shows.back(), question_, question_.velocities).total();
    const double is = sum_of(question_.shows.back(), question_, after).total();
    const double impulse = question_.masses[1] * (after[1] - question_.velocities[1]);
    return LessonVerdict{tr(page_->verdicts.at(verdict_key()), {{"before", lesson_number(was)},
                                                                {"after", lesson_number(is)},
                                                                {"lost", lesson_number(was - is)},
                                                                {"b", lesson_number(after[1])},
                                                                {"impulse", lesson_number(impulse)}}),
                         is_right()};
}

void CollisionExercise::show(Column& column, double height, double blend) const {
    using Numbers = DiscTrack::Numbers;
    Canvas& canvas = column.canvas;
    std::vector<QuantityTable> tables;
    Vec2 least;
    for (const DiscQuantity quantity : question_.shows) {
        const Vec2 needed = table_size(canvas, tables.emplace_back(table(quantity)));
        least = {std::max(least.x, needed.x), std::max(least.y, needed.y)};
    }
    const auto add_track = [&](const DiscTrack& track, const std::string& title, Numbers numbers) {
        const double wanted = (height - least.y) / (real_track_ ? 2 : 1) - spacing;
        const Box box = column.take(DiscTrack::height_for(canvas, column.width, wanted));
        if (column.page.shows(box)) track.draw(canvas, box, title, numbers, blend);
    };
    if (real_track_) {
        add_track(track_, tr("Your prediction"), Numbers::shown);
        // Its numbers would give the answer away.
        add_track(*real_track_, tr("What really happens"), is_right() ? Numbers::shown : Numbers::hidden);
    } else {
        add_track(track_, page_->kind == PageKind::ghosts ? tr("With no rule") : tr("What really happens"),
                  Numbers::shown);
    }
    column.grid(tables.size(), least, [&](std::size_t index, const Box& cell) {
        if (column.page.shows(cell))
            draw_quantity_table(canvas, at_most(cell, {2 * least.x, least.y}), tables[index]);
    });
}

}  // namespace

std::unique_ptr<Exercise> collision_exercise(const LessonPage& page, double answer) {
    return std::make_unique<CollisionExercise>(page, answer);
}

}  // namespace pong
