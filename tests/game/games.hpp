#pragma once

#include <functional>

#include "game/computer/opponent.hpp"
#include "game/replay/recorder.hpp"
#include "storage/courts/court_file.hpp"
#include "storage/courts/court_library.hpp"
#include "testing.hpp"

namespace pong {

inline Court court_named(const std::string& name, const std::vector<std::string>& overrides = {}) {
    return load_court(name, {}, overrides);
}

/// `classic` as release 1.0 had it, for tests whose arithmetic must not change when the built-in one is
/// retuned.
inline Court plain_match(const std::vector<std::string>& overrides = {}) {
    return load_court(PONG_SOURCE_DIR "/tests/samples/court-1-classic.toml", {}, overrides);
}

/// A match between computer players, to be played a little at a time.
struct Trial {
    explicit Trial(Court chosen, PlayerKind first = PlayerKind::still, PlayerKind second = PlayerKind::still,
                   std::uint64_t seed = 1)
        : court(std::move(chosen)),
          match(start_match(court, seed)),
          opponents{{Opponent(first, Player::one, seed), Opponent(second, Player::two, seed)}} {}

    /// `person` is the input of player 1, if that is not the computer.
    void tick(std::optional<Input> person = {}) {
        for (const Player player : both_players) inputs[player] = opponents[player].decide(court, match);
        if (person) inputs[Player::one] = *person;
        step(court, match, inputs, events);
    }

    /// Whether the condition came true after some tick within the time.
    template <class Condition>
    bool play_until(const Condition& condition, int seconds = 3600) {
        for (int left = seconds * ticks_per_second; left > 0; --left) {
            tick();
            if (condition()) return true;
            if (match.phase == Phase::over) break;
        }
        return false;
    }

    bool finish() {
        return play_until([&] { return match.phase == Phase::over; });
    }
    bool await_serve() {
        return play_until([&] { return events.served; });
    }
    bool await(Touch touch) {
        return play_until([&] { return std::ranges::count(events.contacts, touch, &Contact::touch) > 0; });
    }

    Ball& ball() { return match.world.balls.at(0); }
    Paddle& paddle(Player player) { return match.world.paddles[player].value(); }

    Court court;
    Match match;
    PerPlayer<Opponent> opponents;
    Inputs inputs;
    Events events;
};

/// A seat that does as a function of the match says.
struct Scripted : InputSource {
    explicit Scripted(std::function<Input(const Match&)> chosen) : script(std::move(chosen)) {}
    Input decide(const Court& /*court*/, const Match& match) override { return script(match); }

    std::function<Input(const Match&)> script;
};

/// A session with a recorder watching it.
struct Recording {
    explicit Recording(const Setup& setup) : session(setup, make_seats(setup)), recorder(session) {}

    void play_to(Tick tick) {
        while (!session.is_over() && session.match.tick < tick) {
            session.tick();
            recorder.add_tick(session);
        }
    }
    Replay replay() const { return recorder.replay(session.match); }
    const Match& match() const { return session.match; }

    Session session;
    Recorder recorder;
};

}  // namespace pong
