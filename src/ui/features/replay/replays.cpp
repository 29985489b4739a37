#include "ui/features/replay/replays.hpp"

// PLACEHOLDER
namespace pong {
std::vector<Button> replay_buttons(const std::shared_ptr<RecordedGame>&, AppState&) {
    return {{"Save the replay", [] {}, Action::save}};
}
Button replay_list_button(AppState&) {
    return {"Replays", [] {}, Action::again};
}
std::shared_ptr<Screen> screen_for_replay(Replay, AppState&) {
    throw BadInput("not yet");
}
}  // namespace pong
