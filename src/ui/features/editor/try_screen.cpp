#include "ui/features/editor/try_screen.hpp"

#include "game/goals/goal.hpp"
#include "ui/play/match_view.hpp"
#include "ui/play/score/result.hpp"

namespace pong::editor {
namespace {

std::string describe_ending(const LiveGame& game) {
    const Court& court = game.court();
    if (!court.goal) {
        const Result result = outcome_of(game);
        return listed({result.heading, result.score});
    }
    if (medal_of(court, game.match()) == Medal::none) return tr("You did not finish it this time.");
    const auto seconds =
        std::llround(std::ceil(static_cast<double>(game.match().tick) * tick_seconds / court.pace));
    return tr_count("You finished it in {count} second.", "You finished it in {count} seconds.", seconds);
}

}  // namespace

TryScreen::TryScreen(const Court& court, AppState& app)
    : Screen(app),
      game_(person_against(level_or_normal(app.settings.opponent), court, app.new_seed()), "", app) {}

void TryScreen::show(Page& page, double blend) {
    MatchView shown{.game = game_, .blend = blend, .steered = &game_.setup(), .pause = go_back()};
    shown.hud = hud_of(game_.scene(1), game_.setup());
    shown.pausing = to_tr("edit");
    show_match(page, page.area, shown, app_);
    page.on(Action::pause, go_back());
    page.on(Action::interrupt, go_back());
}

void TryScreen::tick() {
    game_.tick(app_);
    if (!game_.is_still()) return;
    app_.notice = describe_ending(game_);
    app_.go(GoBack{});
}

bool TryScreen::is_steered_by_pointer() const {
    return is_steered_by_mouse(game_.setup(), app_);
}

}  // namespace pong::editor
