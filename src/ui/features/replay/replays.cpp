#include "ui/features/replay/replays.hpp"

#include "ui/features/clip/clips.hpp"
#include "ui/features/replay/replay_screen.hpp"
#include "ui/hooks.hpp"

namespace pong {

std::vector<Button> replay_buttons(const std::shared_ptr<RecordedGame>& game, AppState& app) {
    const Button save = save_button(game, app);
    if (!game->has_ended()) return {save};

    // A task is for trying again and again, so there the key retries.
    const Court& court = game->court();
    const bool is_task = game->setup().has_person() && contest_on(court).sets_a_task();
    const Story::Rally best = game->story.best_rally();
    const bool has_best = !is_task && scoring(court) == Scoring::points && best.returns > 0;
    const Act watch = [game, &app, start = has_best ? best.served_at : 0] {
        app.go(std::make_shared<ReplayScreen>(game->replay(), app, start));
    };
    return {{has_best ? tr("Best rally") : tr("Watch it"), watch, is_task ? Action::none : Action::again},
            clip_button(game, std::nullopt, app),
            save};
}

std::shared_ptr<Screen> screen_for_replay(Replay replay, AppState& app) {
    return std::make_shared<ReplayScreen>(std::move(replay), app);
}

}  // namespace pong
