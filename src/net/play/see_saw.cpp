#include "net/play/see_saw.hpp"

#include <utility>

#include "game/fixed_clock.hpp"
#include "game/paddle_size.hpp"
#include "storage/profile/settings.hpp"

namespace pong {
namespace {

/// The rival's paddle is drawn this share of the margin behind its arrival.
constexpr double smoothing_share = 0.7;

Input allowed_online(const Input& input) {
    return {std::clamp(input.x, -full_push, full_push), std::clamp(input.y, -full_push, full_push)};
}

/// Large paddles are an edit at tick 0, so that the replay holds them.
Recorder begin_recording(Session& session, const Assists& assists) {
    Recorder recorder(session);
    for (const Player player : both_players) {
        if (!assists.large_paddle[player]) continue;
        if (const std::optional<World> world = with_paddle_size(session, player, PaddleSize::large)) {
            session.match.world = *world;
            recorder.add_edit(session.match);
        }
    }
    return recorder;
}

}  // namespace

SeeSaw::SeeSaw(const Setup& setup, const Assists& assists, Player own, std::shared_ptr<InputSource> seat)
    : own_(own),
      seat_(std::move(seat)),
      tick_rate_(ticks_per_second * setup.court.pace *
                 std::clamp(assists.game_speed, slowest_game, fastest_game) / 100),
      confirmed_(setup, {}),
      recorder_(begin_recording(confirmed_, assists)),
      present_(confirmed_.match),
      turn_(next_turn(setup.court, present_, events_)),
      shown_(confirmed_),
      rival_track_(other(own), confirmed_) {
    hashes_.add(hash(confirmed_.match));
}

void SeeSaw::advance(double seconds, const TickViewer& view) {
    double left = std::clamp(seconds, 0.0, FixedClock::longest_frame);
    margin_.pass(left);
    while (present_.phase != Phase::over) {
        const double rate = tick_rate_ * pace();
        const double until_due = (1 - blend_) / rate;
        if (left < until_due) {
            blend_ += left * rate;
            return;
        }
        left -= until_due;
        blend_ = 1;
        if (!try_tick()) return;  // time spent waiting is not made up later
        blend_ = shown_.is_over() ? 1 : 0;
        if (view) view(shown_);
    }
}

void SeeSaw::receive(Tick first, std::span<const Input> inputs) {
    const Tick held = inputs_received();
    if (first < 0 || first > held || first + std::ssize(inputs) < held) return;
    margin_.note_arrival();

    // An honest rival is never more than `most_lead` past our last input, and decides one tick more.
    const Tick end = std::min(first + std::ssize(inputs), own_inputs_.next() + most_lead + 1);
    if (end <= held) return;
    for (Tick tick = held; tick < end; ++tick)
        rival_inputs_.add(allowed_online(inputs[static_cast<std::size_t>(tick - first)]));

    const Tick now = present_.tick;
    confirm();
    present_ = confirmed_.match;
    while (present_.tick < now && present_.phase != Phase::over)
        step(court(), present_, inputs_at(present_.tick), events_);
}

std::span<const Input> SeeSaw::own_inputs_from(Tick first) const {
    return own_inputs_.from(first);
}

std::optional<std::uint64_t> SeeSaw::hash_at(Tick tick) const {
    return hashes_.has(tick) ? std::optional(hashes_.at(tick)) : std::nullopt;
}

Inputs SeeSaw::inputs_at(Tick tick) const {
    Inputs inputs;
    inputs[own_] = own_inputs_.at(tick);
    if (rival_inputs_.has(tick)) inputs[other(own_)] = rival_inputs_.at(tick);
    return inputs;
}

double SeeSaw::pace() const {
    const double now = static_cast<double>(present_.tick) + blend_;
    // The rival may touch a lingering ball at any time, so that turn is always at hand.
    const double wary = pace_towards(0, (now - rival_touch_) / tick_rate_, margin_.seconds());
    if (!turn_.needs[other(own_)]) return wary;
    return std::min(
        wary, pace_towards((static_cast<double>(turn_.tick + 1) - now) / tick_rate_,
                           (now - static_cast<double>(inputs_received())) / tick_rate_, margin_.seconds()));
}

bool SeeSaw::try_tick() {
    // Our input is decided before any wait for the rival's of the same tick, or both could wait for ever.
    const Tick tick = present_.tick;
    if (!own_inputs_.has(tick)) {
        if (tick > inputs_received() && seat_->studies_rival(court(), present_)) return false;
        own_inputs_.add(allowed_online(seat_->decide(court(), present_)));
    }
    if (tick - inputs_received() >= most_lead) return false;

    trial_ = present_;
    step(court(), trial_, inputs_at(tick), events_);
    const GuessedTick guess{present_.world.balls, trial_, events_};
    const bool needs_rival = depends_on(other(own_), court(), confirmed_.match, guess);
    rival_touch_ = first_touch(other(own_), court(), confirmed_.match, guess);
    if (needs_rival && !rival_inputs_.has(tick)) return false;

    std::swap(present_, trial_);
    confirm();
    rival_track_.follow(inputs_received(), smoothing_share * margin_.seconds() * tick_rate_);
    if (needs_rival) rival_track_.catch_up();
    show_tick();
    if (tick >= turn_.look_again) turn_ = next_turn(court(), present_, events_);
    return true;
}

void SeeSaw::confirm() {
    Match& match = confirmed_.match;
    while (match.tick < std::min(present_.tick, inputs_received()) && !confirmed_.is_over()) {
        confirmed_.inputs = inputs_at(match.tick);
        step(court(), match, confirmed_.inputs, confirmed_.events);
        recorder_.add_tick(confirmed_);
        hashes_.add(hash(match));
        rival_track_.add(confirmed_);
        if (confirmed_.is_over()) seat_->end_game(match);
    }
}

void SeeSaw::show_tick() {
    shown_.match = present_;
    shown_.inputs = inputs_at(present_.tick - 1);
    shown_.events = events_;
    rival_track_.put_into(shown_);
}

}  // namespace pong
