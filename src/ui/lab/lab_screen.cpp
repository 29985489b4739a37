#include "ui/lab/lab_screen.hpp"

#include <fmt/format.h>

#include "physics/contacts.hpp"
#include "ui/input/person_input.hpp"
#include "ui/lab/lab_picture.hpp"
#include "ui/picture/court_picture.hpp"
#include "ui/replay/saving.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {
namespace {

constexpr double serve_arrow = 110;  // canvas units. Arrows grow as the root of the speed, so that all fit
constexpr double grip_radius = 22;
constexpr Tick rewind_ticks = 6;

CourtView view_of(const Game& game) {
    return CourtView::fit(game.court(), lab_area);
}

bool may_change(const Game& game, AppState& app) {
    if (game.is_replay()) app.notice = "A replay cannot be changed. Open the lab in a game to experiment.";
    return !game.is_replay();
}

}  // namespace

Lab::Lab(const Game& game, Start start) : is_halted_(start == Start::halted) {
    // The dots and the graph start with what has just happened, unless a crowd makes that slow to play again.
    if (game.match().world.balls.size() <= 100 && !game.timeline().is_full()) {
        Timeline past(game.timeline().replay());
        for (past.seek(game.match().tick - LabLog::span); past.match().tick < game.match().tick;
             past.play()) {
            const std::vector<Ball>& balls = past.match().world.balls;
            log_.observe(past.match(), balls.empty() ? nullptr : &balls.front());
        }
    }
    if (const Ball* ball = watched(game)) ball_id_ = ball->id;
    log_.observe(game.match(), watched(game));
}

void Lab::handle(const Command& command, Game& game, AppState& app) {
    const int way = command.action == Action::up || command.action == Action::left ? -1 : 1;
    switch (command.action) {
        case Action::pause:
        case Action::confirm:
            go_on();
            app.controls.spend_press();
            break;
        case Action::interrupt:
            is_halted_ = true;
            grip_ = Grip::nothing;
            break;
        case Action::step: step(game, app); break;
        case Action::rewind: rewind(game, app); break;
        case Action::save: export_for_player(game, app); break;
        case Action::up:
        case Action::down:
            if (!arrows_turn_dials(game) || command.is_repeat) break;
            if (has_chosen_dial_)
                dial_ = static_cast<Dial>(cycled(static_cast<std::size_t>(dial_), way, dial_count));
            has_chosen_dial_ = true;
            break;
        case Action::left:
        case Action::right:
            if (arrows_turn_dials(game) && has_chosen_dial_)
                turn(dials_.slider(dial_, game, watched(game)).share, way, game, app);
            break;
        case Action::press:
            grab(command.at, game);
            if (grip_ == Grip::dial) drag(command.at, game, app);
            break;
        case Action::point: drag(command.at, game, app); break;
        case Action::release: grip_ = Grip::nothing; break;
        default: break;
    }
}

void Lab::observe(Game& game) {
    const Ball* ball = watched(game);
    if (game.events().served || (ball != nullptr && ball->id != ball_id_)) log_.break_path();
    ball_id_ = ball != nullptr ? ball->id : 0;
    log_.observe(game.match(), ball);
    if (dials_.pace() < 1) game.mark_changed();

    bounces_.clear();
    for (const Contact& contact : contacts_of(game.events().contacts, ball_id_)) {
        if (contact.touch != Touch::out && dials_.freezes()) bounces_.push_back(contact);
    }
    is_halted_ |= !bounces_.empty();
    has_chosen_dial_ &= bounces_.empty();
}

const Ball* Lab::watched(const Game& game) const {
    const std::vector<Ball>& balls = game.match().world.balls;
    const auto found = std::ranges::find(balls, ball_id_, &Ball::id);
    return found != balls.end() ? &*found : balls.empty() ? nullptr : &balls.front();
}

Vec2 Lab::shown_position(const Game& game, const Ball& ball) const {
    return view_of(game).point(bounces_.empty() ? ball.position : bounces_.front().after.position);
}

Vec2 Lab::arrow(const Game& game, Vec2 velocity) const {
    const double speed = length(velocity);
    const double size = serve_arrow * std::sqrt(speed / game.court().serve.speed);
    return speed == 0 ? Vec2{}
                      : flipped(velocity) *
                            (std::clamp(size, grip_ == Grip::arrow ? 0.0 : 48.0, 2 * serve_arrow) / speed);
}

bool Lab::arrows_turn_dials(const Game& game) const {
    return is_halted_ || game.is_replay() || !game.setup().has_person();
}

void Lab::go_on() {
    if (!bounces_.empty()) bounces_.erase(bounces_.begin());
    is_halted_ = !is_halted_ || !bounces_.empty();
    grip_ = Grip::nothing;
}

/// It stops at a change made by hand, so that an experiment can be run again and is not undone by accident.
void Lab::rewind(Game& game, AppState& app) {
    const Tick now = game.match().tick;
    Tick target = now - rewind_ticks;
    for (const Checkpoint& checkpoint : game.timeline().checkpoints()) {
        if (checkpoint.is_edit && checkpoint.match.tick < now)
            target = std::max(target, checkpoint.match.tick);
    }
    if (game.timeline().is_full()) app.notice = "This game is too long to rewind.";
    game.seek(target);
    is_halted_ = true;
    after_change(game);
}

void Lab::step(Game& game, const AppState& app) {
    if (!bounces_.empty()) {
        bounces_.erase(bounces_.begin());
    } else {
        game.mark_changed();
        game.tick(People().inputs(game, app, std::nullopt));
        observe(game);
    }
    is_halted_ = true;
}

void Lab::grab(Vec2 at, const Game& game) {
    for (std::size_t index = 0; index < dial_count; ++index) {
        if (!dials_.slider(static_cast<Dial>(index), game, nullptr).is_under(at)) continue;
        dial_ = static_cast<Dial>(index);
        has_chosen_dial_ = true;
        grip_ = Grip::dial;
        return;
    }
    const Ball* current = watched(game);
    if (current == nullptr) return;
    const Vec2 centre = shown_position(game, *current);
    const Vec2 tip =
        centre + arrow(game, bounces_.empty() ? current->velocity : bounces_.front().after.velocity);
    if (length(at - tip) < grip_radius) grip_ = Grip::arrow;
    if (length(at - centre) < std::min(grip_radius, length(at - tip))) grip_ = Grip::ball;
    for (const Ball& ball : game.match().world.balls) {
        if (grip_ != Grip::nothing || length(at - view_of(game).point(ball.position)) >= grip_radius)
            continue;
        grip_ = Grip::ball;
        ball_id_ = ball.id;
        log_.break_path();
        after_change(game);
    }
    is_halted_ |= grip_ != Grip::nothing;
}

void Lab::drag(Vec2 at, Game& game, AppState& app) {
    if (grip_ == Grip::dial) return turn(dials_.slider(dial_, game, nullptr).share_at(at), 0, game, app);
    if (grip_ == Grip::nothing || watched(game) == nullptr || !may_change(game, app)) return;

    const World& world = game.match().world;
    Ball ball = *watched(game);
    if (grip_ == Grip::ball) {
        ball.position =
            nearest_in(grown({{}, world.size}, -world.ball_radius), view_of(game).court_point(at));
        if (!is_clear(world, ball.position)) return;
        log_.break_path();
    } else {
        const Vec2 pull = flipped(at - view_of(game).point(ball.position)) / serve_arrow;
        const double size = std::min(length(pull), 2.0);
        ball.velocity = size == 0 ? Vec2{} : pull * (size * size * game.court().serve.speed / length(pull));
    }
    game.edit(with_ball(world, ball));
    after_change(game);
}

void Lab::turn(double share, int notches, Game& game, AppState& app) {
    const bool changes_world = dial_ < Dial::slow_motion;
    if (changes_world && !may_change(game, app)) return;
    dials_.turn(dial_, share, notches, game, watched(game));
    if (changes_world) after_change(game);
}

void Lab::after_change(const Game& game) {
    bounces_.clear();
    log_.observe(game.match(), watched(game));
}

void Lab::draw(Canvas& canvas, const Game& game, const AppState& app, double blend) const {
    const Palette& palette = canvas.palette;
    const Match& match = game.match();
    const CourtView view = view_of(game);
    const Contact* bounce = bounces_.empty() ? nullptr : &bounces_.front();
    const Scene scene = game.scene(bounce != nullptr ? bounce->time / tick_seconds : is_halted_ ? 1 : blend);

    draw_grid(canvas, match.world, view);
    draw_dots(canvas, log_, view);
    draw_court(canvas, scene, view, {.trail = TrailLength::off, .reduced_motion = true}, Detail::diagram);
    canvas.rect(lab_panel, palette.panel, 10);  // before the arrows, which may reach over it
    if (const Ball* ball = watched(game)) {
        const Vec2 at = view.point(bounce != nullptr ? bounce->after.position : scene.position_of(*ball));
        if (bounce != nullptr) {
            draw_surface(canvas, match.world, view, *bounce);
            const Vec2 incoming = arrow(game, bounce->before.velocity);
            canvas.arrow(at - incoming * 1.12, at - incoming * 0.12, palette.quiet);
        }
        draw_velocity(canvas, view.frame, at,
                      at + arrow(game, bounce != nullptr ? bounce->after.velocity : ball->velocity));
    }

    std::string heading = game.has_ended() ? "LAB · the game is over" : is_halted_ ? "LAB · paused" : "LAB";
    if (is_halted_ && !game.is_replay() && watched(game) != nullptr)
        heading += " · drag the ball or its arrow";
    if (bounce != nullptr) heading = fmt::format("FROZEN AT A BOUNCE · {}", name_of(bounce->surface));
    canvas.text(heading, {lab_area.low.x, 30},
                {20, bounce != nullptr ? palette.good : palette.bright, Align::left, Weight::bold});
    const std::string score =
        scoring(game.court()) == Scoring::points
            ? fmt::format("{} – {} · ", match.score[Player::one], match.score[Player::two])
            : "";
    canvas.text(fmt::format("{}t = {:.3f} s", score, std::max(scene.seconds(), 0.0)), {lab_panel.high.x, 30},
                {17, palette.quiet, Align::right});

    if (bounce != nullptr) {
        draw_bounce_table(canvas, match.world, *bounce, game.events().boost);
    } else {
        draw_readings(canvas, match.world, watched(game));
    }
    draw_energy_graph(canvas, log_, match.tick);
    for (std::size_t index = 0; index < dial_count; ++index) {
        const auto dial = static_cast<Dial>(index);
        dials_.slider(dial, game, watched(game))
            .draw(canvas, dial == dial_ && has_chosen_dial_ && arrows_turn_dials(game) &&
                              app.controls.last_device() != Device::pointer);
    }
}

std::vector<Hint> Lab::hints(const Game& game, const AppState& app) const {
    std::vector<Hint> hints = arrows_turn_dials(game) ? std::vector{menu_hint(Axis::y, "pick a slider"),
                                                                    menu_hint(Axis::x, "move it")}
                                                      : move_hints(game.setup(), app, Mouse::busy);
    hints.insert(hints.end(), {hint(app, Action::pause, is_halted_ ? "go on" : "pause"),
                               hint(app, Action::step, "step"), hint(app, Action::rewind, "rewind"),
                               hint(app, Action::save, "export CSV"), hint(app, Action::lab, "close")});
    return hints;
}

}  // namespace pong
