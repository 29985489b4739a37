#include "ui/features/online/friends.hpp"

// PLACEHOLDER
namespace pong {
void play_together(AppState&);
Card friends_card(AppState& app) {
    return {{.label = "Friends", .press = [&app] { play_together(app); }, .line = "Here, or online"}};
}
}  // namespace pong
