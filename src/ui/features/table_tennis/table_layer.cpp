#include <fmt/format.h>

#include "game/forecast.hpp"
#include "game/table_tennis/laws.hpp"
#include "game/table_tennis/table.hpp"
#include "ui/features/layers.hpp"
#include "ui/play/picture/court_picture.hpp"
#include "ui/play/picture/hud.hpp"
#include "ui/play/score/result.hpp"

namespace pong {
namespace {

void draw_landing(Canvas& canvas, const Match& match, const Ball& ball, const CourtView& view) {
    const World& world = match.world;
    Flight flight{ball};
    const std::optional<Contact> contact = next_contact(world, flight, 3);
    if (!contact || !is_on_table(*contact)) return;
    const Vec2 mark = view.point(contact->before.position - Vec2{0, world.ball_radius});
    canvas.rect(box_around(mark - Vec2{0, 2}, {28 * view.zoom(), 4}), canvas.palette.players[match.striker],
                2);

    // Counted back from the landing, so that the dots stand still while the ball passes over them.
    constexpr double gap = 0.03;  // seconds
    for (int dot = 1; dot <= 6 && dot * gap < flight.time; ++dot) {
        canvas.disc(view.point(ball_after(world, ball, flight.time - dot * gap).position), 1.6,
                    faded(canvas.palette.quiet, 1 - dot / 8.0));
    }
}

void draw_table_part(Canvas& canvas, const Barrier& barrier, const CourtView& view) {
    const Palette& palette = canvas.palette;
    const Box box = view.box(barrier.box);
    if (barrier.surface == Surface::net)
        return canvas.rect(box_around(box.centre(), {4, box.size().y}),
                           mix(palette.quiet, palette.bright, 0.7), 1);
    if (barrier.surface != Surface::table) return;
    for (const double share : {0.11, 0.89}) {
        const double x = box.low.x + share * box.size().x;
        canvas.rect({{x - 5 * view.zoom(), box.high.y}, {x + 5 * view.zoom(), view.frame.high.y}},
                    palette.lines);
    }
    canvas.rect(box, mix(palette.background, palette.good, 0.6), 2);
    canvas.rect({box.low, {box.high.x, box.low.y + 2}}, mix(palette.quiet, palette.bright, 0.7));
}

void draw_server(Canvas& canvas, const Scene& scene, const CourtView& view) {
    const auto* rules = std::get_if<TableTennisRules>(&scene.court.rules);
    if (rules == nullptr) return;
    const Player serving = server(*rules, scene.match);
    const double cell = 18 * view.zoom();  // of the score's digits, which this is under
    const Vec2 at{view.frame.centre().x + (serving == left_player(scene.match.world) ? -5.9 : 5.9) * cell,
                  view.frame.low.y + 7 * cell + 12};
    canvas.text(tr("serve"), at,
                styled(canvas, Style::small, canvas.palette.players[serving], Align::centre));
}

void draw_racket(Canvas& canvas, const CourtView& view, const Paddle& racket, Vec2 centre, Colour colour) {
    const double handle_width = std::min(6 * view.zoom(), 6.0);
    const Vec2 lean = direction(90 + racket.tilt * inward(racket.side).x);
    const Vec2 half =
        lean * (racket.size.y * view.scale.y / 2);  // in the canvas's units, with the court's directions
    const Vec2 neck = half * -0.9;

    // Near the table the handle folds back. The racket is drawn between two ticks, so take the lower.
    const double lowest = racket.position.y - std::max(racket.velocity.y, 0.0) * tick_seconds;
    const double most_drop = (lowest - racket.room.low.y) * view.scale.y + neck.y - handle_width / 2;
    Vec2 handle = half * -0.75;
    if (-handle.y > most_drop) {
        const double back = std::sqrt(std::max(dot(handle, handle) - most_drop * most_drop, 0.0));
        handle = {-inward(racket.side).x * back, -most_drop};
    }
    canvas.line(centre + view.way(neck), centre + view.way(neck + handle), handle_width,
                canvas.palette.quiet);
    canvas.line(centre + view.way(neck), centre - view.way(neck),
                std::max(racket.size.x * view.scale.x, 1.5 * handle_width), colour);
}

std::string umpires_words(Call call) {
    switch (call) {
        case Call::let: return tr("Let: the serve touched the net");
        case Call::bad_serve: return tr("Bad serve");
        case Call::out: return tr("Out");
        case Call::not_over: return tr("Not over the net");
        case Call::missed: return tr("Missed");
        case Call::double_bounce: return tr("Second bounce");
        case Call::double_hit: return tr("Hit twice");
        case Call::volley: return tr("Volley: let it bounce first");
        default: return "";
    }
}

bool has_umpire(const Court& court) {
    return std::holds_alternative<TableTennisRules>(court.rules);
}

class TableLayer : public CourtLayer {
public:
    void observe(const Session& session, Audience /*audience*/) override {
        while (!top_speeds_.empty() && top_speeds_.back().tick >= session.match.tick)
            top_speeds_.pop_back();  // after a rewind
        for (const Ball& ball : session.match.world.balls) {
            const double speed = length(ball.velocity);
            if (top_speeds_.empty() || speed > top_speeds_.back().speed)
                top_speeds_.push_back({session.match.tick, speed});
        }
    }

    void draw(const Drawing& drawing, Pass pass) const override {
        const auto& [canvas, scene, view, settings, detail] = drawing;
        const World& world = scene.match.world;
        if (pass != Pass::effects) return;
        for (const Barrier& barrier : world.barriers) draw_table_part(canvas, barrier, view);
        if (detail != Detail::full) return;
        draw_server(canvas, scene, view);
        if (scene.match.phase == Phase::rally && world.balls.size() == 1 && table_of(world))
            draw_landing(canvas, scene.match, world.balls.front(), view);
    }

    bool draw_paddle(const Drawing& drawing, Player player) const override {
        const Paddle& paddle = drawing.scene.match.world.paddles[player].value();
        if (is_racket(paddle))
            draw_racket(drawing.canvas, drawing.view, paddle, paddle_box(drawing, player).centre(),
                        paddle_colour(drawing, player));
        return is_racket(paddle);
    }

    void voice(const Session& session, const Contact& contact, std::optional<Sound>& sound) const override {
        if (contact.touch == Touch::out && has_umpire(session.setup.court))
            sound.reset();  // the ball may be long dead
        if (!sound || contact.touch == Touch::out) return;
        if (contact.after.struck_by) sound->cue = Cue::racket;
        if (contact.surface != Surface::table && contact.surface != Surface::net) return;
        sound->cue = contact.surface == Surface::table ? Cue::table : Cue::net;
        sound->loudness = loudness_of(session.setup.court, contact);
    }

    void edit_sounds(const Session& session, std::vector<Sound>& sounds) const override {
        if (session.events.served && has_umpire(session.setup.court))
            sounds.push_back(
                {Cue::racket, 0.4, pan_of(session.match.world, session.match.next_serve.position)});
    }

    void edit_hud(const Scene& scene, Hud& hud) const override {
        if (scene.presenter.ruling && hud.ruling.empty())
            hud.ruling = umpires_words(scene.presenter.ruling->call);
    }

    void add_hints(const Setup& setup, const AppState& /*app*/, Hints which,
                   std::vector<Hint>& hints) const override {
        if (setup.has_person() && (which == Hints::all || !hints.empty()))
            hints.push_back({"", tr("Move as you hit, to drive or spin")});
    }

    /// Only a table's court is sure to be in metres.
    void add_figures(const Session& session, std::vector<ResultFigure>& figures) const override {
        if (!table_of(session.match.world) || top_speeds_.empty()) return;
        figures.push_back(
            {tr("{speed} m/s", {{"speed", tr_number(fmt::format("{:.1f}", top_speeds_.back().speed))}}),
             tr("fastest ball")});
    }

private:
    struct TopSpeed {
        Tick tick = 0;
        double speed = 0;
    };

    std::vector<TopSpeed> top_speeds_;  // each higher than the one before
};

}  // namespace

std::unique_ptr<CourtLayer> table_layer() {
    return std::make_unique<TableLayer>();
}

}  // namespace pong
