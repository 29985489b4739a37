#include <fmt/format.h>

#include <exception>
#include <stdexcept>
#include <string>
#include <utility>

#include "app/frame_timer.hpp"
#include "app/online/online_commands.hpp"
#include "app/pipe_player.hpp"
#include "app/signals.hpp"
#include "sdl/user_folder.hpp"
#include "storage/exports/exports.hpp"
#include "storage/output.hpp"

namespace pong {
namespace {

constexpr double windowless_frame_seconds = 1.0 / 60;

/// Returns when the match or the meeting has ended, or on a signal.
void attend(Peer& peer, PipePlayer& program, const GameOptions& game) {
    std::string notice;
    std::string link;
    for (FrameTimer clock; !is_told_to_stop(); clock.wait_for_next_frame(windowless_frame_seconds)) {
        peer.update(clock.since_lap());
        const PeerStatus& status = peer.status();
        print_new_link(status, link);
        if (std::exchange(notice, status.notice) != status.notice && !notice.empty()) print_note(notice);
        const bool may_wait_for_ever = status.state == PeerState::open || status.state == PeerState::paused;
        if (game.has_pipe() && may_wait_for_ever) program.keep_in_touch();
        if (status.state == PeerState::asking && peer.own() == Player::one)
            peer.decline();  // no one is here to ask
        if (status.state == PeerState::lobby && !status.is_ready[peer.own()]) peer.get_ready();
        if (status.may_end_pause) peer.end_long_pause();
        if (status.state == PeerState::ended) return;
        if (status.state == PeerState::over && !status.owes_inputs) return;
    }
}

/// After a desync the replay is kept even if none was asked for.
void keep_online_replay(const SeeSaw& game, const FilePath& path, Ending ending) {
    const Replay replay = game.recorder().replay(game.confirmed().match);
    if (!path.empty()) return save_recording(path, replay);
    if (ending != Ending::desync || user_folder().empty()) return;
    try {
        print_note("Saved the replay as " + text_of(save_replay(replay, user_folder() / "replays")));
    } catch (const std::runtime_error& error) {
        print_warning(fmt::format("the replay was not saved: {}", error.what()));
    }
}

}  // namespace

void play_without_window(Peer& peer, PipePlayer& program, const OnlineOptions& options) {
    catch_stop_signals();
    std::exception_ptr bad_answer;
    try {
        attend(peer, program, options.game);
    } catch (const ProgramHasLeft&) {
        // That ends the run with its summary, as in `simulate`.
        if (peer.game() == nullptr) {
            print_note("The pipe player left before a guest came.");
            return;
        }
    } catch (const BadInput&) {
        bad_answer = std::current_exception();  // it is reported once the game so far is saved
    }
    const Ending ending = peer.status().ending;
    const std::string reason = peer.status().reason;
    peer.leave();

    const SeeSaw* game = peer.game();
    if (game != nullptr) {
        if (options.game.has_pipe() && !game->confirmed().is_over())
            program.end_game(game->confirmed().match);
        keep_online_replay(*game, options.game.record, ending);
    }
    if (bad_answer) std::rethrow_exception(bad_answer);
    const bool is_finished = game != nullptr && game->confirmed().is_over() && ending != Ending::desync;
    if (!is_finished && ending != Ending::none) throw std::runtime_error(reason);
    if (game == nullptr || (!is_finished && is_told_to_stop()))
        throw std::runtime_error("Stopped before the match had ended.");

    const Session& session = game->confirmed();
    Summary summary{session.setup.court.name, session.setup.seed};
    add_game(summary, session.setup.court, session.match);
    print_summary(summary, options.report, options.game);
}

}  // namespace pong
