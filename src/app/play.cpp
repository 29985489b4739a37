#include <fmt/format.h>

#include "app/desktop.hpp"
#include "app/pipe_player.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/safe_write.hpp"
#include "ui/screens/play_screen.hpp"

namespace pong {

void run_play(const GameOptions& game, const WindowOptions& window) {
    const Setup setup = make_setup(game);
    check_outputs(court_file(game), {}, game);
    if (!game.seed) print_note(fmt::format("Seed {}", setup.seed));

    ScreenStack screens(load_app(window));
    const auto program = std::make_shared<PipePlayer>(PipePlayer::Timing::real_time);
    Summary summary{setup.court.name, setup.seed};
    FilePath path = game.record;
    screens.app().program = program;
    screens.app().on_game_left = [&](const Session& session, const Recorder& recorder) {
        if (session.setup.players == setup.players) add_game(summary, session.setup.court, session.match);
        if (path.empty()) return;
        try {
            // The first game goes to the file itself, and later ones to numbered files beside it.
            write_file(path, replay_text(recorder.replay(session.match)));
            if (std::filesystem::is_regular_file(game.record))
                path = unused_path(game.record.parent_path(), text_of(game.record.stem()), "toml");
        } catch (const std::system_error& error) {
            screens.app().notice = fmt::format("The replay was not saved: {}", error.what());
            print_warning(screens.app().notice);
        }
    };
    screens.go(std::make_shared<PlayScreen>(single_game(setup, screens.app().profile.folder("courts")),
                                            screens.app()));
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
