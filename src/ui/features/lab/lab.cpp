#include "ui/features/lab/lab.hpp"

#include "ui/features/lab/lab_screen.hpp"
#include "ui/features/lab/physics_screen.hpp"

namespace pong {

Card physics_card(AppState& app) {
    return {{.label = tr("Physics"),
             .press = [&app] { app.go(std::make_shared<PhysicsScreen>(app)); },
             .line = tr("Lessons and lab")},
            draw_physics_picture};
}

Button lab_button(const std::shared_ptr<RecordedGame>& game, AppState& app) {
    return {tr("Lab"), [game, &app] { app.go(std::make_shared<LabScreen>(game, app)); }, Action::lab};
}

void open_lab_if_wanted(const std::shared_ptr<RecordedGame>& game, AppState& app) {
    if (app.features.of<LabWish>().is_wanted || (game->can_edit() && !game->court().question.empty()))
        app.go(std::make_shared<LabScreen>(game, app));
}

}  // namespace pong
