#include "ui/lab/lab_screen.hpp"

#include <fmt/format.h>

#include "physics/contacts.hpp"
#include "ui/input/person_input.hpp"
#include "ui/lab/lab_picture.hpp"
#include "ui/picture/court_picture.hpp"
#include "ui/replay/saving.hpp"
#include "ui/replay/seek_job.hpp"
#include "ui/widgets/menu.hpp"

namespace pong {
namespace {

constexpr double serve_arrow = 110;  // canvas units. Arrows grow as the root of the speed, so that all fit
constexpr double grip_radius = 22;
constexpr Tick rewind_ticks = 6;

CourtView view_of(const GameOnScreen& shown) {
    return CourtView::fit(shown.court(), lab_area);
}

/// What has just happened, for the dots and the graph. It is empty if a crowd makes that slow to play again.
LabLog recent_past(const RecordedGame& game) {
    const Tick now = game.match().tick;
    Playback past = game.playback();
    past.approach(std::clamp(now - LabLog::span, Tick{0}, past.replay().length()));
    LabLog log;
    for (Tick work = 6 * work_per_slice; past.match().tick < now && !past.has_ended(); past.tick()) {
        work -= work_of_tick(past.match());
        if (work < 0) return {};
        const std::vector<Ball>& balls = past.match().world.balls;
        log.observe(past.match(), balls.empty() ? nullptr : &balls.front());
    }
    return log;
}

}  // namespace

LabScreen::LabScreen(std::shared_ptr<RecordedGame> shown)
    : game_(std::move(shown)), log_(recent_past(*game_)) {
    if (const Ball* ball = watched()) ball_id_ = ball->id;
    log_.observe(game_->match(), watched());
}

Navigation LabScreen::handle(const Command& command, AppState& app) {
    const int way = command.action == Action::up || command.action == Action::left ? -1 : 1;
    switch (command.action) {
        case Action::lab:
        case Action::back: game_->is_paused &= !game_->has_ended(); return GoBack{};
        case Action::pause:
        case Action::confirm:
            go_on();
            app.controls.spend_press();
            break;
        case Action::interrupt:
            game_->is_paused = true;
            grip_ = Grip::nothing;
            break;
        case Action::step: step(app); break;
        case Action::rewind: rewind(app); break;
        case Action::save: export_for_player(*game_, app); break;
        case Action::up:
        case Action::down:
            if (!arrows_turn_dials() || command.is_repeat) break;
            if (has_chosen_dial_)
                dial_ = static_cast<Dial>(cycled(static_cast<std::size_t>(dial_), way, count_of<Dial>));
            has_chosen_dial_ = true;
            break;
        case Action::left:
        case Action::right:
            if (arrows_turn_dials() && has_chosen_dial_)
                turn(dials_.slider(dial_, *game_, watched()).share, way, app);
            break;
        case Action::press:
            grab(command.at);
            if (grip_ == Grip::dial) drag(command.at, app);
            break;
        case Action::point: drag(command.at, app); break;
        case Action::release: grip_ = Grip::nothing; break;
        default: break;
    }
    return Stay{};
}

double LabScreen::pace(const AppState& /*app*/) const {
    return game_->is_paused || game_->is_still() ? 0 : game_->pace() * dials_.pace();
}

void LabScreen::tick(AppState& app) {
    const bool had_ended = game_->has_ended();
    game_->has_had_help |= dials_.pace() < 1;
    game_->tick(app);
    if (had_ended) return;

    const Ball* ball = watched();
    if (game_->events().served || (ball != nullptr && ball->id != ball_id_)) log_.break_path();
    ball_id_ = ball != nullptr ? ball->id : 0;
    log_.observe(game_->match(), ball);

    bounces_.clear();
    for (const Contact& contact : contacts_of(game_->events().contacts, ball_id_)) {
        if (contact.touch != Touch::out && dials_.freezes()) bounces_.push_back(contact);
    }
    game_->is_paused |= !bounces_.empty();
    has_chosen_dial_ &= bounces_.empty();
}

const Ball* LabScreen::watched() const {
    const std::vector<Ball>& balls = game_->match().world.balls;
    const auto found = std::ranges::find(balls, ball_id_, &Ball::id);
    return found != balls.end() ? &*found : balls.empty() ? nullptr : &balls.front();
}

Vec2 LabScreen::shown_position(const Ball& ball) const {
    return view_of(*game_).point(bounces_.empty() ? ball.position : bounces_.front().after.position);
}

Vec2 LabScreen::arrow(Vec2 velocity) const {
    const double speed = length(velocity);
    const double size = serve_arrow * std::sqrt(speed / game_->court().serve.speed);
    return speed == 0 ? Vec2{}
                      : flipped(velocity) *
                            (std::clamp(size, grip_ == Grip::arrow ? 0.0 : 48.0, 2 * serve_arrow) / speed);
}

bool LabScreen::arrows_turn_dials() const {
    return game_->is_paused || !game_->can_edit() || !game_->setup().has_person();
}

bool LabScreen::may_change(AppState& app) const {
    if (!game_->can_edit()) app.notice = "A replay cannot be changed. Open the lab in a game to experiment.";
    return game_->can_edit();
}

void LabScreen::go_on() {
    if (!bounces_.empty()) bounces_.erase(bounces_.begin());
    game_->is_paused = !game_->is_paused || !bounces_.empty();
    grip_ = Grip::nothing;
}

/// It stops at a change made by hand, so that an experiment can be run again and is not undone by accident.
void LabScreen::rewind(AppState& app) {
    game_->is_paused = true;
    app.notice = game_->rewind_refusal();
    if (!app.notice.empty()) return;

    const Tick now = game_->match().tick;
    Tick target = now - rewind_ticks;
    Playback past = game_->playback();
    for (const Checkpoint& checkpoint : past.replay().checkpoints) {
        if (checkpoint.is_edit && checkpoint.tick() < now) target = std::max(target, checkpoint.tick());
    }
    app.job = std::make_shared<SeekJob>(*game_, std::move(past), target, [this] { after_change(); });
}

void LabScreen::step(AppState& app) {
    if (!bounces_.empty()) {
        bounces_.erase(bounces_.begin());
    } else {
        game_->has_had_help = true;
        tick(app);
    }
    game_->is_paused = true;
}

void LabScreen::grab(Vec2 at) {
    for (std::size_t index = 0; index < count_of<Dial>; ++index) {
        if (!dials_.slider(static_cast<Dial>(index), *game_, nullptr).is_under(at)) continue;
        dial_ = static_cast<Dial>(index);
        has_chosen_dial_ = true;
        grip_ = Grip::dial;
        return;
    }
    const Ball* current = watched();
    if (current == nullptr) return;
    const Vec2 centre = shown_position(*current);
    const Vec2 tip = centre + arrow(bounces_.empty() ? current->velocity : bounces_.front().after.velocity);
    if (length(at - tip) < grip_radius) grip_ = Grip::arrow;
    if (length(at - centre) < std::min(grip_radius, length(at - tip))) grip_ = Grip::ball;
    for (const Ball& ball : game_->match().world.balls) {
        if (grip_ != Grip::nothing || length(at - view_of(*game_).point(ball.position)) >= grip_radius)
            continue;
        grip_ = Grip::ball;
        ball_id_ = ball.id;
        log_.break_path();
        after_change();
    }
    game_->is_paused |= grip_ != Grip::nothing;
}

void LabScreen::drag(Vec2 at, AppState& app) {
    if (grip_ == Grip::dial) return turn(dials_.slider(dial_, *game_, nullptr).share_at(at), 0, app);
    if (grip_ == Grip::nothing || watched() == nullptr || !may_change(app)) return;

    const World& world = game_->match().world;
    Ball ball = *watched();
    if (grip_ == Grip::ball) {
        ball.position =
            nearest_in(grown({{}, world.size}, -world.ball_radius), view_of(*game_).court_point(at));
        if (!is_clear(world, ball.position)) return;
        log_.break_path();
    } else {
        const Vec2 pull = flipped(at - view_of(*game_).point(ball.position)) / serve_arrow;
        const double size = std::min(length(pull), 2.0);
        ball.velocity = size == 0 ? Vec2{} : pull * (size * size * game_->court().serve.speed / length(pull));
    }
    game_->edit(with_ball(world, ball));
    after_change();
}

void LabScreen::turn(double share, int notches, AppState& app) {
    if (changes_world(dial_) && !may_change(app)) return;
    dials_.turn(dial_, share, notches, *game_, watched());
    if (changes_world(dial_)) after_change();
}

void LabScreen::after_change() {
    bounces_.clear();
    log_.observe(game_->match(), watched());
}

void LabScreen::draw(Canvas& canvas, const AppState& app, double blend) const {
    const Palette& palette = canvas.palette;
    const Match& match = game_->match();
    const CourtView view = view_of(*game_);
    const Contact* bounce = bounces_.empty() ? nullptr : &bounces_.front();
    const Scene scene = game_->scene(bounce != nullptr  ? bounce->time / tick_seconds
                                     : game_->is_paused ? 1
                                                        : blend);

    draw_grid(canvas, match.world, view);
    draw_dots(canvas, log_, view);
    draw_court(canvas, scene, view, {.trail = TrailLength::off, .reduced_motion = true}, Detail::diagram);
    canvas.rect(lab_panel, palette.panel, 10);  // before the arrows, which may reach over it
    if (const Ball* ball = watched()) {
        const Vec2 at = view.point(bounce != nullptr ? bounce->after.position : scene.position_of(*ball));
        if (bounce != nullptr) {
            draw_surface(canvas, match.world, view, *bounce);
            const Vec2 incoming = arrow(bounce->before.velocity);
            canvas.arrow(at - incoming * 1.12, at - incoming * 0.12, palette.quiet);
        }
        draw_velocity(canvas, view.frame, at,
                      at + arrow(bounce != nullptr ? bounce->after.velocity : ball->velocity));
    }

    std::string heading = game_->has_ended() ? "LAB · the game is over"
                          : game_->is_paused ? "LAB · paused"
                                             : "LAB";
    if (game_->is_paused && game_->can_edit() && watched() != nullptr)
        heading += " · drag the ball or its arrow";
    if (bounce != nullptr) heading = fmt::format("FROZEN AT A BOUNCE · {}", name_of(bounce->surface));
    canvas.text(heading, {lab_area.low.x, 30},
                {20, bounce != nullptr ? palette.good : palette.bright, Align::left, Weight::bold});
    canvas.text(game_->no_record_note(), {lab_area.low.x, 50}, {14, palette.bad});
    const std::string score =
        scoring(game_->court()) == Scoring::points
            ? fmt::format("{} – {} · ", match.score[Player::one], match.score[Player::two])
            : "";
    canvas.text(fmt::format("{}t = {:.3f} s", score, std::max(scene.seconds(), 0.0)), {lab_panel.high.x, 30},
                {17, palette.quiet, Align::right});

    if (bounce != nullptr) {
        draw_bounce_table(canvas, match.world, *bounce, game_->events().boost);
    } else {
        draw_readings(canvas, match.world, watched());
    }
    draw_energy_graph(canvas, log_, match.tick);
    for (std::size_t index = 0; index < count_of<Dial>; ++index) {
        const auto dial = static_cast<Dial>(index);
        dials_.slider(dial, *game_, watched())
            .draw(canvas, dial == dial_ && has_chosen_dial_ && arrows_turn_dials() &&
                              app.controls.last_device() != Device::pointer);
    }
}

std::vector<Hint> LabScreen::hints(const AppState& app) const {
    std::vector<Hint> hints =
        arrows_turn_dials() ? std::vector{menu_hint(Axis::y, "pick a slider"), menu_hint(Axis::x, "move it")}
                            : move_hints(game_->setup(), app);
    hints.insert(hints.end(), {hint(app, Action::pause, game_->is_paused ? "go on" : "pause"),
                               hint(app, Action::step, "step"), hint(app, Action::rewind, "rewind"),
                               hint(app, Action::save, "export CSV"), hint(app, Action::lab, "close")});
    return hints;
}

}  // namespace pong
