#pragma once

#include <functional>
#include <limits>
#include <span>

#include "game/replay/recorder.hpp"
#include "net/play/guard.hpp"
#include "net/play/pace.hpp"
#include "net/play/rival_track.hpp"
#include "net/play/tick_log.hpp"

namespace pong {

/// Help that changes the game. Both players agree to it before the start.
struct Assists {
    int game_speed = 100;  ///< percent
    PerPlayer<bool> large_paddle;

    bool operator==(const Assists&) const = default;
};

/// Is given each tick once, in order, for trail, effects and sound. What it is given is never taken back.
using TickViewer = std::function<void(const Session&)>;

/// One side of a game between two machines. Only inputs pass between them.
///
/// The ball needs one player's input at a time. So the game runs at true speed while the ball comes to us,
/// and a little slow while it goes away, until the rival's real input is here in time for it. Nobody may
/// add balls, since then every tick would need both inputs.
class SeeSaw {
public:
    /// The game waits when it is this many ticks past the rival's last input.
    static constexpr Tick most_lead = 60;

    /// The court must have two paddles.
    SeeSaw(const Setup& setup, const Assists& assists, Player own, std::shared_ptr<InputSource> seat);

    /// Plays the ticks that are due after this many real seconds. Do not call it during a pause.
    void advance(double seconds, const TickViewer& view);

    /// The rival's inputs for the ticks from `first` on. Repeats, and any that are too far ahead, are
    /// ignored.
    void receive(Tick first, std::span<const Input> inputs);

    /// Our inputs for the ticks from `first` on, as far as they have been decided. Empty if `first` is
    /// older than any that the rival can still need.
    std::span<const Input> own_inputs_from(Tick first) const;

    /// For how many ticks the rival's input has arrived.
    Tick inputs_received() const { return rival_inputs_.next(); }

    /// The game as it is drawn, and how far through its latest tick.
    const Session& shown() const { return shown_; }
    double blend() const { return blend_; }

    /// The game as far as both players' inputs are known.
    const Session& confirmed() const { return confirmed_; }
    const Recorder& recorder() const { return recorder_; }

    /// The hash of a recent confirmed tick, unless it is too old or not yet confirmed.
    std::optional<std::uint64_t> hash_at(Tick tick) const;

private:
    const Court& court() const { return confirmed_.setup.court; }
    Inputs inputs_at(Tick tick) const;
    double pace() const;
    bool try_tick();
    void confirm();
    void show_tick();

    Player own_;
    std::shared_ptr<InputSource> seat_;
    double tick_rate_;  // in a real second, at true speed
    TickLog<Input> own_inputs_;
    TickLog<Input> rival_inputs_;

    Session confirmed_;
    Recorder recorder_;
    TickLog<std::uint64_t> hashes_;

    Match present_;  // played on from `confirmed_` as if the rival kept still
    Match trial_;    // a tick further, which the guard may refuse
    Events events_;  // of whichever was stepped last
    NextTurn turn_;
    double rival_touch_ = std::numeric_limits<double>::infinity();  // see `first_touch`
    Margin margin_;

    Session shown_;
    RivalTrack rival_track_;
    double blend_ = 0;
};

}  // namespace pong
