#pragma once

#include <vector>

#include "game/session.hpp"

namespace pong {

/// A fingerprint of all that one player may take as final in a tick: the balls, the score, the bricks, their
/// own paddle, and whatever makes a sound. The rival's paddle and mistimed pushes are shown later.
inline std::uint64_t final_part(const Session& session, Player own) {
    Match match = session.match;
    const Player rival = other(own);
    if (is_racket(match.world.paddles[rival].value())) match.next_serve = {};  // it is held on a racket
    match.world.paddles[rival].reset();
    match.lunges[rival] = {};
    match.prizes[rival].extra_length = 0;

    const Events& events = session.events;
    Random digest{hash(match) + events.contacts.size() + 100 * events.slams.size() +
                  10000 * events.prizes.size()};
    for (const bool happened : {events.served, events.ruling.has_value()})
        digest.state = digest.next() + (happened ? 1U : 0U);
    return digest.state;
}

/// What one side has shown, or should have.
struct ShownTicks {
    void add(const Session& session, Player own) {
        finals.push_back(final_part(session, own));
        if (session.events.mistimed == other(own)) rival_mistimings.push_back(session.match.tick);
    }

    /// How many ticks showed something that is not in the true game.
    int count_taken_back(const ShownTicks& truth) const {
        int count = 0;
        for (std::size_t index = 0; index < finals.size(); ++index)
            count += index < truth.finals.size() && finals[index] == truth.finals[index] ? 0 : 1;
        return count;
    }

    std::vector<std::uint64_t> finals;
    std::vector<Tick> rival_mistimings;
};

/// The game of these seats at one keyboard.
struct OfflineGame {
    OfflineGame(const Setup& setup, const Seats& seats, Tick longest) : session(setup, seats) {
        while (!session.is_over() && session.match.tick < longest) {
            session.tick();
            for (const Player player : both_players) shown[player].add(session, player);
        }
    }

    Session session;
    PerPlayer<ShownTicks> shown;
};

}  // namespace pong
