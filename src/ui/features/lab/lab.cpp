#include "ui/features/lab/lab.hpp"

// PLACEHOLDER
namespace pong {
Card physics_card(AppState&) {
    return {{.label = "Physics", .press = [] {}, .line = "Lessons and lab"}};
}
Button lab_button(const std::shared_ptr<RecordedGame>&, AppState&) {
    return {"Lab", [] {}, Action::lab};
}
void open_lab_if_wanted(const std::shared_ptr<RecordedGame>&, AppState&) {}
std::shared_ptr<Screen> screen_for_experiment(const Court&, AppState&) {
    throw BadInput("not yet");
}
}  // namespace pong
