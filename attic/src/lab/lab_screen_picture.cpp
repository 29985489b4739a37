#include <fmt/format.h>

#include <algorithm>

#include "ui/play/person_input.hpp"
#include "ui/features/lab/bodies.hpp"
#include "ui/features/lab/lab_graphs.hpp"
#include "ui/features/lab/lab_picture.hpp"
#include "ui/features/lab/lab_screen.hpp"
#include "ui/features/lab/lab_tables.hpp"
#include "ui/play/court_picture.hpp"

namespace pong {
namespace {

constexpr double heading_left = 24;
constexpr double heading_width = lab_area.high.x - heading_left;

/// The court, without the bodies if the lab is to draw those itself.
void draw_apparatus(Canvas& canvas, const Scene& scene, const CourtView& view) {
    const Settings plain{.trail = TrailLength::off, .reduced_motion = true};
    if (!scene.match.world.collisions) return draw_court(canvas, scene, view, plain, Detail::diagram);
    Match empty = scene.match;
    empty.world.balls.clear();
    draw_court(canvas, {scene.court, empty, scene.events, scene.presenter, scene.blend}, view, plain,
               Detail::diagram);
}

std::string describe_freeze(const Freeze& freeze, const World& world) {
    if (!freeze.partner && world.collisions)
        return fmt::format("BOUNCE · {} and {}", name_of(freeze.contact.before),
                           name_of(freeze.contact.surface));
    if (!freeze.partner) return fmt::format("FROZEN AT A BOUNCE · {}", name_of(freeze.contact.surface));
    return fmt::format("COLLISION · {} and {}", name_of(freeze.contact.before),
                       name_of(freeze.partner->before));
}

/// A teacher's question may itself ask for a change, so it stays on show after one.
void draw_question(Canvas& canvas, const Court& court, bool is_changed) {
    const Palette& palette = canvas.palette;
    const double y = canvas.paragraph(court.question, {heading_left, 56}, heading_width,
                                      {lab_text, is_changed ? palette.quiet : palette.bright}, 3);
    if (is_changed)
        canvas.text("Changed: the question is about the original set-up.",
                    {heading_left, std::min(y, lab_area.low.y - 10)},
                    {lab_text, palette.players[Player::two]});
}

}  // namespace

void LabScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    const Scene scene = game_->scene(!freezes_.empty()  ? freezes_.front().contact.time / tick_seconds
                                     : game_->is_paused ? 1
                                                        : blend);
    draw_experiment(canvas, scene);
    draw_heading(canvas, app, scene);
    canvas.rect(lab_panel, canvas.palette.panel, 10);
    draw_numbers(canvas);
    panel_.draw(canvas, dials());
}

void LabScreen::draw_experiment(Canvas& canvas, const Scene& scene) const {
    const Court& court = game_->court();
    const World& world = scene.match.world;
    const CourtView view = CourtView::fit(court, lab_area);
    const auto arrow = [&](const Ball& body) { return flipped(body.velocity) * arrow_scale(court); };
    draw_grid(canvas, court, view);
    draw_dots(canvas, log_, view);
    draw_apparatus(canvas, scene, view);
    draw_legend(canvas, court);

    std::vector<Ball> bodies = shown_bodies();
    if (freezes_.empty()) {
        for (Ball& body : bodies) body.position = scene.position_of(body);
    } else if (const Contact& contact = freezes_.front().contact; !contact.other) {
        draw_surface(canvas, world, view, contact);
        const Vec2 at = view.point(contact.before.position);
        if (moment() == Moment::after)
            canvas.arrow(at - arrow(contact.before) * 1.12, at - arrow(contact.before) * 0.12,
                         canvas.palette.quiet);
    }
    if (world.collisions)
        draw_bodies(canvas, court, view, bodies, ball_id_,
                    freezes_.empty() ? nullptr : &freezes_.front().contact);
    const Ball* chosen = find_body(bodies, ball_id_);
    if (chosen == nullptr) return;
    const Vec2 at = view.point(chosen->position);
    // A ball that has yet to bounce would have its arrow inside the wall, so there it ends at the ball.
    if (!world.collisions && moment() == Moment::before)
        return draw_velocity(canvas, view.frame, at - arrow(*chosen), at);
    if (!world.collisions) draw_velocity(canvas, view.frame, at, at + arrow(*chosen));
    if (game_->is_paused && game_->can_edit())
        canvas.ring(ring_place(court, view, *chosen), 9, 1.5, canvas.palette.bright);
}

void LabScreen::draw_heading(Canvas& canvas, const AppState& app, const Scene& scene) const {
    const Palette& palette = canvas.palette;
    const Court& court = game_->court();
    const Match& match = scene.match;
    std::string heading = game_->has_ended() ? "LAB · the game is over"
                          : is_experiment()  ? shortened(court.name, 32)
                          : game_->is_paused ? "LAB · paused"
                                             : "LAB";
    if (!freezes_.empty()) heading = describe_freeze(freezes_.front(), match.world);
    if (const std::size_t count = freezes_passed_ + freezes_.size();
        count > 1 && !freezes_.empty() && match.world.collisions)
        heading += fmt::format(" · {} of {}", freezes_passed_ + 1, count);
    canvas.text(heading, {heading_left, 26},
                {lab_text, freezes_.empty() ? palette.bright : palette.good, Align::left, Face::bold});
    const std::string score =
        scoring(court) == Scoring::points
            ? fmt::format("{} – {} · ", match.score[Player::one], match.score[Player::two])
            : "";
    canvas.text(fmt::format("{}t = {:.3f} s", score, std::max(scene.seconds(), 0.0)), {lab_area.high.x, 26},
                {lab_text, palette.quiet, Align::right});

    if (is_experiment())
        return draw_question(canvas, court, game_->lab.arrangement || has_other_settings(court, match.world));
    const double y = canvas.paragraph(game_->no_record_note(), {heading_left, 56}, heading_width,
                                      {lab_text, palette.bad}, 2);
    if (game_->has_ended()) {
        canvas.text(hint(app, Action::again, "").keys + " starts it again.", {heading_left, y},
                    {lab_text, palette.quiet});
    } else if (game_->is_paused && game_->can_edit() && watched() != nullptr) {
        canvas.text("Drag the ball, or the tip of its arrow.", {heading_left, y}, {lab_text, palette.quiet});
    }
}

void LabScreen::draw_numbers(Canvas& canvas) const {
    const Court& court = game_->court();
    const World& world = game_->match().world;
    const std::vector<Ball> bodies = shown_bodies();
    const bool is_hidden = moment() == Moment::before;
    std::vector<MomentumChain> chains;
    if (freezes_.empty()) {
        draw_readings(canvas, court, world, bodies, watched(), pushes_.latest());
    } else if (const auto& [first, second] = freezes_.front(); second) {
        draw_collision_table(canvas, court, first, *second, bodies.size(), moment());
        chains = {{"p before", {first.before, second->before}}, {"p after"}};
        if (!is_hidden) chains.back().bodies = {first.after, second->after};
    } else {
        draw_bounce_table(canvas, court, world, first, bodies, game_->events().boost, moment());
    }
    if (!world.collisions)
        return draw_energy_graph(canvas, court, log_, game_->match().tick - (is_hidden ? 1 : 0));
    if (chains.empty()) chains = {{"momenta, tip to tail", bodies}};
    draw_momenta(canvas, world, chains);
}

std::vector<Hint> LabScreen::hints(const AppState& app) const {
    if (panel_.has_only_a_point())
        return {{"0–9", "finish the number"},
                hint(app, Action::step, "step"),
                hint(app, Action::rewind, "rewind"),
                hint(app, Action::back, "cancel")};
    if (panel_.is_typing()) return {hint(app, Action::confirm, "set it"), hint(app, Action::back, "cancel")};
    const Hint back =
        hint(app, is_experiment() ? Action::back : Action::lab, is_experiment() ? "back" : "close");
    if (has_one_button_) return {hint(app, Action::save, "export CSV"), back};
    const Hint go = hint(app, Action::pause,
                         moment() == Moment::before ? "show"
                         : game_->is_paused         ? "go on"
                                                    : "pause");
    if (!arrows_turn_dials()) {
        std::vector<Hint> hints = move_hints(game_->setup(), app);
        hints.insert(hints.end(), {go, back});
        return hints;
    }
    return {go,
            {app.key_labels[Key::p], options().predicts ? "predicting" : "predict first", Action::predict},
            hint(app, Action::again, "restart"),
            hint(app, Action::step, "step"),
            hint(app, Action::rewind, "rewind"),
            hint(app, Action::save, "export CSV"),
            back};
}

}  // namespace pong
