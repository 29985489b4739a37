#include "net/peer_pair.hpp"

namespace pong {
namespace {

/// Gives a new push on both axes in every tick, which is the most that there can be to send.
struct RestlessSeat : InputSource {
    Input decide(const Court& /*court*/, const Match& match) override {
        const int push = static_cast<int>(match.tick % 150) - 75;
        return {push, -push};
    }
};

TEST_CASE("Two peers play a match and a rematch across a bad link", "[peer]") {
    PeerPair pair({.delay = 0.125, .jitter = 0.015, .loss = 0.05, .repeats = 0.05});
    pair.start(short_match(2));
    REQUIRE(pair.finishes_alike());
    CHECK(pair.host.status().setup->seed == 7);

    pair.guest->get_ready();
    pair.wait(5);
    CHECK(pair.host.is(PeerState::over));
    CHECK(pair.host.status().is_ready == PerPlayer<bool>{{false, true}});

    pair.host->get_ready();
    REQUIRE(pair.both_reach(PeerState::countdown));
    CHECK(pair.guest.status().games_started == 2);
    CHECK(pair.guest.status().setup->seed == 8);
    CHECK(pair.guest.status().is_ready == PerPlayer<bool>{});
    CHECK(pair.finishes_alike());
}

TEST_CASE("The round trip is measured to within 2 ms, whatever the frames add", "[peer]") {
    const double round_trip = GENERATE(0.001, 0.03, 0.08, 0.3);
    PeerPair pair({.delay = round_trip / 2});
    pair.start();
    pair.wait(70);  // past the wrap of the stamps
    for (const auto* side : {&pair.host, &pair.guest})
        CHECK(side->status().round_trip == near(round_trip, 0.002));
}

TEST_CASE("Play takes under 9.5 kB/s each way with headers, at any frame rate", "[peer]") {
    PeerPair pair({.delay = 0.125, .jitter = 0.015, .loss = 0.05});
    pair.frame_seconds = GENERATE(1.0 / 60, 1.0 / 240);
    pair.host.options.make_seat =
        pair.guest.options.make_seat = [](const Setup&, Player) { return std::make_shared<RestlessSeat>(); };
    pair.start();
    for (int second = 0; second < 10; ++second) {
        for (auto* side : {&pair.host, &pair.guest})
            side->socket->bytes_sent = side->socket->datagrams_sent = 0;
        pair.wait(1 - 1e-6);
        for (auto* side : {&pair.host, &pair.guest})
            CHECK(side->socket->bytes_sent + 48 * side->socket->datagrams_sent < 9500);
    }
    CHECK(pair.host.is(PeerState::playing));
}

TEST_CASE("Either side pauses both, and play resumes with a count when neither does", "[peer]") {
    PeerPair pair({.delay = 0.04, .loss = 0.2});
    pair.start();
    pair.guest->set_pausing(true);
    REQUIRE(pair.both_reach(PeerState::paused, 0.5));
    CHECK(pair.host.status().is_pausing == PerPlayer<bool>{{false, true}});
    const Tick tick = pair.host->game()->shown().match.tick;

    pair.host->set_pausing(true);
    pair.wait(60);
    pair.guest->set_pausing(false);
    pair.wait(5);
    CHECK(pair.guest.is(PeerState::paused));

    pair.host->set_pausing(false);
    REQUIRE(pair.both_reach(PeerState::countdown, 0.5));
    pair.wait(2);
    CHECK(pair.host->game()->shown().match.tick == tick);
    CHECK(pair.both_reach(PeerState::playing, 1.5));
}

TEST_CASE("After two minutes of a pause, however it is renewed, the other side may end the game", "[peer]") {
    PeerPair pair;
    pair.start();
    for (int renewal = 0; renewal < 2; ++renewal) {
        pair.guest->set_pausing(false);
        pair.wait(1);
        pair.guest->set_pausing(true);
        pair.wait(59);
    }
    pair.host->end_long_pause();
    REQUIRE(pair.host.is(PeerState::paused));
    CHECK(pair.host.status().seconds_left == near(2, 0.1));
    pair.wait(3);
    CHECK(pair.host.status().may_end_pause);
    CHECK(!pair.guest.status().may_end_pause);

    pair.host->end_long_pause();
    REQUIRE(pair.both_reach(PeerState::ended, 0.1));
    CHECK(pair.host.status().ending == Ending::long_pause);
    CHECK(pair.guest.status().ending == Ending::long_pause);
}

TEST_CASE("A pause that was lost on the way still gives both sides the count", "[peer]") {
    PeerPair pair;
    pair.start();
    pair.guest.socket->is_cut = true;
    pair.guest->set_pausing(true);
    pair.wait(0.1);
    pair.guest->set_pausing(false);
    pair.guest.socket->is_cut = false;
    CHECK(pair.both_reach(PeerState::countdown, 0.3));
    CHECK(pair.both_reach(PeerState::playing, 3.2));
}

TEST_CASE("Silence shows within a second, and is given up after 130, even in a pause", "[peer]") {
    PeerPair pair;
    pair.start();
    pair.guest->set_pausing(GENERATE(false, true));
    pair.wait(1);
    pair.guest.is_stopped = true;
    REQUIRE(pair.reaches(pair.host, PeerState::silent, 1));
    pair.wait(129);
    CHECK(pair.host.status().seconds_left == near(1, 0.1));
    REQUIRE(pair.reaches(pair.host, PeerState::ended, 1.1));
    CHECK(pair.host.status().ending == Ending::lost);
    CHECK(mentions(pair.host.status().reason, "Bo"));
    CHECK(pair.host->game() != nullptr);

    pair.guest.is_stopped = false;
    pair.wait(0.1);
    CHECK(pair.guest.status().ending == Ending::lost);
}

TEST_CASE("When one direction is cut, both sides wait and then carry on", "[peer]") {
    PeerPair pair;
    pair.start(short_match(2));
    pair.wait(1.5);
    auto& cut = GENERATE(true, false) ? pair.host : pair.guest;
    cut.socket->is_cut = true;
    REQUIRE(pair.both_reach(PeerState::silent, 1));
    pair.wait(GENERATE(9, 120));
    cut.socket->is_cut = false;
    CHECK(pair.both_reach(PeerState::countdown, 0.5));
    CHECK(pair.finishes_alike());
}

TEST_CASE("A process that was stopped for 5 seconds carries on, after a count", "[peer]") {
    PeerPair pair;
    pair.start(short_match(2));
    pair.wait(1.5);
    pair.host.is_stopped = true;
    pair.guest.is_stopped = GENERATE(false, true);
    pair.wait(5);
    pair.host.is_stopped = pair.guest.is_stopped = false;
    CHECK(pair.both_reach(PeerState::countdown, 0.5));
    pair.wait(1);
    CHECK(pair.host.status().round_trip < 0.15);
    CHECK(pair.guest.status().round_trip < 0.15);
    CHECK(pair.finishes_alike());
}

TEST_CASE("A peer that starts 400 ms late with a slow clock plays the same game", "[peer]") {
    PeerPair pair({.delay = 0.075});
    pair.guest.clock_rate = 0.98;
    pair.meet(short_match(2));
    pair.host->get_ready();
    pair.wait(1);
    pair.guest->get_ready();
    pair.frame();
    pair.host.is_stopped = true;
    pair.wait(0.4);
    pair.host.is_stopped = false;
    REQUIRE(pair.both_reach(PeerState::playing));
    const auto is_interrupted = [&] {
        return !pair.host.is(PeerState::playing) || !pair.guest.is(PeerState::playing);
    };
    REQUIRE(pair.until(is_interrupted, 900));
    CHECK(pair.host->game()->confirmed().is_over());
    CHECK(pair.finishes_alike());
}

TEST_CASE("Leaving is announced at once, and again if that was lost", "[peer]") {
    PeerPair pair;
    pair.start();
    const bool is_lost = GENERATE(false, true);
    pair.host.socket->is_cut = is_lost;
    pair.host->leave();
    pair.host.socket->is_cut = false;
    pair.host.is_stopped = !is_lost;
    REQUIRE(pair.reaches(pair.guest, PeerState::ended, is_lost ? 0.15 : 0.06));
    CHECK(pair.host.status().ending == Ending::left);
    CHECK(pair.guest.status().ending == Ending::peer_left);
    CHECK(pair.guest.status().reason == "Ada has left.");
}

TEST_CASE("Both see the end of a game, though packets are lost and the first to see it exits", "[peer]") {
    PeerPair pair({.delay = 0.075, .jitter = 0.015, .loss = 0.3}, GENERATE(1U, 2U, 3U, 4U, 5U, 6U));
    pair.start(short_match());
    const auto exit_at_end = [](PeerPair::Side& side) {
        if (!side.is(PeerState::over)) return;
        side->leave();
        side.is_stopped = true;
    };
    pair.each_frame = [&] {
        exit_at_end(pair.host);
        exit_at_end(pair.guest);
    };
    REQUIRE(pair.both_reach(PeerState::ended, 900));
    CHECK(pair.host.status().ending == Ending::left);
    CHECK(pair.guest.status().ending == Ending::left);
    CHECK(hash(pair.host.match()) == hash(pair.guest.match()));
}

TEST_CASE("An outage at the very end gives both sides the result, or neither until it is over", "[peer]") {
    const auto play = [](PeerPair& pair, const std::function<bool()>& is_far_enough) {
        pair.start(short_match());
        REQUIRE(pair.until(is_far_enough, 900));
    };
    const auto has_end = [](PeerPair::Side& side) { return side->game()->confirmed().is_over(); };
    PeerPair whole;
    play(whole, [&] { return has_end(whole.host) || has_end(whole.guest); });

    PeerPair pair;
    const double cut_at = whole.network.now - GENERATE(0.0, 0.02, 0.05, 0.1, 0.2);
    play(pair, [&] { return pair.network.now >= cut_at; });
    pair.network.quality.loss = 1;
    pair.each_frame = [&] {  // as a player with no window does
        for (auto* side : {&pair.host, &pair.guest}) {
            if (side->is(PeerState::over) && !side->status().owes_inputs) side->peer->leave();
        }
    };
    SECTION("a minute long") {
        pair.wait(60);
        pair.network.quality.loss = 0;
        REQUIRE(pair.both_reach(PeerState::ended, 10));
        CHECK(has_end(pair.host));
        CHECK(hash(pair.host.match()) == hash(pair.guest.match()));
    }
    SECTION("for good") {
        REQUIRE(pair.both_reach(PeerState::ended, 135));
        for (auto* side : {&pair.host, &pair.guest}) {
            CHECK(has_end(*side) == side->peer->game()->shown().is_over());
            if (has_end(*side)) CHECK(side->match().score == whole.host->game()->shown().match.score);
        }
    }
}

TEST_CASE("A farewell brings the last inputs of a game", "[peer]") {
    PeerPair pair;
    pair.start(short_match());
    // From the moment that one side has the end, only its farewell gets through.
    const auto has_end = [](PeerPair::Side& side) { return side->game()->confirmed().is_over(); };
    REQUIRE(pair.until([&] { return has_end(pair.host) || has_end(pair.guest); }, 900));
    auto& first = has_end(pair.host) ? pair.host : pair.guest;
    auto& second = has_end(pair.host) ? pair.guest : pair.host;
    second.socket->move_to(simulated_address(9));
    second.socket->move_to(simulated_address(&second == &pair.host ? 1 : 2));
    REQUIRE(!has_end(second));
    first->leave();
    first.is_stopped = true;
    CHECK(pair.reaches(second, PeerState::over, 0.1));
    CHECK(hash(second.match()) == hash(first.match()));
    CHECK(pair.reaches(second, PeerState::ended, 0.1));
}

TEST_CASE("A desync is reported to both within a second, and never falsely at 300 ms", "[peer]") {
    PeerPair pair({.delay = 0.15, .jitter = 0.03, .loss = 0.05, .repeats = 0.05});
    pair.start();
    pair.wait(30);
    REQUIRE(pair.both_reach(PeerState::playing, 0));

    const_cast<Match&>(pair.guest.match()).random.state ^= 1U;
    REQUIRE(pair.both_reach(PeerState::ended, 1));
    for (auto* side : {&pair.host, &pair.guest}) {
        CHECK(side->status().ending == Ending::desync);
        CHECK(side->peer->game()->recorder().replay(side->match()).length() > Tick{20} * ticks_per_second);
    }
}

TEST_CASE("A peer whose address changes in a game is followed", "[peer]") {
    PeerPair pair;
    pair.start(short_match(2));
    pair.guest.socket->move_to(simulated_address(9, 5000));
    CHECK(!pair.reaches(pair.guest, PeerState::silent, 3));
    CHECK(pair.finishes_alike());
}

}  // namespace
}  // namespace pong
