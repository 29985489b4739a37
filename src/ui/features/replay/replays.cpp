#include "ui/features/replay/replays.hpp"

#include "storage/exports/replay_file.hpp"
#include "ui/features/clip/clips.hpp"
#include "ui/features/replay/replay_screen.hpp"
#include "ui/hooks.hpp"

namespace pong {
namespace {

class ReplayReading : public LongJob {
public:
    explicit ReplayReading(std::unique_ptr<ReplayReader> reader) : reader_(std::move(reader)) {}

    std::optional<double> advance(AppState& app) override {
        try {
            if (const std::optional<double> share = reader_->advance()) return share;
            app.go(SwitchTo{screen_for_replay(reader_->take(), app)});
        } catch (const BadInput& error) {
            app.notice = error.what();
            app.go(GoBack{});
        }
        return std::nullopt;
    }

    std::string label() const override { return tr("Opening the replay"); }

private:
    std::unique_ptr<ReplayReader> reader_;
};

/// Holds the viewer's place while a long file is read.
class ReplayOpening : public Screen {
public:
    ReplayOpening(std::unique_ptr<ReplayReader> reader, AppState& app)
        : Screen(app), reader_(std::move(reader)) {}

    void enter() override { app_.job = std::make_shared<ReplayReading>(std::move(reader_)); }
    void show(Page& page, double /*blend*/) override { page.frame(tr("Replay"), go_back()); }
    std::optional<music::Mood> mood() const override { return music::Mood{}; }

    /// Nothing ticks during a job, so a tick means that it was cancelled.
    double pace() const override { return 1; }
    void tick() override { app_.go(GoBack{}); }

private:
    std::unique_ptr<ReplayReader> reader_;
};

}  // namespace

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

std::shared_ptr<Screen> screen_for_replay_text(std::string text, const std::string& origin, AppState& app) {
    constexpr std::size_t most_bytes_at_once = 100'000;
    if (text.size() <= most_bytes_at_once) return screen_for_replay(parse_replay(text, origin), app);
    return std::make_shared<ReplayOpening>(std::make_unique<ReplayReader>(std::move(text), origin), app);
}

}  // namespace pong
