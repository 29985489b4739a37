#include "ui/features/lab/lab_screen.hpp"

#include <algorithm>
#include <utility>

#include "ui/features/lab/bodies.hpp"
#include "ui/features/replay/saving.hpp"
#include "ui/features/replay/seek_job.hpp"

namespace pong {
namespace {

constexpr Tick rewind_ticks = 6;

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

LabScreen::LabScreen(std::shared_ptr<RecordedGame> shown, LabUse use)
    : game_(std::move(shown)), log_(recent_past(*game_)), use_(use) {
    if (const Ball* ball = watched()) ball_id_ = ball->id;
    log_.observe(game_->match(), watched());
    game_->is_paused |= is_experiment() && game_->match().tick == 0;
    if (!game_->is_paused) return;
    const std::vector<Freeze> latest = freezes_in(game_->events(), game_->match().world, ball_id_);
    freezes_.assign(latest.begin(), latest.end());
}

Navigation LabScreen::enter(AppState& app) {
    if (use_ == LabUse::alone && is_experiment() && game_->can_edit()) {
        std::shared_ptr<LabScreen>& begun = app.begun_experiments[experiment_key(game_->court())];
        if (!begun) begun = shared_from_this();
        if (begun.get() != this) return SwitchTo{begun};
    }
    has_one_button_ = app.settings.one_button && is_experiment() && !game_->setup().has_person();
    if (has_one_button_) panel_.go_to_top();
    return Stay{};
}

Navigation LabScreen::handle(const Command& command, AppState& app) {
    const std::vector<DialReading> readings = dials();
    const DialReading* chosen = panel_.chosen(readings);
    const bool is_typed = panel_.takes_key(command, readings, app);
    std::optional<Turn> turn;
    if (is_typed) {
        turn = panel_.type(command, readings, app);
    } else if (command.action == Action::confirm && chosen != nullptr &&
               (has_one_button_ || is_button(chosen->dial))) {
        turn = panel_.press(readings);
    } else if (!is_move(command.action) || arrows_turn_dials()) {
        turn = panel_.handle(command, readings);
    }
    if (turn) return obey(*turn, app);
    if (is_typed) return Stay{};

    const int discs = static_cast<int>(std::ranges::count_if(game_->match().world.balls, is_disc));
    switch (command.action) {
        case Action::lab:
        case Action::back: return close();
        case Action::pause:
        case Action::confirm: go_on(app); break;
        case Action::interrupt:
            game_->is_paused = true;
            grip_ = Grip::nothing;
            break;
        case Action::step: step(app); break;
        case Action::rewind: rewind(app); break;
        case Action::again: restart(app); break;
        case Action::save: export_for_player(watched_run(game_->lab, game_->replay()), app); break;
        case Action::predict: game_->lab.options.predicts = !options().predicts; break;
        case Action::fire: set_disc_count(discs + 1, app); break;
        case Action::remove: set_disc_count(discs - 1, app); break;
        case Action::press: grab(command.at); break;
        case Action::point: drag(command.at, app); break;
        case Action::release: grip_ = Grip::nothing; break;
        default: break;
    }
    return Stay{};
}

Navigation LabScreen::obey(const Turn& turn, AppState& app) {
    const std::vector<Ball>& bodies = game_->match().world.balls;
    switch (turn.dial) {
        case Dial::leave: return close();
        case Dial::go_on: go_on(app); break;
        case Dial::restart: restart(app); break;
        case Dial::reset: reset(app); break;
        case Dial::slow_motion: game_->lab.options.halvings = -static_cast<int>(turn.value); break;
        case Dial::freeze: game_->lab.options.freezes = turn.value > 0; break;
        case Dial::predict: game_->lab.options.predicts = turn.value > 0; break;
        case Dial::body:
            if (const auto place = static_cast<std::size_t>(turn.value); place < bodies.size())
                watch(bodies[place].id);
            break;
        case Dial::discs: set_disc_count(static_cast<int>(turn.value), app); break;
        default: turn_dial(turn, app); break;
    }
    return Stay{};
}

/// An experiment waits for the student to come back.
Navigation LabScreen::close() {
    game_->is_paused = (game_->is_paused || is_experiment()) && !game_->has_ended();
    grip_ = Grip::nothing;
    return GoBack{};
}

double LabScreen::pace(const AppState& /*app*/) const {
    return game_->is_paused || game_->is_still() ? 0 : game_->pace() * options().pace();
}

void LabScreen::tick(AppState& app) {
    const bool had_ended = game_->has_ended();
    game_->has_had_help |= options().pace() < 1;
    game_->tick(app);
    if (had_ended) return;

    const Ball* ball = watched();
    if (game_->events().served || (ball != nullptr && ball->id != ball_id_)) log_.break_path();
    ball_id_ = ball != nullptr ? ball->id : 0;
    log_.observe(game_->match(), ball);
    pushes_.observe(game_->match(), game_->events());
    if (!game_->can_edit() && game_->match().world.collisions)
        pushes_.observe_recorded_change(game_->playback());

    const std::vector<Freeze> latest = options().freezes
                                           ? freezes_in(game_->events(), game_->match().world, ball_id_)
                                           : std::vector<Freeze>{};
    freezes_.assign(latest.begin(), latest.end());
    freezes_passed_ = 0;
    is_revealed_ = false;
    game_->is_paused |= !freezes_.empty();
    if (!freezes_.empty() && game_->setup().has_person()) panel_.let_go();
}

const Ball* LabScreen::watched() const {
    const std::vector<Ball>& balls = game_->match().world.balls;
    const Ball* found = find_body(balls, ball_id_);
    return found != nullptr || balls.empty() ? found : &balls.front();
}

Moment LabScreen::moment() const {
    return !freezes_.empty() && options().predicts && !is_revealed_ ? Moment::before : Moment::after;
}

/// Every number on screen is read from these, so that one frame shows one instant.
std::vector<Ball> LabScreen::shown_bodies() const {
    const World& world = game_->match().world;
    return freezes_.empty() ? world.balls : bodies_at(freezes_.front(), moment(), world, game_->events());
}

std::vector<DialReading> LabScreen::dials() const {
    const std::vector<Ball> bodies = shown_bodies();
    const Ball* body = find_body(bodies, ball_id_);
    std::vector<DialReading> all = read_dials(*game_, body != nullptr ? body : watched(), options());
    if (has_one_button_) {
        all.insert(all.begin(), {{Dial::go_on, game_->is_paused ? "Go on" : "Pause"},
                                 {Dial::restart, "Start again"},
                                 {Dial::leave, "Back"}});
    }
    if (game_->can_edit()) all.push_back({Dial::reset, "Undo every change and start again"});
    return all;
}

bool LabScreen::arrows_turn_dials() const {
    return game_->is_paused || !game_->can_edit() || !game_->setup().has_person();
}

/// Shows what was held back, or else moves on to the next contact of the same tick.
void LabScreen::pass_freeze() {
    is_revealed_ = moment() == Moment::before;
    if (is_revealed_) return;
    freezes_.pop_front();
    ++freezes_passed_;
}

void LabScreen::go_on(AppState& app) {
    if (!options().freezes && moment() == Moment::after) freezes_.clear();
    if (!freezes_.empty()) pass_freeze();
    game_->is_paused = !game_->is_paused || !freezes_.empty();
    grip_ = Grip::nothing;
    app.controls.spend_press();
}

void LabScreen::step(AppState& app) {
    if (!freezes_.empty()) {
        pass_freeze();
    } else {
        game_->has_had_help = true;
        tick(app);
    }
    game_->is_paused = true;
}

bool LabScreen::may_go_back(AppState& app) {
    game_->is_paused = true;
    grip_ = Grip::nothing;
    app.notice = game_->rewind_refusal();
    return app.notice.empty();
}

/// Going back cuts the game's own recording short, and the export is still to hold what was watched.
void LabScreen::remember_run() {
    if (game_->can_edit()) game_->lab.earlier_run = watched_run(game_->lab, game_->replay());
}

/// It stops at a change made by hand, so that an experiment can be run again and is not undone by accident.
void LabScreen::rewind(AppState& app) {
    if (!may_go_back(app)) return;
    const Tick now = game_->match().tick;
    Tick target = now - rewind_ticks;
    Playback past = game_->playback();
    for (const Checkpoint& checkpoint : past.replay().checkpoints) {
        if (checkpoint.is_edit && game_->can_edit()) target = std::max(target, checkpoint.tick());
    }
    if (target == now && now > 0) {
        app.notice =
            "A rewind stops at your last change. " + hint(app, Action::again, "").keys + " starts again.";
        return;
    }
    remember_run();
    app.job = std::make_shared<SeekJob>(*game_, std::move(past), target, [this] { after_change(); });
}

void LabScreen::restart(AppState& app) {
    if (!may_go_back(app)) return;
    remember_run();
    app.job = std::make_shared<SeekJob>(*game_, game_->playback(), 0, [this, left = game_->match().world] {
        if (game_->can_edit()) carry_over(left);
        after_change();
    });
}

void LabScreen::reset(AppState& app) {
    if (!may_go_back(app)) return;
    app.job = std::make_shared<SeekJob>(*game_, game_->playback(), 0, [this] {
        game_->lab = {};
        game_->edit(start_match(game_->court(), static_cast<std::uint64_t>(game_->setup().seed)).world);
        if (has_one_button_)
            panel_.go_to_top();
        else
            panel_ = {};
        after_change();
    });
}

}  // namespace pong
