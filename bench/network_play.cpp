// network_play [RETURNS [COURT | ordered | discs]] prints the tables behind docs/protocol.md, or the one
// named. Two peers play whole matches over a simulated link, until each row has this many returns, or a
// quarter as many with discs.

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "net/peer.hpp"
#include "net/play/ball_watcher.hpp"
#include "net/play/ordered_link.hpp"
#include "net/play/resting_discs.hpp"
#include "net/play/shown_ticks.hpp"
#include "net/simulated_network.hpp"
#include "storage/courts/court_library.hpp"

namespace pong {
namespace {

constexpr double frame_seconds = 1.0 / 60;
constexpr double longest_match = 3600;    // seconds
constexpr std::size_t header_bytes = 48;  // of IPv6 and UDP

/// What lies between the two machines.
struct Link {
    LinkQuality quality;
    std::optional<Resends> resends;  // of TCP; UDP has none
};

Link poor_udp(int milliseconds) {
    return {{.delay = milliseconds / 2000.0, .jitter = 0.015, .loss = 0.05}};
}

/// A lone ball's way from a serve or a return to the next return.
struct Leg {
    Tick start = 0;
    Tick end = 0;
    Player receiver = Player::one;
};

/// The match as it goes at one keyboard.
struct Truth {
    explicit Truth(const Setup& setup)
        : session(setup, {{ball_watcher(setup, Player::one), ball_watcher(setup, Player::two)}}) {
        const Match& match = session.match;
        const auto can_be_hit = [&](const Ball& ball) { return meets_paddles(match.world, ball); };
        Tick start = 0;
        bool is_alone = false;
        while (!session.is_over() && match.tick < static_cast<Tick>(longest_match) * ticks_per_second) {
            const int returns = match.returns;
            session.tick();
            for (const Player player : both_players) shown[player].add(session, player);
            is_crowded.push_back(std::ranges::count_if(match.world.balls, can_be_hit) > 1);
            const bool is_return = match.returns > returns;
            if (is_return) ++(is_crowded.back() ? crowded_returns : lone_returns);
            if (is_return && is_alone) legs.push_back({start, match.tick, match.striker});
            if (is_return || session.events.served) start = match.tick;
            is_alone = (is_alone || start == match.tick) && !is_crowded.back();
        }
    }

    Session session;
    PerPlayer<ShownTicks> shown;
    std::vector<bool> is_crowded;  // by tick: the paddles have more than one ball to hit
    std::vector<Leg> legs;
    int lone_returns = 0;
    int crowded_returns = 0;
};

/// Notes the last tick for which its player has been asked.
struct WatchedSeat : InputSource {
    Input decide(const Court& court, const Match& match) override {
        asked_for = match.tick;
        return player->decide(court, match);
    }

    std::shared_ptr<InputSource> player;
    Tick asked_for = 0;
};

/// One machine, and what its screen has shown.
struct Machine {
    PeerOptions options(std::uint64_t seed) const {
        PeerOptions chosen{.name = "bench", .code = "K7M2QX9P", .version = "bench"};
        chosen.random_bits = [random = Random{seed}]() mutable { return random.next(); };
        chosen.make_seat = [watched = seat](const Setup& setup, Player player) {
            watched->player = ball_watcher(setup, player);
            return watched;
        };
        return chosen;
    }

    void play_frame(Peer& peer, double now) {
        peer.update(now, [&](const Session& session) {
            shown.add(session, peer.own());
            own_delay = std::max(own_delay, seat->asked_for + 1 - session.match.tick);
        });
        if (peer.status().state == PeerState::lobby) peer.get_ready();
        const SeeSaw* const game = peer.game();
        if (game != nullptr && game->shown().match.tick > 0 && !game->shown().is_over())
            places.push_back(static_cast<double>(game->shown().match.tick) + game->blend());
    }

    /// When the screen first showed this tick, in frames.
    double frame_of(Tick tick) const {
        const auto place = static_cast<double>(tick);
        const auto after = std::lower_bound(places.begin() + 1, places.end() - 1, place);
        return static_cast<double>(after - places.begin()) - (*after - place) / (*after - *(after - 1));
    }

    std::shared_ptr<SimulatedNetwork::Socket> socket;
    std::shared_ptr<WatchedSeat> seat = std::make_shared<WatchedSeat>();
    ShownTicks shown;
    std::vector<double> places;  // by frame: the tick that it drew, with its fraction
    Tick own_delay = 0;
};

struct Tally {
    void add(const Truth& truth, const Machine& machine, Player player) {
        own_delay = std::max(own_delay, machine.own_delay);
        taken_back += machine.shown.count_taken_back(truth.shown[player]);
        const double true_ticks_per_frame = ticks_per_second * truth.session.setup.court.pace * frame_seconds;
        for (const Leg& leg : truth.legs) {
            const double frames = machine.frame_of(leg.end) - machine.frame_of(leg.start);
            (leg.receiver == player ? incoming : outgoing)
                .push_back(static_cast<double>(leg.end - leg.start) / frames / true_ticks_per_frame);
        }
        // A frame that repeats the last one means a wait of more than 1/60 s.
        const std::vector<double>& places = machine.places;
        for (std::size_t frame = 2; frame < places.size(); ++frame) {
            if (places[frame] != places[frame - 1] || places[frame - 1] == places[frame - 2]) continue;
            const auto tick = std::min(static_cast<std::size_t>(places[frame]), truth.is_crowded.size()) - 1;
            ++(truth.is_crowded[tick] ? crowded_freezes : lone_freezes);
        }
        true_frames += static_cast<double>(truth.session.match.tick) / true_ticks_per_frame;
        shown_frames += static_cast<double>(places.size());
        const std::size_t bytes = machine.socket->bytes_sent + header_bytes * machine.socket->datagrams_sent;
        traffic = std::max(traffic,
                           static_cast<double>(bytes) / static_cast<double>(places.size()) / frame_seconds);
    }

    int matches = 0;
    int true_endings = 0;
    int lone_returns = 0;
    int crowded_returns = 0;
    int lone_freezes = 0;
    int crowded_freezes = 0;
    int taken_back = 0;
    Tick own_delay = 0;
    std::vector<double> incoming;  // shares of true speed, by leg
    std::vector<double> outgoing;
    double true_frames = 0;  // that the matches take offline
    double shown_frames = 0;
    double traffic = 0;  // bytes a second
};

/// Makes a TCP connection of the link between machines 1 and 2.
void keep_in_order(SimulatedNetwork& network, Resends resends, std::uint64_t seed) {
    network.filter = [&network, from_host = OrderedLink(network.quality, resends, 2 * seed),
                      to_host = OrderedLink(network.quality, resends, 2 * seed + 1)](
                         const Address& from, const Datagram& /*datagram*/) mutable {
        OrderedLink& way = from == simulated_address(1) ? from_host : to_host;
        network.quality = {.delay = way.arrival(network.now) - network.now};
        return true;
    };
}

void play_match(const Court& court, const Link& link, Tally& tally) {
    const auto seed = static_cast<std::uint64_t>(++tally.matches);
    SimulatedNetwork network(link.quality, seed);
    if (link.resends) keep_in_order(network, *link.resends, seed);
    PerPlayer<Machine> machines{{Machine{network.open(1)}, Machine{network.open(2)}}};
    PeerOptions joining = machines[Player::two].options(2 * seed + 1);
    joining.address = "10.0.0.1";
    Peer host(machines[Player::one].socket, machines[Player::one].options(2 * seed), court, tally.matches);
    Peer guest(machines[Player::two].socket, joining);

    const double guest_phase = Random{scramble(seed)}.between(0, 1);  // the two screens are not in step
    const auto is_over = [](const Peer& peer) {
        return peer.game() != nullptr && peer.game()->confirmed().is_over();
    };
    for (int frame = 0; !is_over(host) || !is_over(guest); ++frame) {
        network.now = frame * frame_seconds;
        machines[Player::one].play_frame(host, network.now);
        network.now = (frame + guest_phase) * frame_seconds;
        machines[Player::two].play_frame(guest, network.now);
        if (network.now > longest_match)
            throw std::runtime_error("a match did not end. " + host.status().reason);
    }

    const Truth truth(host.game()->confirmed().setup);
    const auto is_true = [&](const Peer& peer) {
        return hash(peer.game()->confirmed().match) == hash(truth.session.match);
    };
    tally.true_endings += is_true(host) && is_true(guest) ? 1 : 0;
    tally.lone_returns += truth.lone_returns;
    tally.crowded_returns += truth.crowded_returns;
    for (const Player player : both_players) tally.add(truth, machines[player], player);
}

Tally play_row(const Court& court, const Link& link, int returns) {
    Tally tally;
    while (tally.lone_returns + tally.crowded_returns < returns) play_match(court, link, tally);
    return tally;
}

std::string quantile_text(std::vector<double> values, double share) {
    if (values.empty()) return "-";
    std::ranges::sort(values);
    return fmt::format("{:.3f}",
                       values[static_cast<std::size_t>(share * static_cast<double>(values.size()))]);
}

std::string per_hundred(int count, int returns) {
    return returns == 0 ? "-" : fmt::format("{:.1f}", 100.0 * count / returns);
}

/// For the tables that have no columns for own delay, ticks taken back and the offline hash.
Tally play_true_row(const Court& court, const Link& link, int returns) {
    Tally tally = play_row(court, link, returns);
    if (tally.own_delay > 0 || tally.taken_back > 0 || tally.true_endings < tally.matches)
        throw std::runtime_error("an online game was not the offline one");
    return tally;
}

std::string all_freezes(const Tally& tally) {
    return per_hundred(tally.lone_freezes + tally.crowded_freezes,
                       tally.lone_returns + tally.crowded_returns);
}

void print_heading(const std::string& columns) {
    std::cout << "\n| " << columns << " |\n|---|";
    for (auto bars = std::ranges::count(columns, '|'); bars > 0; --bars) std::cout << "---|";
    std::cout << '\n';
}

void print_udp_table(const std::vector<CourtEntry>& courts, int returns) {
    print_heading(
        "Court | Round trip | Own delay | Taken back | Offline hash | Incoming speed | Outgoing speed | "
        "Freezes, one ball | Freezes, more | kB/s");
    for (const CourtEntry& entry : courts) {
        const Setup setup{entry.court.value(), {{PlayerKind::human, PlayerKind::human}}};
        if (!setup.has_two_people()) continue;
        for (const int milliseconds : {80, 150, 250}) {
            const Tally tally = play_row(setup.court, poor_udp(milliseconds), returns);
            std::cout << fmt::format(
                             "| `{}` | {} ms | {} | {} | {} of {} | {} ({}) | {} | {} | {} | {:.1f} |\n",
                             entry.id, milliseconds, tally.own_delay, tally.taken_back, tally.true_endings,
                             tally.matches, quantile_text(tally.incoming, 0.5),
                             quantile_text(tally.incoming, 0.01), quantile_text(tally.outgoing, 0.5),
                             per_hundred(tally.lone_freezes, tally.lone_returns),
                             per_hundred(tally.crowded_freezes, tally.crowded_returns), tally.traffic / 1000)
                      << std::flush;
        }
    }
}

void print_ordered_table(int returns) {
    print_heading("Round trip | Loss | Freezes, with fast resends | With time-outs only");
    const Court court = load_court("classic");
    for (const auto& [milliseconds, loss] :
         {std::pair{10, 0.0}, {80, 0.0}, {250, 0.0}, {10, 0.02}, {80, 0.005}, {80, 0.02}}) {
        const LinkQuality quality{.delay = milliseconds / 2000.0, .jitter = 0.002, .loss = loss};
        std::cout << fmt::format("| {} ms | {:g}% |", milliseconds, 100 * loss);
        for (const Resends resends : {Resends::fast, Resends::on_time_out})
            std::cout << ' ' << all_freezes(play_true_row(court, {quality, resends}, returns)) << " |";
        std::cout << '\n' << std::flush;
    }
}

void print_disc_table(int returns) {
    print_heading("Discs | 80 ms | 150 ms | 250 ms");
    const std::vector<std::pair<std::string, Court>> courts{
        {"None", load_court("classic")},
        {"Beside each lane", with_resting_discs({72, 100})},
        {"At an end of each lane", with_resting_discs({43, 20})},
        {"In each paddle's way", with_resting_discs({43, 200})}};
    for (const auto& [name, court] : courts) {
        std::cout << "| " << name << " |";
        for (const int milliseconds : {80, 150, 250}) {
            const Tally tally = play_true_row(court, poor_udp(milliseconds), returns / 4);
            std::cout << fmt::format(" {:.2f} ({}) |", tally.true_frames / tally.shown_frames,
                                     all_freezes(tally));
        }
        std::cout << '\n' << std::flush;
    }
}

void print_tables(const std::vector<std::string>& arguments) {
    const int returns = arguments.empty() ? 2000 : std::stoi(arguments[0]);
    if (arguments.size() < 2) {
        print_udp_table(list_courts({}), returns);
        print_ordered_table(returns);
        print_disc_table(returns);
    } else if (arguments[1] == "ordered") {
        print_ordered_table(returns);
    } else if (arguments[1] == "discs") {
        print_disc_table(returns);
    } else {
        print_udp_table({{arguments[1], load_court(arguments[1])}}, returns);
    }
}

}  // namespace
}  // namespace pong

int main(int argc, char** argv) {
    try {
        pong::print_tables({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "network_play: " << error.what() << '\n';
        return 1;
    }
}
