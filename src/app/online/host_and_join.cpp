#include <fmt/format.h>

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

#include "app/desktop.hpp"
#include "app/frame_timer.hpp"
#include "app/game_recording.hpp"
#include "app/online/hosting.hpp"
#include "app/online/online_commands.hpp"
#include "app/pipe_player.hpp"
#include "net/discovery.hpp"
#include "net/privacy/secrets.hpp"
#include "sdl/user_folder.hpp"
#include "storage/languages/language.hpp"
#include "storage/output.hpp"
#include "storage/profile/player_name.hpp"
#include "ui/features/online/friends_screen.hpp"
#include "ui/features/online/meeting_screen.hpp"

namespace pong {
namespace {

/// Makes the meeting, once it is known who plays here.
using MeetingMaker = std::function<Rendezvous(PeerOptions)>;

/// The only open game on the local network. Among several it does not guess, since the code would go to a
/// stranger.
std::string find_local_game(const std::shared_ptr<Socket>& socket) {
    constexpr double least_seconds = 1.5;  // two calls
    constexpr double most_seconds = 10;
    if (socket->broadcast_addresses(usual_game_port).empty())
        throw BadInput("give the host's ADDRESS, since this --bind address has no local network to search");
    GameFinder finder(socket);
    const std::vector<FoundGame>& games = finder.games();
    for (const FrameTimer clock; clock.since_lap() < (games.empty() ? most_seconds : least_seconds);
         socket->wait(0.05))
        finder.update(clock.since_lap());
    if (games.empty())
        throw std::runtime_error("No game answered on the local network. Give the host's address.");
    if (games.size() == 1) return address_to_type(*socket, games.front().address);
    for (const FoundGame& game : games)
        print_note(
            fmt::format("{}  {}, on {}", address_to_type(*socket, game.address), game.name, game.court));
    throw std::runtime_error("Several games are open. Give the address of one.");
}

PeerOptions options_for_machine(PlayerKind who, std::string name,
                                const std::shared_ptr<PipePlayer>& program) {
    return {.name = std::move(name),
            .kind = who,
            .make_seat =
                [who, program](Setup setup, Player own) {
                    setup.players[own] = who;
                    return make_seats(setup, program)[own];
                },
            .version = PONG_VERSION,
            .random_bits = secret_bits};
}

void meet_in_window(const OnlineOptions& options, const WindowOptions& window,
                    const MeetingMaker& make_meeting) {
    ScreenStack screens(load_app(window, options.bind));
    AppState& app = screens.app();
    const auto program = std::make_shared<PipePlayer>(PipePlayer::Timing::real_time);
    PeerOptions player = options_for_person(app);
    if (!options.name.empty()) player.name = options.name;
    if (options.who() != PlayerKind::human) player = options_for_machine(options.who(), player.name, program);
    Rendezvous meeting = [&] {
        const Speaking english(Language{});  // what goes wrong here is printed, not shown
        return make_meeting(std::move(player));
    }();
    Summary summary;
    GameRecording recording(options.game.record);
    app.on_game_left = [&](const Session& session, const Recorder& recorder) {
        if (summary.games == 0) summary = {session.setup.court.name, session.setup.seed};
        add_game(summary, session.setup.court, session.match);
        recording.save(recorder, session.match, app);
        if (options.game.has_pipe() && !session.is_over()) program->end_game(session.match);
    };

    // The peer is let go when the meeting ends, so that its port is free for the next game.
    std::shared_ptr<Peer> peer = meeting.peer;
    screens.go(std::make_shared<MeetingScreen>(std::move(meeting), app));
    std::optional<std::string> failure;
    std::string link;
    const auto watch = [&] {
        if (!peer) return;
        print_new_link(peer->status(), link);
        if (options.game.has_pipe() && peer->status().state != PeerState::playing) program->keep_in_touch();
        if (peer->status().state != PeerState::ended) return;
        const Ending ending = peer->status().ending;
        if (ending != Ending::left && ending != Ending::peer_left) failure = peer->status().reason;
        peer.reset();
    };
    try {
        run_window(screens, window, watch);
    } catch (const ProgramHasLeft&) {
        // That ends the run as closing the window does.
    }
    if (failure) throw std::runtime_error(*failure);
    if (summary.games > 0 && (options.report.json || options.game.has_pipe()))
        print_summary(summary, options.report, options.game);
}

void meet(const OnlineOptions& options, const WindowOptions& window, const MeetingMaker& make_meeting) {
    if (!options.has_no_window) return meet_in_window(options, window, make_meeting);
    const auto program = std::make_shared<PipePlayer>(PipePlayer::Timing::real_time);
    Profile profile(user_folder());
    const std::string name = options.name.empty() ? own_name(profile, secret_bits) : options.name;
    play_without_window(*make_meeting(options_for_machine(options.who(), name, program)).peer, *program,
                        options);
}

}  // namespace

void print_new_link(const PeerStatus& status, std::string& printed) {
    if (status.link.empty() || status.link == printed) return;
    printed = status.link;
    print_note("Or, in a browser, opens: " + printed);
}

void run_host(const OnlineOptions& options, const WindowOptions& window) {
    const Setup setup = make_setup({.court = options.game.court,
                                    .overrides = options.game.overrides,
                                    .players = {{PlayerKind::human, PlayerKind::human}},
                                    .seed = options.game.seed});
    check_outputs(court_file(options.game), {}, options.game);

    meet(options, window, [&](PeerOptions player) {
        Invitation invitation = options.invitation;
        if (invitation.code.empty()) invitation.code = draw_code(secret_bits());
        const std::shared_ptr<Socket> socket =
            invitation.uses_relay
                ? open_socket(options.bind)
                : open_with_page(options.bind, options.port, ServerRole::host, options.page);
        const auto peer =
            std::make_shared<Peer>(socket, invited(std::move(player), invitation), setup.court, setup.seed);
        if (!invitation.uses_relay) invitation.address = own_address(*socket);
        if (invitation.address.empty())  // this machine is on no network
            invitation.address = fmt::format("127.0.0.1:{}", socket->port());
        print_note("Your friend runs: " + invitation_text(invitation));
        if (!invitation.uses_relay) print_page_trouble(*socket);
        return Rendezvous{peer, invitation, setup.court};
    });
}

void run_join(const OnlineOptions& options, const WindowOptions& window) {
    check_outputs({}, {}, options.game);
    const bool is_bare = options.invitation.address.empty() && options.invitation.code.empty() &&
                         options.who() == PlayerKind::human && options.game.record.empty() &&
                         options.name.empty() && !options.report.json;
    if (is_bare) {
        ScreenStack screens(load_app(window, options.bind));
        screens.go(std::make_shared<FriendsScreen>(screens.app()));
        return run_window(screens, window);
    }
    meet(options, window, [&](PeerOptions player) {
        Invitation invitation = options.invitation;
        const std::shared_ptr<Socket> socket = open_socket(options.bind);
        if (invitation.address.empty()) invitation.address = find_local_game(socket);
        return Rendezvous{std::make_shared<Peer>(socket, invited(std::move(player), invitation)), invitation};
    });
}

}  // namespace pong
