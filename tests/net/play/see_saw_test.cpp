#include "net/play/see_saw.hpp"

#include <limits>

#include "game/replay/playback.hpp"
#include "net/play/linked_games.hpp"
#include "storage/exports/replay_file.hpp"

namespace pong {
namespace {

std::vector<std::string> two_player_courts() {
    std::vector<std::string> names;
    for (const CourtEntry& entry : list_courts({})) {
        if (online_setup(entry.court.value()).has_two_people()) names.push_back(entry.id);
    }
    return names;
}

TEST_CASE("Online, every two-player court gives the offline game and takes nothing back", "[see-saw]") {
    for (const std::string& name : two_player_courts()) {
        CAPTURE(name);
        const Setup setup = online_setup(two_point_match(name));
        LinkedGames games(setup, ball_watchers(setup), poor_link);
        games.play();
        games.check_against(setup, ball_watchers(setup));
    }
}

TEST_CASE("Players who thrash about online have nothing taken back", "[see-saw]") {
    const std::string name = GENERATE("table-tennis", "bricks", "slam", "arcade", "puck");
    CAPTURE(name);
    const Setup setup = online_setup(court_named(name, {"rules.points=5", "rules.win_by=1"}));
    const Seats seats{{thrasher(0), thrasher(1000)}};
    LinkedGames games(setup, seats, poor_link);
    games.play();
    games.check_against(setup, seats);
}

TEST_CASE("On every two-player court, computer players play online as in `simulate`", "[see-saw]") {
    const auto levels = GENERATE(PerPlayer<PlayerKind>{{PlayerKind::easy, PlayerKind::expert}},
                                 PerPlayer<PlayerKind>{{PlayerKind::hard, PlayerKind::normal}});
    for (const std::string& name : two_player_courts()) {
        CAPTURE(name, levels[Player::one]);
        const Setup setup{two_point_match(name), levels, 1};
        LinkedGames games(setup, make_seats(setup), poor_link);
        games.play();
        games.check_against(setup, make_seats(setup));
    }
}

TEST_CASE("A rival who turns away just before contact is never shown to hit the ball", "[see-saw]") {
    const auto dodger = std::make_shared<Scripted>([](const Match& match) {
        const Paddle& paddle = match.world.paddles[Player::two].value();
        if (match.world.balls.empty()) return Input{};
        const Ball& ball = match.world.balls.front();
        const bool is_close = paddle.position.x - ball.position.x < ball.velocity.x * 0.15;
        if (is_close) return Input{0, ball.velocity.y > 0 ? -full_push : full_push};
        return steer_towards(paddle, ball.position);
    });
    const Setup setup = online_setup(two_point_match("classic"));
    LinkedGames games(setup, {{ball_watcher(setup, Player::one), dodger}}, poor_link);
    games.play();
    games.check_against(setup, {{ball_watcher(setup, Player::one), dodger}});
    CHECK(games.ends[Player::one].game.shown().match.score[Player::one] == 2);
}

TEST_CASE("A late start and a slow clock burden neither side", "[see-saw]") {
    const Setup setup = online_setup(two_point_match("classic"));
    LinkedGames games(setup, ball_watchers(setup), {.delay = 0.075, .jitter = 0.005});
    games.ends[Player::two].start = 0.4;
    games.ends[Player::two].clock_rate = 0.98;
    PerPlayer<double> last_shown;
    double longest_wait = 0;
    games.watch = [&](Player player, const Session& shown) {
        if (shown.match.returns > 0) longest_wait = std::max(longest_wait, games.now - last_shown[player]);
        last_shown[player] = games.now;
    };
    games.play();
    games.check_against(setup, ball_watchers(setup));
    CHECK(longest_wait == near(link_frame));
}

TEST_CASE("With one direction cut for ten seconds, both sides wait and then play on", "[see-saw]") {
    const Setup setup = online_setup(two_point_match("classic"));
    LinkedGames games(setup, ball_watchers(setup), poor_link);
    games.play(2);
    games.ends[Player::one].is_cut = true;
    games.play(10);
    const Tick last_heard = games.ends[Player::two].game.inputs_received();
    CHECK(games.shown_tick(Player::two) <= last_heard + SeeSaw::most_lead);
    CHECK(games.shown_tick(Player::one) <= last_heard + 2 * SeeSaw::most_lead + 1);

    games.ends[Player::one].is_cut = false;
    games.play();
    games.check_against(setup, ball_watchers(setup));
}

TEST_CASE("Over TCP, where a loss holds up all that follows, the game is the offline one", "[see-saw]") {
    const Resends resends = GENERATE(Resends::fast, Resends::on_time_out);
    const Setup setup = online_setup(two_point_match("classic"));
    LinkedGames games(setup, ball_watchers(setup), {});
    games.ends[Player::one].connection.emplace(poor_link, resends, 1);
    games.ends[Player::two].connection.emplace(poor_link, resends, 2);
    games.play();
    games.check_against(setup, ball_watchers(setup));
}

TEST_CASE("Own input moves the paddle in its own tick, and is asked for once", "[see-saw]") {
    const Setup setup = online_setup(court_named("classic"));
    Tick asked = 0;
    SeeSaw game(setup, {}, Player::two, std::make_shared<Scripted>([&](const Match& match) {
                    CHECK(match.tick == asked++);
                    return Input{0, 10};
                }));
    const Paddle& start = setup.court.world.paddles[Player::two].value();
    for (int frame = 0; frame < 120; ++frame) {
        game.advance(link_frame, [&](const Session& shown) {
            const double way = 0.1 * start.top_speed * tick_seconds * static_cast<double>(shown.match.tick);
            CHECK(shown.match.world.paddles[Player::two]->position.y == near(start.position.y + way));
        });
    }
    CHECK(game.shown().match.tick == SeeSaw::most_lead);
    CHECK(asked == SeeSaw::most_lead + 1);
    CHECK(std::ssize(game.own_inputs_from(0)) == asked);
}

TEST_CASE("The rival's paddle glides, and is where it was when it meets the ball", "[see-saw]") {
    const Setup setup = online_setup(two_point_match("classic"));
    Session truth(setup, ball_watchers(setup));
    LinkedGames games(setup, ball_watchers(setup), poor_link);
    int strikes = 0;
    games.watch = [&](Player player, const Session& shown) {
        if (player != Player::one) return;
        truth.tick();
        const Paddle& drawn = shown.match.world.paddles[Player::two].value();
        // It makes up for our slow ticks, but never in a leap.
        REQUIRE(std::abs(drawn.velocity.y) < 3 * drawn.top_speed);
        if (std::ranges::count(shown.events.contacts, Surface::paddle2, &Contact::surface) == 0) return;
        ++strikes;
        CHECK(drawn.position == truth.match.world.paddles[Player::two]->position);
    };
    games.play();
    CHECK(strikes > 0);
}

TEST_CASE("The rival's mistimed push is shown once, and only after it has been confirmed", "[see-saw]") {
    const auto pusher = std::make_shared<Scripted>([](const Match& match) {
        return Input{match.tick % 120 < 5 && match.tick < 240 ? -full_push : 0, 0};
    });
    LinkedGames games(online_setup(court_named("slam")), {{steady_seat(), pusher}}, poor_link);
    int count = 0;
    games.watch = [&](Player player, const Session& shown) {
        if (player != Player::one || shown.events.mistimed != Player::two) return;
        CHECK(games.ends[player].game.confirmed().match.lunges[Player::two].recovery_ticks > 0);
        CHECK(shown.match.lunges[Player::two].recovery_ticks > 0);
        ++count;
    };
    games.play(4);
    CHECK(count == 2);
}

TEST_CASE("Both sides save the same replay, with a large paddle in it", "[see-saw]") {
    const Setup setup = online_setup(two_point_match("classic"));
    LinkedGames games(setup, ball_watchers(setup), poor_link, {.large_paddle = {{false, true}}});
    games.play();
    REQUIRE(games.is_over());
    const auto saved = [&](Player player) {
        const SeeSaw& game = games.ends[player].game;
        return replay_text(game.recorder().replay(game.confirmed().match));
    };
    CHECK(saved(Player::one) == saved(Player::two));

    Playback playback(parse_replay(saved(Player::one), "online"));
    while (!playback.has_ended()) playback.tick();
    CHECK_FALSE(playback.divergence());
    for (const Player player : both_players) {
        const double usual = setup.court.world.paddles[player]->length();
        CHECK(playback.match().world.paddles[player]->length() == usual * (player == Player::two ? 1.5 : 1));
    }
}

TEST_CASE("The agreed game speed scales the clock", "[see-saw]") {
    const Setup setup = online_setup(court_named("classic"));
    const Player receiver = start_match(setup.court, 1).receiver;
    SeeSaw game(setup, {.game_speed = 50}, receiver, steady_seat());
    for (int frame = 0; frame < 5; ++frame) game.advance(0.1, {});
    CHECK(static_cast<double>(game.shown().match.tick) + game.blend() == near(0.5 * 0.5 * ticks_per_second));
}

TEST_CASE("A rival's inputs are held to what a player can do", "[see-saw]") {
    constexpr int huge = std::numeric_limits<int>::max();
    SeeSaw game(online_setup(court_named("classic", {"ball.limit=50"})), {}, Player::one,
                steady_seat({.drop = {1, 5000, 5000}}));
    const std::vector<Input> flood(5000, Input{huge, -huge, {huge, 5000, 5000}});
    for (const Tick first : {Tick{-1}, Tick{1}, std::numeric_limits<Tick>::max()}) game.receive(first, flood);
    CHECK(game.inputs_received() == 0);

    game.receive(0, flood);
    CHECK(game.inputs_received() == SeeSaw::most_lead + 1);
    game.advance(0.1, {});
    CHECK(game.confirmed().inputs[Player::two] == Input{full_push, -full_push});
    CHECK(game.confirmed().match.world.balls.empty());
}

TEST_CASE("Old inputs and hashes are forgotten", "[see-saw]") {
    const Setup setup = online_setup(court_named("classic"));
    LinkedGames games(setup, ball_watchers(setup), {});
    games.play(25);
    const SeeSaw& game = games.ends[Player::one].game;
    const Match& match = game.confirmed().match;
    CHECK(game.own_inputs_from(0).empty());
    CHECK_FALSE(game.hash_at(0));
    CHECK(game.hash_at(match.tick) == hash(match));
    CHECK_FALSE(game.hash_at(match.tick + 1));
}

TEST_CASE("The way to the rival's turn is stretched by the lead, and by the margin less a frame",
          "[see-saw]") {
    const auto seconds_taken = [](double lead, double margin) {
        return 0.6 / pace_towards(0.6, lead, margin);
    };
    CHECK(seconds_taken(0.15, 0.05) == near(0.6 + 0.15 + 0.05 - link_frame));
    CHECK(seconds_taken(0.15, 0.03) == near(0.6 + 0.15 + 0.025));  // the least margin stays whole
    CHECK(seconds_taken(-0.2, 0.05) == near(0.6));                 // never faster than true speed
}

TEST_CASE("The margin grows with jitter and with slow frames", "[see-saw]") {
    const auto margin_after = [](double even_gap, double odd_gap) {
        Margin margin;
        for (int packet = 0; packet < 1000; ++packet) {
            margin.pass(packet % 2 == 0 ? even_gap : odd_gap);
            margin.note_arrival();
        }
        return margin.seconds();
    };
    CHECK(margin_after(0.01, 0.05) > margin_after(0.03, 0.03) + 0.02);
    CHECK(margin_after(0.05, 0.05) >= 0.05 - 1e-9);
    CHECK(margin_after(10, 10) < 0.2);
}

}  // namespace
}  // namespace pong
