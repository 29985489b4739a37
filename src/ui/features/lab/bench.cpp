#include "ui/features/lab/bench.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "physics/pieces/piece.hpp"
#include "ui/features/replay/replays.hpp"
#include "ui/features/replay/seeking.hpp"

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

/// The hash of the start, and of each change by hand up to a tick.
std::map<Tick, std::uint64_t> states_set_in(const Replay& run, Tick end) {
    std::map<Tick, std::uint64_t> states;
    for (const Checkpoint& checkpoint : run.checkpoints) {
        if (checkpoint.tick() == 0 || (checkpoint.is_edit && checkpoint.tick() <= end))
            states[checkpoint.tick()] = hash(checkpoint.match);
    }
    return states;
}

bool begins_with(const Replay& run, const Replay& start) {
    const auto has_same_inputs = [&](Player player) {
        const std::vector<InputChange>& all = run.inputs[player];
        const auto end = std::ranges::lower_bound(all, start.length(), {}, &InputChange::tick);
        return std::equal(all.begin(), end, start.inputs[player].begin(), start.inputs[player].end(),
                          [](const InputChange& one, const InputChange& two) {
                              return one.tick == two.tick && one.input == two.input;
                          });
    };
    return std::ranges::all_of(both_players, has_same_inputs) &&
           states_set_in(run, start.length()) == states_set_in(start, start.length());
}

/// All that has been watched: the earlier run while the present one only repeats its start, and otherwise
/// the present one.
Replay watched_run(const LabMemory& memory, Replay present) {
    const std::optional<Replay>& earlier = memory.earlier_run;
    if (earlier && earlier->length() > present.length() &&
        (present.length() == 0 || begins_with(*earlier, present)))
        return *earlier;
    return present;
}

}  // namespace

Bench::Bench(std::shared_ptr<RecordedGame> game, AppState& app)
    : app_(app), game_(std::move(game)), log_(recent_past(*game_)) {
    after_change();
    game_->is_paused |= is_experiment() && game_->match().tick == 0;
    if (game_->is_paused) find_freezes();
}

const Ball* Bench::watched() const {
    const std::vector<Ball>& balls = world().balls;
    const Ball* found = find_body(balls, watched_id_);
    return found != nullptr || balls.empty() ? found : &balls.front();
}

void Bench::watch(int id) {
    if (id == watched_id_) return;
    watched_id_ = id;
    log_ = {};
    if (!world().collisions) freezes_.clear();  // they were of the other ball alone
}

Moment Bench::moment() const {
    return !freezes_.empty() && options().predicts && !is_revealed_ ? Moment::before : Moment::after;
}

std::vector<Ball> Bench::shown_bodies() const {
    return freezes_.empty() ? world().balls : bodies_at(freezes_.front(), moment(), world(), game_->events());
}

void Bench::tick() {
    const bool had_ended = game_->has_ended();
    game_->has_had_help |= options().pace() < 1;
    game_->tick(app_);
    if (had_ended) return;

    const Ball* ball = watched();
    if (game_->events().served || (ball != nullptr && ball->id != watched_id_)) log_.break_path();
    watched_id_ = ball != nullptr ? ball->id : 0;
    log_.observe(game_->match(), ball);
    pushes_.observe(game_->match(), game_->events());
    if (!game_->can_edit() && world().collisions) pushes_.observe_recorded_change(game_->playback());

    freezes_.clear();
    if (options().freezes) find_freezes();
    game_->is_paused |= !freezes_.empty();
}

void Bench::find_freezes() {
    const std::vector<Freeze> latest = freezes_in(game_->events(), world(), watched_id_);
    freezes_.assign(latest.begin(), latest.end());
    freezes_passed_ = 0;
    is_revealed_ = false;
}

/// Shows what was held back, or else moves on to the next contact of the same tick.
void Bench::pass_freeze() {
    is_revealed_ = moment() == Moment::before;
    if (is_revealed_) return;
    freezes_.pop_front();
    ++freezes_passed_;
}

void Bench::go_on_or_pause() {
    if (!options().freezes && moment() == Moment::after) freezes_.clear();
    if (!freezes_.empty()) pass_freeze();
    game_->is_paused = !game_->is_paused || !freezes_.empty();
    app_.controls.spend_press();
}

void Bench::step() {
    if (!freezes_.empty()) {
        pass_freeze();
    } else {
        game_->has_had_help = true;
        tick();
    }
    game_->is_paused = true;
}

bool Bench::may_go_back() {
    game_->is_paused = true;
    app_.notice = game_->rewind_refusal();
    return app_.notice.empty();
}

/// Going back cuts the game's own recording short, and the export is still to hold what was watched.
void Bench::remember_run() {
    if (game_->can_edit()) memory().earlier_run = watched_run(memory(), game_->replay());
}

/// It stops at a change made by hand, so that an experiment can be run again and is not undone by accident.
void Bench::rewind() {
    if (!may_go_back()) return;
    const Tick now = game_->match().tick;
    Tick target = now - rewind_ticks;
    Playback past = game_->playback();
    for (const Checkpoint& checkpoint : past.replay().checkpoints) {
        if (checkpoint.is_edit && game_->can_edit()) target = std::max(target, checkpoint.tick());
    }
    if (target == now && now > 0) {
        app_.notice = tr("A rewind stops at your last change. Start again to go further back.");
        return;
    }
    remember_run();
    app_.job = std::make_shared<SeekJob>(*game_, std::move(past), target, [this] { after_change(); });
}

void Bench::restart() {
    if (!may_go_back()) return;
    remember_run();
    app_.job = std::make_shared<SeekJob>(*game_, game_->playback(), 0, [this, left = world()] {
        if (game_->can_edit()) carry_over(left);
        after_change();
    });
}

void Bench::undo_every_change() {
    if (!may_go_back()) return;
    app_.job = std::make_shared<SeekJob>(*game_, game_->playback(), 0, [this] {
        memory() = {};
        game_->edit(start_match(court(), static_cast<std::uint64_t>(game_->setup().seed)).world);
        after_change();
    });
}

void Bench::export_run() {
    export_for_player(watched_run(memory(), game_->replay()), app_);
}

void Bench::change(const World& changed) {
    pushes_.observe_change(game_->match(), changed);
    game_->edit(changed);
    memory().earlier_run.reset();
    after_change();
}

void Bench::arrange(const World& changed) {
    memory().arrangement = changed.balls;
    change(changed);
}

bool Bench::change_watched(const Ball& body) {
    if (body.position != watched()->position) {
        if (!has_room(world(), body)) return false;
        log_.break_path();
    }
    arrange(with_ball(world(), body));
    return true;
}

int Bench::disc_count() const {
    return static_cast<int>(std::ranges::count_if(world().balls, is_disc));
}

/// The chosen disc is the first to go, and the last to be added is chosen.
void Bench::set_disc_count(int count) {
    World changed = world();
    std::vector<Ball>& bodies = changed.balls;
    if (count < 1) app_.notice = tr("The last disc stays.");
    for (int discs = disc_count(); discs > std::max(count, 1); --discs) {
        const Ball* chosen = find_body(bodies, watched_id_);
        const int id = chosen != nullptr && is_disc(*chosen)
                           ? watched_id_
                           : std::find_if(bodies.rbegin(), bodies.rend(), is_disc)->id;
        std::erase_if(bodies, [&](const Ball& each) { return each.id == id; });
    }
    for (int added = 0; added < count - disc_count(); ++added) {
        const std::optional<Ball> disc = new_disc(court(), changed, game_->match().balls_served + added);
        if (!disc) {
            app_.notice = tr("There is no room for another disc.");
            break;
        }
        bodies.push_back(*disc);
        watched_id_ = disc->id;
    }
    if (bodies.size() == world().balls.size()) return;
    game_->is_paused = true;
    log_.break_path();
    arrange(changed);
}

/// Gives a game that is back at its start the sliders as they were left. An experiment also has its bodies
/// where they were last set out.
void Bench::carry_over(const World& left) {
    World start = world();
    start.gravity = left.gravity;
    start.restitution = left.restitution;
    start.collisions = left.collisions;
    const auto fits = [&, still = held_still(start)](const Ball& body) {
        return is_clear(still, body.position, 0.999 * radius_of(start, body));
    };
    if (is_experiment() && memory().arrangement && game_->match().phase == Phase::rally &&
        std::ranges::all_of(*memory().arrangement, fits))
        start.balls = *memory().arrangement;
    for (Ball& body : start.balls) {
        const Ball* same = find_body(left.balls, body.id);
        if (same != nullptr && is_disc(*same) && is_disc(body)) body.mass = same->mass;
    }
    game_->edit(start);
}

void Bench::after_change() {
    freezes_.clear();
    pushes_.forget_after(game_->match().tick);
    if (const Ball* body = watched()) watched_id_ = body->id;
    log_.observe(game_->match(), watched());
}

}  // namespace pong
