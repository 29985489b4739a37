#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/games.hpp"
#include "net/play/ball_watcher.hpp"
#include "net/play/ordered_link.hpp"
#include "net/play/see_saw.hpp"
#include "net/play/shown_ticks.hpp"
#include "net/simulated_network.hpp"

namespace pong {

inline constexpr double link_frame = 1.0 / 60;
inline constexpr LinkQuality poor_link{.delay = 0.125, .jitter = 0.015, .loss = 0.05};

inline Setup online_setup(const Court& court, std::int64_t seed = 1) {
    return {court, {{PlayerKind::human, PlayerKind::human}}, seed};
}

inline Seats ball_watchers(const Setup& setup) {
    return {{ball_watcher(setup, Player::one), ball_watcher(setup, Player::two)}};
}

inline std::shared_ptr<InputSource> steady_seat(Input input = {}) {
    return std::make_shared<Scripted>([input](const Match&) { return input; });
}

/// Two see-saws that send each other their unacknowledged inputs on every frame.
struct LinkedGames {
    struct Packet {
        Tick first = 0;
        std::vector<Input> inputs;
        Tick ack = 0;
    };

    struct End {
        SeeSaw game;
        double start = 0;
        double clock_rate = 1;
        bool is_cut = false;
        Tick ack = 0;
        std::multimap<double, Packet> inbox;
        ShownTicks shown;
        std::optional<OrderedLink> connection;  ///< what it sends through, if not UDP
    };

    LinkedGames(const Setup& setup, const Seats& seats, LinkQuality chosen, const Assists& assists = {})
        : quality(chosen),
          ends{{End{{setup, assists, Player::one, seats[Player::one]}},
                End{{setup, assists, Player::two, seats[Player::two]}}}} {}

    void play_frame(Player player) {
        End& end = ends[player];
        if (now < end.start) return;
        while (!end.inbox.empty() && end.inbox.begin()->first <= now) {
            const Packet packet = end.inbox.extract(end.inbox.begin()).mapped();
            end.game.receive(packet.first, packet.inputs);
            end.ack = std::max(end.ack, packet.ack);
        }
        end.game.advance(link_frame * end.clock_rate, [&](const Session& shown) {
            end.shown.add(shown, player);
            if (watch) watch(player, shown);
        });
        if (end.is_cut || random.between(0, 1) < quality.loss) return;
        const std::span<const Input> inputs = end.game.own_inputs_from(end.ack);
        ends[other(player)].inbox.emplace(
            end.connection ? end.connection->arrival(now)
                           : now + quality.delay + random.between(-quality.jitter, quality.jitter),
            Packet{end.ack, {inputs.begin(), inputs.end()}, end.game.inputs_received()});
    }

    void play(double seconds = 600) {
        const double until = now + seconds;
        while (now < until && !is_over()) {
            now += link_frame;
            for (const Player player : both_players) play_frame(player);
        }
    }

    bool is_over() const {
        return std::ranges::all_of(ends, [](const End& end) { return end.game.confirmed().is_over(); });
    }

    Tick shown_tick(Player player) const { return ends[player].game.shown().match.tick; }

    void check_against(const Setup& setup, const Seats& seats) const {
        REQUIRE(is_over());
        const OfflineGame offline(setup, seats, Tick{600} * ticks_per_second);
        for (const Player player : both_players) {
            CHECK(hash(ends[player].game.confirmed().match) == hash(offline.session.match));
            CHECK(ends[player].shown.finals.size() == offline.shown[player].finals.size());
            CHECK(ends[player].shown.count_taken_back(offline.shown[player]) == 0);
        }
    }

    LinkQuality quality;
    PerPlayer<End> ends;
    std::function<void(Player, const Session&)> watch;
    double now = 0;
    Random random;
};

inline Court two_point_match(const std::string& name) {
    return court_named(name, {"rules.points=2", "rules.win_by=1"});
}

/// A player who pushes at random, six times a second.
inline std::shared_ptr<InputSource> thrasher(std::uint64_t salt) {
    return std::make_shared<Scripted>([salt](const Match& match) {
        Random random{scramble(static_cast<std::uint64_t>(match.tick / 20) + salt)};
        return Input{static_cast<int>(random.sign()) * full_push,
                     static_cast<int>(random.sign()) * full_push};
    });
}

}  // namespace pong
