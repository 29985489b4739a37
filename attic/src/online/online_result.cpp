#include "ui/features/online/online_result.hpp"

#include <fmt/format.h>

#include <cmath>

#include "storage/text.hpp"
#include "ui/play/court_view.hpp"
#include "ui/features/replay/replay_screen.hpp"
#include "ui/features/replay/saving.hpp"
#include "ui/play/charts.hpp"
#include "ui/play/game_result.hpp"

namespace pong {
namespace {

/// The first choice is the rematch, for as long as there is someone to play.
ResultChoice first_choice(const OnlineGame& game, Peer& peer) {
    if (peer.status().state == PeerState::ended) {
        return {"Save the replay", [&game](AppState& app) {
                    save_for_player(game, app);
                    return Stay{};
                }};
    }
    const bool is_ready = peer.status().is_ready[peer.own()];
    return {is_ready ? "Waiting for " + shortened(peer.status().rival_name, 20) : "Rematch",
            [&peer](AppState&) {
                peer.get_ready();
                return Stay{};
            }};
}

}  // namespace

std::string name_online(const Peer& peer, Player player) {
    return player == peer.own() ? "YOU" : upper_case(shortened(peer.status().rival_name, 12));
}

Result online_result(const OnlineGame& game, Peer& peer, const PerPlayer<int>& wins) {
    const PeerStatus& status = peer.status();
    Result result{.heading = "GAME OVER",
                  .winner = winner(game.court(), game.match()),
                  .score = outcome_score(game),
                  .note = "Matches " + left_to_right(wins, game.match()),
                  .figures = figures_of(game, game.story())};
    if (result.winner)
        result.heading = name_online(peer, *result.winner) + (result.winner == peer.own() ? " WIN" : " WINS");
    result.has_confetti = result.winner == peer.own() && wins[peer.own()] == 1;
    if (status.state == PeerState::ended) {
        result.note += " · " + status.reason;
    } else if (status.state == PeerState::silent) {
        result.note += fmt::format(" · Nothing heard: waiting {} s more", std::ceil(status.seconds_left));
    } else if (status.is_ready[other(peer.own())]) {
        result.good_news = shortened(status.rival_name, 24) + " wants a rematch";
    }
    if (game.match().longest_rally > 0) result.best_rally = game.story().best_rally().served_at;
    result.draw_picture = [&game](Canvas& canvas, const Box& box) {
        draw_lead(canvas, box, game.story().scores, left_player(game.match().world));
    };
    result.choices = {first_choice(game, peer),
                      {"Watch the whole game",
                       [&game](AppState&) { return std::make_shared<ReplayScreen>(game.replay()); }},
                      {"Leave", [](AppState&) { return GoBack{}; }}};
    return result;
}

}  // namespace pong
