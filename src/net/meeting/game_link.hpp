#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "net/play/see_saw.hpp"
#include "net/wire/message.hpp"

namespace pong {

/// Keeps one game's two `SeeSaw`s fed with each other's inputs, and checks that they agree.
class GameLink {
public:
    GameLink(const Setup& setup, const Assists& assists, Player own, std::shared_ptr<InputSource> seat);

    void receive(const wire::Progress& progress);
    void advance(double seconds, const TickViewer& view);

    /// Plays at once the ticks that we have already given inputs for, if the rival's are here too.
    void play_out(const TickViewer& view);

    /// For when no more will come from the rival. If the game has ended on the screen, their missing inputs
    /// could only have moved their paddle, so it is finished as if they had kept still. False if not.
    bool end_alone();

    wire::Progress progress() const;

    const SeeSaw& game() const { return game_; }
    bool is_finished() const { return game_.confirmed().is_over() && game_.shown().is_over(); }

    /// Whether the rival holds all that it needs to reach the same end.
    bool is_delivered() const { return acknowledged_ >= game_.confirmed().match.tick; }

    /// Seconds of play since the rival's last new input.
    double starved_for() const { return starved_for_; }

    /// A tick at which the two games differed.
    std::optional<Tick> desync() const { return desync_; }

private:
    struct Claim {
        Tick tick = 0;
        std::uint32_t hash = 0;
    };

    Tick inputs_decided() const { return acknowledged_ + std::ssize(game_.own_inputs_from(acknowledged_)); }
    void check_claim();

    SeeSaw game_;
    Tick acknowledged_ = 0;
    std::optional<Claim> claim_;  // the rival's, kept until we have confirmed that tick too
    std::optional<Tick> desync_;
    double starved_for_ = 0;
    std::optional<wire::Progress>
        last_progress_;  // from before `end_alone`, which the rival must not hear of
};

}  // namespace pong
