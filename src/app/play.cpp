#include <fmt/format.h>

#include "app/desktop.hpp"
#include "app/game_recording.hpp"
#include "app/pipe_player.hpp"
#include "storage/output.hpp"
#include "ui/features/share/challenge.hpp"
#include "ui/features/share/share.hpp"
#include "ui/play/play_screen.hpp"

namespace pong {
namespace {

std::shared_ptr<Screen> screen_for_play(const Setup& setup, const GameOptions& game, AppState& app) {
    if (const std::optional<Link> link = link_given(game.court)) {
        if (!setup.has_person() || game.has_pipe())
            return std::make_shared<PlayScreen>(series_from_link(setup, std::nullopt), app);
        const bool is_as_sent = game.overrides.empty() && !game.seed && !game.has_chosen_p2;
        return screen_for_linked_court(setup, is_as_sent ? link->challenge : std::nullopt, app);
    }
    Series series = single_game(setup, app.profile.folder("courts"));
    series.read_court = [&game] { return make_setup(game).court; };
    return std::make_shared<PlayScreen>(std::move(series), app);
}

}  // namespace

void run_play(const GameOptions& game, const WindowOptions& window) {
    const Setup setup = make_setup(game);
    check_outputs(court_file(game), {}, game);
    if (!game.seed) print_note(fmt::format("Seed {}", setup.seed));

    ScreenStack screens(load_app(window));
    const auto program = std::make_shared<PipePlayer>(PipePlayer::Timing::real_time);
    Summary summary{setup.court.name, setup.seed};
    GameRecording recording(game.record);
    screens.app().program = program;
    screens.app().on_game_left = [&](const Session& session, const Recorder& recorder) {
        if (session.setup.players == setup.players) add_game(summary, session.setup.court, session.match);
        recording.save(recorder, session.match, screens.app());
    };
    screens.go(screen_for_play(setup, game, screens.app()));
    if (!game.has_pipe()) return run_window(screens, window);

    try {
        run_window(screens, window, [&] {
            if (screens.pace() == 0 || screens.app().input_mode == InputMode::menu) program->keep_in_touch();
        });
    } catch (const ProgramHasLeft&) {
        // That ends the run as closing the window does.
    }
    print_summary(summary, {}, game);
}

}  // namespace pong
