#pragma once

#include <functional>
#include <span>

#include "game/replay/recorder.hpp"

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
class SeeSaw {
public:
    SeeSaw(const Setup& setup, const Assists& assists, Player own, std::shared_ptr<InputSource> seat);

    /// Plays the ticks that are due after this many real seconds. Do not call it during a pause.
    void advance(double seconds, const TickViewer& view);

    /// The rival's inputs for the ticks from `first` on. Repeats, and any that are too far ahead, are
    /// ignored.
    void receive(Tick first, std::span<const Input> inputs);

    /// Our inputs for the ticks from `first` on, as far as they have been decided.
    std::span<const Input> own_inputs_from(Tick first) const;

    /// For how many ticks the rival's input has arrived.
    Tick inputs_received() const;

    /// The game as it is drawn, and how far through its latest tick.
    const Session& shown() const;
    double blend() const;

    /// The game as far as both players' inputs are known.
    const Session& confirmed() const;
    const Recorder& recorder() const;

    /// The hash of a recent confirmed tick, unless it is too old or not yet confirmed.
    std::optional<std::uint64_t> hash_at(Tick tick) const;
};

}  // namespace pong
